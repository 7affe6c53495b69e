"""A formula with dice in it, as one roll that the table can type or leave to the app."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import Formula
from scarbook.gamefile.formulas.functions import D66, D66_ROLL
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import AnyDice, Form, Joined, Pool, Roll, Text, Words

# Advantage, blessings and the like are the table's own business, so a total may be any of these.
_TOTALS = (-99, 9999)
# The size of a formula such as 1d20, of which only what the dice can show is taken.
_BARE_DICE = 3
# A larger formula may look like a sum at both ends, and yet be none.
_DICE_AND_A_BONUS = 5
_MOST_FACES_TRIED = 20


class _Rolled:
    """Dice that are not simply added up. It has what a form needs of a ``Pool``."""

    def __init__(self, formula: Formula, view: View, dice: list[int], called: Text | None) -> None:
        self._formula, self._view, self.dice, self._called = formula, view, dice, called
        self.least, self.most = sorted(self.roll_of(faces).total for faces in ([1] * len(dice), dice))

    @property
    def notation(self) -> Text:
        if self._called:
            return self._called
        if self._formula is D66_ROLL:
            return Pool(1, 66).notation
        return Joined((Pool(1, sides).notation for sides in Counter(self.dice)), ", ")

    def roll_of(self, faces: Sequence[int]) -> Roll:
        left = iter(faces)
        total = self._formula.whole(self._view.with_given(self._view.given, lambda _sides: next(left, 1)))
        return Roll(total, tuple(faces), str(total).replace("-", "−"))


def dice_of(formula: Formula, view: View, called: Text | None = None) -> AnyDice | int:
    """The dice that it calls for just now, or its value if there are none. ``called`` names them."""
    thrown: list[int] = []

    def note(sides: int) -> int:
        thrown.append(sides)
        return sides

    most = formula.whole(view.with_given(view.given, note))
    if not thrown:
        return most
    rolled = _Rolled(formula, view, thrown[: limits.DICE], called)
    pool = Pool(len(thrown), thrown[0], most - sum(thrown))
    faces = range(1, min(thrown[0], _MOST_FACES_TRIED)) if formula.size > _DICE_AND_A_BONUS else [1]
    samples = (
        *([face] * len(thrown) for face in faces),
        [1 + place % sides for place, sides in enumerate(thrown, 1)],
    )
    is_sum = thrown == pool.dice and all(
        rolled.roll_of(one).total == sum(one) + pool.bonus for one in samples
    )
    return pool if is_sum and not called and pool.size <= limits.DICE else cast(AnyDice, rolled)


def ask_roll(
    form: Form, name: str, label: Words, formula: Formula, view: View, hint: Words | None = None
) -> Roll:
    dice = dice_of(formula, view)
    if isinstance(dice, int):
        return Roll(dice)
    is_bare = formula.size <= _BARE_DICE and isinstance(dice, Pool)
    roll = form.roll(name, label, dice, hint, totals=None if is_bare else _TOTALS)
    if formula is D66_ROLL and roll.total not in D66 and name not in form.missing:
        form.reject(name, _("Read the two dice as tens and ones, from 11 to 66."))
    return roll

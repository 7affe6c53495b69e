"""Dice as weapon lists write them: 3d6+2, 2W6+1W4, 1к6/2 or 3D6 AP."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

from scarbook.play.dice import DIE, Pool, Roll
from scarbook.play.dice.exploding import Exploding
from scarbook.play.dice.formula import AnyDice, Formula, Term
from scarbook.play.forms.form import NAME_LIMIT, Form
from scarbook.play.forms.typed import BadInputError, read_text, read_whole
from scarbook.words import Argument, Joined, Text, _

MOST_DICE = 100
MOST_SIDES = 1000
MOST_BONUS = 9999

_EXAMPLE = Pool(3, 6, 2).notation
# The Latin k is what a Russian typist gets with the wrong keyboard layout, and what Poles write.
_DICE = r"([0-9]*) ?[dwkкд] ?([0-9]+)"
_SIGN = r"[+\-−–]"
_DIVISION = r"[/÷:] ?([0-9]+)"
_PIERCING = re.compile(r"[ ,]*(?:\( ?(?:ap|pb|бб|ар) ?\)|ap|pb|бб|ар)$", re.IGNORECASE)


class _Reader:
    def __init__(self, typed: str) -> None:
        self._typed, self._place = typed, 0

    def whole(self) -> list[tuple[int, Term]]:
        terms = self._sum(in_brackets=False)
        if self._place < len(self._typed):
            raise self._not_understood(self._place)
        return terms

    def _sum(self, *, in_brackets: bool) -> list[tuple[int, Term]]:
        terms, start = self._term(1, self._place, in_brackets=in_brackets), self._place
        while sign := self._take(_SIGN):
            terms += self._term(1 if sign[0].strip() == "+" else -1, start, in_brackets=in_brackets)
            start = self._place
        return terms

    def _term(self, sign: int, start: int, *, in_brackets: bool) -> list[tuple[int, Term]]:
        terms: list[tuple[int, Term]]
        if dice := self._take(_DICE):
            terms = [(1, Pool(int(dice[1] or 1), int(dice[2])))]
        # In 2d6+1/2 a list may mean either the 1 or all of it, so a bare number is never divided.
        elif number := self._take(r"[0-9]++(?! ?[dwkкд])"):
            return [(sign, int(number[0]))]
        elif not in_brackets and self._take(r"\("):
            terms = self._sum(in_brackets=True)
            if not self._take(r"\)"):
                raise self._not_understood(self._place if self._place < len(self._typed) else start)
        else:
            raise self._not_understood(start)
        if division := self._take(_DIVISION):
            if not 1 <= int(division[1]) <= MOST_SIDES:
                raise self._not_understood(division.start())
            if int(division[1]) > 1:
                return [(sign, Formula(tuple(terms), int(division[1])))]
        return [(sign * own, term) for own, term in terms]

    def _take(self, pattern: str) -> re.Match[str] | None:
        match = re.compile(f" ?{pattern}", re.IGNORECASE).match(self._typed, self._place)
        self._place = match.end() if match else self._place
        return match

    def _not_understood(self, place: int) -> BadInputError:
        problem = _("Not understood: “{part}”. Write dice like this: {example}")
        return BadInputError(problem(part=self._typed[place:].strip(), example=_EXAMPLE))


def read_pool(typed: object) -> AnyDice:
    """Raises ``BadInputError`` for what is no formula. A mark for armour-piercing is left to ``is_piercing``.

    >>> read_pool("3 W6 + 2"), str(read_pool("1D6/2 + 1 ap").notation)
    (Pool(size=3, sides=6, bonus=2), 'd6/2+1')
    """
    written = read_text(typed, NAME_LIMIT)
    terms = _Reader(_PIERCING.sub("", written) or written).whole()
    parts = list(_parts(terms))
    pools = [part for part in parts if isinstance(part, Pool)]
    if not pools:
        raise BadInputError(_("There is no die in this. Write dice like this: {example}", example=_EXAMPLE))
    if (
        not all(pool.size >= 1 and 2 <= pool.sides <= MOST_SIDES for pool in pools)
        or sum(pool.size for pool in pools) > MOST_DICE
        or sum(part for part in parts if isinstance(part, int)) > MOST_BONUS
    ):
        limits = _("Use 1 to {dice} dice with 2 to {sides} sides, and a bonus of at most {bonus}.")
        raise BadInputError(limits(dice=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS))
    if len(pools) == 1 and (1, pools[0]) in terms and len(parts) == len(terms):
        numbers = [sign * term for sign, term in terms if isinstance(term, int)]
        if len(numbers) == len(terms) - 1:
            return pools[0]._replace(bonus=sum(numbers))
    return Formula(tuple(terms))


def _parts(terms: list[tuple[int, Term]]) -> Iterator[Term]:
    for _sign, term in terms:
        yield from _parts(list(term.terms)) if isinstance(term, Formula) else [term]


def read_optional_pool(typed: str) -> AnyDice | None:
    return read_pool(typed) if typed else None


def as_answered(field: Mapping[str, Any], answer: Argument) -> Argument:
    """Dice get the reader's letter for a die, and stay otherwise as they were typed.

    >>> as_answered({"example": Pool(3, 6, 2).notation}, "2d8+D4 AP").render("de")
    '2W8+W4 AP'
    """
    takes_dice = str(field.get("example")) == str(_EXAMPLE)
    pieces = re.split(r"(?i)[dwkкд] ?([0-9]+)", str(answer)) if takes_dice else []
    spoken = (DIE(sides=one) if place % 2 else one for place, one in enumerate(pieces))
    return Joined(spoken, "") if len(pieces) > 1 else answer


def is_piercing(form: Form) -> bool:
    """Whether the dice that ``ask_damage`` has read end in a mark for armour-piercing."""
    return bool(_PIERCING.search(str(form.answers.get("formula") or "").strip()[-NAME_LIMIT:]))


def ask_damage(form: Form, label: Text, most: int, name: str = "damage", *, explodes: bool = False) -> Roll:
    """A number typed in as ``name``, or rolled from the dice typed in as ``formula``. Never negative."""
    with form.side_by_side():
        pool = read_optional_pool(
            form.checked_text("formula", _("Dice, to roll here"), "", read_optional_pool, example=_EXAMPLE)
        )
        form.type_with("formula", _.within("die", "d"), "+", "−", "/")
        form.resets("formula", name)
        totals = (0, most) if form.portion.is_saved else None
        if pool:
            dice = cast(AnyDice, Exploding(pool)) if explodes else pool
            roll = form.roll(name, label, dice, totals=totals)
        else:
            roll = Roll(form.number(name, label, 0, most))
    return _as_dealt(form, name, roll, pool)


def ask_more_damage(form: Form, label: Text, most: int, name: str) -> int:
    """A further part of a hit, such as a second type: nothing, a number, or dice for ``NAME_roll``."""

    def read(typed: str) -> AnyDice | int:
        return read_whole(typed, 0, most) if typed.isdecimal() else read_optional_pool(typed) or 0

    if type(number := form.answers.get(name)) is int:
        form.answers = {**form.answers, name: str(number)}
    dice = read(form.checked_text(name, label, "", read, example=_EXAMPLE))
    if isinstance(dice, int):
        return form.dealt(dice)
    # A total from the table may or may not have this part in it, so the table is asked.
    rolls_the_rest = form.rolls_the_rest
    form.rolls_the_rest = rolls_the_rest and not form.portion.is_typed
    roll = form.roll(f"{name}_roll", label, dice, totals=(0, most))
    form.rolls_the_rest = rolls_the_rest
    return _as_dealt(form, name, roll, dice).total


def _as_dealt(form: Form, name: str, roll: Roll, pool: AnyDice | None) -> Roll:
    if pool and form.portion.rolls_dice_twice:
        again = form.roll(f"{name}_again", _("The dice again, for a critical hit"), _without_numbers(pool))
        total = roll.total + again.total
        roll = Roll(total, roll.faces + again.faces, f"{roll.total} + {again.total} = {total}")
    total = form.dealt(max(0, roll.total))
    if total == roll.total:
        return roll
    return Roll(total, roll.faces, f"{roll.arithmetic.replace('-', '−')} → {total}")


def _without_numbers(dice: AnyDice) -> AnyDice:
    if isinstance(dice, Pool):
        return dice._replace(bonus=0)
    terms = ((sign, _without_numbers(term)) for sign, term in dice.terms if not isinstance(term, int))
    return dice._replace(terms=tuple(terms))

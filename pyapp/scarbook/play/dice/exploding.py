"""Dice that are thrown again, and added, when they show their highest face."""

from collections.abc import Sequence

from scarbook.play.dice import Roll
from scarbook.play.dice.formula import AnyDice
from scarbook.words import Joined, Text

CHAIN = 4
"""So many dice are thrown for each one. One roll in 256 of a d4 would go further."""


def chained(faces: Sequence[int], sides: int) -> int:
    last = next((place for place, face in enumerate(faces) if face < sides), len(faces))
    return sum(faces[: last + 1])


class Exploding:
    """It has what a form needs of a ``Pool``."""

    def __init__(self, plain: AnyDice) -> None:
        self._plain = plain
        self.dice = [sides for sides in plain.dice for _link in range(CHAIN)]
        self.least, self.most = plain.least, plain.most + CHAIN * sum(self.dice)

    @property
    def notation(self) -> Text:
        return Joined([self._plain.notation, "!"], "")

    def roll_of(self, faces: Sequence[int]) -> Roll:
        starts = range(0, len(self.dice), CHAIN)
        roll = self._plain.roll_of([chained(faces[at : at + CHAIN], self.dice[at]) for at in starts])
        return Roll(roll.total, tuple(faces), roll.arithmetic)

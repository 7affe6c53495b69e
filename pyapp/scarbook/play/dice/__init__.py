"""Dice: where faces come from, and what a roll is."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from scarbook.words import Joined, Text, _, signed

Dice: TypeAlias = Callable[[int], int]
"""Given the number of sides, throws one die."""

DIE = _.phrase("die", "d{sides}")


def fair_dice(sides: int) -> int:
    """Fresh entropy for every die, so there is no state that a restart could repeat."""
    return int.from_bytes(os.urandom(8)) % sides + 1


def scripted_dice(faces: Iterable[int]) -> Dice:
    """Dice that show these faces in order."""
    remaining = iter(faces)

    def throw(sides: int) -> int:
        face = next(remaining, 0)
        if not 1 <= face <= sides:
            raise ValueError(f"the script has no next face for a d{sides}")
        return face

    return throw


class Pool(NamedTuple):
    """Dice that are thrown together, such as 3d6+2."""

    size: int
    sides: int
    bonus: int = 0

    @property
    def dice(self) -> list[int]:
        """The sides of each die."""
        return [self.sides] * self.size

    @property
    def least(self) -> int:
        return self.size + self.bonus

    @property
    def most(self) -> int:
        return self.size * self.sides + self.bonus

    @property
    def notation(self) -> Text:
        size = self.size if self.size > 1 else ""
        return Joined((size, DIE(sides=self.sides), signed(self.bonus) if self.bonus else ""), "")

    def roll_of(self, faces: Sequence[int]) -> "Roll":
        return Roll(sum(faces) + self.bonus, tuple(faces))


D6, D10, D100 = Pool(1, 6), Pool(1, 10), Pool(1, 100)


class Roll(NamedTuple):
    """A total, and its faces unless only the total was typed in."""

    total: int
    faces: tuple[int, ...] = ()
    # How the faces make the total, where that is more than adding them up.
    working: str = ""

    @property
    def arithmetic(self) -> str:
        if self.working:
            return self.working
        bonus = self.total - sum(self.faces)
        if not self.faces or (len(self.faces) == 1 and not bonus):
            return str(self.total)
        added = f" {signed(bonus)[0]} {abs(bonus)}" if bonus else ""
        return f"{' + '.join(map(str, self.faces))}{added} = {self.total}"

"""The app's dice with a memory: faces that have fallen stay as they are until a command has used them."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import TypeAlias

from scarbook.play.dice import Dice, Pool
from scarbook.play.dice.formula import AnyDice

Fallen: TypeAlias = list[tuple[str, list[int]]]
"""Rolls in order, each by its key: the command, whom and which wound it is about, the field and the dice."""


def roll_key(do: object, who: object, field: str, pool: AnyDice) -> str:
    return f"{do}:{who}:{field}:{pool.notation}"


def fits(faces: list[int], pool: AnyDice, avoid: Container[int]) -> bool:
    if len(faces) != len(pool.dice) or sum(faces) in avoid:
        return False
    return all(1 <= face <= sides for face, sides in zip(faces, pool.dice, strict=True))


def throw_avoiding(pool: AnyDice, dice: Dice, avoid: Container[int]) -> list[int]:
    while sum(faces := [dice(sides) for sides in pool.dice]) in avoid:
        continue
    return faces


class Tray:
    """``lying`` holds the unused rolls by key. Those in ``on_show`` are filled into a dialog unasked.

    Without ``dice`` it gives only those.
    """

    def __init__(self, dice: Dice | None, lying: dict[str, list[list[int]]], on_show: Iterable[str]) -> None:
        self.lying, self.on_show = lying, set(on_show)
        self.dice = dice
        self._given: Counter[str] = Counter()

    def __call__(self, sides: int) -> int:
        pool = Pool(1, sides)
        return (self.throw(roll_key("", "", "", pool), pool, ()) or [sides])[0]

    def throw(self, key: str, pool: AnyDice, avoid: Container[int]) -> list[int] | None:
        if self.dice is None and key not in self.on_show:
            return None
        rolls, place = self.lying.setdefault(key, []), self._given[key]
        while place < len(rolls) and not fits(rolls[place], pool, avoid):
            del rolls[place]
        if place == len(rolls):
            if self.dice is None:
                return None
            rolls.append(throw_avoiding(pool, self.dice, avoid))
        self._given[key] += 1
        self.on_show.add(key)
        return rolls[place]

    def spend(self, used: Fallen, passed_over: str | None = None) -> None:
        """A command has applied. A roll on show whose key begins with ``passed_over`` goes even if unused."""
        counts = Counter(key for key, _faces in used) | self._given
        if passed_over is not None:
            counts |= Counter(key for key in self.on_show if key.startswith(passed_over))
        self.lying = {key: rest for key, rolls in self.lying.items() if (rest := rolls[counts[key] :])}
        self.on_show = set()

    def put_back(self, rolls: Fallen) -> None:
        for key, faces in reversed(rolls):
            self.lying[key] = [faces, *self.lying.pop(key, ())]
            self.on_show.add(key)

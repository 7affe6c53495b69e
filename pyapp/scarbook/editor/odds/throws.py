"""All the ways in which dice can fall, and dice that fall as they are told."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from random import Random
from typing import TypeAlias

from scarbook.play.dice import Pool
from scarbook.play.dice.formula import AnyDice, ways_of
from scarbook.play.dice.tray import Tray, throw_avoiding

Faces: TypeAlias = tuple[int, ...]

_MOST_WAYS = 1500
_SHORT_LIST = 100


@dataclass
class Throw:
    """A roll that a command has come to. Of damage only the total counts, while other dice may be counted."""

    dice: AnyDice
    avoid: Container[int]
    is_damage: bool

    @cached_property
    def chances(self) -> dict[Faces, float] | None:
        """One set of faces for all that are as good as it. ``None`` if there are too many to list."""
        if (ways := _ways(self.dice, self.is_damage)) is None:
            return None
        kept = {faces: count for faces, count in ways.items() if sum(faces) not in self.avoid}
        total = sum(kept.values())
        return {faces: count / total for faces, count in kept.items()}

    def at_random(self, random: Random) -> Faces:
        """A short list keeps to the faces whose results are known already."""
        ways = _ways(self.dice, self.is_damage)
        if ways and len(ways) <= _SHORT_LIST and self.chances:
            return random.choices(list(self.chances), list(self.chances.values()))[0]
        return tuple(throw_avoiding(self.dice, lambda sides: random.randint(1, sides), self.avoid))


@lru_cache(maxsize=64)
def _ways(dice: AnyDice, is_damage: bool) -> dict[Faces, int] | None:
    if isinstance(dice, Pool) and is_damage:
        if dice.size * dice.sides > _MOST_WAYS:
            return None
        return {_making(total - dice.bonus, dice): count for total, count in ways_of(dice).items()}
    if isinstance(dice, Pool):
        if comb(dice.size + dice.sides - 1, dice.size) > _MOST_WAYS:
            return None
        hands = combinations_with_replacement(range(1, dice.sides + 1), dice.size)
        return {one: factorial(dice.size) // prod(map(factorial, Counter(one).values())) for one in hands}
    if prod(dice.dice) > _MOST_WAYS:
        return None
    first: dict[int, Faces] = {}
    every = product(*(range(1, sides + 1) for sides in dice.dice))
    return Counter(first.setdefault(dice.roll_of(faces).total, faces) for faces in every)


def _making(total: int, pool: Pool) -> Faces:
    each, more = divmod(total, pool.size)
    return (each + 1,) * more + (each,) * (pool.size - more)


class UnthrownError(Exception):
    def __init__(self, throw: Throw) -> None:
        super().__init__()
        self.throw = throw


class Loaded(Tray):
    """Gives these rolls in order, and stops the command at the first one beyond them."""

    def __init__(self, rolls: Sequence[Faces], damage_field: str) -> None:
        super().__init__(None, {}, ())
        self._rolls, self._damage = iter(rolls), (f":{damage_field}:", f":{damage_field}_again:")

    def throw(self, key: str, pool: AnyDice, avoid: Container[int]) -> list[int]:
        if (faces := next(self._rolls, None)) is None:
            raise UnthrownError(
                Throw(pool, avoid, key.startswith("hit:") and any(map(key.__contains__, self._damage)))
            )
        return list(faces)

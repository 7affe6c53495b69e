"""The module's numbers. Where a printed table and its formula differ, the table holds."""

from typing import Literal, NamedTuple, TypeAlias

Care: TypeAlias = Literal["little", "medium", "much"]
Duration: TypeAlias = Literal["temporary", "permanent"]

LIFE_POINTS_PER_POINT = 9
HOURS_OF_SLEEP = 6


class Level(NamedTuple):
    spread: int
    sleep: int
    little: int
    medium: int
    much: int
    temporary: int
    permanent: int


# fmt: off
MORTALITY = {
    #         spread sleep  ---- care ----   d100 for a wound
    1:  Level(     3,    1,   0,   0,   1,    100,  50),
    2:  Level(     6,    3,   0,   1,   2,     80,  40),
    3:  Level(     6,    7,   1,   2,   5,     43,  22),
    4:  Level(    12,   13,   2,   4,   9,     25,  13),
    5:  Level(    15,   21,   3,   7,  14,     18,   9),
    6:  Level(    18,   31,   5,  10,  20,     12,   6),
    7:  Level(    21,   42,   7,  14,  28,      9,   4),
    8:  Level(    24,   56,   9,  18,  37,      6,   3),
    9:  Level(    27,   71,  11,  23,  47,      2,   1),
    10: Level(    30,   88,  14,  29,  58,      1,   0),
}
# fmt: on


def points_to_spend(mortality: int, scales: int = 3) -> int:
    """What a new character adds to the bases of its scales.

    >>> points_to_spend(4), points_to_spend(5, scales=2)
    (27, 24)
    """
    _level(mortality)
    _within("The number of scales", scales, 1, 3)
    return (mortality - 1) * 3 * scales


def max_spread(mortality: int, *, by_formula: bool = False) -> int:
    """The advised gap between the best and the worst scale. The formula differs only at mortality 3."""
    spread = _level(mortality).spread
    return 3 * mortality if by_formula else spread


def sleep_points(mortality: int, *, own_total: int | None = None) -> int:
    """What a night restores: the table's points, or a share of the character's ``own_total``."""
    points = _level(mortality).sleep
    if own_total is None:
        return points
    _not_negative("A total", own_total)
    return max(1, mortality * own_total // 10)


def care_points(mortality: int, care: Care) -> int:
    level = _level(mortality)
    points = {"little": level.little, "medium": level.medium, "much": level.much}
    if care not in points:
        raise ValueError(f"Care is little, medium or much, not {care!r}")
    return points[care]


def fixed_damage(d10s: int) -> int:
    """One point per started pair of the weapon's dice."""
    _not_negative("The number of dice", d10s)
    return (d10s + 1) // 2


def rolled_damage(total: int) -> int:
    """One point per started 20, and at least one."""
    _not_negative("Damage", total)
    return max(1, (total + 19) // 20)


def temporary_hours(d10: int) -> int:
    """Half the die, with halves rounded up."""
    _within("A d10", d10, 1, 10)
    return (d10 + 1) // 2


def wound_thresholds(mortality: int, percent: int = 100) -> tuple[int, int]:
    """The d100 values for a temporary and a permanent wound, from a source ``percent`` as dangerous."""
    level = _level(mortality)
    return min(100, level.temporary * percent // 100), min(100, level.permanent * percent // 100)


def wound_for_roll(mortality: int, d100: int, *, strict: bool = False, percent: int = 100) -> Duration | None:
    """The wound that a hit's d100 causes. With ``strict``, meeting a threshold is not enough.

    >>> [wound_for_roll(4, d100) for d100 in (13, 14, 25, 26)]
    ['permanent', 'temporary', 'temporary', None]
    """
    temporary, permanent = wound_thresholds(mortality, percent)
    _within("A d100", d100, 1, 100)
    needed = d100 + 1 if strict else d100
    if needed <= permanent:
        return "permanent"
    return "temporary" if needed <= temporary else None


def _level(mortality: int) -> Level:
    _within("Mortality", mortality, 1, 10)
    return MORTALITY[mortality]


def _within(what: str, value: int, low: int, high: int) -> None:
    if value not in range(low, high + 1):
        raise ValueError(f"{what} is from {low} to {high}, not {value!r}")


def _not_negative(what: str, value: int) -> None:
    if value < 0:
        raise ValueError(f"{what} cannot be negative: {value}")

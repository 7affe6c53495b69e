"""Hit points and actions, as numbers."""

from math import floor, isfinite

DYING_BANDS = 5
BASE_DIFFICULTY = 8


def max_hp(endurance: float) -> int:
    """(Endurance + 4) × 2, rounded down, and at least 1.

    >>> max_hp(4), max_hp(0.5), max_hp(-9)
    (16, 9, 1)
    """
    if not isfinite(endurance):
        raise ValueError(f"Endurance has to be a number, not {endurance}")
    return max(1, floor((endurance + 4) * 2))


def is_alive(hp: int, max_hp: int) -> bool:
    _check_maximum(max_hp)
    return hp >= -DYING_BANDS * max_hp


def dying_difficulty(hp: int, max_hp: int, *, toward_zero: bool = False) -> int:
    """8 − [HP / Max], for a character below 0.

    >>> dying_difficulty(-13, 10), dying_difficulty(-13, 10, toward_zero=True)
    (10, 9)
    """
    _check_maximum(max_hp)
    if hp >= 0:
        raise ValueError(f"Only a character below 0 is dying, not one at {hp}")
    return BASE_DIFFICULTY - (-(-hp // max_hp) if toward_zero else hp // max_hp)


def after_week(hp: int, max_hp: int) -> int:
    """The next even number, the Max of a whole Endurance, up to its own. Rest does nothing below 0."""
    _check_maximum(max_hp)
    return hp if hp < 0 else min(max_hp, hp + 2 - hp % 2)


def after_intensive_day(hp: int, max_hp: int) -> int:
    """The next multiple of −Max, up to 0. It does nothing for the dead."""
    return (hp // max_hp + 1) * max_hp if is_alive(hp, max_hp) and hp < 0 else hp


def action_modifier(actions: int) -> int:
    if actions < 0:
        raise ValueError(f"The number of actions cannot be negative: {actions}")
    return min(0, 1 - actions)


def _check_maximum(maximum: int) -> None:
    if maximum < 1:
        raise ValueError(f"Max HP is at least 1, not {maximum}")

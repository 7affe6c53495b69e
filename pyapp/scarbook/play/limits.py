"""Bounds on stored numbers, which the loader checks: a save must not be able to ask for a billion boxes."""

from dataclasses import field
from typing import TypeVar

Number = TypeVar("Number", int, float, None)


def within(low: float, high: float, default: Number) -> Number:
    """A dataclass field. Give it only bounds that no command can pass."""
    return field(default=default, metadata={"within": (low, high)})

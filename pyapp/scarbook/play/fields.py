"""The fields of any game's data: bounding one, adding one, and changing them by their names."""

from collections.abc import Callable
from dataclasses import field, fields, is_dataclass, make_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")
Number = TypeVar("Number", int, float, None)


def within(low: float, high: float, default: Number) -> Number:
    """A dataclass field with bounds that the loader checks, so that no save can ask for a billion boxes.

    Give it only bounds that no command can pass.
    """
    return field(default=default, metadata={"within": (low, high)})


@cache
def extended(base: type[Any], name: str, kind: Callable[[], Any], /) -> type[Any]:
    """A frozen subclass of a sheet or shared type with the field ``name``, which starts as ``kind()``.

    A rule set that stands on another game keeps its own values there.

    >>> from scarbook.play.party import NothingShared
    >>> extended(NothingShared, "doom", dict[str, int])().doom
    {}
    >>> extended(NothingShared, "doom", int) is extended(NothingShared, "doom", int)
    True
    """
    if hasattr(base, name) or any(one.name == name for one in fields(base)):
        raise ValueError(f"{base.__name__} has a member called {name} already")

    def equals(self: Any, other: Any) -> Any:
        """The game below may compare a sheet with one of its own making, which lacks the new field."""
        if not (is_dataclass(other) and isinstance(self, type(other))):
            return NotImplemented
        return all(getattr(self, part) == value for part, value in vars(other).items())

    added = (name, kind, field(default_factory=kind, kw_only=True))
    members = {"__eq__": equals, "__hash__": base.__hash__}
    return make_dataclass(base.__name__, [added], bases=(base,), namespace=members, frozen=True, eq=False)


def widened(made: Any, kind: type[Any], before: Any = None) -> Any:
    """What a game has made, as a ``kind``. The fields that it lacks are as they were ``before``."""
    if isinstance(made, kind) or not issubclass(kind, type(made)):
        return made
    return kind(**vars(made)) if before is None else replace(before, **vars(made))


def with_fields(data: T, change: Callable[[str, Any], Any], name: str = "") -> T:
    """``change`` gets each value with its field's name or key. In a tuple, that is empty."""
    if is_dataclass(data) and not isinstance(data, type):
        return replace(data, **with_fields(vars(data), change))
    if isinstance(data, dict):
        return cast(T, {key: with_fields(item, change, key) for key, item in data.items()})
    if isinstance(data, tuple):
        return cast(T, tuple(with_fields(item, change) for item in data))
    return cast(T, change(name, data))

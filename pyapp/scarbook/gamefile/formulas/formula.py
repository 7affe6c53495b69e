"""A formula that has been read. Its kind is known beforehand, so working it out cannot fail."""

from collections.abc import Callable, Mapping
from math import floor
from typing import Any, Literal, NamedTuple, TypeAlias

from scarbook.gamefile import limits
from scarbook.gamefile.text.problems import MistakeError, with_nearest
from scarbook.gamefile.words import _
from scarbook.pack import Text

Kind: TypeAlias = Literal["number", "text", "dice", "list", "numbers", "amounts", "unknown"]
"""A switch is a number. ``amounts`` holds a number for each of some words. ``unknown`` is a mistake."""

KIND_NAMES: dict[Kind, Text] = {
    "number": _.within("kind of value", "a number"),
    "text": _.within("kind of value", "a word"),
    "dice": _.within("kind of value", "dice"),
    "list": _.within("kind of value", "a list of words"),
    "numbers": _.within("kind of value", "a list of numbers"),
    "amounts": _.within("kind of value", "a number for each word"),
}
EMPTY: dict[Kind, Any] = {
    "number": 0,
    "text": "",
    "dice": "",
    "list": (),
    "numbers": (),
    "amounts": {},
    "unknown": 0,
}
TYPES: dict[Kind, type | tuple[type, ...]] = {
    kind: (int, float) if empty == 0 else type(empty) for kind, empty in EMPTY.items()
}
SEVERAL: tuple[Kind, ...] = ("list", "numbers", "amounts")
_PIECES_IN_A_LIST = 10


class Formula(NamedTuple):
    """Call it with a ``View``. ``options`` are the words that it can give, where those are known."""

    work_out: Callable[[Any], Any]
    kind: Kind = "number"
    options: Mapping[str, Text] | None = None
    depth: int = 1
    has_dice: bool = False
    # What it gives, if that is written out.
    constant: Any = None
    # In pieces, of which a name is one.
    size: int = 1

    def __call__(self, view: Any) -> Any:
        view.work.done += self.size
        return self.work_out(view)

    def whole(self, view: Any) -> int:
        view.work.done += self.size
        value = self.work_out(view)
        return value if type(value) is int and abs(value) <= limits.NUMBER else whole(value)

    def of_kind(self, *kinds: Kind) -> "Formula":
        if self.kind not in kinds and "unknown" not in (self.kind, *kinds):
            problem = _("This needs {wanted}, but gets {found}.")
            raise MistakeError(problem(wanted=KIND_NAMES[kinds[0]], found=KIND_NAMES[self.kind]))
        return self

    def check_option(self, other: "Formula") -> None:
        """A word that is written out has to be one that this can give."""
        for word in other.constant if isinstance(other.constant, tuple) else [other.constant]:
            if self.options is not None and isinstance(word, str) and word and word not in self.options:
                problem = _("`{word}` is not one of the choices.", word=word[:60])
                raise MistakeError(with_nearest(problem, word, self.options))


def constant(value: Any, kind: Kind = "number") -> Formula:
    return Formula(lambda _view: value, kind, constant=value)


UNKNOWN = constant(0, "unknown")
ALWAYS, NEVER, ZERO = constant(True), constant(False), constant(0)


def made_of(work_out: Callable[[Any], Any], kind: Kind, *pieces: Formula) -> Formula:
    depth = 3 + max((one.depth for one in pieces), default=0)
    has_dice, size = any(one.has_dice for one in pieces), 1 + sum(one.size for one in pieces)
    return Formula(work_out, kind, None, depth, has_dice, None, size)


def size_of_a_name(kind: Kind) -> int:
    """Going through a list is more work than reading a number."""
    return _PIECES_IN_A_LIST if kind in SEVERAL else 1


def bounded(number: float) -> float:
    """Within the limit, and without the dust that would make 0.1 * 30 more than 3."""
    if type(number) is int and -limits.NUMBER <= number <= limits.NUMBER:
        return number
    return max(-limits.NUMBER, min(limits.NUMBER, round(number, 9)))


def whole(number: float) -> int:
    return floor(bounded(number))

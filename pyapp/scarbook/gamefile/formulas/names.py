"""The names that a file gives to values. Each is read once, after those that it rests on."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import EMPTY, SEVERAL, UNKNOWN, Formula, made_of, size_of_a_name
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.text.problems import MistakeError
from scarbook.gamefile.view import View, word_in
from scarbook.gamefile.words import _
from scarbook.pack import Label


class Declared(NamedTuple):
    """``over`` is the list that it repeats over. What is ``shared`` needs no character."""

    entry: Entry
    read: Callable[[], Formula]
    over: str = ""
    shared: bool = False
    # Whether ``script.values`` lists it.
    is_public: bool = True


class _NotYetError(Exception):
    """Reading by recursion would let a long chain of names exhaust the stack."""

    def __init__(self, name: str) -> None:
        self.name = name


class Names:
    def __init__(self) -> None:
        self.lists: dict[str, dict[str, Label]] = {}
        self.declared: dict[str, Declared] = {}
        self.pieces = 0
        # Such as ``armour_head``: the name that repeats, and the place.
        self._placed: dict[str, tuple[str, str]] = {}
        self._read: dict[str, Formula] = {}
        self._waiting: dict[str, None] = {}

    def __iter__(self) -> Iterator[str]:
        return iter([*self.declared, *self._placed])

    def __contains__(self, name: object) -> bool:
        return name in self.declared or name in self._placed

    def declare(self, name: str, declared: Declared) -> None:
        placed = {f"{name}_{place}": (name, place) for place in self.lists.get(declared.over, ())}
        for one in (name, *placed):
            if self.is_taken(one):
                declared.entry.complain_of_taken(one)
                return
        self.declared[name] = declared
        self._placed |= placed

    def read_all(self) -> None:
        for first in self.declared:
            self._waiting = {} if first in self._read else {first: None}
            while self._waiting:
                name = next(reversed(self._waiting))
                try:
                    self._read[name] = self.declared[name].read()
                except _NotYetError as error:
                    self._waiting[error.name] = None
                    continue
                except MistakeError as error:
                    self.declared[name].entry.complain(error.words)
                    self._read[name] = UNKNOWN
                del self._waiting[name]

    def look_up(self, written: str, bound: Container[str] = ()) -> Formula:
        """A name that repeats means its value at the place that is ``bound``, or else all its values."""
        name, place = self._placed.get(written, (written, ""))
        if name in self._waiting:
            raise MistakeError(_("`{name}` rests on itself here.", name=name))
        if name not in self._read:
            raise _NotYetError(name)
        inner, over = self._read[name], self.declared[name].over
        at = _once(name, over, inner)
        if not over or place:
            return _named(partial(at, place=place), inner)
        if over in bound:
            return _named(lambda view: at(view, word_in(view.given, over)), inner)
        places = tuple(self.lists[over])
        every = made_of(lambda view: tuple([at(view, one) for one in places]), "numbers", inner)
        return every._replace(size=len(places), kind="numbers" if inner.kind == "number" else "list")

    def declaration(self, written: str) -> Declared:
        return self.declared[self._placed.get(written, (written, ""))[0]]

    def is_taken(self, name: str) -> bool:
        return name in self or name in self.lists

    def holds_lists(self, written: str) -> bool:
        """Whether it repeats, and is a list at each place. It has to have been looked up."""
        return (
            written in self.declared
            and bool(self.declared[written].over)
            and self._read[written].kind in SEVERAL
        )

    def public(self) -> Mapping[str, Formula]:
        listed = (name for name in self if self.declaration(name).is_public)
        return {name: self.look_up(name) for name in listed}

    def count_pieces(self, pieces: int) -> None:
        self.pieces += pieces
        if self.pieces > limits.FORMULA_PIECES:
            raise MistakeError(_("The file's formulas are too long together."))


def _once(name: str, over: str, inner: Formula) -> Callable[..., Any]:
    def at(view: View, place: str) -> Any:
        key = (name, place)
        if key not in view.known:
            if over and not place:
                return EMPTY[inner.kind]
            view.known[key] = inner(view.with_given({over: place}) if over else view)
        return view.known[key]

    return at


def _named(work_out: Callable[[View], Any], inner: Formula) -> Formula:
    return made_of(work_out, inner.kind, inner)._replace(
        options=inner.options, size=size_of_a_name(inner.kind)
    )

"""Most taps change one character, so what was drawn for the others is used again."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import is_
from typing import Any, NamedTuple, TypeVar, cast

from scarbook.play.party import AnyCharacter, AnyParty, Fight, Party
from scarbook.screens.translating import Cached
from scarbook.widgets import Widget

T = TypeVar("T")
_read: set[str] = set()


class _WatchedParty(Party[Any, Any]):
    def __getattribute__(self, name: str) -> Any:
        _read.add(name)
        return super().__getattribute__(name)


class _WatchedFight(Fight):
    """The turn changes at every other tap, and hardly anything reads it."""

    def __getattribute__(self, name: str) -> Any:
        _read.add(f"fight.{name}")
        return super().__getattribute__(name)


class _Made(NamedTuple):
    """``read`` names the parts of the party that it was made from."""

    character: AnyCharacter
    read: set[str]
    value: Any


class Reused:
    """One value for each character and state. Parties are frozen, so equal parts give an equal value."""

    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._made: dict[tuple[int, Hashable], _Made] = {}
        # With "characters" among them from the start, somebody who joins or leaves is always noticed.
        self._ever_read = {"characters"}
        self._party: AnyParty | None = None
        self._each: dict[int, Any] | None = None
        self._watched: AnyParty

    def begin(self, party: AnyParty) -> None:
        """Forget what no longer holds in this party."""
        if party is self._party:
            return
        are_the_same = self._party and all(map(is_, party.characters, self._party.characters))
        self._party = party
        fight = vars(party.fight) if party.fight else {}
        parts = {**vars(party), "fight": bool(fight), **{f"fight.{name}": one for name, one in fight.items()}}
        changed = {name for name, part in parts.items() if self._parts.get(name) != part}
        if not (are_the_same and changed.isdisjoint(self._ever_read)):
            present = {one.id: one for one in party.characters}
            self._each = None
            self._made = {
                key: made
                for key, made in self._made.items()
                if present.get(key[0]) is made.character and changed.isdisjoint(made.read)
            }
        self._parts = parts
        watched: dict[str, Any] = {**vars(party), "fight": party.fight and _WatchedFight(**fight)}
        self._watched = _WatchedParty(**watched)

    def value(self, character: AnyCharacter, state: Hashable, make: Callable[[AnyParty], T]) -> T:
        """``make`` may depend on nothing but the character, ``state`` and the party that it is given."""
        if (made := self._made.get((character.id, state))) is None:
            _read.clear()
            value = make(self._watched)
            self._ever_read |= _read
            made = self._made[character.id, state] = _Made(character, set(_read), value)
        return made.value  # type: ignore[no-any-return]

    def for_each(self, party: AnyParty, make: Callable[[AnyCharacter, AnyParty], T]) -> dict[int, T]:
        """By the characters' ids. ``make`` is the same at every call."""
        self.begin(party)
        if self._each is None:
            self._each = {one.id: self.value(one, None, partial(make, one)) for one in party.characters}
        return self._each

    def widget(self, character: AnyCharacter, state: Hashable, make: Callable[[AnyParty], Widget]) -> Widget:
        """As ``value``, and translated only once."""
        return cast(Widget, self.value(character, state, lambda party: Cached(make(party))))

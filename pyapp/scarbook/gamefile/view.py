"""One character at one moment, as formulas see it."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeAlias, TypeVar

from scarbook.gamefile.model import AnyParty, Sheet, Someone
from scarbook.play.budget import Work

Owner = TypeVar("Owner")
T = TypeVar("T")
Known: TypeAlias = dict[object, Any]
"""Named values, each worked out once."""
_Look: TypeAlias = Callable[[Owner, "View"], T]

_WORK_OF_A_VIEW = 5
_NOTHING: Mapping[str, Any] = MappingProxyType({})
# Outside a command, the size of the file bounds the work.
_UNCOUNTED = Work()


class View:
    """``given`` holds an action's answers, and for a part that repeats the place, under its list's name."""

    __slots__ = ("character", "given", "known", "party", "shared", "sheet", "throw", "work")

    def __init__(
        self,
        party: AnyParty,
        character: Someone | None,
        sheet: Sheet,
        shared: Sheet,
        known: Known,
        work: Work = _UNCOUNTED,
    ) -> None:
        self.party, self.character, self.sheet, self.shared = party, character, sheet, shared
        self.known, self.work = known, work
        self.given: Mapping[str, Any] = _NOTHING
        self.throw: Callable[[int], int] = _no_dice

    def with_given(self, given: Mapping[str, Any], throw: Callable[[int], int] | None = None) -> "View":
        self.work.done += _WORK_OF_A_VIEW
        view = View(self.party, self.character, self.sheet, self.shared, self.known, self.work)
        view.given, view.throw = given, throw or _no_dice
        return view

    @property
    def who(self) -> dict[str, int]:
        """For a command."""
        return {"who": self.character.id} if self.character else {}


def remembered(look: _Look[Owner, T]) -> _Look[Owner, T]:
    """For what rests only on who the character is and on what a formula can read, so not on the clock."""

    def recall(owner: Owner, view: View) -> T:
        who = view.character
        key = look, owner, who and who.id, who and who.name
        if key not in view.known:
            view.known[key] = look(owner, view)
        found: T = view.known[key]
        return found

    return recall


def _no_dice(_sides: int) -> int:
    raise TypeError("a formula with dice has to be rolled")


def word_in(given: Mapping[str, Any], name: str) -> str:
    """A place or a choice, or nothing if something else goes by that name."""
    return word if isinstance(word := given.get(name), str) else ""

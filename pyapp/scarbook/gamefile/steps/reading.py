"""What every kind of step is read with."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeAlias

from scarbook.gamefile.action import Action
from scarbook.gamefile.formulas.scope import NEEDS_A_PLACE, NOT_THE_PARTYS, Scope
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.run import Run, Step
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.text.problems import with_nearest
from scarbook.gamefile.view import word_in
from scarbook.gamefile.words import _
from scarbook.pack import Text

Act: TypeAlias = Callable[[Run], bool | None]


class Known(Protocol):
    """What steps can name."""

    parts: Mapping[str, Part]
    actions: Mapping[str, Action]
    shared_steps: Mapping[str, Entry]
    # What can end a state.
    endings: tuple[str, ...]

    def read(self, entry: Entry, scope: Scope, name: str = "") -> list[Step]: ...


class Reading(NamedTuple):
    """One step. Its ``verb`` is the key that says what it does."""

    entry: Entry
    verb: str
    scope: Scope
    known: Known

    def aim(self, entry: Entry | None = None, verb: str = "", *, anywhere: bool = False) -> "Aim":
        """The part that the step names, or those that a choice may name."""
        entry, verb = entry or self.entry[self.verb], verb or self.verb
        parts = {
            name: part for name, part in self.known.parts.items() if verb == "clear" or verb in part.VERBS
        }
        word, choice = entry.word(), self.scope.locals.get(entry.word())
        if (
            word not in parts
            and choice
            and self.scope.is_at(word)
            and choice.options
            and choice.options.keys() <= parts.keys()
        ):
            aim = Aim({name: parts[name] for name in choice.options}, word)
        elif word in parts:
            aim = Aim({word: parts[word]})
        else:
            if isinstance(entry.value, str):
                entry.complain(with_nearest(out_of_reach(word, verb), word, parts))
            return Aim({})
        for part in aim.parts.values():
            self.check_reach(part, entry, anywhere=anywhere)
        return aim

    def check_reach(self, part: Part, entry: Entry, *, anywhere: bool = False) -> None:
        if self.scope.for_party and not part.shared:
            entry.complain(NOT_THE_PARTYS(name=part.name))
        elif part.over and not (anywhere or self.scope.is_at(part.over)):
            entry.complain(NEEDS_A_PLACE(name=part.name, list=part.over))


class Aim(NamedTuple):
    parts: Mapping[str, Part]
    choice: str = ""

    def named(self, run: Run) -> Part | None:
        """None if the choice has been left open."""
        return (
            self.parts.get(word_in(run.given, self.choice))
            if self.choice
            else next(iter(self.parts.values()), None)
        )

    def part(self, run: Run) -> Part | None:
        """None if the place has been left open, too."""
        part = self.named(run)
        return part if part and is_in_reach(part, run) else None


def is_in_reach(part: Part, run: Run) -> bool:
    return not part.over or word_in(run.given, part.over) in part.places


def out_of_reach(word: str, verb: str) -> Text:
    return _("`{word}` is nothing that `{verb}` can act on.", word=word[:60], verb=verb)

"""Where a command does its work: the party so far, the form, and the facts told."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from scarbook.play.fields import widened
from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.forms.layout import APPLY
from scarbook.play.party import Change, Character, Clock, Party, Shared, Sheet
from scarbook.words import Argument, Text, Words, _, captioned, listed, stored

_LONGEST_RUN = 30
_MOVED = _.phrase("summary_moved", "{what} {old} → {new}")
_NO_MORE = _.phrase("summary_no_more", "no more {what}")
_FIGURE = _.phrase("figure", "{name}: {what} {old} → {new}")


class Fact(NamedTuple):
    """One thing that happened. ``at`` is the clock's reading; ``grave`` marks what must not be overlooked."""

    at: int
    text: Text
    who: int | None = None
    grave: bool = False
    # A line of the summary that ends a skip.
    summary: bool = False
    # How a result came about, which is shown after the result.
    arithmetic: bool = False


class _Numbered(Protocol):
    @property
    def id(self) -> int: ...


Numbered = TypeVar("Numbered", bound=_Numbered)


class Table(Generic[Sheet, Shared]):
    """What a command is given. It asks through ``form``, reads ``party``, and changes it with the setters.

    Every change and every fact first checks the form, so none ever rests on a missing answer. A command
    that stops half way, by ``RefusedError`` or for want of an answer, changes nothing. Whatever changes the
    party should also tell a fact: the first one is the name of the undo step.

    >>> from scarbook.rules import scion
    >>> table = Table(scion.RULES.new_party("Band"), Form({"pool": "4"}))
    >>> pool = table.form.number("pool", "Momentum", 0, 99)
    >>> table.set_shared(replace(table.party.shared, momentum=pool))
    >>> table.party.shared.momentum
    4
    """

    def __init__(self, party: Party[Sheet, Shared], form: Form) -> None:
        self.party = party
        self.form = form
        self.facts: list[Fact] = []
        # By name: whom it befell, and its values.
        self.events: list[tuple[str, int, Mapping[str, object]]] = []
        self._runs: dict[tuple[str, int], tuple[Fact | None, list[Any]]] = {}
        self._places: dict[int, int] = {}
        self._noted: tuple[tuple[Change, ...], dict[object, int]] = (), {}

    @property
    def now(self) -> int:
        """Game time, in seconds since the party began."""
        return self.party.clock.now

    def who(self) -> Character[Sheet]:
        """The character that the answer ``who`` names, as it is by now. Refuses if there is none."""
        try:
            return self.party.character(self.form.answers.get("who"))
        except KeyError:
            raise RefusedError(_("That character is no longer in the party.")) from None

    def open_dialog(self, title: Words, submit: Text | None = APPLY) -> Character[Sheet]:
        """Like ``who``, and heads the dialog with that character's name and ``title``."""
        character = self.who()
        self.form.heading(captioned(character.name, title), submit)
        return character

    def pick(self, name: str, label: Words, among: Mapping[int, Words], default: int | None = None) -> int:
        """A choice between characters, which like ``who`` takes an id or a name."""
        answer = self.form.answers.get(name)
        if named := next((one for one in self.party.characters if one.name == answer), None):
            self.form.answers = {**self.form.answers, name: named.id}
        return self.form.choice(name, label, among, default)

    def targets(self) -> list[Character[Sheet]]:
        """The character ``who`` and any further ``targets``; without ``who``, at least one of those."""
        first = [self.who()] if "who" in self.form.answers else []
        others = {one.id: one.name for one in self.party.characters if not first or one.id != first[0].id}
        if not first:
            picked = self.form.several("targets", _("Targets"), others)
        elif others:
            with self.form.folded(_("Others too")):
                picked = self.form.several("targets", _("Targets"), others, required=False)
        else:
            picked = ()
        return [*first, *map(self.party.character, picked)]

    def which(self, name: str, among: Iterable[Numbered]) -> Numbered:
        """The wound, or other thing with an ``id``, that the answer ``name`` picks. Refuses if none."""
        for candidate in among:
            if candidate.id == self.form.answers.get(name):
                return candidate
        raise RefusedError(_("That is no longer there. It may have healed or been removed."))

    def tell(
        self,
        text: Text,
        about: Character[Sheet] | None = None,
        *,
        concerning: Character[Sheet] | None = None,
        grave: bool = False,
        arithmetic: bool = False,
    ) -> None:
        """Record a fact for the preview and the log. ``text`` has to be a phrase, and so do texts in it.

        ``about`` files it under a character and fills the phrase's ``name``; ``concerning`` only files it.
        A ``grave`` fact, such as a death, is never cut from a preview. ``arithmetic`` is shown last.
        """
        self.form.check()
        if about is not None:
            text = text(name=about.name, **text.arguments)
        subject = about or concerning
        who = subject.id if subject else None
        self.facts.append(Fact(self.party.clock.reading, text, who, grave, arithmetic=arithmetic))

    def announce(self, event: str, character: Character[Sheet], /, **values: object) -> None:
        """Let add-ons know of one of the game's ``events``. They hear it after the command."""
        self.events.append((event, character.id, values))

    def tell_in_a_run(self, text: Text, about: Character[Sheet], item: Argument) -> None:
        """Like ``tell``, with ``item`` as the phrase's ``items``. Telling it again extends that one fact."""

        def with_items(items: list[Argument]) -> Text:
            shown = items if len(items) <= _LONGEST_RUN else [*items[: _LONGEST_RUN - 2], "…", items[-1]]
            return text(**text.arguments, items=listed(shown))

        self.tell_in_sum(with_items([item]), with_items, about, item)

    def tell_in_sum(
        self, first: Text, again: Callable[[list[Any]], Text], about: Character[Sheet], item: object
    ) -> None:
        """Tell ``first``. If it comes up again in this command, ``again`` sums all items up as of then."""
        earlier, items = self._runs.get((first.key, about.id), (None, []))
        items.append(item)
        self.tell(again(items) if earlier else first, about)
        self._runs[first.key, about.id] = self.facts[-1], items
        if earlier:
            del self.facts[next(at for at in range(len(self.facts) - 2, -1, -1) if self.facts[at] is earlier)]

    def note_change(self, character: Character[Sheet], what: Words, *, better: bool) -> None:
        """Add a phrase or a name to the summary of the skip that is under way, if one is."""
        self._note(character, what, better=better)

    def note_number(
        self, character: Character[Sheet], what: Words, old: Argument, new: Argument, *, better: bool
    ) -> None:
        """Like ``note_change``, for a number. The summary tells its first and its last value."""
        self._note(character, _MOVED(what=what, old=old, new=new), better=better)

    def note_end(self, character: Character[Sheet], what: Words) -> None:
        """Like ``note_change``, for a wound that has healed or a condition that is over."""
        self._note(character, _NO_MORE(what=what), better=True)

    def _note(self, character: Character[Sheet], what: Words, *, better: bool) -> None:
        clock = self.party.clock
        if clock.skip is None:
            return
        change = Change(character.id, better, stored(what))
        changes, (indexed, places) = clock.skip.changes, self._noted
        if indexed is not changes:
            places = {_topic(known): place for place, known in enumerate(changes)}
        place = places.setdefault(_topic(change), len(changes))
        if place < len(changes) and (earlier := _number_in(changes[place])):
            change = replace(change, what=_number_in(change) | {"old": earlier.get("old")})
        if changes[place : place + 1] != (change,):
            changes = (*changes[:place], change, *changes[place + 1 :])
            self.set_clock(replace(clock, skip=replace(clock.skip, changes=changes)))
        self._noted = changes, places

    def attempt(self, handler: "Callable[[Table[Sheet, Shared]], None]", form: Form) -> bool:
        """Run a command on a form of its own. If it lacks an answer or is refused, it does nothing."""
        own, party, runs = self.form, self.party, dict(self._runs)
        facts, heard, trail = list(self.facts), len(self.events), len(form.recording.trail)
        self.form = form
        try:
            handler(self)
            form.check()
        except (RefusedError, UnansweredError) as error:
            # Then it is the dice that have stopped, as in the preview of a correction.
            if form.complete and isinstance(error, UnansweredError):
                raise
            self.party, self.facts[:], self._runs = party, facts, runs
            del self.events[heard:], form.recording.trail[trail:]
            return False
        finally:
            self.form = own
        return True

    def tell_figures(self, before: Party[Sheet, Shared], character: Character[Sheet]) -> None:
        """Tell how a character's figures have changed since ``before``."""
        old = before.rules.figures(before, before.character(character.id).sheet)
        for what, new in self.party.rules.figures(self.party, character.sheet).items():
            if old.get(what, new) != new:
                self.tell(_FIGURE(what=what, old=old[what], new=new), character)

    def set_party(self, party: Party[Sheet, Shared]) -> None:
        """Replace the party as a whole."""
        self.form.check()
        self.party = party

    def set_shared(self, shared: Shared) -> None:
        """Replace what the game knows about the party as a whole."""
        self.set_party(
            replace(self.party, shared=widened(shared, type(self.party.shared), self.party.shared))
        )

    def set_clock(self, clock: Clock) -> None:
        """For the core. A game lets time pass with ``start_skip``, so that deadlines fire."""
        self.set_party(replace(self.party, clock=clock))

    def set_character(self, changed: Character[Sheet]) -> Character[Sheet]:
        """Put a character in the place of the one with its id, and return it."""
        characters = list(self.party.characters)
        if (place := self._place_of(changed.id)) is not None:
            before = characters[place].sheet
            if type(changed.sheet) is not type(before):
                changed = replace(changed, sheet=widened(changed.sheet, type(before), before))
            characters[place] = changed
        self.set_party(replace(self.party, characters=tuple(characters)))
        self.form.recording.trail.append((self.party.clock, changed))
        return changed

    def _place_of(self, who: int) -> int | None:
        """Remembered, since a search for each change would make a skip grow with the party's square."""
        characters, place = self.party.characters, self._places.get(who)
        if place is None or place >= len(characters) or characters[place].id != who:
            self._places = {one.id: at for at, one in enumerate(characters)}
        return self._places.get(who)

    def set_sheet(self, character: Character[Sheet], sheet: Sheet) -> Character[Sheet]:
        """Give a character a new sheet. Go on with the character returned: the old one is stale."""
        return self.set_character(replace(character, sheet=sheet))

    def change(self, character: Character[Sheet], /, **fields: object) -> Character[Sheet]:
        """Like ``set_sheet``, for some fields of the sheet. If none of them differs, nothing is set."""
        self.form.check()
        sheet: Any = character.sheet
        for name, value in fields.items():
            if getattr(sheet, name) != value:
                return self.set_sheet(character, replace(sheet, **fields))
        return character

    def new_id(self, source: str = "") -> int:
        """A number that nothing else in this party has, for a wound or the like.

        A command that makes several things names what each comes from as its ``source``. After a
        correction each then gets its old id again, whatever has become of the others.
        """
        self.form.check()
        owner = " ".join(filter(None, (self.form.owner, source)))
        given = self.form.recording.new_id(owner, self.party.last_id)
        self.set_party(replace(self.party, last_id=max(given, self.party.last_id)))
        return given


AnyTable: TypeAlias = Table[Any, Any]


def swapped(items: Iterable[Numbered], changed: Numbered) -> tuple[Numbered, ...]:
    """``items`` with ``changed`` in the place of the one that has its id."""
    return tuple(changed if item.id == changed.id else item for item in items)


def without(items: Iterable[Numbered], gone: _Numbered) -> tuple[Numbered, ...]:
    """``items`` less the one that has the id of ``gone``."""
    return tuple(item for item in items if item.id != gone.id)


def _number_in(change: Change) -> dict[str, Any]:
    return change.what if isinstance(change.what, dict) and change.what.get("") == _MOVED.key else {}


def _topic(change: Change) -> object:
    """Changes of one topic are one entry in a summary."""
    number = _number_in(change)
    return change.who, change.better, bool(number), repr(number.get("what") if number else change.what)

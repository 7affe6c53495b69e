"""One party with its history: playing on, going back and forth, and reading the whole log."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from scarbook.play.dice import Dice
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.forms.record import Recording, Used
from scarbook.play.history.entries import Entry, History, stored_facts
from scarbook.play.history.images import State, image_of
from scarbook.play.history.marks import marks_of
from scarbook.play.party import AnyParty
from scarbook.play.progress import counted
from scarbook.play.step import Asked, Done, Refused, apply, record_of
from scarbook.play.table import Fact
from scarbook.saves.format.bounded import MOST_EXPORT_BYTES, read_json
from scarbook.saves.format.rule_texts import in_use, with_names
from scarbook.saves.format.state import Encoded, decode, encode, rules_in
from scarbook.saves.log.archive import archived, sealed
from scarbook.saves.log.blocks import Block, entries_of, pack_entries, unpack_entries
from scarbook.widgets import Command
from scarbook.words import Text, _

BREAK_MINUTES = 4 * 60
"""After so long without a command, the next begins a new evening."""
_UNTOLD = _.phrase("untold", "The party was changed")


class UnreadableSaveError(Exception):
    """A save that cannot be opened. It is left exactly as it is."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Campaign(NamedTuple):
    encoded: Encoded
    # Stays the same on every device, so that the party is known when it comes back. A copy gets a new one.
    identity: str
    history: History = History()
    # The older lines of the log, oldest first.
    archive: tuple[Block, ...] = ()
    # Rises with every change, undo included, so that a stored view can tell that it is stale.
    revision: int = 0
    sample: bool = False
    deleted: bool = False
    # Above 1, tells this from other parties of the same name.
    copy: int = 1
    # The older format that the store still holds it in, with the game's own after a dot if that is above 1.
    migrated_from: str | None = None

    @property
    def party(self) -> AnyParty:
        return self.encoded.party

    @property
    def title(self) -> str:
        return self.party.title if self.copy == 1 else f"{self.party.title} ({self.copy})"

    @property
    def rule_blocks(self) -> list[Block]:
        return [Block(name, 1, text) for name, text in self.encoded.texts.items()]

    @property
    def archived_lines(self) -> int:
        return sum(block.size for block in self.archive)

    @property
    def lines(self) -> int:
        return self.archived_lines + len(self.history.log)

    def backwards(self, skipping: int = 0) -> Iterator[tuple[int, Entry | Block]]:
        """The whole log from its last line on, each with its number. A damaged block stands for its lines."""
        end, wanted = self.lines, self.lines - skipping
        for part in (None, *reversed(self.archive)):
            start = end - (part.size if part else len(self.history.log))
            if start < wanted:
                entries = entries_of(part) if part else self.history.log
                if part and entries is None:
                    yield start + 1, part
                numbered = list(enumerate(entries or (), start + 1))
                yield from reversed(numbered[: wanted - start])
            end = start

    def before_corrections(self, first: int) -> tuple[Entry, ...] | None:
        """The recent log as it was before the corrections from the line ``first`` on, if undo knows."""
        log, start = self.history.log, first - 1 - self.archived_lines
        while marks := [place for place, entry in enumerate(log) if entry.span and place >= start]:
            correction = log[marks[-1]]
            if correction.replaced is None or marks[-1] < (correction.span or 0):
                return None
            with refusing_damage():
                log = (*log[: marks[-1] - (correction.span or 0)], *unpack_entries(correction.replaced))
        return log

    def step(self, command: Command, dice: Dice | None = None) -> Done[Any, Any] | Asked | Refused:
        """As the function ``step``, for this party. No new id is one that a struck step may want back."""
        return apply(self.party, Form(command, dice, Recording(used=Used(self.history.struck_ids))))

    def after(self, party: AnyParty, facts: list[Fact], when: int | None = None) -> "Campaign":
        """With a step that can be undone but, having no record, not corrected."""
        return self._stepped(party, facts, None, when)

    def played(self, done: Done[Any, Any], when: int | None = None) -> "Campaign":
        """With a command that has applied to this party, and its record. ``when`` is in real minutes."""
        return self._stepped(done.party, done.facts, done, when)

    def _stepped(
        self, party: AnyParty, facts: list[Fact], done: Done[Any, Any] | None, when: int | None
    ) -> "Campaign":
        if not facts and party == self.party:
            return self
        log, encoded = self.history.log, encode(party, self.encoded)
        entry = new_entry(self.encoded, encoded, facts, done, log[-1] if log else None)
        entry = replace(entry, **self.dated(when))
        # One line that cannot be read back would take the whole save with it.
        Entry.restored(read_json(entry.json, MOST_EXPORT_BYTES))
        return self.with_log(encoded, (*log, entry))

    def dated(self, when: int | None) -> dict[str, Any]:
        """An entry's ``when`` and ``evening``."""
        last = self.history.log[-1] if self.history.log else None
        if when is not None and last and last.when is not None and when - last.when < BREAK_MINUTES:
            return {"when": when, "evening": last.evening}
        return {"when": when, "evening": when}

    def with_log(self, encoded: Encoded, log: tuple[Entry, ...]) -> "Campaign":
        # Reading it back proves that what is about to be saved can be opened again.
        decode(encoded.party.rules, encoded.state, self.encoded, encoded.texts)
        blocks, log = archived(log)
        if encoded.texts and (blocks or self.history.undone):
            encoded = _with_texts_in_use(encoded, History(log))
        return self._replace(
            encoded=encoded,
            history=History(log),
            archive=(*self.archive, *blocks),
            revision=self.revision + 1,
        )

    def without_history(self) -> "Campaign":
        return self._replace(
            encoded=_with_texts_in_use(self.encoded, History()), history=History(), archive=()
        )

    def undo(self) -> "Campaign":
        if not self.history.undoable:
            raise RefusedError(_("There is nothing to undo."))
        return self._moved(forwards=False)

    def redo(self) -> "Campaign":
        if not self.history.redoable:
            raise RefusedError(_("There is nothing to redo."))
        return self._moved(forwards=True)

    def with_sound_history(self) -> "Campaign":
        """For what comes from elsewhere: if any step cannot be undone or redone, only the log is kept."""
        log, undone = self.history
        try:
            back = forth = self
            for _step in counted(range(max(len(log), len(undone)))):
                back = back.undo() if back.history.undoable else back
                forth = forth.redo() if forth.history.redoable else forth
        except RefusedError:
            return self._replace(history=History(), archive=(*self.archive, *sealed(log)))
        return self

    def _moved(self, *, forwards: bool) -> "Campaign":
        with refusing_damage():
            history, state = _move(self.history, self.encoded.state, forwards=forwards)
            return self._replace(
                encoded=decode(self.party.rules, state, self.encoded),
                history=history,
                revision=self.revision + 1,
            )


def _with_texts_in_use(encoded: Encoded, history: History) -> Encoded:
    return encoded._replace(texts=in_use(encoded.texts, rules_in(encoded.state), history))


@contextmanager
def refusing_damage() -> Iterator[None]:
    """For work on stored images, which are checked only by using them."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise RefusedError(_("This step of the history is damaged. The party itself is unharmed.")) from error


def _move(history: History, state: State, *, forwards: bool) -> tuple[History, State]:
    """Undoing or redoing a correction also exchanges the entries that it has rewritten."""
    log, undone = history
    entry = undone[-1] if forwards else log[-1]
    if entry.replaced is not None:
        earlier = log if forwards else log[:-1]
        start, others = len(earlier) - (entry.span or 0), unpack_entries(entry.replaced)
        if not 0 <= start < len(earlier):
            raise ValueError("span: out of range")
        entry = replace(entry, span=len(others), replaced=pack_entries(earlier[start:]))
        log = (*earlier[:start], *others)
        history = History(log, (*undone[:-1], entry)) if forwards else History((*log, entry), undone)
    return history.redo(state) if forwards else history.undo(state)


def new_entry(
    before: Encoded, after: Encoded, facts: list[Fact], done: Done[Any, Any] | None, previous: Entry | None
) -> Entry:
    old, new = before.party, after.party
    fight = new.clock.reading if old.fight or new.fight else None
    if old.fight and previous and previous.fight is not None:
        fight = previous.fight
    entry = Entry(
        stored_facts(facts or [Fact(new.clock.reading, _UNTOLD)]),
        image_of(before.state, after.state),
        done and record_of(old, done.form),
        marks_of(old, new, done.form.recording.trail if done else ()) or None,
        fight=fight,
    )
    return with_names(entry, after.texts)


def new_identity() -> str:
    return os.urandom(8).hex()


def new_campaign(party: AnyParty) -> Campaign:
    """Raises ``ValueError``, naming the field, for a party whose save could not be read."""
    encoded = encode(party)
    decode(party.rules, encoded.state, texts=encoded.texts)
    return Campaign(encoded, new_identity())


def play(campaign: Campaign, command: Command, dice: Dice | None = None) -> Campaign | Asked | Refused:
    """As ``step``, but on a campaign: the next one has the command in its history, recorded.

    >>> from scarbook.rules import scion
    >>> campaign = play(new_campaign(scion.RULES.new_party("Band")), {"do": "add_character", "name": "Asa"})
    >>> len(campaign.party.characters), len(campaign.undo().party.characters)
    (1, 0)
    """
    result = campaign.step(command, dice)
    return campaign.played(result) if isinstance(result, Done) else result

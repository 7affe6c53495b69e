"""One command's work on one character, or on the party: the sheet so far, and what is told of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from typing import Any, NamedTuple

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.durations import NEXT_TURN_END, ROUND_EVENTS, TURN_EVENTS, Span
from scarbook.gamefile.formulas.formula import ALWAYS, Formula
from scarbook.gamefile.formulas.rolling import ask_roll, dice_of
from scarbook.gamefile.home import Home
from scarbook.gamefile.model import AnyParty, AnyTable, Someone
from scarbook.gamefile.tally import EndlessError, tally_of
from scarbook.gamefile.view import View
from scarbook.pack import DAY, ROLL, Argument, Form, Text, Words

# Going through so many lines of the log is as much work as one piece of a formula.
_LINES_IN_A_PIECE = 10


class NeedsDiceError(Exception):
    """Stops steps that run by themselves at their first roll, which has to wait for the table."""


class Step(NamedTuple):
    """``act`` returns ``True`` to stop the steps after it."""

    when: Formula
    act: Callable[["Run"], bool | None]


class Run:
    """Changes reach the table with ``commit``. A run ``by_time`` was set off by the clock.

    In a run for the party, the sheet holds the party's timers and open rolls.
    """

    def __init__(
        self, home: Home, table: AnyTable, character: Someone | None, *, by_time: bool = False
    ) -> None:
        self.home, self.table, self.by_time = home, table, by_time
        self.character = character and table.party.character(character.id)
        self.sheet = home.sheet_of(self.character) if self.character else home.shared_of(table.party)
        self.given: dict[str, Any] = {}
        self.may_roll = not by_time
        # Whether the next dice are the answer ``roll`` of a prompt.
        self.awaits_roll = False
        # Whether that prompt cannot be left to the dice.
        self.needs_answers = False
        self.times_told = 0
        self.who = character.id if character else 0
        # The trigger that was set off last, by name.
        self.last_trigger = ""
        self.tally = tally_of(table)
        self._depth = 0
        self._view: View | None = None

    @property
    def view(self) -> View:
        view, party = self._view, self.table.party
        if view is None or view.sheet is not self.sheet or view.party is not party:
            shared = self.home.shared_of(party) if self.character else self.sheet
            known = self.home.known_of(party, self.character, self.sheet, shared, keep=False)
            view = self._view = View(party, self.character, self.sheet, shared, known, self.tally.work)
        return view.with_given(self.given)

    def commit(self) -> None:
        if self.character is None:
            if self.sheet != self.home.shared_of(self.table.party):
                self.home.set_shared(self.table, self.sheet)
        elif self.sheet != self.home.sheet_of(self.character):
            self.character = self.home.set_sheet(
                self.table, self.table.party.character(self.character.id), self.sheet
            )

    def reload(self) -> None:
        """After something else has had the table."""
        if self.character:
            self.character = self.table.party.character(self.character.id)
        self.sheet = (
            self.home.sheet_of(self.character) if self.character else self.home.shared_of(self.table.party)
        )
        self._view = None

    def bookmark(self) -> Callable[[], None]:
        """What puts everything back as it is now."""
        table, told = self.table, dict(self.tally.told)
        before = self.sheet, self.character, table.party, list(table.facts)
        self.tally.work.done += len(table.facts) // _LINES_IN_A_PIECE

        def go_back() -> None:
            self.sheet, self.character, table.party, table.facts[:] = before
            self.tally.told = told

        return go_back

    def without_dice(self, act: Callable[[], object]) -> bool:
        """Do it, or else, if it comes to a roll, nothing at all."""
        go_back, might_roll, self.may_roll = self.bookmark(), self.may_roll, False
        try:
            act()
        except NeedsDiceError:
            go_back()
            return False
        finally:
            self.may_roll = might_roll
        return True

    def change(self, *, shared: bool = False, **parts: Any) -> None:
        if shared and self.character:
            self.home.set_shared(self.table, replace(self.home.shared_of(self.table.party), **parts))
        else:
            self.sheet = replace(self.sheet, **parts)

    def put(self, holder: str, key: str, value: object, *, shared: bool = False) -> None:
        """Into one of the sheet's dicts. Nothing and 0 take the key out."""
        old = getattr(self.view.shared if shared else self.sheet, holder)
        new = old | {key: value} if value else {other: kept for other, kept in old.items() if other != key}
        self.change(shared=shared, **{holder: new})

    def play(self, steps: Sequence[Step]) -> bool:
        """Says whether one of them has stopped the rest."""
        if self.tally.depth >= limits.STEP_DEPTH:
            raise EndlessError
        self.tally.depth += 1
        try:
            for when, act in steps:
                self.count_step()
                if (when is ALWAYS or when(self.view)) and act(self):
                    return True
            return False
        finally:
            self.tally.depth -= 1

    def count_step(self) -> None:
        self.tally.count_step(self.table, self.who)

    @contextmanager
    def within(self, given: Mapping[str, Any]) -> Iterator[None]:
        """For steps that have values of their own."""
        if self._depth >= limits.CHAIN:
            raise EndlessError
        outer, self.given = self.given, dict(given)
        self._depth += 1
        try:
            yield
        finally:
            self.given, self._depth = outer, self._depth - 1

    @contextmanager
    def at(self, over: str, place: str) -> Iterator[None]:
        """For one place of a list. What the steps work out there stays known afterwards."""
        outer = self.given.get(over, "")
        self.given = {**self.given, over: place}
        try:
            yield
        finally:
            self.given = {**self.given, over: outer}

    @property
    def may_be_refused(self) -> bool:
        """Not what runs by itself, nor a prompt that is left to the dice: there is no answer to change."""
        if not (self.may_roll and self.awaits_roll) or self.needs_answers:
            return self.may_roll
        form = self.table.form
        rolls = [name for name, field in form.fields.items() if field["type"] == "roll"]
        thrown = {name for name in rolls if name in form.rolled or isinstance(form.answers.get(name), list)}
        return bool(form.fields.keys() & form.answers.keys() - form.left_alone - thrown)

    def need_the_table(self) -> None:
        if not self.may_roll:
            raise NeedsDiceError

    def amount(self, formula: Formula, name: str, label: Words) -> int:
        """Its dice are asked for under ``name``. Left empty, they are the app's to throw."""
        if not formula.has_dice:
            return formula.whole(self.view)
        if isinstance(plain := dice_of(formula, self.view), int):
            return plain
        self.need_the_table()
        form = self.table.form
        self.tally.work.done += len(form.fields)
        name = unused_name(form, "roll" if self.awaits_roll and "roll" not in form.fields else name)
        if form.answers.get(name) in (None, "") and not (self.awaits_roll and name == "roll"):
            form.answers = {**form.answers, name: ROLL}
        roll = ask_roll(form, name, label, formula, self.view)
        if name in form.fields:
            self.tell_sum(phrases.ABOUT(action=label, answers=phrases.ROLLED(total=roll.arithmetic)))
        return roll.total

    def ending(self, lasting: Span | str, name: str, label: Words) -> tuple[int | None, str]:
        """The moment, or the event. Outside a fight, a turn or a round ends a round later."""
        party = self.table.party
        if isinstance(lasting, Span):
            # How long something lasts is not worth a prompt of its own, where a command has dice at hand.
            might_roll, self.may_roll = self.may_roll, not self.by_time
            try:
                return party.now + lasting.seconds(party, self.amount(lasting.amount, name, label)), ""
            finally:
                self.may_roll = might_roll
        if lasting in ROUND_EVENTS or (
            lasting in (*TURN_EVENTS, NEXT_TURN_END) and not has_turns(party, self.character)
        ):
            return party.now + party.rules.round_seconds(party), ""
        return (next_midnight(party), "") if lasting == "day_start" else (None, lasting)

    def tell(self, phrase: Text, *, grave: bool = False, shared: bool = False) -> None:
        about = None if shared else self.character
        self.table.tell(
            phrase if about else phrase(**phrase.arguments, name=phrases.OF_THE_PARTY), about, grave=grave
        )
        self.times_told += 1

    def tell_sum(self, text: Text) -> None:
        self.table.tell(text, concerning=self.character, arithmetic=True)

    def tell_change(
        self, what: Text, old: Argument, new: Argument, *, better: bool, shared: bool = False
    ) -> None:
        key, facts = (self.who, str(what)), self.table.facts
        if self.by_time and (earlier := self.tally.told.get(key)):
            facts[:] = [fact for fact in facts if fact is not earlier[0]]
            self.tally.work.done += len(facts) // _LINES_IN_A_PIECE
            old = earlier[1]
        self.tell(phrases.CHANGED(what=what, old=old, new=new), shared=shared)
        if self.by_time:
            self.tally.told[key] = facts[-1], old
        if self.character:
            self.table.note_number(self.character, what, old, new, better=better)

    def note_end(self, what: Words) -> None:
        if self.character:
            self.table.note_end(self.character, what)

    def note(self, what: Words, *, better: bool) -> None:
        if self.character:
            self.table.note_change(self.character, what, better=better)


def unused_name(form: Form, name: str) -> str:
    """A step may run again in the same dialog, and then asks for ``name_2``."""
    numbered = (f"{name}_{n}" for n in count(2))
    return next(one for one in chain([name], numbered) if one not in form.fields)


def has_turns(party: AnyParty, character: Someone | None) -> bool:
    return character is not None and party.has_turns(character.id)


def plays_rounds(party: AnyParty) -> bool:
    return party.clock.playing_until is not None or (party.fight is not None and party.clock.skip is None)


def next_midnight(party: AnyParty) -> int:
    return party.now + DAY - party.clock.reading % DAY

"""The steps after a corrected one, each on the party as it now is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from scarbook.corrections.additions import with_additions
from scarbook.corrections.occasions import Cause, Causes, Question, causes_after, open_questions, waiting_for
from scarbook.corrections.replaying import Replayer
from scarbook.corrections.rewriting import Outcome
from scarbook.corrections.turn_keeping import is_about_the_turn, rounds_between, way_back
from scarbook.play.forms.record import Record
from scarbook.play.history.entries import Entry, Fate
from scarbook.play.party import AnyParty
from scarbook.play.progress import counted
from scarbook.play.step import Done, Refused, replay
from scarbook.widgets import Command


class Rerun:
    """``entries`` begin with the corrected one. ``past`` has the party before it, and after each."""

    def __init__(self, replayer: Replayer, entries: Sequence[Entry], past: Sequence[AnyParty]) -> None:
        self._replayer, self._entries, self._past = replayer, entries, past
        self._outcomes: list[Outcome] = []
        self._party = past[0]
        self._causes: Causes = {question: (Cause(-1),) for question, _title in open_questions(past[0])}
        self._causes_then: list[Causes] = [self._causes]
        for number, entry in enumerate(entries):
            causes = causes_after(self._causes_then[-1], number, _command(entry), *past[number : number + 2])
            self._causes_then.append(causes)
        self._keeps_turn = not is_about_the_turn(_command(entries[0]), past[1:])
        # By how many rounds the fight is further than it was, because more time has passed.
        self._lead = 0
        self._follow_up: Command | None = None

    def after(self, corrected: Done[Any, Any] | None) -> list[Outcome]:
        """With ``None``, the first step is struck."""
        self._note(0, corrected, "corrected" if corrected else "struck")
        self._follow_up = corrected and _follow_up(corrected)
        for number, entry in counted(list(enumerate(self._entries))[1:]):
            if entry.record and entry.fate != "struck":
                self._run(number, entry.record)
                continue
            if entry.happened:
                self._party = with_additions(self._party, *self._past[number : number + 2])
            self._outcomes.append(Outcome(entry, self._party, fate=entry.fate))
        back = way_back(self._party, self._past[-1].fight) if self._keeps_turn else None
        if back and self._replayer.keeps_turns and isinstance(done := replay(self._party, back), Done):
            self._note(len(self._entries) - 1, done, added=True)
        return self._outcomes

    def _run(self, number: int, record: Record) -> None:
        entry = self._entries[number]
        moved = self._moved_along(number, record)
        for count, question in enumerate(self._overdue(number, (moved or record).command)):
            if question in self._causes:
                answer = self._replayer.answer(self._party, question, f"{number}:before {count}:")
                self._note(number, answer, added=True)
        goal = self._past[number + 1].fight
        if not self._is_its_own_question(number, (moved or record).command):
            results: list[Done[Any, Any] | None] = [None]
        elif self._keeps_turn and entry.do == "next_turn":
            goal = goal and replace(goal, round=goal.round + self._lead)
            results = list(self._replayer.turns(self._party, record, number, entry.label, goal))
        else:
            results = list(self._replayer.later(self._party, moved or record, f"{number}:", entry.label))
        *answers, own = results
        for answer in answers:
            self._note(number, answer, added=True)
        fate: Fate | None = "corrected" if moved else entry.fate if entry.happened else None
        self._note(number, own, fate if own else "dropped", went_along=bool(moved and own))
        if moved:
            self._follow_up = own and _follow_up(own)
        if own and entry.do == "start_fight":
            self._keeps_turn, self._lead = True, 0

    def _note(
        self, number: int, done: Done[Any, Any] | None, fate: Fate | None = None, **marks: bool
    ) -> None:
        entry, before = self._entries[number], self._party
        if done:
            self._party = done.party
            self._causes = causes_after(self._causes, number, done.form.answers, before, done.party)
        if done or fate:
            self._outcomes.append(Outcome(entry, self._party, done, fate, **marks))
        if entry.do == "skip" and not marks.get("added"):
            self._lead += rounds_between(before, self._party) - rounds_between(
                *self._past[number : number + 2]
            )

    def _overdue(self, number: int, command: Command) -> list[Question]:
        """Open questions that have no step of their own, and would take this one's or a later one's roll."""
        then, next_then = self._causes_then[number : number + 2]
        dropped = [one.command for one in self._entries[number:] if one.fate == "dropped"]
        overdue = [
            question
            for question in self._causes
            if question in next_then.keys() - then.keys() and not any(map(question.is_answered_by, dropped))
        ]
        own = waiting_for(then, _command(self._entries[number]))[:1]
        for question, waiting in self._causes.items():
            before_it = (
                place + own[0].given - cause.given
                for place, cause in enumerate(waiting)
                if own and cause.is_same(own[0]) and question.is_answered_by(command)
            )
            overdue += [question] * next(before_it, 0)
        return overdue

    def _is_its_own_question(self, number: int, command: Command) -> bool:
        """An answer fits only the question that it was given to. One that was dropped, only a new one."""
        entry = self._entries[number]
        then = waiting_for(self._causes_then[number], entry.command)
        now = waiting_for(self._causes, command)
        return (
            not (then and now)
            or (then[0].is_same(now[0]) and then[0].given == now[0].given) == entry.happened
        )

    def _moved_along(self, number: int, record: Record) -> Record | None:
        """What a hit has led to at once goes to its corrected target, if the old one has no use for it."""
        follow_up, target = self._follow_up, (self._entries[0].record or record).command.get("who")
        if not follow_up or follow_up["who"] == target:
            return None
        if any(record.command.get(name) != one for name, one in {**follow_up, "who": target}.items()):
            return None
        has_use = self._is_its_own_question(number, record.command)
        if has_use and not isinstance(replay(self._party, record), Refused):
            return None
        return record._replace(command={**record.command, **follow_up})


def _command(entry: Entry) -> Command:
    return entry.command if entry.happened else {}


def _follow_up(done: Done[Any, Any]) -> Command | None:
    """The other command that this one leads to at once, such as settling the wound that a hit has made."""
    command: Any = (done.form.then or {}).get("open")
    return command if command and "who" in command and command["do"] != done.form.answers["do"] else None

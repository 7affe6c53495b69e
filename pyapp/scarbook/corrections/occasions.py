"""What has raised each open question. A roll belongs to the save that it was made for, and to no other."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from scarbook.play.clock.running import prompts
from scarbook.play.fight.attack import ATTACKS
from scarbook.play.party import AnyParty
from scarbook.play.questions import command_of, stops
from scarbook.widgets import Command
from scarbook.words import Words


class Question(NamedTuple):
    """A prompt that stops the clock, as its command with only whom and what it is for."""

    asks: tuple[tuple[str, Any], ...]

    def is_answered_by(self, command: Command) -> bool:
        return all(command.get(name) == answer for name, answer in self.asks)


class Cause(NamedTuple):
    """The ``step``'s number and, if time or the turn has raised the question, the moment.

    Where one cause calls for several answers, it counts those ``given``.
    """

    step: int
    at: int | None = None
    given: int = 0

    def is_same(self, other: "Cause") -> bool:
        """A correction can shift a round's end to another step, or a step to another time."""
        return self.step == other.step or (self.at is not None and self.at == other.at)


Causes: TypeAlias = Mapping[Question, tuple[Cause, ...]]
"""Several hits can call for one save each. They are answered in order."""


def open_questions(party: AnyParty, *, holding: bool = False) -> Iterator[tuple[Question, Words]]:
    """With ``holding``, only those that have not been put off."""
    for character in party.characters:
        for prompt in prompts(party, [character]):
            held = stops(party, character.id, prompt) if holding else prompt.stops
            if held == "time" and (command := command_of(prompt)):
                yield Question(tuple(command.items())), prompt.title


def causes_after(causes: Causes, step: int, command: Command, before: AnyParty, after: AnyParty) -> Causes:
    if after is before:
        return causes
    turns = [party.fight and party.fight.acting for party in (before, after)]
    cause = Cause(step, after.now if after.now != before.now or turns[0] != turns[1] else None)
    found = {}
    for question, _title in open_questions(after):
        waiting = causes.get(question, ())
        if question.is_answered_by(command):
            again = tuple(one._replace(given=one.given + 1) for one in waiting if cause.at is None)
            waiting = waiting[1:] or again
        elif waiting and command.get("do") in ATTACKS and _has_changed(question, before, after):
            waiting = (*waiting, cause)
        found[question] = waiting or (cause,)
    return found


def waiting_for(causes: Causes, command: Command) -> tuple[Cause, ...]:
    """The causes of the question that this command would answer."""
    return next((waiting for question, waiting in causes.items() if question.is_answered_by(command)), ())


def _has_changed(question: Question, before: AnyParty, after: AnyParty) -> bool:
    who = dict(question.asks).get("who")
    old, new = ([one.sheet for one in party.characters if one.id == who] for party in (before, after))
    return old != new

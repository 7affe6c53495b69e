"""Running steps on a character or the party, and settling all that they set off."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyTable, Someone
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.run import Run
from scarbook.gamefile.tally import LimitError, TooMuchError
from scarbook.gamefile.triggers import Triggers, wake
from scarbook.gamefile.view import View
from scarbook.pack import (
    RefusedError,
)
from scarbook.words import bracketed


def triggers_of(game: Game, character: Someone | None) -> Triggers:
    return game.triggers if character else game.party_triggers


@contextmanager
def running(
    game: Game, table: AnyTable, character: Someone | None, *, by_time: bool = False
) -> Iterator[Run]:
    """Afterwards, all that has come due is settled and the sheet is stored."""
    with _settling(game, Run(game.home, table, character, by_time=by_time)) as run:
        yield run


@contextmanager
def _settling(game: Game, run: Run) -> Iterator[Run]:
    before = run.view
    yield run
    run.given = {}
    triggers_of(game, run.character).settle(run, before.sheet)
    if run.character and run.sheet is not before.sheet:
        _tell_what_has_felled(game, run, before)
    run.commit()


def _tell_what_has_felled(game: Game, run: Run, before: View) -> None:
    """No step starts a state that rests on a formula, so none has told of it."""
    if (status := game.status(run.view)) == "up":
        return
    for state in game.parts.values():
        if (
            isinstance(state, State)
            and state.is_derived
            and not state.hidden
            and state.effect.status == status
        ):
            for now, earlier in zip(state.views(run.view), state.views(before), strict=True):
                if state.value(now) and not state.value(earlier):
                    run.tell(phrases.SAID(what=state.title(now)), grave=True)


def unattended(
    game: Game,
    table: AnyTable,
    character: Someone | None,
    act: Callable[[Run], None] = lambda _run: None,
    *,
    by_time: bool = False,
) -> None:
    """For what the clock or a fight sets off. A refusal there would lock the campaign.

    So a trigger that cannot run is left out, and the log says why. Only a time that is too long is refused.
    """
    while True:
        run = Run(game.home, table, character, by_time=by_time)
        tally, go_back, steps = run.tally, run.bookmark(), run.tally.steps[run.who]
        try:
            with _settling(game, run):
                act(run)
        except RefusedError as refusal:
            is_spent = isinstance(refusal, TooMuchError)
            is_to_blame = not is_spent or tally.steps[run.who] - steps > limits.STEPS_IN_A_COMMAND / 2
            if isinstance(refusal, TooMuchError) and refusal.is_about_time and not is_to_blame:
                raise
            go_back()
            trigger = game.actions.get(run.last_trigger)
            if not (trigger and is_to_blame) or (run.who, trigger.name) in tally.halted:
                _give_up(run)
                return
            tally.steps[run.who] = steps
            tally.halted.add((run.who, trigger.name))
            cause = refusal.reason if isinstance(refusal, LimitError) else phrases.NO_END
            run.tell(phrases.WAIVED(what=bracketed(trigger.label, cause)), grave=True)
        else:
            return


def _give_up(run: Run) -> None:
    """What is due stays so, and is tried again with the next command."""
    if not run.tally.has_given_up:
        run.tally.has_given_up = True
        run.tell(phrases.WAIVED(what=phrases.TOO_MUCH), grave=True)


def fire(
    game: Game,
    table: AnyTable,
    events: Iterable[str],
    characters: Iterable[Someone],
    *,
    by_time: bool = False,
) -> None:
    def hear(run: Run) -> None:
        wake(run, game.actions)
        for event in events:
            triggers_of(game, run.character).fire(run, event)

    for character in (None, *characters):
        unattended(game, table, character, hear, by_time=by_time)

"""A game's triggers, as a fight and the clock set them off."""

from collections.abc import Mapping, Sequence
from math import inf

from scarbook.gamefile.durations import NEXT_TURN_END, TURN_EVENTS
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, AnyTable, Someone
from scarbook.gamefile.playing.running import fire, unattended
from scarbook.gamefile.run import Run, plays_rounds
from scarbook.gamefile.tally import tally_of

_LAST_HEARD = {"turn_start": "turn_at", "turn_end": "turn_over_at"}


def catch_up(game: Game, table: AnyTable, character: Someone) -> None:
    if game.party_triggers and table.party.characters[0].id == character.id:
        shared = game.home.shared_of(table.party).marks
        unattended(game, table, None, by_time=True)
        _spread(game, table, shared)
        character = table.party.character(character.id)
    _settle(game, table, character)


def _settle(game: Game, table: AnyTable, character: Someone) -> None:
    """A sheet on which there was nothing to do stays so until one of its moments comes."""
    party, told = table.party, len(table.facts)
    view = game.home.view(party, character)
    rests_until = _settle, party.has_turns(character.id), plays_rounds(party), party.clock.offset
    if party.now < view.known.get(rests_until, -inf):
        return
    unattended(game, table, character, by_time=True)
    tally, sheet = tally_of(table), view.sheet
    is_at_rest = (
        table.party is party and len(table.facts) == told and not (tally.halted or tally.has_given_up)
    )
    if is_at_rest and not any(one.turn_of for one in sheet.timers):
        moments = (*(one.due_at for one in sheet.timers), *(one.ends_at for one in sheet.wounds))
        view.known[rests_until] = min((at for at in moments if at is not None), default=inf)
    _spread(game, table, view.shared.marks)


def _spread(game: Game, table: AnyTable, shared: Mapping[str, int]) -> None:
    """Anybody's triggers may rest on what the party shares."""
    if game.home.shared_of(table.party).marks != shared:
        fire(game, table, (), table.party.characters, by_time=True)


def keeps_turn(game: Game, party: AnyParty, character: Someone) -> bool:
    view = game.home.view(party, character)
    return not game.triggers.is_dead(view) and any(game.triggers.hears(view, event) for event in TURN_EVENTS)


def hear_turn(game: Game, table: AnyTable, character: Someone, event: str) -> None:
    """Once in a round, however often the turn is handed back."""
    fight, view = table.party.fight, game.home.view(table.party, character)
    if (
        fight
        and getattr(view.sheet, _LAST_HEARD[event]) != fight.round_at
        and game.triggers.hears(view, event)
    ):

        def hear(run: Run) -> None:
            run.change(**{_LAST_HEARD[event]: fight.round_at})  # type: ignore[arg-type]
            game.triggers.fire(run, event)

        unattended(game, table, character, hear, by_time=True)
        _spread(game, table, view.shared.marks)


def fight_started(game: Game, table: AnyTable, fighters: Sequence[Someone]) -> None:
    fire(game, table, ["fight_start"], fighters)


def fight_ended(game: Game, table: AnyTable, fighters: Sequence[Someone]) -> None:
    def end_turns(run: Run) -> None:
        run.change(turn_at=None, turn_over_at=None)
        for event in (*TURN_EVENTS, NEXT_TURN_END):
            game.triggers.end_with(run, event)

    for character in fighters:
        unattended(game, table, character, end_turns)
    fire(game, table, ["fight_end"], fighters)

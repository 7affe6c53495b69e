"""How a character is doing in the long run: for triage, and for the page of scars."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, Someone
from scarbook.gamefile.parts.effects import STATUSES
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.playing import card, due
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.playing.running import running
from scarbook.gamefile.tally import SHARE_OF_A_SCREEN
from scarbook.gamefile.view import View, remembered
from scarbook.gamefile.words import _
from scarbook.pack import Danger, Form, Hurt, Outlook, RefusedError, Table, Text, Trauma, Vitals, listed, span
from scarbook.play.budget import one_budget

_ENDINGS = {
    "fight_end": _("End of the fight"),
    "scene_end": _("New scene"),
    "session_end": _("New session"),
    "session_start": _("New session"),
}
_MOST_MOMENTS = 400


@one_budget(SHARE_OF_A_SCREEN)
def outlook(
    game: Game, party: AnyParty, character: Someone, hurt: Callable[[Game, View], Hurt] = card.hurt
) -> Outlook:
    """Time is played forward on a copy, as far as it goes without a roll."""
    view = game.home.view(party, character)
    stays = [one.what for one in traumas(game, view) if one.lasting]
    found = Outlook(stays=stays, is_final=True)
    if hurt(game, view) in ("unhurt", "gone"):
        return found
    remedy = next(iter(due.remedies(game, view)), None)
    clock = replace(party.clock, skip=None, playing_until=None)
    table = Table(replace(party, characters=(character,), fight=None, clock=clock), Form({}))
    for _moment in range(_MOST_MOMENTS):
        try:
            with running(game, table, character, by_time=True) as run:
                pass
        except RefusedError:
            break
        later, state = run.view, hurt(game, run.view)
        wait = span(table.now - party.now)
        if state == "unhurt":
            return found._replace(fit_at=table.now)
        if state == "gone":
            return found._replace(advice=_("Without help, dead in {span}", span=wait), remedy=remedy)
        if owed := next((one for one in later.sheet.owed if one.action in game.actions), None):
            what = game.actions[owed.action].title(later.with_given(owed.given))
            advice = (
                _("Due now: {what}", what=what)
                if table.now == party.now
                else _("Next: {what}, in {span}", what=what, span=wait)
            )
            return found._replace(advice=advice, remedy=remedy)
        ahead = [
            one.at
            for one in due.deadlines(game, table.party, table.party.characters[0])
            if one.at > table.now
        ]
        if not ahead:
            break
        table.set_clock(replace(clock, now=min(ahead)))
    actions = (
        one.label
        for one in game.actions.values()
        if (one.is_remedy or one.name in ("rest", "treat", "heal")) and is_possible(game, one, view)
    )
    helps = listed([*_ending_that_helps(game, party, character), *actions])
    return found._replace(advice=_("What helps: {ways}", ways=helps) if helps else "", remedy=remedy)


def _ending_that_helps(game: Game, party: AnyParty, character: Someone) -> list[Text]:
    """The nearest one after which less is lost."""

    def lost(view: View) -> float:
        return sum(one.lost(placed) + len(view.sheet.wounds) for one, placed in card.wounded(game, view))

    view = game.home.view(party, character)
    for event, label in _ENDINGS.items():
        if game.triggers.hears(view, event) and (party.fight or event != "fight_end"):
            table = Table(replace(party, characters=(character,), fight=None), Form({}))
            with suppress(RefusedError), running(game, table, character, by_time=True) as run:
                # A wound may wait for the second one.
                for _time in range(2):
                    game.triggers.fire(run, event)
                    if lost(run.view) < lost(view):
                        return [label]
    return []


def traumas(game: Game, view: View) -> list[Trauma]:
    kept = (one for one in game.parts.values() if isinstance(one, Wounds) and not one.hidden)
    return [trauma for one in kept for placed in one.views(view) for trauma in one.traumas(placed)]


@remembered
def vitals(game: Game, view: View) -> Vitals:
    points = [
        found for one, placed in card.wounded(game, view) if not one.hidden and (found := one.points(placed))
    ]
    status = game.status(view)
    danger = Danger(-1 if status == "dying" else 0, STATUSES[status]) if status in ("down", "dying") else None
    return Vitals(traumas(game, view), points, danger)

"""The commands of a game with an add-on: each goes to whichever it is meant for, and the add-on listens."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from scarbook.gamefile.action import AMOUNT
from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.model import AnyParty, AnyTable, Someone
from scarbook.gamefile.parts.wounds import EDIT_WOUND
from scarbook.gamefile.playing.by_hand import commands_by_hand
from scarbook.gamefile.playing.commands import PERIODS, commands_of
from scarbook.gamefile.playing.running import running
from scarbook.play.forms.form import UnansweredError
from scarbook.play.game.ruleset import AnyRuleSet, Handler


def joint_commands(game: Game, inner: AnyRuleSet) -> dict[str, Handler]:
    below = {name: partial(_heard, game, handler) for name, handler in inner.commands.items()}
    if "hit" in inner.commands:
        below["hit"] = partial(_hit, game, inner)
    own = commands_of(game) | commands_by_hand(game)
    both = {
        name: partial(_of_either, game, name, own[name], below[name]) for name in own.keys() & below.keys()
    }
    return {**below, **own, **both}


def _of_either(game: Game, name: str, own: Handler, below: Handler, table: AnyTable) -> None:
    answers = table.form.answers
    if name == EDIT_WOUND:
        is_own = any(one.id == answers.get("wound") for one in game.home.sheet_of(table.who()).wounds)
    else:
        is_own = (
            str(answers.get("part", answers.get("state"))) in game.parts
            or str(answers.get("prompt")) in game.actions
        )
    (own if is_own else below)(table)
    if name in PERIODS:
        own(table)


def _heard(game: Game, handler: Handler, table: AnyTable) -> None:
    known = len(table.events)
    handler(table)
    _hear(game, table, known)


def _hit(game: Game, inner: AnyRuleSet, table: AnyTable) -> None:
    """What a game does not say of a hit is read off the character."""
    before, target, known = table.party, table.who(), len(table.events)
    with suppress(UnansweredError):
        inner.commands["hit"](table)
    place = {LOCATION: game.layout.locations.ask(table.form)} if game.layout.locations else {}
    table.form.check()
    if "hit" not in inner.events:
        table.announce("hit", target)
    for at, (event, who, given) in enumerate(table.events[known:], known):
        if event == "hit":
            taken = given["taken"] if "taken" in given else _taken(before, table.party, target)
            table.events[at] = event, who, {AMOUNT: taken, "taken": taken, **given, **place}
    _hear(game, table, known)


def _taken(before: AnyParty, after: AnyParty, target: Someone) -> int:
    """The points lost, or else the wounds gained."""
    old, new = (party.rules.vitals(party, party.character(target.id)) for party in (before, after))
    left: Mapping[str, int] = {str(one.name): one.value for one in new.points}
    lost = sum(max(0, one.value - left.get(str(one.name), one.value)) for one in old.points)
    return lost or len({one.key for one in new.wounds} - {one.key for one in old.wounds})


def _hear(game: Game, table: AnyTable, known: int) -> None:
    for event, who, given in table.events[known:]:
        with running(game, table, table.party.character(who)) as run:
            game.triggers.fire(run, event, given)

"""A correction that fells a fighter, or spares one, changes how many turns a round has."""

from collections.abc import Sequence

from scarbook.play.fight.order import KEEP_TURN
from scarbook.play.forms.record import Record
from scarbook.play.party import AnyParty, Fight
from scarbook.widgets import Command

_PASSING = ("next_turn", "fight.give_turn", KEEP_TURN)
_ORDERING = ("start_fight", "fight.roll_anew", "fight.move")


def rounds_between(before: AnyParty, after: AnyParty) -> int:
    return after.fight.round - before.fight.round if before.fight and after.fight else 0


def is_about_the_turn(command: Command, past: Sequence[AnyParty]) -> bool:
    """Whether correcting this is meant to move the turn. ``past`` is the party after it, and later."""
    has_stayed = len({party.fight and (party.fight.round, party.fight.acting) for party in past}) == 1
    return command.get("do") in _PASSING or (command.get("do") in _ORDERING and has_stayed)


def way_back(party: AnyParty, goal: Fight | None) -> Record | None:
    """The step that returns the turn to whoever has it in ``goal``, unless they are gone."""
    fight = party.fight
    if not (fight and goal and goal.acting in fight.order and fight.style != "none"):
        return None
    if goal.acting == fight.acting or party.rules.hurt(party, party.character(goal.acting)) == "gone":
        return None
    above = fight.order[: fight.order.index(goal.acting)]
    acted = [who for who in fight.order if who in goal.acted or (who in above and who not in goal.order)]
    return Record({"do": KEEP_TURN, "who": goal.acting, "acted": acted}, {}, {})


def has_reached(fight: Fight, goal: Fight) -> bool:
    if fight.round != goal.round:
        return fight.round > goal.round
    return goal.acting is None or fight.has_had_turn(goal.acting)


def lags_behind(fight: Fight, goal: Fight) -> bool:
    """Whether the turn is with someone who had been passed over, or who was not in the fight."""
    if fight.round != goal.round:
        return fight.round < goal.round
    is_due = goal.acting in fight.order and not fight.has_had_turn(goal.acting or 0)
    return fight.acting in goal.acted or (is_due and fight.acting not in goal.order)

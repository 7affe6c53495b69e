"""A fight: whose turn it is, and rounds that move the clock."""

from collections.abc import Sequence
from dataclasses import replace

from scarbook.play.clock import play_rounds
from scarbook.play.dice import Roll
from scarbook.play.form import Form, RefusedError
from scarbook.play.party import AnyParty, Fight
from scarbook.play.ruleset import by_name
from scarbook.play.spans import ROUNDS
from scarbook.play.table import AnyTable
from scarbook.widgets import button, roll
from scarbook.words import _

_STARTED = _.phrase("fight_started", "A fight begins")
_TURN = _.phrase("turn", "Round {round} · turn: {name}")
_INITIATIVE = _.phrase("initiative", "{name} · initiative {score}")
_ENDED = _.phrase("fight_ended", "The fight is over. It lasted: {rounds}")


def start_fight(table: AnyTable) -> None:
    party, form = table.party, table.form
    form.heading(_("Start a fight"), _("Start"))
    if party.fight:
        raise RefusedError(_("A fight is already on."))
    if not party.characters:
        raise RefusedError(_("Add a character first."))
    everyone = {character.id: character.name for character in party.characters}
    order = form.several("fighters", _("Who takes part"), everyone, list(everyone))
    ways = {"listed": _("As listed"), "initiative": _("By initiative")}
    scores = {}
    if form.choice("order", _("Turn order"), ways, "listed") == "initiative":
        scores = _ask_initiative(form, party, order)
        order = tuple(sorted(order, key=lambda who: -scores[who].total))
    table.tell(_STARTED)
    _give_turn(table, Fight(order))
    for who in order if scores else ():
        table.tell(_INITIATIVE(score=scores[who].arithmetic), party.character(who))


def _ask_initiative(form: Form, party: AnyParty, fighters: Sequence[int]) -> dict[int, Roll]:
    """Highest first. On a tie, whoever is listed first."""
    pools = {who: party.rules.initiative(party, party.character(who)) for who in fighters}
    if rolled := [f"initiative_{who}" for who, pool in pools.items() if pool]:
        form.show(button(_("Roll for everyone"), roll(*rolled), "dices"))
    scores = {}
    for who, pool in pools.items():
        field, name = f"initiative_{who}", party.character(who).name
        scores[who] = form.roll(field, name, pool) if pool else Roll(form.number(field, name, -999, 999))
    return scores


def next_turn(table: AnyTable) -> None:
    fight = _current(table.party)
    if fight.turn + 1 < len(fight.order):
        _give_turn(table, replace(fight, turn=fight.turn + 1))
    else:
        _give_turn(table, replace(fight, turn=0, round=fight.round + 1))
        play_rounds(table, 1)


def end_fight(table: AnyTable) -> None:
    table.form.heading(_("End the fight"), _("End the fight"))
    fight = _current(table.party)
    table.set_party(replace(table.party, fight=None))
    table.tell(_ENDED(rounds=ROUNDS(n=fight.round)))
    table.party.rules.fight_ended(table, [table.party.character(who) for who in fight.order])


def joined(fight: Fight | None, who: int) -> Fight | None:
    """Whoever is added during a fight acts last."""
    return fight and replace(fight, order=(*fight.order, who))


def left(fight: Fight | None, who: int) -> Fight | None:
    """The turn stays with whoever has it, or passes on. A fight with nobody in it is over."""
    if fight is None or who not in fight.order:
        return fight
    order = tuple(other for other in fight.order if other != who)
    if not order:
        return None
    turn = fight.turn - (fight.order.index(who) < fight.turn)
    return replace(fight, order=order, turn=min(turn, len(order) - 1))


def _current(party: AnyParty) -> Fight:
    if party.fight is None:
        raise RefusedError(_("No fight is on."))
    return party.fight


def _give_turn(table: AnyTable, fight: Fight) -> None:
    table.set_party(replace(table.party, fight=fight))
    table.tell(_TURN(round=fight.round), table.party.character(fight.order[fight.turn]))


COMMANDS = by_name(start_fight, next_turn, end_fight)

"""Bending the order of a running fight: joining, leaving, moving and giving the turn."""

from collections.abc import Sequence
from dataclasses import replace

from scarbook.play.fight.initiative import INITIATIVE, TOTALS, ask_for_faces, ask_initiative, place_for
from scarbook.play.forms.form import RefusedError
from scarbook.play.party import AnyCharacter, AnyParty, Fight
from scarbook.play.table import AnyTable
from scarbook.play.turns import (
    begin_turn,
    current_fight,
    end_turn,
    enter,
    hand_turn,
    pass_turn,
    reordered,
    scored,
    set_fight,
    with_acted,
    with_latecomers_due,
    withdraw,
    yet_to_act,
)
from scarbook.words import Text, _, captioned, listed

KEEP_TURN = "fight.keep_turn"
_LAST = 0
_JOINED = _.phrase("fight_joined", "{name} joins the fight")
_LEFT = _.phrase("fight_left", "{name} leaves the fight")
_MOVED = _.phrase("fight_moved", "{name} moves in the order: {place}")
_DELAYED = _.phrase("fight_delayed", "{name} delays: {place}")
_BEFORE = _.phrase("place_before", "just before: {other}")
_AT_THE_END = _.phrase("place_last", "last")
_PASSED_OVER = _.phrase("passed_over", "Passed over: {names}")


def join(table: AnyTable) -> None:
    form, party = table.form, table.party
    fight, fighter = current_fight(party), table.who()
    form.heading(captioned(fighter.name, _("Join the fight")), _("Join"))
    if fighter.id in fight.order:
        raise RefusedError(_("{name} is in the fight already.", name=fighter.name))
    if fight.scores and ("initiative" in form.answers or "before" not in form.answers):
        faces = ask_for_faces(form, party, [fighter])
        score = ask_initiative(form, "initiative", _("Initiative"), party, fighter, faces=faces)
        form.focus("initiative")
        table.tell(_JOINED, fighter)
        table.tell(INITIATIVE(score=score.arithmetic), fighter)
        enter(table, fighter.id, place_for(fight, fight.order, score.total), score.total)
    else:
        place = len(fight.order) if fight.style == "none" else _ask_place(table, fight.order)
        table.tell(_JOINED, fighter)
        enter(table, fighter.id, place, _score_at(fight, fight.order, place))


def leave(table: AnyTable) -> None:
    fight, fighter = _fighter(table)
    if len(fight.order) == 1:
        raise RefusedError(_("Nobody else is in the fight. End it instead."))
    table.tell(_LEFT, fighter)
    withdraw(table, fighter.id)


def move(table: AnyTable) -> None:
    """Moving down on one's own turn is a delay. Nobody gains or loses a turn by moving."""
    form, (fight, fighter) = table.form, _fighter(table)
    form.heading(captioned(fighter.name, _("Place in the order")))
    others = [who for who in fight.order if who != fighter.id]
    old_place, score = fight.order.index(fighter.id), None
    if fight.scores:
        score = form.optional_number("initiative", _("New initiative, as a total"), *TOTALS)
    if score is None:
        place = _ask_place(table, others)
        score = fight.scores.get(str(fighter.id)) if place == old_place else _score_at(fight, others, place)
    else:
        is_unchanged = score == fight.scores.get(str(fighter.id))
        place = old_place if is_unchanged else place_for(fight, others, score)
    moved = scored(reordered(fight, (*others[:place], fighter.id, *others[place:])), fighter.id, score)
    if moved == fight:
        return
    delays = fighter.id == fight.acting and place > old_place
    table.tell((_DELAYED if delays else _MOVED)(place=_in_words(table.party, others, place)), fighter)
    if delays:
        pass_turn(table, moved)
    else:
        set_fight(table, with_latecomers_due(moved))


def move_in_order(table: AnyTable, who: int, before: int | None, *, waits: bool = False) -> None:
    """Put a fighter just before another, or last. In this round they neither gain nor lose a turn by it.

    One who ``waits`` does lose it, if the new place has been passed. Both have to be in a fight.
    """
    fight = table.party.fight
    others = [one for one in fight.order if one != who] if fight else []
    if fight is None or who not in fight.order or before not in (*others, None):
        return
    place = len(others) if before is None else others.index(before)
    if place != fight.order.index(who):
        table.tell(_MOVED(place=_in_words(table.party, others, place)), table.party.character(who))
        moved = reordered(fight, (*others[:place], who, *others[place:]))
        if waits and place < moved.turn:
            moved = with_acted(moved, [who])
        set_fight(table, scored(moved, who, _score_at(fight, others, place)))


def give_turn(table: AnyTable) -> None:
    """The round goes on from there, or goes back there if they have acted.

    By side nobody is passed over, as the places are not their own.
    """
    party, (fight, fighter) = table.party, _fighter(table)
    if fight.style == "none":
        raise RefusedError(party.rules.round_words.no_order)
    if fighter.id == fight.acting:
        return
    if fight.style == "sides":
        if may_take_turn(party, fight, fighter):
            fight = _with_places_swapped(fight, fight.order[fight.turn], fighter.id)
        acted = tuple(who for who in fight.acted if who != fighter.id)
    else:
        above = fight.order[: fight.order.index(fighter.id)]
        acted = above if fighter.id in fight.acted else with_acted(fight, above).acted
    passed = [one for one in yet_to_act(party, fight) if one.id in acted]
    end_turn(table, replace(fight, acted=acted))
    hand_turn(table, current_fight(table.party), fighter.id)
    for one in passed:
        # Their turn is lost, but not the save that it brings.
        begin_turn(table, one.id)
        party.rules.turn_ends(table, table.party.character(one.id))
    if passed:
        table.tell(_PASSED_OVER(names=listed(one.name for one in passed)))


def keep_turn(table: AnyTable) -> None:
    """The step with which a correction ends, where running the past again has left the turn elsewhere."""
    fight, fighter = _fighter(table)
    if fight.style == "none":
        raise RefusedError(table.party.rules.round_words.no_order)
    acted = table.form.several("acted", _("Who has acted"), table.party.names(fight.order), required=False)
    if fighter.id != fight.acting:
        hand_turn(table, replace(fight, acted=tuple(who for who in acted if who != fighter.id)), fighter.id)


def may_take_turn(party: AnyParty, fight: Fight, fighter: AnyCharacter) -> bool:
    """Whether the present place belongs to the side of this fighter, who has not acted."""
    if fight.style != "sides" or fight.acting is None or fight.has_had_turn(fighter.id):
        return False
    return party.character(fight.acting).side == fighter.side


def _with_places_swapped(fight: Fight, one: int, other: int) -> Fight:
    """The scores stay with the places."""
    swap = {one: other, other: one}
    scores = {str(swap.get(int(who), who)): score for who, score in fight.scores.items()}
    return replace(fight, order=tuple(swap.get(who, who) for who in fight.order), scores=scores)


def _fighter(table: AnyTable) -> tuple[Fight, AnyCharacter]:
    fight, fighter = current_fight(table.party), table.who()
    if fighter.id not in fight.order:
        raise RefusedError(_("{name} is not in the fight.", name=fighter.name))
    return fight, fighter


def _ask_place(table: AnyTable, others: Sequence[int]) -> int:
    form = table.form
    if form.answers.get("before") is None:
        form.answers = {name: answer for name, answer in form.answers.items() if name != "before"}
    before = table.pick(
        "before", _("Acts just before"), {**table.party.names(others), _LAST: _("Last")}, _LAST
    )
    if form.is_ruled_out("before"):
        form.problems["before"] = _("That is no other fighter in this fight.")
    return len(others) if before == _LAST else others.index(before)


def _score_at(fight: Fight, others: Sequence[int], place: int) -> int | None:
    """A picked place takes its neighbour's score, so that the scores still run downwards."""
    return fight.scores.get(str(others[min(place, len(others) - 1)])) if others else None


def _in_words(party: AnyParty, others: Sequence[int], place: int) -> Text:
    return _BEFORE(other=party.character(others[place]).name) if place < len(others) else _AT_THE_END


COMMANDS = {f"fight.{do.__name__}": do for do in (join, leave, move, give_turn, keep_turn)}

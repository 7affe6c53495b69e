"""Whose turn it is: passing it on, beginning a round, and coming and going."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from scarbook.play import supplies
from scarbook.play.clock.running import may_play, owes_an_answer, play_rounds, run_clock
from scarbook.play.conditions import lingering
from scarbook.play.conditions.timing import count_from
from scarbook.play.forms.form import RefusedError
from scarbook.play.party import AnyCharacter, AnyParty, Fight
from scarbook.play.table import AnyTable
from scarbook.widgets import open_sheet
from scarbook.words import Reworded, _

ROLL_ANEW = open_sheet("fight.roll_anew", faces=True)


def current_fight(party: AnyParty) -> Fight:
    if party.fight is None:
        raise RefusedError(_("No fight is on."))
    return party.fight


def set_fight(table: AnyTable, fight: Fight | None) -> None:
    table.set_party(replace(table.party, fight=fight))


def takes_turns(party: AnyParty, fighter: AnyCharacter) -> bool:
    """Whoever is down is passed over, unless a save or check of theirs is due."""
    rules = party.rules
    return (
        not rules.is_down(party, fighter)
        or owes_an_answer(party, fighter)
        or rules.keeps_turn(party, fighter)
        or bool(lingering.hurting(party, fighter))
    )


def begin_turn(table: AnyTable, who: int) -> None:
    table.party.rules.turn_begins(table, table.party.character(who))
    supplies.catch_up(table, table.party.character(who), is_their_turn=True)
    lingering.turn_begins(table, who)


def yet_to_act(party: AnyParty, fight: Fight, most: int | None = None) -> list[AnyCharacter]:
    """Those whose turn in this round is still to come, in order. ``most`` saves asking a whole crowd."""
    if fight.style == "none":
        return []
    by_id = {character.id: character for character in party.characters}
    done = {*fight.acted, fight.acting}
    due = (by_id[who] for who in fight.order if who not in done)
    return list(islice((fighter for fighter in due if takes_turns(party, fighter)), most))


def hand_turn(table: AnyTable, fight: Fight, who: int) -> None:
    late = tuple(other for other in fight.late if other != who)
    set_fight(table, replace(fight, turn=fight.order.index(who), waiting=False, unrolled=False, late=late))
    begin_turn(table, who)
    table.tell(
        Reworded("turn", table.party.rules.round_words.turn)(round=fight.round), table.party.character(who)
    )


def end_turn(table: AnyTable, fight: Fight) -> None:
    """Set the fight. If it counts whoever has the turn among those who have acted, that turn is over."""
    acting = current_fight(table.party).acting
    set_fight(table, fight)
    if acting in fight.acted:
        table.party.rules.turn_ends(table, table.party.character(acting))


def pass_turn(table: AnyTable, fight: Fight) -> None:
    """To the first who has yet to act. If there is none, the round is over."""
    fight = replace(fight, waiting=True, unrolled=False)
    if upcoming := yet_to_act(table.party, fight, 1):
        who = upcoming[0].id
        hand_turn(table, with_acted(fight, fight.order[: fight.order.index(who)]), who)
    else:
        set_fight(table, with_acted(fight, fight.order))


def with_acted(fight: Fight, more: Sequence[int]) -> Fight:
    return replace(fight, acted=tuple(dict.fromkeys((*fight.acted, *more))))


def reordered(fight: Fight, order: Sequence[int]) -> Fight:
    """The turn stays with whoever has it."""
    holder = fight.order[fight.turn]
    return replace(fight, order=tuple(order), turn=order.index(holder) if holder in order else 0)


def open_round(table: AnyTable, fight: Fight) -> None:
    """Give a round's first turn. Where nobody can act, the first in the order holds it."""
    if fight.style == "none":
        set_fight(table, replace(fight, waiting=False))
        _tell_round(table, fight)
    elif yet_to_act(table.party, replace(fight, waiting=True), 1):
        pass_turn(table, fight)
    else:
        hand_turn(table, fight, fight.order[0])


def _tell_round(table: AnyTable, fight: Fight) -> None:
    table.tell(Reworded("round", table.party.rules.round_words.name)(round=fight.round))


def begin_round(table: AnyTable) -> None:
    """The clock moves first, since only then can anyone tell whose save the round makes due."""
    first = len(table.facts)
    play_rounds(table, 1)
    fight = current_fight(table.party)
    round_at = table.party.clock.playing_until or table.now
    fight = replace(fight, round=fight.round + 1, acted=(), late=(), waiting=True, round_at=round_at)
    set_fight(table, fight)
    run_clock(table, table.party)
    fight = current_fight(table.party)
    if fight.anew:
        set_fight(table, replace(fight, waiting=False, unrolled=True))
        _tell_round(table, fight)
        table.form.then = table.form.then or ROLL_ANEW
    else:
        open_round(table, fight)
    table.facts.insert(first, table.facts.pop())


def carry_on(table: AnyTable, before: AnyParty) -> None:
    """After any command: begin a round that has waited, and count those that other time has taken."""
    party = table.party
    if party.fight is None:
        return
    # A player alone says when their next turn has come.
    is_waiting = party.fight.waiting and not party.is_solo
    if is_waiting and may_play(party):
        begin_round(table)
        run_clock(table, replace(party, clock=table.party.clock))
    elif is_waiting and not (before.fight and before.fight.waiting):
        table.tell(Reworded("round_over", party.rules.round_words.over)(round=party.fight.round))
    party, fight = table.party, current_fight(table.party)
    seconds = party.rules.round_seconds(party)
    began_at = min(fight.round_at, party.clock.playing_until or party.now)
    rounds = max(0, party.now - began_at) // seconds if party.now > before.now else 0
    if rounds or began_at != fight.round_at:
        set_fight(table, replace(fight, round=fight.round + rounds, round_at=began_at + rounds * seconds))


def enter(table: AnyTable, who: int, place: int, score: int | None = None) -> None:
    """Whoever takes a place that the round has passed already waits for the next."""
    fight = current_fight(table.party)
    is_late = fight.style != "none" and not fight.unrolled and (fight.waiting or place <= fight.turn)
    fight = reordered(fight, (*fight.order[:place], who, *fight.order[place:]))
    fight = scored(fight, who, score)
    if is_late and who not in fight.acted:
        fight = replace(with_acted(fight, [who]), late=(*fight.late, who))
    set_fight(table, fight)


def with_latecomers_due(fight: Fight) -> Fight:
    """A latecomer whose place is now still to come has a turn there."""
    due = () if fight.acting is None else fight.order[fight.turn + 1 :]
    freed = set(fight.late).intersection(due)
    acted, late = (tuple(who for who in ids if who not in freed) for ids in (fight.acted, fight.late))
    return replace(fight, acted=acted, late=late)


def scored(fight: Fight, who: int, score: int | None) -> Fight:
    others = {key: value for key, value in fight.scores.items() if key != str(who)}
    return replace(fight, scores=others if score is None else others | {str(who): score})


def withdraw(table: AnyTable, who: int) -> None:
    """The turn stays with whoever has it, or passes on. A fight with nobody in it is over."""
    fight = table.party.fight
    if fight is None or who not in fight.order:
        return
    order = [other for other in fight.order if other != who]
    if not order:
        count_from(table, None, None)
        set_fight(table, None)
        return
    if heirs := fight.order[fight.order.index(who) + 1 :]:
        count_from(table, who, heirs[0])
    rest = scored(reordered(fight, order), who, None)
    if who == fight.acting:
        pass_turn(table, with_acted(rest, [who]))
    else:
        set_fight(table, rest)

"""How long a condition lasts: by the clock, by rounds, or to the end of a turn."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from scarbook.play.conditions import lingering
from scarbook.play.game.time import Deadline
from scarbook.play.party import AnyCharacter, AnyParty, Condition
from scarbook.play.spans import rounds_in, span
from scarbook.play.table import AnyTable, without
from scarbook.words import Joined, Text, _, signed

_ENDED = _.phrase("condition_ended", "{name}: “{condition}” ends")
_THROUGH: dict[str, Text] = {
    "own": _.phrase("through_own_turn", "to the end of their next turn"),
    "causer": _.phrase("through_causers_turn", "to the end of the causer's next turn"),
}


def deadlines(party: AnyParty, character: AnyCharacter) -> list[Deadline]:
    """One that waits for a turn in its last round ends with that round at the latest."""
    return [
        Deadline(
            condition.ends_at + (party.rules.round_seconds(party) if condition.ends_at <= party.now else 0),
            _("{condition} ends", condition=condition.name),
        )
        for condition in character.conditions
        if condition.ends_at is not None
    ]


def end_with_time(table: AnyTable, character: AnyCharacter) -> AnyCharacter:
    for condition in character.conditions:
        if not _is_over(table.party, condition):
            continue
        if not (condition.owed and lingering.hurting(table.party, character)):
            character = end(table, character, condition)
        elif (spent := replace(condition, modifier=0, hurts_at=None)) != condition:
            # It stays only for the damage that it still owes.
            character = lingering.put(table, character, spent)
    return character


def _is_over(party: AnyParty, condition: Condition) -> bool:
    if condition.ends_at is None or condition.ends_at > party.now:
        return False
    fight, whose = party.fight, condition.turn_of
    if fight is None or not whose:
        return True
    if whose in fight.acted if condition.through else fight.has_had_turn(whose):
        return True
    return party.now >= condition.ends_at + party.rules.round_seconds(party)


def count_from(table: AnyTable, old: int | None, new: int | None) -> None:
    """Let the durations that run from one fighter's turn run from another's. ``None`` is all, or nobody."""

    def moved(condition: Condition) -> Condition:
        is_meant = condition.turn_of is not None and old in {None, condition.turn_of}
        return replace(condition, turn_of=new, through="") if is_meant else condition

    _change_all(table, moved)


def keep_rounds(table: AnyTable, before: AnyParty) -> None:
    """After any command: a duration in rounds keeps its rounds, if their length has changed."""
    party = table.party
    old, new = party.rules.round_seconds(before), party.rules.round_seconds(party)

    def kept(condition: Condition) -> Condition:
        if condition.turn_of is None or condition.ends_at is None or condition.ends_at <= party.now:
            return condition
        return replace(condition, ends_at=party.now + ceil((condition.ends_at - party.now) / old) * new)

    if old != new:
        _change_all(table, kept)


def _change_all(table: AnyTable, change: Callable[[Condition], Condition]) -> None:
    for character in table.party.characters:
        if (conditions := tuple(map(change, character.conditions))) != character.conditions:
            table.set_character(replace(character, conditions=conditions))


def time_left(party: AnyParty, condition: Condition) -> Text | None:
    if condition.ends_at is None:
        return None
    left = condition.ends_at - party.now
    if condition.through:
        return _THROUGH[condition.through]
    if condition.turn_of is None:
        return span(max(0, left))
    words = party.rules.round_words
    return rounds_in(left, party.rules.round_seconds(party), words) if left > 0 else words.ends_in_this


def condition_name(condition: Condition) -> Text:
    return Joined([condition.name, signed(condition.modifier) if condition.modifier else ""], " ")


def end(table: AnyTable, character: AnyCharacter, condition: Condition) -> AnyCharacter:
    table.tell(_ENDED(condition=condition.name), character)
    if condition.modifier <= 0:
        table.note_end(character, condition.name)
    return table.set_character(replace(character, conditions=without(character.conditions, condition)))

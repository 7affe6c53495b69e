"""Marks: how a command changed the characters. An entry keeps them for good, for the scars and for posts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeAlias

from scarbook.play.game.scars import Vitals
from scarbook.play.party import AnyCharacter, AnyParty, Clock
from scarbook.play.sight import looks_of, sight_of
from scarbook.words import Words, stored

Mark: TypeAlias = list[Any]
"""Its kind, the character, the game time, the clock's offset, and then what ``_SHAPES`` lists."""

_WORDS = (dict, str)
_SHAPES: dict[str, tuple[Any, ...]] = {
    # Key, what, tone, lasting, place, and the key that it had before; "" if it is new.
    "wound": (str, _WORDS, str, bool, str, str),
    # Key, what, and whether time alone has ended it.
    "over": (str, _WORDS, bool),
    # Name, old, new, maximum, and whether this is a wound.
    "points": (_WORDS, (int, float), (int, float), (int, float), bool),
    "danger": ((int, float), _WORDS),
    "gone": (bool,),
    # What an onlooker sees.
    "looks": (str,),
    # Name, side, and whether the players may know of them.
    "left": (str, str, bool),
    # How much of them the players could see until this step, which has changed that or taken them away.
    "seen": (str,),
    # What an onlooker saw as their part in a fight ended.
    "fought": (str,),
}
OF_THE_CAST = ("left", "seen", "fought")
"""The kinds that tell who was there, and nothing of wounds."""
# A skip of years moves points every night. So many moments of it are kept, and the last.
_MOST_MOMENTS = 16


def is_mark(data: object) -> bool:
    if not (isinstance(data, list) and data and isinstance(data[0], str) and data[0] in _SHAPES):
        return False
    shape = (str, int, int, int, *_SHAPES[data[0]])
    if len(data) != len(shape) or not all(map(isinstance, data, shape)):
        return False
    return all(abs(part) < 10**15 for part in data if isinstance(part, int | float))


def marks_of(
    before: AnyParty, after: AnyParty, trail: Iterable[tuple[Clock, AnyCharacter]] = ()
) -> list[Mark]:
    """``trail`` has the characters as they were set on the way, which dates what a skip has done."""
    earlier = {character.id: character for character in before.characters}
    moments: dict[int, dict[int, tuple[Clock, AnyCharacter]]] = {}
    for clock, character in trail:
        moments.setdefault(character.id, {})[clock.now] = (clock, character)
    marks: list[Mark] = []
    same_rules = before.rules is after.rules
    for character in after.characters:
        old = earlier.pop(character.id, None)
        if old is None or old.sheet is not character.sheet or not same_rules:
            own = (moments.get(character.id, {}) if same_rules else {}) | {
                after.now: (after.clock, character)
            }
            marks += _changes(before, after, old, list(own.values()))
    for one in earlier.values():
        marks.append(["left", one.id, after.now, after.clock.offset, one.name, one.side, not one.hidden])
    return marks + [
        [kind, who, after.now, after.clock.offset, what] for kind, who, what in _cast(before, after)
    ]


def _cast(before: AnyParty, after: AnyParty) -> Iterator[tuple[str, int, str]]:
    old, new = ({one.id: one for one in party.characters} for party in (before, after))
    for who, one in old.items():
        if new.get(who) is one and before.private_numbers == after.private_numbers:
            continue
        if who not in new or sight_of(before, one) != sight_of(after, new[who]):
            yield "seen", who, sight_of(before, one)
    still_fighting = set(after.fight.order if after.fight else ())
    for who in before.fight.order if before.fight else ():
        if who not in still_fighting:
            yield "fought", who, looks_of(before, old[who])


def _changes(
    before: AnyParty, after: AnyParty, old: AnyCharacter | None, moments: list[tuple[Clock, AnyCharacter]]
) -> Iterator[Mark]:
    rules, who = after.rules, moments[-1][1].id
    was = before.rules.vitals(before, old) if old else Vitals()
    was_gone = old is not None and before.rules.hurt(before, old) == "gone"
    stride, counted = -(-len(moments) // _MOST_MOMENTS), was
    for place, ((_clock, earlier), (clock, character)) in enumerate(
        pairwise([(before.clock, old), *moments])
    ):
        assert character is not None
        party = after if clock is after.clock else replace(after, clock=clock)
        now, by_time = rules.vitals(party, character), clock.now > before.now
        changes = list(_wounds(was, now, by_time=by_time))
        if changes or place % stride == 0 or place == len(moments) - 1:
            changes += _points(counted, now, by_time=by_time)
            counted = now
        # A countdown is at its closest just before it is stopped.
        has_counted = was.danger and rules is before.rules
        dangers = [now.danger, rules.vitals(party, earlier).danger if earlier and has_counted else None]
        worst = min(filter(None, dangers), key=lambda danger: danger.margin, default=None)
        if worst and (was.danger is None or worst.margin < was.danger.margin or now.danger != worst):
            changes.append(["danger", worst.margin, _kept(worst.words)])
        if (is_gone := rules.hurt(party, character) == "gone") != was_gone:
            changes.append(["gone", is_gone])
        if (
            old
            and place == len(moments) - 1
            and (looks := looks_of(party, character)) != looks_of(before, old)
        ):
            changes.append(["looks", looks])
        yield from ([kind, who, clock.now, clock.offset, *rest] for kind, *rest in changes)
        was, was_gone = now, is_gone


def _wounds(was: Vitals, now: Vitals, *, by_time: bool) -> Iterator[list[Any]]:
    old = {wound.key: wound for wound in was.wounds}
    ended = old.keys() - {wound.key for wound in now.wounds}
    # A wound that goes as another comes has turned into it, as one does that is settled.
    turned = ended.pop() if len(ended) == 1 and len(now.wounds) == len(old) and not by_time else ""
    for key, what, tone, lasting, place in now.wounds:
        known = old.get(key)
        if known is None or (_kept(known.what), *known[2:]) != (_kept(what), tone, lasting, place):
            yield ["wound", key, _kept(what), tone, lasting, place, key if known else turned]
    yield from (["over", key, _kept(old[key].what), by_time] for key in old if key in ended)


def _points(was: Vitals, now: Vitals, *, by_time: bool) -> Iterator[list[Any]]:
    old = {str(points.name): points for points in was.points}
    for name, value, maximum, wounds in now.points:
        known = old.get(str(name))
        if known and known.value != value:
            is_wound = wounds and value < known.value and maximum == known.maximum and not by_time
            yield ["points", _kept(name), known.value, value, maximum, is_wound]


def _kept(words: Words) -> object:
    """A pack's label may be no phrase, and is then kept in English."""
    try:
        return stored(words)
    except TypeError:
        return str(words)

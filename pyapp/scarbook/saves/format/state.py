"""A party as plain data, and the one loader that turns such data back into a party."""

import marshal
from collections.abc import Iterable
from dataclasses import dataclass, is_dataclass, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import dacite

from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.game.setup import RuleFiles
from scarbook.play.history.images import State
from scarbook.play.party import (
    AnyCharacter,
    AnyParty,
    Attack,
    Character,
    Clock,
    Condition,
    Encounter,
    Fight,
    FightHabit,
    Origin,
    Party,
    Setting,
    Side,
    Supply,
)
from scarbook.saves.format.checks import check_party, check_whole_party
from scarbook.saves.format.rule_texts import NamedRules, Texts, named, rules_named

T = TypeVar("T")


class UnknownFieldError(ValueError):
    """A later release may add a field without changing the format."""


class Encoded(NamedTuple):
    """A party beside its plain data. Characters that a command leaves alone are not converted again.

    ``texts`` are those of its rules, and of the rules that its history can lead to.
    """

    party: AnyParty
    state: State
    texts: Texts = MappingProxyType({})


def rules_in(state: State) -> NamedRules:
    return _load_once(NamedRules, state["rules"]) if "rules" in state else NamedRules()


def _encode_rules(rules: AnyRuleSet, earlier: Encoded | None) -> tuple[State, Texts]:
    """A game in Python without add-ons needs no word in the state."""
    before, texts = (earlier.state, earlier.texts) if earlier else ({}, {})
    if rules.files == RuleFiles():
        return {}, texts
    if earlier and "rules" in before and rules is earlier.party.rules:
        return {"rules": before["rules"]}, texts
    names, texts = named(rules, rules_in(before), texts)
    return {"rules": names.stored()}, texts


def encode(party: AnyParty, earlier: Encoded | None = None) -> Encoded:
    known = (
        {id(one): earlier.state["characters"][str(one.id)] for one in earlier.party.characters}
        if earlier
        else {}
    )
    state = {
        "name": party.name,
        "last_id": party.last_id,
        "settings": dict(party.settings),
        "clock": _plain(party.clock),
        "fight": _plain(party.fight),
        "shared": _plain(party.shared),
        **{name: _offstage(party, name, earlier) for name in ("presets", "encounters")},
        "private_numbers": party.private_numbers,
        **({"solo": True} if party.solo else {}),
        "fight_habit": _plain(party.fight_habit),
        # Keyed by id with the order apart, so that a before-image names only what changed.
        "order": [character.id for character in party.characters],
        "characters": {str(one.id): known.get(id(one)) or _plain(one) for one in party.characters},
    }
    if party.kept_conditions:
        state["kept_conditions"] = _plain(party.kept_conditions)
    rules, texts = _encode_rules(party.rules, earlier)
    return Encoded(party, state | rules, texts)


def _offstage(party: AnyParty, name: str, earlier: Encoded | None) -> object:
    """Presets and encounters seldom change, and can outnumber the party."""
    part = getattr(party, name)
    return earlier.state[name] if earlier and part is getattr(earlier.party, name) else _plain(part)


def decode(
    rules: AnyRuleSet, state: State, earlier: Encoded | None = None, texts: Texts | None = None
) -> Encoded:
    """Under the rules that the state names: ``rules``, or others of that game, read from ``texts``.

    Raises ``ValueError``, naming the field, for data that is not a party of this game.
    """
    texts = texts or (earlier.texts if earlier else {})
    if not (earlier and rules is earlier.party.rules and state.get("rules") is earlier.state.get("rules")):
        rules = rules_named(rules.key, rules_in(state), texts, rules)
    if earlier and rules is not earlier.party.rules:
        earlier = None
    known = (
        {id(earlier.state["characters"][str(one.id)]): one for one in earlier.party.characters}
        if earlier
        else {}
    )
    stored = _load_once(_StoredParty, {name: None if name in _LONG else state[name] for name in state})
    order, by_id = state["order"], state["characters"]
    if not (isinstance(order, list) and _are_whole(order)):
        raise ValueError("order: not a list of ids")
    keys = list(map(str, order))
    if not isinstance(by_id, dict) or len(keys) != len(by_id) or by_id.keys() != set(keys):
        raise ValueError("order: does not list each character once")
    characters = tuple([known.get(id(by_id[key])) or _character(rules, by_id[key]) for key in keys])
    if [character.id for character in characters] != order:
        raise ValueError("characters: an id differs from its key")
    fight = None if state["fight"] is None else _fight(state["fight"])
    if fight and not 0 <= fight.turn < len(fight.order) == len(set(fight.order) & set(order)):
        raise ValueError("fight: names a character or a turn that is not there")
    shared = _load_once(rules.shared_type, stored.shared)
    checked = set(map(id, known.values()))
    unchecked = [character for character in characters if id(character) not in checked]
    if earlier and all(state[name] is earlier.state[name] for name in ("presets", "encounters")):
        presets, encounters = earlier.party.presets, earlier.party.encounters
    else:
        if not (isinstance(state["presets"], list) and isinstance(state["encounters"], list)):
            raise ValueError("presets or encounters: not a list")
        presets = tuple(_character(rules, data) for data in state["presets"])
        encounters = tuple(_encounter(rules, data) for data in state["encounters"])
        unchecked += [*presets, *(enemy for encounter in encounters for enemy in encounter.enemies)]
    party = Party(
        rules,
        stored.name,
        shared,
        characters,
        stored.settings,
        stored.clock,
        fight,
        stored.last_id,
        presets,
        encounters,
        stored.fight_habit,
        stored.private_numbers,
        stored.kept_conditions,
        solo=stored.solo,
    )
    if earlier:
        check_party(party, unchecked, earlier.party)
    else:
        check_whole_party(party, unchecked)
    return Encoded(party, state, texts)


def load(kind: type[T], data: object) -> T:
    """Check plain data against a dataclass. Raises ``ValueError``, naming the field."""
    if not isinstance(data, dict):
        raise ValueError(f"{kind.__name__}: not an object")
    try:
        return dacite.from_dict(kind, data, _STRICT)
    except dacite.UnexpectedDataError as error:
        raise UnknownFieldError(", ".join(sorted(error.keys))[:100]) from error
    except dacite.DaciteError as error:
        raise ValueError(str(error)[:200]) from error
    except (TypeError, AttributeError) as error:
        raise ValueError(f"{kind.__name__}: {error}") from error


def _load_once(kind: Any, data: Any) -> Any:
    """Most of a party is the same at every tap, and undo reads the same past again."""
    return _loaded(kind, _as_bytes(data))


@lru_cache(maxsize=512)
def _loaded(kind: Any, data: bytes) -> Any:
    return load(kind, marshal.loads(data))


def _as_bytes(data: Any) -> bytes:
    # Version 2 writes equal data as equal bytes.
    return marshal.dumps(data, 2)


def _no_switch(value: object) -> object:
    """dacite would take ``true`` for a number."""
    if isinstance(value, bool):
        raise TypeError("true or false in place of a number")
    return value


_STRICT = dacite.Config(strict=True, cast=[tuple], type_hooks={int: _no_switch})


# dacite is slow on long collections, so ``decode`` checks these itself.
_LONG = ("fight", "order", "characters", "presets", "encounters")


@dataclass
class _StoredParty:
    name: str
    last_id: int
    settings: dict[str, Setting]
    clock: Clock
    shared: Any
    fight_habit: FightHabit
    private_numbers: bool
    fight: None
    order: None
    characters: None
    presets: None
    encounters: None
    rules: Any = None
    solo: bool = False
    kept_conditions: tuple[dict[str, Setting], ...] = ()


@dataclass
class _StoredCharacter:
    id: int
    name: str
    side: Side
    notes: str
    sheet: None
    conditions: tuple[Condition, ...]
    hidden: bool
    revealed: bool
    origin: "_StoredOrigin | None"
    first_name: str = ""
    number: int = 0
    supplies: tuple[Supply, ...] = ()
    attacks: tuple[Attack, ...] = ()


@dataclass
class _StoredOrigin:
    identity: str
    trips: int
    common: Any
    revision: int = 0
    arrived_at: int = 0
    sender: str = ""


def _fight(data: object) -> Fight:
    """What has an entry for each fighter is checked here, if it is sound, and all else by dacite."""
    if not isinstance(data, dict):
        raise ValueError("fight: not an object")
    sound: dict[str, Any] = {
        name: tuple(ids)
        for name in ("order", "acted")
        if isinstance(ids := data.get(name), list) and _are_whole(ids)
    }
    if isinstance(scores := data.get("scores"), dict) and _are_whole(scores.values()):
        sound["scores"] = scores
    fight: Fight = _load_once(Fight, data | {name: type(part)() for name, part in sound.items()})
    return replace(fight, **sound)


def _are_whole(numbers: Iterable[object]) -> bool:
    return {int}.issuperset(map(type, numbers))


def _character(rules: AnyRuleSet, data: Any) -> AnyCharacter:
    sheet_type: Any = rules.sheet_type
    return _remembered(sheet_type, _as_bytes(data))


@lru_cache(maxsize=256)
def _remembered(sheet_type: Any, written: bytes) -> AnyCharacter:
    if not isinstance(data := marshal.loads(written), dict):
        raise ValueError("characters: not an object")
    stored = _load_once(_StoredCharacter, data | {"sheet": None})
    parts: dict[str, Any] = {"sheet": _load_once(sheet_type, data.get("sheet"))}
    if origin := stored.origin:
        common = _remembered(sheet_type, _as_bytes(origin.common))
        parts["origin"] = replace(Origin(**vars(origin)), common=common)
    return Character(**vars(stored) | parts)


@dataclass
class _StoredEncounter:
    id: int
    name: str
    enemies: list[Any]
    kept_at: int | None


def _encounter(rules: AnyRuleSet, data: object) -> Encounter[Any]:
    stored = load(_StoredEncounter, data)
    enemies = tuple(_character(rules, one) for one in stored.enemies)
    return Encounter(stored.id, stored.name, enemies, stored.kept_at)


def _plain(value: object) -> object:
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, tuple):
        return list(value) if _are_whole(value) else [_plain(item) for item in value]
    if isinstance(value, dict):
        return (
            dict(value) if _are_whole(value.values()) else {key: _plain(item) for key, item in value.items()}
        )
    if is_dataclass(value):
        plain = {name: _plain(item) for name, item in vars(value).items()}
        if isinstance(value, Character) and not value.attacks:
            del plain["attacks"]
        return plain
    return value

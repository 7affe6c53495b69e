"""The log as one reader may know it: a list of what may be told, and of whom."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import chain
from typing import Any, NamedTuple

from scarbook.play.history.entries import Entry
from scarbook.play.party import AnyParty
from scarbook.play.secrets.cast import GAP, Cast
from scarbook.play.sight import ROUGHLY
from scarbook.play.table import Fact
from scarbook.words import FILE_PHRASES, OF_FILES, Argument, Joined, Text, Words, _, restored

# The core's phrases that may be told. Any other may name what is secret.
_OF_THE_TABLE = {
    "fight_started",
    "fight_ended",
    "skipped",
    "stopped",
    "resumed",
    "played",
    "clock_set",
    "ruling_changed",
    GAP.key,
}
_OF_ANYONE = {"fight_joined", "fight_left"}
_CONDITIONS = {"condition", "condition_ended", "condition_hurts", "supply", "supply_back"}
_SUMMARIES = {"figure", "summary_healed", "summary_worsened"}
IN_PLAIN_SIGHT = {"added", "removed", "enemy_kept", "turn", "round"}
"""No secret either, though a post has no line for them."""
_ATTACK = _.phrase("told_attack", "{attacker} attacks {name}")
_ATTACKED = _.phrase("told_attacked", "{name} is attacked")
_DELAYS = _.phrase("told_delays", "{name} delays")
_LOOKS = _.phrase("told_looks", "{name}: {state}")


class Event(NamedTuple):
    """What a step did to one character, or to the table if there is no ``subject``."""

    subject: str
    # ``None`` unless it is an attack, and empty if the attacker is unknown.
    attacker: str | None
    facts: list[Fact]
    # The clock's reading as the step began.
    at: int
    # The round that it belongs to, as far as these entries tell.
    round: int | None = None
    # The subject's id.
    who: int = 0

    @property
    def attack(self) -> Text:
        """Who attacks whom, as far as that may be known."""
        if self.attacker:
            return _ATTACK(attacker=self.attacker, name=self.subject)
        return _ATTACKED(name=self.subject)


def round_told(entry: Entry) -> int | None:
    rounds = (fact["text"].get("round") for key in ("turn", "round") for fact in entry.told(key))
    return next((one for one in rounds if type(one) is int and entry.happened), None)


def events_in(
    party: AnyParty, entries: Sequence[Entry], reader: int = 0, fight_round: int | None = None
) -> Iterator[Event]:
    """``entries`` are the latest of the log, oldest first, and begin in ``fight_round``."""
    return chain.from_iterable(events_by_entry(party, entries, reader, fight_round))


def events_by_entry(
    party: AnyParty, entries: Sequence[Entry], reader: int = 0, fight_round: int | None = None
) -> Iterator[list[Event]]:
    told = list(events_backwards(party, reversed(entries), reader))
    for entry, events in zip(entries, reversed(told), strict=True):
        fight_round = round_told(entry) or fight_round
        yield [event._replace(round=fight_round) for event in events]
        if entry.happened and entry.told("fight_ended"):
            fight_round = None


def events_backwards(
    party: AnyParty, entries: Iterable[Entry], reader: int = 0, also: Container[str] = ()
) -> Iterator[list[Event]]:
    """For each of the log's entries from the last on. ``also`` are further phrases of the core to tell."""
    cast = Cast(party, reader)
    for entry in entries:
        if entry.happened:
            cast.go_back_to(entry)
        yield list(_events(party, entry, cast, also)) if entry.happened else []


def those_who_fought(party: AnyParty, entries: Sequence[Entry], lasting: int) -> list[tuple[str, Words]]:
    """Their names and their last looks. The fight is the first so many of the latest ``entries``."""
    cast = Cast(party, 0)
    marked: dict[int, tuple[str, Words]] = {}
    # For logs from before fighters were marked: whoever the fight's lines tell of, and how they last looked.
    told_of: dict[int, str] = {}
    looks: dict[int, Words] = {}
    for place, entry in reversed(list(enumerate(entries))):
        if entry.happened:
            cast.go_back_to(entry)
        if not entry.happened or place >= lasting:
            continue
        for kind, who, _now, _offset, state, *_rest in entry.marks or ():
            if kind in ("fought", "looks") and cast.name(who) and state in ROUGHLY:
                looks.setdefault(who, ROUGHLY[state][0])
                if kind == "fought":
                    marked.setdefault(who, (cast.name(who), ROUGHLY[state][0]))
        for who in (*(fact.who for fact in entry.facts), _attacker_in(entry)):
            if who and cast.name(who):
                told_of[who] = cast.name(who)
    if any(mark[0] == "fought" for entry in entries[:lasting] for mark in entry.marks or ()):
        return list(marked.values())
    return [(name, looks.get(who, "")) for who, name in sorted(told_of.items())]


def _attacker_in(entry: Entry) -> int:
    attacker = next((fact["text"].get("id") for fact in entry.told("attacker")), 0)
    return attacker if type(attacker) is int else 0


def _events(party: AnyParty, entry: Entry, cast: Cast, also: Container[str]) -> Iterator[Event]:
    attacker = _attacker_in(entry)
    is_attack = entry.do in ("hit", "hit_several") or bool(entry.told("attacker"))
    looks = {mark[1]: mark[4] for mark in entry.marks or () if mark[0] == "looks"}
    by_subject: dict[int | None, list[Fact]] = {}
    censor = cast.censor()
    for stored, fact in zip(entry.stored_facts, entry.facts, strict=True):
        if fact.who is None or cast.name(fact.who):
            told = _as_told(party, _censored(stored["text"], censor), fact.who, cast, attacker, also)
            by_subject.setdefault(fact.who, []).extend([fact._replace(text=told)] if told else [])
    for who, facts in by_subject.items():
        if who is None:
            yield from [Event("", None, facts, entry.facts[0].at)] if facts else []
            continue
        if not _is_open(party, cast, who) and looks.get(who) in ROUGHLY:
            facts.append(Fact(entry.facts[-1].at, _LOOKS(name=cast.name(who), state=ROUGHLY[looks[who]][0])))
        if facts or is_attack:
            by = cast.name(attacker) if attacker != who else ""
            yield Event(cast.name(who), by if is_attack else None, facts, entry.facts[0].at, who=who)


def _is_open(party: AnyParty, cast: Cast, who: int) -> bool:
    return cast.sight(who) == "open" and bool(party.rules.players.fields)


def _as_told(
    party: AnyParty, stored: dict[str, Any], who: int | None, cast: Cast, attacker: int, also: Container[str]
) -> Text | None:
    declared, full_key = party.rules.players, str(stored.get(""))
    key = full_key.partition(".")[2]
    if who is not None and "name" in stored:
        stored = stored | {"name": cast.name(who)}
    if full_key == "fight_delayed":
        return _with(_DELAYS, stored)
    is_veiled = who is not None and not _is_open(party, cast, who)
    if full_key.startswith(OF_FILES) and key in import_module(FILE_PHRASES).FOR_PLAYERS:
        # The add-on that told it may be gone, and the game below has no say in it.
        return None if is_veiled else _restored(stored)
    if not key:
        of_the_open = _OF_ANYONE | _CONDITIONS | (_SUMMARIES if declared.summaries else set())
        allowed = _OF_THE_TABLE if who is None else _OF_ANYONE if is_veiled else of_the_open
        return _restored(stored) if full_key in allowed or full_key in also else None
    if is_veiled or (key in declared.attacker_phrases and not _is_open(party, cast, attacker)):
        return _with(declared.retold_veiled.get(key), stored)
    is_declared = key in declared.phrases or full_key in declared.phrases
    return _restored(stored) if is_declared else _with(declared.retold.get(key), stored)


def _with(phrase: Text | None, stored: dict[str, Any]) -> Text | None:
    """Only the arguments that this phrase names are kept. For a plural, the first number is ``n``."""
    counts = (value for value in stored.values() if type(value) is int)
    return phrase and _restored({"n": next(counts, 0)} | stored | {"": phrase.key})


def _restored(stored: dict[str, Any]) -> Text | None:
    text = restored(stored)
    return text if isinstance(text, Text) else None


def _censored(stored: Any, censor: Callable[[str], str]) -> Any:
    if isinstance(stored, dict):
        return {name: _censored(part, censor) if name else part for name, part in stored.items()}
    if isinstance(stored, list):
        return [_censored(part, censor) for part in stored]
    return censor(stored) if isinstance(stored, str) else stored


def without_echoes(facts: Sequence[Fact]) -> list[Fact]:
    """A skip's summary is left out where the lines before it have named all that it lists."""
    told = " ".join(str(fact.text) for fact in facts if not fact.summary)
    return [
        fact
        for fact in facts
        if not (fact.summary and all(one in told for one in _topics(fact.text.arguments.get("what", "?"))))
    ]


def _topics(changes: Argument) -> Iterator[str]:
    for one in changes.parts if isinstance(changes, Joined) else [changes]:
        yield str(one.arguments.get("what", one) if isinstance(one, Text) else one)

"""Game files and formulas with random faults in them."""

import json
import re
import tomllib
from copy import deepcopy
from datetime import date
from functools import cache
from math import inf, nan
from pathlib import Path

from scarbook.rules.shelf import SHELF
from scarbook.script import game_text
from tests.gamefile.games import EVERYTHING

PARAGRAPHS = (Path(__file__).parent / "pieces.toml").read_text("utf-8").split("\n\n")[1:]
SCRAPS = [
    *"[]{}=,.\"'#\\\n\r\t\0 -+*/%()<>“’\xa0\ufeffё😀",
    '"""',
    "[[",
    "]]",
    "9" * 30,
    "1d",
    " if ",
    " in ",
    "not ",
]
ODD_VALUES = [
    *(
        0,
        1,
        -1,
        2,
        60,
        61,
        1_000_000,
        -1_000_000,
        10**30,
        0.5,
        1e300,
        nan,
        inf,
        date(1979, 5, 27),
        True,
        False,
        [],
        {},
        [[]],
        [{}],
    ),
    *(
        "",
        " ",
        "0",
        "-5",
        "1/3",
        "1000000 * 1000000",
        "'x'",
        "[]",
        "1d1000",
        "dice(0, 6)",
        "dice(3, 1)",
        "-1d6",
    ),
    *("{0}", "{name}", "%s", "\ufffd", "0 seconds", "1000000 months", "1d6 days", "name", "status", "none"),
    *("number", "switch", "text", "choice", "list", "amounts", "dice", "damage", "dead", "hit", "turn_start"),
]
NAMES = [
    "name",
    "side",
    "notes",
    "status",
    "none",
    "id",
    "amount",
    "roll",
    "hidden",
    "do",
    "who",
    "count",
    "way",
    "box",
    "wound",
    "part",
    "place",
    "kind",
    "location",
    "taken",
    "excess",
    "hit",
    "heal",
    "rest",
    "dead",
    "down",
    "value",
    "state",
    "prompt",
    "attacks",
    "label",
    "dropped",
    "formula",
    "save",
    "outcome",
    "by",
    "row",
]
KEYS = [
    "when",
    "default",
    "min",
    "max",
    "over",
    "shared",
    "party",
    "group",
    "optional",
    "folded",
    "buttons",
    "choices",
    "kind",
    "formula",
    "hidden",
    "lasts",
    "then",
    "takes",
    "for",
    "every",
    "after",
    "on",
    "becomes",
    "times",
    "stop",
    "status",
    "size",
    "start",
    "overflow",
    "holds",
    "dice",
    "show",
    "was",
    "fatal",
]
PIECES = [
    "1",
    "0",
    "2.5",
    "1000000",
    "1d6",
    "true",
    "'fire'",
    "''",
    "[]",
    "body",
    "size",
    "immune",
    "resists",
]
PIECES += ["bite", "armour", "stress", "minor", "major", "injuries", "status", "element"]
FUNCTIONS = (
    "min max sum count abs down up round clamp pick dice highest lowest successes exploding throw average"
)
SIGNS = ["+", "-", "*", "/", "%", "<", ">=", "==", "!=", "and", "or", "in", "not in"]


@cache
def large_games():
    """With one example and one rule each, since damage to the others would only be more of the same."""
    games = [tomllib.loads(text.partition("[translations")[0]) for text in map(game_text, SHELF)]
    cut = [game | {key: game.get(key, [])[:1] for key in ("examples", "rules")} for game in games]
    return [in_toml_lines(game) for game in cut] + [EVERYTHING] * 4


def small_game(paragraphs):
    return "\n".join(['title = "Small"', "pools.hp = 8", *paragraphs])


def add_on(title, paragraph):
    return f'''title = "{title}"
add_on = true
triggers.{title.lower()}_echo = {{ on = "hit", when = "status == 'up'", steps = [{{ say = "{{amount}}" }}] }}
{paragraph}'''


def some_formula(chance, depth=3, pieces=PIECES):
    def inner():
        return some_formula(chance, depth - 1, pieces)

    match chance.randrange(9) if depth else 0:
        case 1 | 2:
            return f"({inner()} {chance.choice(SIGNS)} {inner()})"
        case 3:
            arguments = ", ".join(inner() for _ in range(chance.randint(1, 3)))
            return f"{chance.choice(FUNCTIONS.split())}({arguments})"
        case 4:
            return f"({inner()} if {inner()} else {inner()})"
        case 5:
            return chance.choice(["-{}", "(not {})", "[{}]", "resists[{}]"]).format(inner())
    return chance.choice(pieces)


def with_typos(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(text))
        text = text[:at] + chance.choice(["", *SCRAPS]) + text[at + chance.choice([0, 1, 1, 9]) :]
    return text


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def in_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_toml(key)} = {in_toml(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",\n".join(map(in_toml, value)) + "]"
    return (
        str(value) if isinstance(value, float | date) else json.dumps(value).replace("\\ud83d\\ude00", "😀")
    )


def in_toml_lines(data):
    return "\n".join(f"{in_toml(key)} = {in_toml(value)}" for key, value in data.items())


def with_other_entries(text, chance):
    """Still TOML, but with an entry dropped, renamed, moved, added or given another value."""
    data = tomllib.loads(text)
    places = list(places_in(data))
    (holder, key), (other, other_key) = chance.choices(places, k=2)
    namesakes = [one[name] for one, name in places if name == key]
    names = [name for section in data.values() if isinstance(section, dict) for name in section] or ["hp"]
    match chance.randrange(9):
        case 0:
            del holder[key]
        case 1:
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
        case 2:
            holder[key] = some_formula(chance, chance.randrange(3), [*PIECES[:9], *names])
        case 3:
            holder[key] = deepcopy(chance.choice([other[other_key], other_key, *namesakes]))
        case 4 | 5 if isinstance(key, str) and key.isidentifier():
            return re.sub(rf"\b{key}\b", chance.choice(NAMES + names), text)
        case 6 | 7 if isinstance(holder, dict):
            values = [True, chance.choice(names), chance.choice(ODD_VALUES)]
            holder[chance.choice(KEYS)] = deepcopy(chance.choice(values))
        case _ if isinstance(holder, dict):
            holder[str(other_key)] = deepcopy(other[other_key])
        case _:
            holder.append(deepcopy(holder[key]))
    return in_toml_lines(data)

"""A file as the players get it: the same rules, and nothing that the game master has prepared or noted."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from scarbook.gamefile.game import FOR_PLAYERS
from scarbook.gamefile.text.entries import spoken
from scarbook.gamefile.text.parsing import parse, tidied
from scarbook.play.forms.typed import read_text


@lru_cache(maxsize=16)
def players_copy(text: str) -> str:
    """Of a text without problems. It is written anew from what is allowed, so no comment is left."""
    data = parse(tidied(text))[0]
    kept = {key: value for key, value in data.items() if key in FOR_PLAYERS}
    words = {*_words_in(kept)}
    kept["translations"] = {
        language: {english: one for english, one in known.items() if english in words}
        for language, known in data.get("translations", {}).items()
    }
    sections = {key: value for key, value in kept.items() if isinstance(value, dict)}
    lines = [_entry(key, value) for key, value in kept.items() if key not in sections]
    for name, entries in sections.items():
        lines += [f"[{name}]", *(_entry(key, value) for key, value in entries.items())] if entries else []
    return "\n".join(lines) + "\n"


def _words_in(value: object) -> Iterator[str]:
    """Whatever may be a label: a text, or a name as it is read out."""
    if isinstance(value, dict | list):
        for one in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words_in(one)
    elif isinstance(value, str):
        yield from (value, spoken(value), read_text(value, len(value)))


def _entry(key: str, value: object) -> str:
    return f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else _value(key)}={_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(_entry(key, one) for key, one in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(_value, value))}]"
    if isinstance(value, float):
        return repr(value)
    written = json.dumps(value, ensure_ascii=False, default=str)
    return re.sub("[\x7f\ufffd]", lambda sign: f"\\u{ord(sign[0]):04x}", written)

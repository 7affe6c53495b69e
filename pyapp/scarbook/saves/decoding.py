"""Turning a file's bytes into text."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from scarbook.play.forms.typed import BadInputError
from scarbook.words import _

DETECTED = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "ascii": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
}
ENCODINGS = {
    **{codec: name for codec, name in DETECTED.items() if codec not in {"utf-8-sig", "ascii"}},
    "mac-roman": "Mac Roman",
    "mac-cyrillic": "Mac Cyrillic",
    "cp850": "DOS 850",
    "cp866": "DOS 866",
    "koi8-r": "KOI8-R",
}
"""What a user can pick. A few rows are too little to tell the rarer ones apart."""
WHICH_SPELLING = _("Which spelling is right?")
_OPTIONS: dict[str, Any] = {"include_encodings": DETECTED, "compat_names": False}
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,12}[\x80-\xff][A-Za-z\x80-\xff]{0,12}")
_GLANCE = 100_000
_MOST_WORDS = 200


class NoTextError(BadInputError):
    """No encoding was recognised. One that is picked may still do."""


class Decoded(NamedTuple):
    """``spellings`` is one of its words by each likely encoding, if there are several and they disagree."""

    text: str
    encoding: str
    spellings: dict[str, str]


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Raises ``BadInputError`` for what is not text, or not in the ``encoding`` that was picked."""
    import chardet

    # Some programs end a file with padding or DOS's end mark, which are no part of its text.
    found = chardet.detect_all(data, max_bytes=len(data.rstrip(b"\0\x1a")) or 1, **_OPTIONS)
    likely = [one["encoding"] for one in found if one["encoding"]]
    if not encoding and not likely:
        raise NoTextError(_("This file cannot be read as text. Save it as CSV in UTF-8."))
    codec = encoding or likely[0]
    try:
        return Decoded(data.decode(codec), codec if codec in ENCODINGS else "utf-8", _spellings(data, likely))
    except UnicodeError as error:
        problem = _("This file is not in the encoding {encoding}, or is damaged.")
        raise BadInputError(problem(encoding=(DETECTED | ENCODINGS)[codec])) from error


def _spellings(data: bytes, codecs: Sequence[str]) -> dict[str, str]:
    for word in islice(_FOREIGN_WORD.finditer(data, 0, _GLANCE), _MOST_WORDS):
        spellings = {codec: word[0].decode(codec, "replace") for codec in codecs if codec in ENCODINGS}
        if len(set(spellings.values())) > 1:
            return spellings
    return {}

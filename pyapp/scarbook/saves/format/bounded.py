"""Reading JSON that may be damaged or hostile, within limits far above any real use."""

import json
import re
from itertools import accumulate
from math import isfinite

from scarbook.play.forms.typed import BadInputError
from scarbook.words import _

MOST_BYTES = 10_000_000
# A full store of 5.2 million characters takes up to three bytes for each, and may have unsaved play on top.
MOST_EXPORT_BYTES = 40_000_000
MOST_NESTING = 40
_LEAST_BYTES_PER_PART = 40
_GLANCE = 10_000

_DEPTH = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NEITHER_BRACKET_NOR_QUOTE = bytes(set(range(256)) - set(b'[{]}"'))
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


def read_json(text: str, limit: int = MOST_BYTES) -> object:
    """Raises ``BadInputError`` with the cause."""
    if len(text) > limit:
        raise too_large(limit)
    # Counted first, so that millions of empty lists are refused without being read.
    if text.count("[") + text.count("{") > limit // _LEAST_BYTES_PER_PART:
        raise (
            BadInputError(_("The data has too many parts to be a party or a character."))
            if _nesting(text[:_GLANCE]) <= MOST_NESTING
            else _too_deep()
        )
    # Checked first, because deep nesting overflows the browser's stack, which Python cannot survive.
    if _nesting(text) > MOST_NESTING:
        raise _too_deep()
    try:
        data = json.loads(text, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        place = _("The data is cut off or garbled at line {line}, column {column}.")
        raise BadInputError(place(line=error.lineno, column=error.colno)) from error
    except ValueError as error:
        raise BadInputError(
            _("The data holds a number that is far too large, or no number at all.")
        ) from error
    if ("\\ud" in text or "\\uD" in text) and _HALF_A_PAIR.search(json.dumps(data, ensure_ascii=False)):
        raise BadInputError(_("The data holds text that is not valid Unicode."))
    return data


def too_large(limit: int = MOST_BYTES) -> BadInputError:
    return BadInputError(_("The data is too large. The limit is {n} MB.", n=limit // 1_000_000))


def _too_deep() -> BadInputError:
    return BadInputError(_("The data is nested more than {limit} levels deep.", limit=MOST_NESTING))


def _nesting(text: str) -> int:
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Dropping two quotes at once leaves every bracket on its side of them, and few pieces to split into.
    marks = unescaped.translate(None, _NEITHER_BRACKET_NOR_QUOTE).replace(b'""', b"")
    outside_strings = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(_DEPTH.__getitem__, outside_strings)), default=0)


def _finite(digits: str) -> float:
    if not isfinite(number := float(digits)):
        raise ValueError(digits)
    return number

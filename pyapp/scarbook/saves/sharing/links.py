"""Data in a link's fragment. Everything that reads one raises ``BadInputError`` with the cause.

A link is a prefix, the digit of its version, its length in four digits, and zlib data. The digits are 0-9,
A-Z and a-z, because messengers turn other signs into italics or drop them at the end.
"""

import re
import zlib
from binascii import a2b_base64

from scarbook.play.forms.typed import BadInputError
from scarbook.saves.format.bounded import read_json
from scarbook.words import _

HAND_OVER, TABLE, GAME = "#hand=", "#table=", "#game="
# The first release wrote these, in Base64.
TAKE = "#take="
MOST_UNPACKED = 1_000_000
LONGEST_MESSAGE = 2000
"""What Discord takes. A phone also hardly reads a longer QR code off a screen."""
_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_LENGTH_DIGITS = 4
_GROUP_BYTES, _GROUP_DIGITS = 32, 43
_CUT_OFF = _("The link is cut off. Ask for it again, or for a file.")
DAMAGED = _("The link is damaged. Ask for it again, or for a file.")
_TOO_LARGE = _("The link is too large: it holds more than {n} MB. Use a file.", n=MOST_UNPACKED // 1_000_000)
_LINK = re.compile(f"({HAND_OVER}|{TABLE}|{GAME}|{TAKE})(.*)", re.DOTALL)
# A word does not mix capitals, small letters and figures as a link's digits do. Another address ends it too.
_PROSE = re.compile(r"(?<=[^\s>])\s[\s>]*+(?:https?://|(?!\S{0,40}?(?:[a-z0-9][A-Z]|[A-Za-z][0-9])))")


def pack(data: str) -> str:
    squeezed = zlib.compress(data.encode(errors="replace"), 9)
    groups = [squeezed[start : start + _GROUP_BYTES] for start in range(0, len(squeezed), _GROUP_BYTES)]
    digits = "".join(
        _in_digits(int.from_bytes(group.ljust(_GROUP_BYTES, b"\0")), _GROUP_DIGITS) for group in groups
    )
    return _VERSION + _in_digits(len(digits), _LENGTH_DIGITS) + digits


def find_link(text: str) -> str | None:
    """The fragment within a message, rejoined if a mail program has wrapped it. What follows may hang on."""
    match = _LINK.search(text)
    if not match:
        return None
    prefix, packed = match.groups()
    rejoined = prefix + _unwrapped(packed)
    # Only unpacking tells a wrapped link's short last line from a word after one that is cut off.
    if (prose := _PROSE.search(packed, 0, MOST_UNPACKED)) and _is_damaged(rejoined):
        return prefix + _unwrapped(packed[: prose.start()])
    return rejoined


def _unwrapped(packed: str) -> str:
    """A mail program wraps a link, and a reply quotes each of its lines."""
    return "".join(packed.replace("\n>", "\n").split())


def _is_damaged(fragment: str) -> bool:
    try:
        unpack(fragment)
    except BadInputError as error:
        return error.reason == DAMAGED
    return False


def unpack(fragment: str) -> object:
    prefix, _sign, packed = fragment.partition("=")
    if len(packed) > 2 * MOST_UNPACKED:
        raise BadInputError(_TOO_LARGE)
    inflater = zlib.decompressobj()
    try:
        squeezed = _from_base64(packed) if f"{prefix}=" == TAKE else _from_digits(packed)
        unpacked = inflater.decompress(squeezed, MOST_UNPACKED + 1)
    except (zlib.error, OverflowError) as error:
        raise BadInputError(DAMAGED) from error
    if len(unpacked) > MOST_UNPACKED:
        raise BadInputError(_TOO_LARGE)
    if not inflater.eof:
        raise BadInputError(_CUT_OFF if f"{prefix}=" == TAKE else DAMAGED)
    return read_json(unpacked.decode(errors="replace"))


def _from_base64(packed: str) -> bytes:
    digits = re.split(r"[^\w-]", packed, maxsplit=1, flags=re.ASCII)[0]
    return a2b_base64(
        digits[: len(digits) - (len(digits) % 4 == 1)].translate(str.maketrans("-_", "+/")) + "=="
    )


def _from_digits(packed: str) -> bytes:
    digits = re.split(r"[^0-9A-Za-z]", packed, maxsplit=1)[0]
    if digits[:1] > _VERSION and digits[0].isdigit():
        raise BadInputError(_("A newer version of Scarbook made this link. Update to open it."))
    start = 1 + _LENGTH_DIGITS
    length = _number(digits[1:start])
    if len(digits) >= start and (digits[0] != _VERSION or length % _GROUP_DIGITS):
        raise BadInputError(DAMAGED)
    if len(digits) < start + length:
        # A link goes on to its full length after a stray sign. An address bar writes a space as %20.
        goes_on = re.search("[0-9A-Za-z]", packed.partition("%20")[0][start + length - 1 :])
        raise BadInputError(DAMAGED if goes_on else _CUT_OFF)
    groups = (digits[at : at + _GROUP_DIGITS] for at in range(start, start + length, _GROUP_DIGITS))
    return b"".join(_number(group).to_bytes(_GROUP_BYTES) for group in groups)


def _in_digits(number: int, width: int) -> str:
    digits = ""
    for _place in range(width):
        number, last = divmod(number, len(_DIGITS))
        digits = _DIGITS[last] + digits
    return digits


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number

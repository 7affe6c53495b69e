"""Reading a table as people copy it from a forum, a wiki, a spreadsheet or a book."""

import csv
import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import Literal, NamedTuple

from scarbook.editor.words import _
from scarbook.gamefile import limits
from scarbook.gamefile.formulas.functions import D66
from scarbook.play.forms.typed import BadInputError

_NUMBER = r"[0-9]{1,3}"
_RESULT = re.compile(
    rf"(?i)[(\[#]?(?P<under>(?:≤|<=|up to|bis|до) ?)?(?P<low>{_NUMBER})"
    rf"(?: ?(?:[-‐‑‒–—―−~/]|--|\.\.\.?|…|to|bis|or|,) ?(?P<high>{_NUMBER})(?![^\W_]|%))?"
    r"(?P<over> ?\+(?![0-9])| (?:or|and) (?:more|higher|above|up)"
    r"| oder (?:mehr|höher)| (?:и|или) (?:больше|выше))?"
    r"(?P<less> (?:or|and) (?:less|lower|below)| oder weniger| (?:и|или) (?:меньше|ниже))?"
    r"(?:[.:)\]=]+(?![0-9]) *|[-–—](?=[^\W\d])|\s+|$)(?:[-–—:=] +)?(?P<rest>.*)"
)
_TAGS = (
    "b|i|u|s|em|strong|span|font|color|size|url|a|center|left|right|quote|spoiler|code|indent|sup|thead|tbody"
)
_MARKUP = [
    (r"(?i)[\[<]t[dh](?:[= ][^\]>]*)?[\]>]\s*", ""),
    (r"(?i)[\[<]/t[dh][\]>]\s*", "\t"),
    (r"(?i)[\[<](?:/?(?:tr|table|list|[ou]l|li|p|div|br ?/?|h[1-6r])(?:[= ][^\]>]*)?|\*)[\]>]", "\n"),
    (rf"(?i)[\[<]/?(?:{_TAGS})(?:[= ][^\]>]*)?[\]>]", ""),
    (r"\[([^\]\n]*)\]\(https?:[^)\n]*\)", r"\1"),
    (r"(?m)^(?:> ?)*(?: *[-*•◦▪] +|#+ )?", ""),
    (r"\*\*+|__+|`+|[\u200b\u200e\u200f\ufeff\xad]", ""),
    (r"(?<![\w*])[*_]([^\s*_][^*_\n]*)[*_](?![\w*])", r"\1"),
    (r"\\([^\w\s])", r"\1"),
    (r"[^\S\t\n]", " "),
    (r"(?m)^[-=:|+_ \t]+$", ""),
]
_DICE = re.compile(r"(?i)(?<!\w)([0-9]?)[dwкд]([0-9]{1,3}|%)(?!\w)")
_HEADING = re.compile(r"(.{3,60}?)(?:[.:]|(?<=[!?])| [-–—]) +(\S.*)")
_DATE = re.compile(
    r"(?i)[0-9]{1,2}[-. ]+(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
    r"|[0-9]+([-./])[0-9]+\1[0-9]+"
)
_LONGEST_PASTE = 100_000


class Row(NamedTuple):
    low: int
    high: int
    text: str
    about: str = ""
    is_open: bool = False

    @property
    def roll(self) -> str:
        return (
            f"{self.low}+"
            if self.is_open
            else str(self.low)
            if self.low == self.high
            else f"{self.low}-{self.high}"
        )


class Pasted(NamedTuple):
    """``left_out`` are the lines around the rows, such as a title."""

    rows: list[Row]
    dice: str
    left_out: list[str]


def read_table(pasted: str) -> Pasted:
    r"""Raises ``BadInputError``.

    >>> table = read_table("d6 | Wound\n1–4 | Bruise\n5–6 | **Limp.** Half speed")
    >>> table.dice, [(row.roll, row.text, row.about) for row in table.rows], table.left_out
    ('1d6', [('1-4', 'Bruise', ''), ('5-6', 'Limp', 'Half speed')], ['d6 Wound'])
    """
    if len(pasted) > _LONGEST_PASTE:
        raise BadInputError(_("This is too long for one table."))
    lines = _results_first(list(_cells(pasted)))
    if any(_DATE.fullmatch(cells[0]) for cells in lines if len(cells) > 1):
        raise BadInputError(_("A spreadsheet has turned some results into dates. Type them as 1-3 again."))
    results = [found for cells in lines if cells and (found := _RESULT.fullmatch(cells[0]))]
    # In a plain list, one line may well begin with a number.
    if len(results) > 1 or (results and (results[0]["high"] or int(results[0]["low"]) == 1)):
        rows, left_out = _numbered(lines)
        # Markdown counts by itself.
        if all(one[:2] == (1, 1) for one in rows):
            rows = [one._replace(low=place, high=place) for place, one in enumerate(rows, 1)]
    else:
        left_out = [" ".join(cells) for cells in lines if cells][:1]
        left_out = [one for one in left_out if _DICE.search(one) or one.endswith(":")]
        listed = [cells for cells in lines if cells][len(left_out) :]
        rows = [Row(place, place, "\t".join(cells)) for place, cells in enumerate(listed, 1)]
    if not rows:
        raise BadInputError(_("Put each result on a line of its own."))
    if len(rows) > limits.ENTRIES:
        raise BadInputError(_("This is too long for one table."))
    rows = [_worded(one) for one in sorted(rows)]
    return Pasted(rows, _dice_of(rows, " ".join(left_out)), left_out)


def _cells(pasted: str) -> Iterator[list[str]]:
    """An empty line has none."""
    text = "\n".join(pasted.splitlines())
    text = re.sub(r"(?is)[\[<]td[^\]>]*[\]>].{0,2000}?[\[<]/td[\]>]", lambda cell: _in_a_line(cell[0]), text)
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    lines = [unescape(line).replace("\xa0", " ").strip(" ") for line in text.split("\n")]
    for delimiter in "\t;,":
        # A spreadsheet's rows begin with a result and the delimiter.
        if any(re.match(rf'"?[0-9][-–0-9+ ]*"?{delimiter}(?![0-9]+ )', line) for line in lines):
            # A quote that opens no whole cell is only a quote.
            is_quoted = not re.search(rf'(?m)(?:^|{delimiter})"(?!(?:[^"]|"")*"(?:{delimiter}|$))', text)
            quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
            read = csv.reader((line + "\n" for line in lines), delimiter=delimiter, quoting=quoting)
            yield from ([" ".join(one.split()) for one in cells if one.strip()] for cells in read)
            return
    for line in lines:
        yield [" ".join(one.split()) for one in re.split(r"[\t|]", line) if one.strip()]


def _results_first(lines: list[list[str]]) -> list[list[str]]:
    """Where another column than the first holds the results, under one line of headings at most."""

    def is_result(cells: list[str], column: int) -> bool:
        return bool(column < len(cells) and (found := _RESULT.fullmatch(cells[column])) and not found["rest"])

    rows = [cells for cells in lines if len(cells) > 1][1:]
    column = next((at for at in range(8) if rows and all(is_result(cells, at) for cells in rows)), 0)
    if not column or all(_RESULT.fullmatch(cells[0]) for cells in rows):
        return lines
    return [[*cells[column : column + 1], *cells[:column], *cells[column + 1 :]] for cells in lines]


def _in_a_line(cell: str) -> str:
    return re.sub(r"(?i)\n|</?(?:p|div|br ?/?)>", " ", cell)


def _numbered(lines: list[list[str]]) -> tuple[list[Row], list[str]]:
    """A line without a result goes on with the row above it, unless it stands apart after the last one."""
    rows: list[Row] = []
    left_out: list[str] = []
    last = max(place for place, cells in enumerate(lines) if cells and _RESULT.fullmatch(cells[0]))
    has_ended = False
    for place, cells in enumerate(lines):
        found = cells and _RESULT.fullmatch(cells[0])
        # Words may begin with a number too.
        if found and not (rows and not rows[-1].text and found["rest"]):
            rows += _rows_in(cells)
        elif not cells:
            has_ended |= place > last and bool(rows and rows[-1].text)
        elif not rows or has_ended:
            left_out.append(" ".join(cells))
        else:
            joint = " " if cells[0][0].islower() or cells[0][0].isdigit() else "\t"
            rows[-1] = rows[-1]._replace(text=(rows[-1].text + joint + "\t".join(cells)).strip())
    return rows, left_out


def _rows_in(cells: list[str]) -> Iterator[Row]:
    """A long table is often printed in two halves, side by side."""
    results = [_RESULT.fullmatch(one) for one in cells]
    in_pairs = len(cells) % 2 == 0 and all(one and not one["rest"] for one in results[::2])
    width = 2 if in_pairs else len(cells)
    for start in range(0, len(cells), width):
        found = results[start]
        assert found
        low, high = int(found["low"]), int(found["high"] or found["low"])
        # Dice show 100 as 00, and 10 as 0.
        if found["high"] and not high:
            high = 10 ** len(found["high"])
        if found["low"] == "00" and not found["high"]:
            low = high = 100
        low = min(low, 1) if found["under"] or found["less"] else low
        text = "\t".join(filter(None, [found["rest"], *cells[start + 1 : start + width]]))
        yield Row(low, high, text, is_open=bool(found["over"]))


def _worded(row: Row) -> Row:
    """A first column or a short first sentence is the wound's name, and the rest says what it means."""
    text, *more = row.text.translate(str.maketrans("{}", "()")).split("\t")
    if not more and (split := _HEADING.fullmatch(text)):
        text, more = split[1], [split[2]]
    about = ", ".join(more) if all(len(one) < 30 for one in more) else " ".join(more)
    if not text:
        raise BadInputError(_("The row {roll} has no words.", roll=row.roll))
    if max(len(text), len(about)) > limits.LABEL_LENGTH:
        too_long = _("The row {roll} is too long. Shorten it to {n} characters.")
        raise BadInputError(too_long(roll=row.roll, n=limits.LABEL_LENGTH))
    return row._replace(text=text.rstrip(".:") if about else text, about=about)


def _dice_of(rows: list[Row], heading: str) -> str:
    low, high = rows[0].low, rows[-1].high
    is_d66 = (low, high) == (11, 66) and all(one.low in D66 and one.high in D66 for one in rows)
    for row in rows:
        if row.high < row.low:
            raise BadInputError(_("The row {roll} runs backwards.", roll=row.roll))
    for one, other in pairwise(rows):
        following = next(n for n in (*D66, 67) if n > one.high) if is_d66 else one.high + 1
        if other.low < following or one.is_open:
            raise BadInputError(_("The rows {one} and {other} overlap.", one=one.roll, other=other.roll))
        if other.low > following:
            raise BadInputError(_("There is no row for a roll of {n}.", n=following))
    if is_d66:
        return "d66"
    for size, sides in ((int(n or 1), 100 if s == "%" else int(s)) for n, s in _DICE.findall(heading)):
        if low <= size and (size * sides == high or rows[-1].is_open):
            return f"{size}d{sides}"
    if low > 1 and high % low == 0 and high > low:
        return f"{low}d{high // low}"
    return f"1d{max(2, high - low + 1)}" + (f"{low - 1:+}" if low != 1 else "")

"""A table's rows, sorted out: under which header each stands, and which are no characters."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scarbook.play.characters.commands import MOST_CHARACTERS
from scarbook.play.forms.typed import BadInputError
from scarbook.saves.tables.cells import Row, too_large
from scarbook.saves.tables.greetings import greetings_below, is_like_a_greeting
from scarbook.saves.tables.headings import Sides, headings_in_a_list, is_heading, is_total, side_named_by
from scarbook.saves.tables.layout import is_header, keys_of, side_words
from scarbook.saves.tables.spellings import NOTHING, TOTALS, folded, words_of
from scarbook.words import _

MOST_PARTS = 20
_MOST_ROWS = 5000
_MOST_WORDS_IN_A_NAME = 4
_UNTICKED = {"false", "falsch", "ложь", "0", *NOTHING}
# A colon, markup or a year. "#7" is a numbered extra.
_NOTE_MARK = re.compile(r":|^(?!#[0-9]+$)[#*=(\[`-]|[0-9]{4}")

Kind = Literal["character", "name", "aside", "spare"]


class Line(NamedTuple):
    """``side`` is what the headings above it have said, or are assumed to."""

    row: Row
    kind: Kind
    side: str | None
    is_side_assumed: bool


@dataclass
class Part:
    """One table of several. ``keys`` are the known columns by position, and can be assigned by hand.

    ``titles`` are the numbers of those ``rows`` that stand over a later header. ``above`` are the rows over
    its own header that belong to no table.
    """

    header: Row
    keys: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    titles: set[int] = field(default_factory=set)
    above: list[Row] = field(default_factory=list)

    @property
    def is_list(self) -> bool:
        """Without a column for a stat, a name alone is all that a character needs."""
        return set(self.keys.values()) <= {"name", "side", "notes"}

    @property
    def positions(self) -> list[int]:
        return sorted({*self.header.cells, *self.keys, *(one for row in self.rows for one in row.cells)})


def split(grid: Iterable[Row], header: Row, known: Mapping[str, str]) -> tuple[list[Row], list[Part]]:
    """The rows above the first header, and the tables from there on."""
    above, parts = [], [Part(header, keys_of(header, known))]
    for row in grid:
        part = parts[-1]
        if row.number < header.number:
            above.append(row)
        elif row.number == header.number:
            continue
        elif row.cells == part.header.cells:
            _mark_title(part, row, known)
        elif _names_the_name(row, part, known) and is_header(row, known) and not _has_a_side(row, part):
            if len(parts) == MOST_PARTS:
                raise too_large(row.number)
            _mark_title(part, row, known)
            parts.append(Part(row, keys_of(row, known)))
        else:
            part.rows.append(row)
            if len(part.rows) > _MOST_ROWS:
                raise too_long()
    parts[0].above = above
    return above, parts


def _names_the_name(row: Row, part: Part, known: Mapping[str, str]) -> bool:
    """By a word for it, or as the table above does: with "Handle", or with an empty corner."""
    return any(
        key == "name" and row.cells.get(position) == part.header.cells.get(position)
        for position, key in part.keys.items()
    ) or any(known.get(folded(cell)) == "name" for cell in row.cells.values() if not cell[0].isdigit())


def _has_a_side(row: Row, part: Part) -> bool:
    """A character can be called Name, but then has a side where a header has its word for that."""
    return any(
        key == "side" and folded(row.cells.get(position, "")) in side_words()
        for position, key in part.keys.items()
    )


def _mark_title(part: Part, next_header: Row, known: Mapping[str, str]) -> None:
    """A lone cell is a title if it touches the next header, or is set off from the rows above it."""
    if not part.rows or not (last := part.rows[-1]).lone_cell or _kind(last, part, known) == "spare":
        return
    is_set_off = len(part.rows) > 1 and last.number > part.rows[-2].number + 1
    touches = last.number + 1 == next_header.number
    # A list may only have repeated its header, as on a new page.
    goes_on = len(part.header.cells) == 1 or (part.is_list and next_header.cells == part.header.cells)
    names_a_side = is_heading(last.lone_cell) and side_named_by(last.lone_cell)
    if (is_set_off and touches) if goes_on and not names_a_side else (is_set_off or touches):
        part.titles.add(last.number)


def sorted_out(
    part: Part, sides: Sides, known: Mapping[str, str], is_left_out: Callable[[Row, Kind], bool]
) -> list[Line]:
    """Moves ``sides`` on to the table's end. Raises ``BadInputError`` if there are too many characters."""
    for row in part.above:
        sides.pass_heading(row, is_title=True)
    sides.pass_header()
    lines, characters = [], 0
    asides = part.titles | greetings_below(part.rows, part.header, part.keys, is_list=part.is_list)
    if part.is_list:
        asides |= headings_in_a_list(part.rows, sides.current)
    for row in part.rows:
        kind = "aside" if row.number in asides else _kind(row, part, known)
        if is_left_out(row, kind) and (kind == "aside" or side_named_by(row.lone_cell)):
            sides.pass_heading(row, is_title=row.number in part.titles)
        elif kind != "spare":
            sides.pass_character()
        lines.append(Line(row, kind, sides.current, sides.is_assumed))
        characters += kind in {"character", "name"}
        if characters > MOST_CHARACTERS:
            raise too_long()
    return lines


def too_long() -> BadInputError:
    return BadInputError(_("The roster is too long. Characters allowed: {limit}.", limit=MOST_CHARACTERS))


def _kind(row: Row, part: Part, known: Mapping[str, str]) -> Kind:
    cells = {key: row.cells[position] for position, key in part.keys.items() if position in row.cells}
    name = cells.get("name", "")
    if not name:
        is_blank = all(cell.casefold() in _UNTICKED for cell in cells.values())
        is_counted = all(
            cell.casefold() in _UNTICKED or cell.rstrip(".").isdigit() for cell in row.cells.values()
        )
        return (
            "spare"
            if is_blank and is_counted
            else "aside"
            if len(row.cells) == 1 or not cells
            else "character"
        )
    if len(row.cells) > 1:
        # A side marks a character who is called Total. "Total damage" and "Average Joe" stay in doubt.
        is_in_doubt = "side" not in cells and TOTALS.intersection(words_of(name))
        return ("aside" if is_total(name, known) else "name") if is_in_doubt else "character"
    if part.header.width > 1 and not row.width:
        return "aside"
    if _is_unlike_a_name(name) or is_total(name, known):
        return "name" if part.is_list else "aside"
    return (
        "name"
        if len(part.header.cells) > 1 or len(part.keys) > 1 or is_like_a_greeting(name)
        else "character"
    )


def _is_unlike_a_name(cell: str) -> bool:
    words = words_of(cell)
    is_prose = not 0 < len(words) <= _MOST_WORDS_IN_A_NAME or (len(words) > 1 and cell.islower())
    return is_prose or bool(_NOTE_MARK.search(cell)) or is_heading(cell)

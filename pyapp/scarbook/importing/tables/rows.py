"""One row as a character: its cells as the game's own form takes them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from scarbook.importing.tables.attacks import read_attacks
from scarbook.importing.tables.cells import Row, plain_number
from scarbook.importing.tables.columns import NOTHING, SIDE, SWITCH, by_spelling, columns_for, folded
from scarbook.importing.tables.parts import Part
from scarbook.importing.workbooks import NO_VALUE
from scarbook.play.characters.creatures import hit_points_in
from scarbook.play.forms.notation import read_pool
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import Arrival, Column, RefusedValueError, arrive
from scarbook.play.importing.given import LEFT_OUT, Given
from scarbook.play.party import AnyCharacter, AnyParty, Side
from scarbook.words import LANGUAGES, Text, _, listed, render

_OUT_OF = re.compile(r"([0-9]{1,4}) ?/ ?([0-9]{1,4})")
_WITH_AN_ASIDE = re.compile(r"([0-9]{1,4}) ?\(([^()]{1,60})\)")


class GoodRow(NamedTuple):
    """Only a bestiary keeps ``hit_dice``."""

    character: AnyCharacter
    remarks: Sequence[Text]
    hit_dice: str

    @property
    def arrival(self) -> Arrival:
        return Arrival(self.character, self.remarks)


class BadRow(NamedTuple):
    """``position`` is the cell to blame, if one is."""

    reason: Text
    position: int | None


class Sides(NamedTuple):
    """What the user has picked, if anything. The row's own cell counts after the first, before the second."""

    of_row: str | None
    of_table: str | None


def read_row(row: Row, part: Part, party: AnyParty, sides: Sides) -> tuple[GoodRow | BadRow, list[int]]:
    """The second result is the positions of the extras that were left out for their values."""
    columns = columns_for(party.rules)
    unread: dict[int, Text] = {}
    while isinstance(result := _read_cells(row, part, party, sides), BadRow):
        position = result.position
        if position is None or position not in row.cells or not columns[part.keys[position]].is_extra:
            return result, list(unread)
        unread[position] = LEFT_OUT(cause=result.reason)
        row = row._replace(cells={other: cell for other, cell in row.cells.items() if other != position})
    return result._replace(remarks=[*result.remarks, *unread.values()]), list(unread)


def _read_cells(row: Row, part: Part, party: AnyParty, sides: Sides) -> GoodRow | BadRow:
    columns = columns_for(party.rules)
    if not part.layout.in_columns and (problem := _too_wide(row, part, columns)):
        return BadRow(problem, None)
    given, remarks, hit_dice = {}, _swallowed_rows(row, part), ""
    for position, key in part.keys.items():
        cell, column = Given(row.cells.get(position), part.place_of(row, position)), columns[key]
        if column.kind == "whole":
            out_of = _OUT_OF.fullmatch(str(cell.value))
            aside = None if column.is_extra else _WITH_AN_ASIDE.fullmatch(str(cell.value))
            if both := out_of or aside:
                cell = cell._replace(value=both[2 if out_of and column.is_maximum else 1])
                remark = _("{column}: “{cell}” is read as {n}")
                remarks.append(remark(column=column.label, cell=both[0], n=str(cell.value)))
            if aside and hit_points_in({key: 0}):
                hit_dice = _dice_in(aside[2])
        try:
            given[key] = cell._replace(value=_answer(cell, column))
        except BadInputError as error:
            return BadRow(error.reason, position)
    attacks, dice = (
        Given(None) if key in party.rules.importer.columns else given.pop(key, Given(None))
        for key in ("attacks", "hit_dice")
    )
    if (written := _text_of(dice)) and not (hit_dice := _dice_in(written)):
        problem = _("There is no die in this. Write dice like this: {example}", example="2d8+2")
        return BadRow(dice.refused(problem).reason, part.position_of("hit_dice"))
    own = given.pop("side", Given(None)).value
    named = sides.of_row or own or sides.of_table
    implied = party.rules.importer.side_of({key for key, one in given.items() if one.found})
    side: Side = "enemy" if (named or implied) == "enemy" else "player"
    if not named:
        remarks.append(_("No side is given, so assumed: {side}", side=SIDE.choices[side][0]))
    try:
        arrival = arrive(party, side, given)
    except RefusedValueError as error:
        return BadRow(error.reason, part.position_of(error.key))
    saved, unread = read_attacks(party, _text_of(attacks))
    character = replace(arrival.character, attacks=saved)
    return GoodRow(character, [*arrival.remarks, *remarks, *unread], hit_dice)


def _text_of(cell: Given) -> str:
    return str(cell.value) if cell.found and str(cell.value).casefold() not in NOTHING else ""


def _dice_in(written: str) -> str:
    try:
        return "".join(written.split()) if read_pool(written) else ""
    except BadInputError:
        return ""


def _swallowed_rows(row: Row, part: Part) -> list[Text]:
    """Two stray quotes make one cell of all that lies between them."""
    later = (line for cell in row.cells.values() for line in cell.split("\n")[1:])
    delimiters = part.header.width - 1
    if delimiters > 0 and any(line.count(part.layout.delimiter) >= delimiters for line in later):
        return [_("A cell here seems to hold another row. Look for a stray quotation mark.")]
    return []


def _too_wide(row: Row, part: Part, columns: Mapping[str, Column]) -> Text | None:
    """An unquoted delimiter, such as a decimal comma, moves every later value into the wrong column."""
    if not 0 < part.header.width < row.width:
        return None
    delimiter = part.layout.delimiter
    splits_a_half = delimiter == "," and any(
        columns[key].kind == "decimal" and row.cells.get(position + 1) in {"5", "50"}
        for position, key in part.keys.items()
    )
    if not splits_a_half and max(row.cells) < part.header.width:
        return None
    problem = _("Row {row} has more cells than the header. Put quotes around a value with “{sign}” in it.")
    return problem(row=row.number, sign=delimiter.replace("\t", "⇥"))


def _answer(cell: Given, column: Column) -> object:
    """A cell as the form's field takes it."""
    text = cell.value
    if isinstance(text, str) and text.startswith(NO_VALUE):
        problem = _(
            "Cell {cell} holds a formula with no stored value. "
            "Type the value, or open the workbook in a spreadsheet and save it again."
        )
        raise Given(None, cell.place).refused(problem(cell=text.removeprefix(NO_VALUE)))
    if not isinstance(text, str) or column.kind == "text":
        return text
    if text.casefold() in NOTHING:
        return None
    if column.kind == "switch":
        for answer, words in SWITCH.items():
            spellings = (render(word, language).casefold() for word in words for language in LANGUAGES)
            if str(cell.number).casefold() in spellings:
                return answer
        raise cell.refused(_("Write yes or no."))
    if column.kind == "choice":
        if choice := by_spelling(column.choices).get(folded(text)):
            return choice
        choices = listed(words[0] for words in column.choices.values())
        raise cell.refused(_("Write one of these: {choices}", choices=choices))
    return text if column.kind == "code" else plain_number(text)

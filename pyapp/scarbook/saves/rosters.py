"""A party's characters as the rows of a spreadsheet: stats only, without what has happened in play."""

from collections.abc import Sequence

from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import Arrival, Column, Stat, arrive, spelled
from scarbook.play.importing.given import Given
from scarbook.play.party import AnyCharacter, AnyParty, Side
from scarbook.saves.decoding import WHICH_SPELLING, decode
from scarbook.saves.tables.cells import written
from scarbook.saves.tables.reading import read_table
from scarbook.saves.tables.spellings import (
    SIDE,
    SWITCH,
    columns_for,
)
from scarbook.saves.tables.workbooks import is_zip, read_sheets
from scarbook.words import Joined, Text, listed, render

_SIDES: tuple[Side, ...] = ("player", "enemy")


def read_roster(data: bytes | str, party: AnyParty, encoding: str | None = None) -> list[Arrival]:
    """Of a workbook, the first sheet. Raises ``BadInputError``, naming the row and the cause.

    Remarks on the whole file go with the first character.
    """
    sheet, doubts = "", []
    if isinstance(data, bytes) and is_zip(data):
        sheet, data = next(iter(read_sheets(data).items()))
    elif isinstance(data, bytes):
        data, _found, spellings = decode(data, encoding)
        if spellings and not encoding:
            doubts = [Joined([WHICH_SPELLING, listed(spellings.values())], " ")]
    reading = read_table(Form({}), data, party, sheet)
    if reading.problem:
        raise BadInputError(reading.problem)
    first, *others = reading.arrivals
    return [first._replace(remarks=[*first.remarks, *reading.remarks, *doubts]), *others]


def write_roster(party: AnyParty, language: str) -> str:
    return _write(party, party.characters, language)


def roster_template(party: AnyParty, language: str) -> str:
    return _write(party, _examples(party, language), language)


def _examples(party: AnyParty, language: str) -> list[AnyCharacter]:
    names = {side: Given(f"{render(SIDE.choices[side][0], language)} 1") for side in _SIDES}
    return [arrive(party, side, {"name": name}).character for side, name in names.items()]


def _stats(party: AnyParty, character: AnyCharacter) -> dict[str, Stat]:
    stats = party.rules.importer.row(party, character.sheet)
    return {"name": character.name, "side": character.side, **stats, "notes": character.notes}


def _keys_written(party: AnyParty, characters: Sequence[AnyCharacter]) -> list[str]:
    """The template's columns, and any rare one that a character needs."""
    used = {key for one in (*_examples(party, "en"), *characters) for key in _stats(party, one)}
    return [key for key in columns_for(party.rules) if key in used]


def _write(party: AnyParty, characters: Sequence[AnyCharacter], language: str) -> str:
    columns, keys = columns_for(party.rules), _keys_written(party, characters)
    grid: list[Sequence[str | float]] = [[columns[key].label.render(language) for key in keys]]
    for stats in (_stats(party, character) for character in characters):
        grid.append([_shown(columns[key], stats[key], language) if key in stats else "" for key in keys])
    return written(grid, language)


def _shown(column: Column, stat: Stat, language: str) -> str | float:
    if column.kind == "switch":
        return render(SWITCH[bool(stat)][0], language).lower()
    shown = spelled(column, stat)
    return shown.render(language) if isinstance(shown, Text) else shown

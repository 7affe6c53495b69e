"""A table as characters, with a form in which its columns are assigned and its bad cells mended."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from scarbook.play.characters.commands import MOST_CHARACTERS
from scarbook.play.forms.form import NOTES_LIMIT, Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import Arrival
from scarbook.play.importing.given import Given, shortened
from scarbook.play.party import AnyParty
from scarbook.play.progress import counted
from scarbook.rules import GAMES, rule_set
from scarbook.saves.tables.cells import Row, rows, tidied
from scarbook.saves.tables.headings import Sides, side_named_by
from scarbook.saves.tables.layout import Layout, find_layout, foreign_headers, keys_of, known_words
from scarbook.saves.tables.parts import Kind, Line, Part, sorted_out, split, too_long
from scarbook.saves.tables.rows import BadRow, place_of, read_row
from scarbook.saves.tables.spellings import columns_for
from scarbook.saves.tables.turned import split_turned
from scarbook.widgets import text
from scarbook.words import Joined, Text, Words, _, dotted, listed

_LEFT_OUT = "none"
_MOST_COLUMNS = 60
_MOST_TO_MEND = 20


@dataclass
class Reading:
    """``problem`` is the first one. ``is_mendable`` says that the form shows it at a field of its own."""

    arrivals: list[Arrival] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    problem: Text | None = None
    is_mendable: bool = False


def read_table(form: Form, written: str, party: AnyParty, sheet: str = "") -> Reading:
    """``sheet`` is its name in a workbook. Raises ``BadInputError`` only for what no answer could mend."""
    written, known = tidied(written), known_words(party.rules)
    layout = find_layout(written, party.rules)
    if layout.header is None or (not layout.known and len(layout.header.cells) < 2):
        raise BadInputError(no_header(party))
    start = len(form.widgets)
    with form.folded(_("Assign the columns")):
        layout, header = _ask_layout(form, written, party, layout)
        if layout.in_columns:
            strays, outside, parts = split_turned(rows(written, layout.delimiter), header, known)
        else:
            strays, (outside, parts) = [], split(layout.grid(written), header, known)
        for number, part in enumerate(parts):
            _drop_spare_extras(part, party)
            _ask_columns(form, number, part, party)
    form.widgets[start:start] = [text(_assignments(part, party), "muted") for part in parts]
    if problem := next(filter(None, (_unusable(form, part, party) for part in parts)), None):
        form.widgets[-1]["opened"] = True
        return Reading(problem=problem)
    # Player is the default anyway, and a sheet's name should not overrule what a row's columns imply.
    sides = Sides("enemy" if side_named_by(sheet) == "enemy" else None)
    reading = _read_parts(form, outside, parts, sides, layout, party)
    reading.remarks += _on_rows(strays, 0, in_columns=False)
    if foreign := next(foreign_headers(written, layout, known), None):
        advice = _("Row {row} begins a table with another delimiter. Import the tables one at a time.")
        reading.remarks.insert(0, advice(row=foreign.number))
    if header.cells and not layout.known:
        reading.remarks.append(_("Taken as the header: {place}", place=_placed(header, layout)))
    return reading


def no_header(party: AnyParty) -> Text:
    problem = _("No header with a column for the name was found. The columns are: {columns}")
    return problem(columns=_expected(party))


def _expected(party: AnyParty) -> Text:
    return listed(column.label for column in columns_for(party.rules).values())


def _ask_layout(form: Form, written: str, party: AnyParty, found: Layout) -> tuple[Layout, Row]:
    ways = {"rows": _("In rows"), "columns": _("In columns")}
    in_columns = (
        form.choice("layout", _("The characters stand"), ways, "columns" if found.in_columns else "rows")
        == "columns"
    )
    form.resets("layout", "header", *(name for name in form.answers if name.startswith("column_")))
    layout = found if in_columns == found.in_columns else find_layout(written, party.rules, in_columns)
    cells = layout.header.cells.values() if layout.header else ()
    is_data = not layout.known and any(cell.isdecimal() for cell in cells)
    usual = layout.header.number if layout.header and not is_data else 0
    label = _("The header is in column") if in_columns else _("The header is in row")
    number = form.number("header", label, 0, 9999, usual, _("0 if there is none"))
    header = next((row for row in layout.grid(written) if row.number >= number), None)
    return layout, header if header and header.number == number else Row(number, {}, 0)


def _drop_spare_extras(part: Part, party: AnyParty) -> None:
    """Of two columns for the same extra, the first counts."""
    columns, keys = columns_for(party.rules), list(part.keys.values())
    part.keys = {
        position: key
        for index, (position, key) in enumerate(part.keys.items())
        if not columns[key].is_extra or key not in keys[:index]
    }


def _ask_columns(form: Form, number: int, part: Part, party: AnyParty) -> None:
    options: dict[str, Words] = {key: column.label for key, column in columns_for(party.rules).items()}
    options[_LEFT_OUT] = _("Left out")
    for position in part.positions[:_MOST_COLUMNS]:
        name = f"column_{number}_{position}"
        key = form.peek(name, options, part.keys.get(position, _LEFT_OUT))
        example = next((shortened(row.cells[position]) for row in part.rows if position in row.cells), "")
        with form.folded(Joined([_label(part, position), options[key]], " → ")):
            form.choice(
                name, dotted(_label(part, position), example), options, part.keys.get(position, _LEFT_OUT)
            )
        part.keys[position] = key
    picked = {key for position, key in part.keys.items() if f"column_{number}_{position}" in form.answers}
    # A column that is assigned by hand takes the place of the one that was recognised.
    part.keys = {
        position: key
        for position, key in part.keys.items()
        if key != _LEFT_OUT and (key not in picked or f"column_{number}_{position}" in form.answers)
    }


def _named(row: Row) -> str:
    return f"{row.number} ({shortened(row.cells[min(row.cells)])})"


def _placed(row: Row, layout: Layout) -> Text:
    if layout.in_columns:
        return _("column {column}", column=_named(row))
    return _("row {row}", row=_named(row))


def _label(part: Part, position: int) -> str:
    return shortened(part.header.cells.get(position, f"#{position + 1}"))


def _assignments(part: Part, party: AnyParty) -> Text:
    columns = columns_for(party.rules)
    return listed(
        Joined([_label(part, position), columns[key].label], " → ")
        for position, key in sorted(part.keys.items())
    )


def _unusable(form: Form, part: Part, party: AnyParty) -> Text | None:
    keys = list(part.keys.values())
    if "name" not in keys:
        return no_header(party)
    for position, key in part.keys.items():
        if keys.count(key) > 1:
            cell = Given(_label(part, position), _("Row {row}", row=part.header.number))
            return cell.refused(_("Another column is for the same value. Leave one of them out.")).reason
    is_by_hand = any(name.startswith("column_") for name in form.answers)
    if is_by_hand or any(key in party.rules.importer.columns for key in keys):
        return None
    for rules in map(rule_set, GAMES):
        if len(rules.importer.columns.keys() & keys_of(part.header, known_words(rules)).values()) > 1:
            problem = _(
                "Row {row} names no stat of these rules, but those of: {game}. The columns are: {columns}"
            )
            return problem(row=part.header.number, game=rules.title, columns=_expected(party))
    return None


def _read_parts(
    form: Form, outside: list[Row], parts: Sequence[Part], sides: Sides, layout: Layout, party: AnyParty
) -> Reading:
    reading, left_out, spare = Reading(), list(outside), 0
    for part in parts:
        lines = sorted_out(part, sides, known_words(party.rules), partial(_is_left_out, form))
        taken = []
        for line in counted(lines):
            arrival = None if line.kind == "spare" else _ask_row(form, line, part, layout, party, reading)
            if arrival:
                reading.arrivals.append(arrival)
                taken.append(line.row)
            elif line.kind == "spare":
                spare += 1
            elif _is_left_out(form, line.row, line.kind):
                left_out.append(line.row)
        filled = {position for row in taken for position in row.cells}
        if unknown := [_label(part, position) for position in sorted(filled - part.keys.keys())]:
            reading.remarks.append(_("Columns left out: {columns}", columns=listed(unknown)))
    if len(reading.arrivals) > MOST_CHARACTERS:
        raise too_long()
    if not reading.arrivals and not reading.problem:
        reading.problem = _why_nobody(parts[0].header, left_out[len(outside) :])
    reading.remarks += _on_rows(left_out, spare, in_columns=layout.in_columns)
    return reading


def _why_nobody(header: Row, left_out: Sequence[Row]) -> Text:
    if not left_out:
        return _("Row {row} is the header, but no row below it has stats.", row=header.number)
    problem = _("No character remains once these are left out: {rows}")
    return problem(rows=listed(map(_named, left_out[:_MOST_TO_MEND])))


def _on_rows(left_out: Sequence[Row], spare: int, *, in_columns: bool) -> Iterator[Text]:
    lone = listed(map(_named, left_out[:MOST_CHARACTERS]))
    if left_out and in_columns:
        yield _("Columns left out: {columns}", columns=lone)
    elif left_out:
        yield _("Rows left out as headings, notes or totals: {rows}", rows=lone)
    if spare := spare + max(0, len(left_out) - MOST_CHARACTERS):
        yield _("Further rows without a character: {n}", n=spare)


def _is_left_out(form: Form, row: Row, kind: Kind) -> bool:
    return form.answers.get(f"skip_{row.key}", kind == "aside") is True


def _ask_row(
    form: Form, line: Line, part: Part, layout: Layout, party: AnyParty, reading: Reading
) -> Arrival | None:
    """A row gets fields only where it is in doubt, has a bad cell, or had one."""
    row, skip = line.row, f"skip_{line.row.key}"
    has_room = sum(name.startswith("skip_") for name in form.fields) < _MOST_TO_MEND + sum(
        name.startswith("skip_") for name in form.answers
    )
    mended = {
        position: name for position in part.keys if (name := f"cell_{row.key}_{position}") in form.answers
    }
    cells = {
        **row.cells,
        **{position: str(form.answers[name] or "").strip() for position, name in mended.items()},
    }
    line = line._replace(
        row=row._replace(cells={position: cell for position, cell in cells.items() if cell} or row.cells)
    )
    is_left_out = _is_left_out(form, row, line.kind)
    result, unread = (None, []) if is_left_out else read_row(line, part, layout, party)
    bad = result if isinstance(result, BadRow) else None
    if has_room:
        mended |= {position: f"cell_{row.key}_{position}" for position in unread}
    could_be_one = line.kind != "aside" or any(part.keys.get(position) == "name" for position in row.cells)
    if bad or mended or skip in form.answers or (line.kind != "character" and could_be_one and has_room):
        if bad and not has_room and reading.problem:
            return None
        if bad and bad.position is not None:
            mended[bad.position] = f"cell_{row.key}_{bad.position}"
        for position, name in () if is_left_out else mended.items():
            form.text(
                name,
                place_of(row, part, position, layout),
                row.cells.get(position, "")[: 2 * NOTES_LIMIT],
                limit=NOTES_LIMIT,
                lines=part.keys[position] == "notes",
            )
        label = _("Leave out: {place}", place=_placed(row, layout))
        doubt = _("It could be a name, a heading or a greeting.")
        is_in_doubt = len(row.cells) == 1 and not bad
        form.toggle(skip, label, default=line.kind == "aside", hint=doubt if is_in_doubt else None)
    if bad:
        form.problems[mended[bad.position] if bad.position is not None else skip] = bad.reason
        reading.problem, reading.is_mendable = reading.problem or bad.reason, True
    return result if isinstance(result, Arrival) else None

"""Every row of a roster as it will be read, with its tick, its side and a field for each bad cell."""

from scarbook.importing.tables.assigning import TOO_LONG, answers_about, ask_tables
from scarbook.importing.tables.cells import Row
from scarbook.importing.tables.columns import columns_for
from scarbook.importing.tables.parts import Part
from scarbook.importing.tables.rows import BadRow, GoodRow, Sides, read_row
from scarbook.importing.tables.ticks import unticked
from scarbook.importing.workbooks import NO_VALUE
from scarbook.play.attacks.describing import summary
from scarbook.play.characters.commands import MOST_CHARACTERS, SIDES
from scarbook.play.forms.form import NAME_LIMIT, NOTES_LIMIT, Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import spelled
from scarbook.play.importing.given import shortened
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.progress import counted
from scarbook.widgets import text
from scarbook.words import Joined, Sentences, Text, Words, _, bracketed, captioned, listed, some_of

_MOST_NAMED = 5


def read_table(form: Form, written: str, party: AnyParty, *, for_a_bestiary: bool = False) -> list[GoodRow]:
    """The ticked rows. A bad cell is a problem of the form; any other fault raises ``BadInputError``."""
    parts = ask_tables(form, written, party.rules)
    arrivals: list[GoodRow] = []
    left_out: list[str] = []
    ticked = 0
    for number, part in enumerate(counted(parts)):
        reasons = unticked(part)
        _show_header(form, part, party)
        side = (
            "enemy" if for_a_bestiary else _ask_side_of_table(form, f"side_of_table_{number}", part, reasons)
        )
        for row in counted(part.rows):
            reason, skip = reasons.get(row.number), f"skip_{row.key}"
            if form.toggle(skip, _as_written(row), default=reason is not None):
                form.as_tick(skip, [Sentences(part.place(row), _("Left out"), reason or "")])
                left_out.append(f"{row.number} ({shortened(part.cell(row, 'name')) or _as_written(row)})")
            elif (ticked := ticked + 1) > MOST_CHARACTERS and not for_a_bestiary:
                form.as_tick(skip, [part.place(row)])
                raise BadInputError(TOO_LONG)
            elif arrival := _ask_row(form, row, part, party, Sides(side if for_a_bestiary else None, side)):
                arrivals.append(arrival)
    named = some_of(left_out, _MOST_NAMED)
    if not ticked and all(row.number < part.header.number for part in parts for row in part.rows):
        problem = _("Row {row} is the header, but no row below it has stats.")
        raise BadInputError(problem(row=parts[0].header.number))
    if not ticked:
        raise BadInputError(_("No character remains once these are left out: {rows}", rows=named))
    if form.problems:
        form.warn(next(iter(form.problems.values())))
    if left_out:
        form.warn(_("Unticked, and left out ({n}): {rows}", n=len(left_out), rows=named))
    return arrivals


def answers_about_the_table(form: Form) -> list[str]:
    """What has to be forgotten when another table takes its place."""
    return answers_about(form, "column_", "cell_", "skip_", "side_", "layout", "header")


def _as_written(row: Row) -> str:
    return shortened(", ".join(row.cells.values()), 2 * NAME_LIMIT)


def _show_header(form: Form, part: Part, party: AnyParty) -> None:
    columns = columns_for(party.rules)
    meanings = listed(Joined([part.label(at), columns[key].label], " → ") for at, key in part.keys.items())
    form.show(text(captioned(part.place(part.header) if part.header.cells else "", meanings), "muted"))
    if part.header.cells and not part.layout.known:
        place = bracketed(part.place(part.header), _as_written(part.header))
        form.warn(_("Taken as the header: {place}", place=place))
    if unknown := [part.label(position) for position in part.positions if position not in part.keys]:
        named = some_of(unknown, MOST_CHARACTERS)
        form.show(text(_("Columns left out: {columns}", columns=named), "strong", "serious"))


def _ask_side_of_table(form: Form, name: str, part: Part, unticked: dict[int, Text]) -> str | None:
    """Unanswered, it leaves each row's side to the game, which may tell an enemy by its columns."""
    if sum(not part.cell(row, "side") for row in part.rows if row.number not in unticked) < 2:
        return None
    options: dict[str, Words] = {"assumed": _("As assumed"), **{str(key): SIDES[key] for key in SIDES}}
    side = form.choice(name, _("Side of those who have none"), options, "assumed")
    return None if side == "assumed" else side


def _ask_row(form: Form, row: Row, part: Part, party: AnyParty, sides: Sides) -> GoodRow | None:
    """A cell gets a field if it is bad, and keeps it once it is mended."""
    skip, side = f"skip_{row.key}", f"side_{row.key}"
    fields = {position: f"cell_{row.key}_{position}" for position in part.keys}
    mended = {
        at: str(form.answers[name] or "").strip() for at, name in fields.items() if name in form.answers
    }
    cells = {position: cell for position, cell in (row.cells | mended).items() if cell}
    has_a_say = sides.of_row is None
    sides = sides._replace(of_row=sides.of_row or form.peek(side, SIDES, "") or None)
    result, unread = read_row(row._replace(cells=cells or row.cells), part, party, sides)
    if isinstance(result, BadRow):
        form.as_tick(skip, [part.place(row)])
        form.problems[skip if result.position is None else fields[result.position]] = result.reason
    else:
        character = result.character
        form.fields[skip]["label"] = character.name
        if has_a_say:
            form.choice(side, captioned(character.name, _("Side")), SIDES, character.side)
        attacks = [Joined([one.name, summary(party, one)], ": ") for one in character.attacks]
        details: list[Words] = [
            _stats(party, character),
            *attacks,
            shortened(character.notes, 2 * NAME_LIMIT),
        ]
        form.as_tick(skip, details, result.remarks, beside=side if has_a_say else None)
    for position, name in fields.items():
        if position in mended or position in unread or name in form.problems:
            cell = row.cells.get(position, "")
            shown = "" if cell.startswith(NO_VALUE) else cell[: 2 * NOTES_LIMIT]
            is_notes = part.keys[position] == "notes"
            form.text(name, part.place_of(row, position), shown, limit=NOTES_LIMIT, lines=is_notes)
    return None if isinstance(result, BadRow) else result


def _stats(party: AnyParty, character: AnyCharacter) -> Text:
    """Its stats by their columns. A zero or a no is left out, unless the stat is essential."""
    importer = party.rules.importer
    stats = ((importer.columns[key], stat) for key, stat in importer.row(party, character.sheet).items())
    return listed(
        column.label if stat is True else Joined([column.label, spelled(column, stat)], "\u00a0")
        for column, stat in stats
        if stat or (column.essential and column.kind != "switch")
    )

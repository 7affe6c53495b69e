"""The part of the preview that says where the header is and what each column means."""

from itertools import islice

from scarbook.importing.tables.cells import rows, tidied
from scarbook.importing.tables.columns import ROSTER_WORDS, columns_for, known_words
from scarbook.importing.tables.headers import Layout, find_layout, keys_of
from scarbook.importing.tables.parts import Part, split
from scarbook.play.characters.commands import MOST_CHARACTERS
from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.importing.given import Given, shortened
from scarbook.rules import GAMES
from scarbook.words import Joined, Text, Words, _, bracketed, listed

TOO_LONG = _("The roster is too long. Characters allowed: {limit}.", limit=MOST_CHARACTERS)
_LEFT_OUT = "none"
_MOST_COLUMNS = 60
_MOST_ROWS = 2000


def ask_tables(form: Form, written: str, rules: AnyRuleSet) -> list[Part]:
    """The tables with their columns assigned. Raises ``BadInputError`` while one cannot be read."""
    written = tidied(written)
    found = find_layout(written, known_words(rules))
    if found.header is None or (not found.known and len(found.header.cells) < 2):
        raise BadInputError(_no_header(rules))
    with form.folded(_("Assign the columns")):
        layout, header = _ask_layout(form, written, rules, found)
        sheet = list(islice(rows(written, layout.delimiter), _MOST_ROWS + 1))
        parts = split(sheet, layout, header, known_words(rules))
        if max(len(sheet), sum(len(part.rows) for part in parts)) > _MOST_ROWS:
            raise BadInputError(TOO_LONG)
        for number, part in enumerate(parts):
            twin = next(one for one in parts if one.header.cells == part.header.cells)
            part.keys = _ask_columns(form, number, part, rules) if twin is part else twin.keys
    if problem := next(filter(None, (_unusable(form, part, rules) for part in parts)), None):
        form.widgets[-1]["opened"] = True
        raise BadInputError(problem)
    return parts


def _ask_layout(form: Form, written: str, rules: AnyRuleSet, found: Layout) -> tuple[Layout, int]:
    ways = {"rows": _("In rows"), "columns": _("In columns")}
    way = form.choice("layout", _("The characters stand"), ways, "columns" if found.in_columns else "rows")
    in_columns = way == "columns"
    form.resets("layout", "header", *answers_about(form, "column_", "cell_", "skip_", "side_"))
    layout = found if in_columns == found.in_columns else find_layout(written, known_words(rules), in_columns)
    cells = layout.header.cells.values() if layout.header else ()
    is_data = not layout.known and any(cell.isdecimal() for cell in cells)
    usual = layout.header.number if layout.header and not is_data else 0
    label = _("The header is in column") if in_columns else _("The header is in row")
    return layout, form.number("header", label, 0, 9999, usual, _("0 if there is none"))


def answers_about(form: Form, *prefixes: str) -> list[str]:
    return [name for name in form.answers if name.startswith(prefixes)]


def _ask_columns(form: Form, number: int, part: Part, rules: AnyRuleSet) -> dict[int, str]:
    columns = columns_for(rules)
    options: dict[str, Words] = {key: column.label for key, column in columns.items()}
    options[_LEFT_OUT] = _("Left out")
    names = {position: f"column_{number}_{position}" for position in part.positions[:_MOST_COLUMNS]}
    by_hand = {form.peek(name, options, _LEFT_OUT) for name in names.values()}
    # A column that is assigned by hand takes the place of the recognised one. Of two extras the first counts.
    keys = {
        position: key
        for position, key in part.keys.items()
        if key not in by_hand and (not columns[key].is_extra or position == part.position_of(key))
    }
    for position, name in names.items():
        label, usual = part.label(position), keys.get(position, _LEFT_OUT)
        below = (row for row in part.rows if position in row.cells and row.number > part.header.number)
        example = next((shortened(row.cells[position]) for row in below), "")
        with form.folded(Joined([label, options[form.peek(name, options, usual)]], " → ")):
            keys[position] = form.choice(name, bracketed(label, example), options, usual)
    return {position: key for position, key in sorted(keys.items()) if key != _LEFT_OUT}


def _unusable(form: Form, part: Part, rules: AnyRuleSet) -> Text | None:
    keys = list(part.keys.values())
    if "name" not in keys:
        return _no_header(rules)
    for position, key in part.keys.items():
        if keys.count(key) > 1:
            cell = Given(part.label(position), part.place(part.header))
            return cell.refused(_("Another column is for the same value. Leave one of them out.")).reason
    if answers_about(form, "column_") or any(key in rules.importer.columns for key in keys):
        return None
    for other in (ROSTER_WORDS[game] for game in GAMES):
        if len({*other["own"]} & {*keys_of(part.header, other["known"]).values()}) > 1:
            problem = _(
                "Row {row} names no stat of these rules, but those of: {game}. The columns are: {columns}"
            )
            return problem(row=part.header.number, game=other["title"], columns=_expected(rules))
    return None


def _no_header(rules: AnyRuleSet) -> Text:
    problem = _("No header with a column for the name was found. The columns are: {columns}")
    return problem(columns=_expected(rules))


def _expected(rules: AnyRuleSet) -> Text:
    return listed(column.label for column in columns_for(rules).values())

"""A table: its rows as pasted, when it is rolled, and what each row does."""

from scarbook.editor.file import File
from scarbook.editor.forms.asking import AS_WRITTEN, NONE, Asking
from scarbook.editor.forms.deeds import Deed
from scarbook.editor.forms.occasions import Occasion, ask_occasion, occasion_in
from scarbook.editor.forms.rules import save_in, set_occasion
from scarbook.editor.pasting import Pasted, Row, read_table
from scarbook.editor.words import _
from scarbook.editor.writing import Data
from scarbook.gamefile import limits
from scarbook.gamefile.add_ons.ruleset import files_in
from scarbook.gamefile.parts.tables import Table
from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.widgets import section, table, text
from scarbook.words import Words, captioned, listed


def rows_of(file: File, name: str) -> list[tuple[Row, Data]]:
    """Each as it reads, and its entries in full."""
    part = files_in(file.rules)[-1].parts[name]
    assert isinstance(part, Table)
    found = []
    for one in part.rows.values():
        is_open, entry = one.high == limits.NUMBER, dict(one.entry.value)
        words = file.words(entry["text"]), file.words(entry.get("about"))
        found.append((Row(one.low, one.low if is_open else one.high, *words, is_open), entry))
    return found


def as_lines(rows: list[Row]) -> str:
    return "\n".join(f"{one.roll} {one.text}" + (f" | {one.about}" if one.about else "") for one in rows)


def ask_paste(form: Form, label: Words, shown: str, hint: Words) -> Pasted | None:
    """``None`` while it is as it was shown, or cannot be read."""
    typed = form.paste("rows", label)
    form.fields["rows"] |= {"value": shown, "hint": hint, "tall": True}
    if ("rows" in form.answers and not typed.strip()) or not (typed or shown):
        form.missing["rows"] = _("This cannot be empty.")
    elif typed and typed != shown:
        try:
            pasted = read_table(typed)
        except BadInputError as error:
            form.reject("rows", error.reason)
            return None
        if pasted.left_out:
            form.show(text(_("Not taken as rows: {lines}", lines=listed(pasted.left_out)), "muted"))
        return pasted
    return None


def wound_table(ask: Asking, name: str) -> str:
    form, file, entry = ask.form, ask.file, ask.entry
    label = ask.name(name, _("Lingering injuries"))
    before = rows_of(file, name) if name else []
    hint = _("Paste it from a forum, a book or a spreadsheet, or type lines such as “1–3 Broken arm”.")
    dice = entry.get("dice")
    if pasted := ask_paste(form, _("The rows"), as_lines([row for row, _entry in before]), hint):
        ends = [
            (rows[0].low, rows[-1].high) for rows in ([row for row, _entry in before], pasted.rows) if rows
        ]
        dice = dice if len(ends) == 2 and ends[0] == ends[1] else pasted.dice
        read = table(
            [_.within("table", "Roll"), _("Result")],
            [[one.roll, captioned(one.text, one.about)] for one in pasted.rows],
        )
        count = _.plural("{n} row was read", "{n} rows were read", n=len(pasted.rows))
        form.show(section(count, [read], folded=True))
    if pasted or before:
        form.resets("rows", "dice")
        ask.set("dice", ask.formula("dice", _("Dice"), dice, required=False))
    if pasted:
        entry["rows"] = _merged(pasted.rows, before, entry.get("rows", []))
    is_new, name = not name, name or file.new_name(label)
    _ask_when(ask, name, label, is_new=is_new)
    stays = entry.get("keep", True)
    if form.toggle("keep", _("The result stays on the card"), default=stays) != stays:
        ask.set("keep", False if stays else None)
    return name


def _merged(rows: list[Row], before: list[tuple[Row, Data]], written: list[object]) -> list[object]:
    """A row keeps its effects if it keeps its words, or else if it is only worded anew."""
    texts = [row.text for row in rows]
    merged: list[object] = []
    for place, row in enumerate(rows):
        same = [at for at, (old, _entry) in enumerate(before) if row.text in (old.text, _head_of(old))]
        was = before[place][0] if place < len(before) else None
        is_in_place = was and (len(rows) == len(before) or was.roll == row.roll)
        is_reworded = was and is_in_place and not {was.text, _head_of(was)} & {*texts}
        at = place if place in same or (is_reworded and not same) else next(iter(same), None)
        old, entry = (None, {}) if at is None else before[at]
        if old and row == _as_read(old):
            merged.append(written[at or 0] if at == place or "roll" in entry else {"roll": row.roll, **entry})
            continue
        changed = {"roll": row.roll, **entry} | {"roll": row.roll}
        if not old or _as_read(old)[2:4] != row[2:4]:
            changed |= {"text": row.text, "about": row.about}
        merged.append({key: one for key, one in changed.items() if one != ""})
    return merged


def _as_read(row: Row) -> Row:
    """What its line gives if it is left alone."""
    try:
        read = read_table(as_lines([row._replace(low=1, high=1, is_open=False)])).rows[0]
    except BadInputError:
        return row
    return row._replace(text=read.text, about=read.about)


def _head_of(row: Row) -> str:
    return _as_read(row).text


def trigger_of(file: File, name: str) -> str:
    """The rule that does nothing but roll on this table, if there is one."""
    rules = file.own("triggers").items()
    return next((key for key, one in rules if save_in(one.entry, file) == (None, Deed("roll_on", name))), "")


def _ask_when(ask: Asking, name: str, label: str, *, is_new: bool) -> None:
    file = ask.file
    key = "" if is_new else trigger_of(file, name)
    trigger = file.entry("triggers", key)
    was = occasion_in(trigger, file) if key else Occasion(NONE)
    if was.event == AS_WRITTEN:
        return
    occasion = ask_occasion(ask, _("When is it rolled?"), was, _("By hand, or by another rule"))
    if occasion.event == NONE:
        file.drop("triggers", key)
    elif occasion != was:
        trigger.setdefault("label", label)
        set_occasion(trigger, occasion, file)
        file.put("triggers", key or file.new_name(f"{name} roll"), trigger | {"steps": [name]})


def row(ask: Asking, name: str, place: int) -> None:
    shown, before = rows_of(ask.file, name)[place]
    ask.form.heading(captioned(shown.roll, shown.text), _("Save"))
    one = ask.about(dict(before), "row")
    one.effect("days")
    if one.entry != before:
        rows = ask.entry["rows"] if isinstance(ask.entry["rows"], list) else [ask.entry["rows"]]
        ask.entry["rows"] = [*rows[:place], one.entry, *rows[place + 1 :]]

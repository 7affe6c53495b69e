"""What protects a fighter: armour, cover, and having been through firefights."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from scarbook.pack import Form, bracketed, listed
from scarbook.widgets import button, fill, row, submit

from .charts import LOCATION_NAMES, LOCATIONS
from .condition import stress
from .formulas import layered
from .model import Armour, Crew, CrewTable, Fighter, Location, Sheet
from .presets import COVERS, MATERIALS
from .rulings import COVER_SP, LAYERS, NO_STRESS
from .words import _

MOST_SP = 999
_LAYERS = re.compile(r" *[0-9]{1,3} *(\+ *[0-9]{1,3} *){1,9}")

_SP = _.phrase("sp", "{name}: armour SP {old} → {new} ({location})")
_COVER = _.phrase("cover", "{name} takes cover: {parts}")
_COVER_SP = _.phrase("cover_sp", "The cover has SP {sp}")
_NO_COVER = _.phrase("no_cover", "{name} is out of cover")
_COUNTED = _.phrase("counted", "{name} has come through firefight number {count}")
_HARDENED = _.phrase(
    "hardened", "{name} has come through firefight number {count}: stress penalty {old} → {new}"
)


def ask_sp(form: Form, crew: Crew, defaults: Mapping[Location, int]) -> dict[Location, int]:
    answers, locations = {}, list(LOCATIONS)
    for pair in zip(locations[::2], locations[1::2], strict=True):
        with form.side_by_side():
            for location in pair:
                answers[location] = _ask_layers(form, crew, location, defaults[location])
    return answers


def _ask_layers(form: Form, crew: Crew, location: Location, default: int) -> int:
    """One SP, or several with a plus between them."""
    name = f"sp_{location}"
    typed = form.answers.get(name)
    is_layered = isinstance(typed, str) and _LAYERS.fullmatch(typed)
    if is_layered:
        form.answers = {**form.answers, name: layered(map(int, str(typed).split("+")))}
    sp = form.number(name, LOCATIONS[location].name, 0, MOST_SP, default)
    if is_layered:
        form.hint(name, _("In layers: {n}", n=sp))
    if LAYERS.of(crew):
        # The one keyboard with digits and a plus.
        form.fields[name]["keys"] = "tel"
    return sp


def repair_armour(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Armour"), _("Save")), table.form
    old = {location: fighter.sheet.armour_on(location) for location in LOCATIONS}
    as_new = {f"sp_{location}": armour.full for location, armour in old.items()}
    form.show(button(_("Repair it all"), fill(**as_new), "shield"))
    typed = ask_sp(form, table.party, {location: armour.sp for location, armour in old.items()})
    armour = dict(fighter.sheet.armour)
    for location, sp in typed.items():
        form.hint(f"sp_{location}", _("SP {n} when new", n=old[location].full))
        if sp != old[location].sp:
            armour[location] = Armour(sp, max(sp, old[location].full))
            table.tell(_SP(location=LOCATIONS[location].name, old=old[location].sp, new=sp), fighter)
    table.change(fighter, armour=armour)


def take_cover(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Cover"), _("Save")), table.form
    sp = _ask_cover_sp(form, fighter.sheet.cover_sp) if COVER_SP.of(table.party) else fighter.sheet.cover_sp
    form.show(row(*(button(cover.name, submit(hidden=cover.hides)) for cover in COVERS.values()), fill=True))
    label = _("Or pick what is behind cover")
    cover = form.several("hidden", label, LOCATION_NAMES, fighter.sheet.cover, required=False)
    sheet = replace(fighter.sheet, cover=cover, cover_sp=sp if cover else None)
    if sheet != fighter.sheet:
        table.set_sheet(fighter, sheet)
        parts = listed(LOCATION_NAMES[location] for location in cover)
        table.tell(_COVER(parts=parts) if cover else _NO_COVER, fighter)
        if (sp := cover_sp(table.party, sheet)) is not None:
            table.tell(_COVER_SP(sp=sp), concerning=fighter)


def _ask_cover_sp(form: Form, default: int | None) -> int | None:
    sp = form.optional_number("sp", _("SP of the cover"), 0, MOST_SP, default, _("Empty: it stops every hit"))
    with form.folded(_("What is it made of?")):
        materials = (
            button(bracketed(name, _("SP {n}", n=n)), fill(sp=str(n)), current=n == sp)
            for n, name in MATERIALS.items()
        )
        form.show(row(*materials, fill=True))
    return sp


def cover_sp(crew: Crew, sheet: Sheet) -> int | None:
    """``None`` if no hit gets through the cover."""
    return sheet.cover_sp if COVER_SP.of(crew) else None


def firefight_ended(table: CrewTable, fighters: Sequence[Fighter]) -> None:
    """Those who took part grow used to it. Everyone leaves cover."""
    living = {fighter.id: fighter.name for fighter in table.party.characters if not fighter.sheet.dead}
    present = [fighter.id for fighter in fighters if fighter.id in living]
    label = _("Who took part? Their stress eases")
    is_asked = living and not NO_STRESS.of(table.party)
    took_part = table.form.several("took_part", label, living, present, required=False) if is_asked else ()
    for fighter in table.party.characters:
        count = fighter.sheet.firefights + (fighter.id in took_part)
        hardened = table.change(fighter, cover=(), cover_sp=None, firefights=count)
        if fighter.id in took_part:
            old, new = -stress(table.party, fighter.sheet), -stress(table.party, hardened.sheet)
            table.tell((_HARDENED if new != old else _COUNTED)(count=count, old=old, new=new), fighter)

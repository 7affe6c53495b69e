"""Stats, armour and cover: creating a fighter, and changing what protects one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scarbook.play.form import Form, Option
from scarbook.play.party import Side
from scarbook.rules.firefight.condition import stress
from scarbook.rules.firefight.model import STATS, Armour, Crew, CrewTable, Fighter, Location, Sheet
from scarbook.rules.firefight.presets import COVERS, OPPONENTS, OUTFITS
from scarbook.rules.firefight.tables import LOCATIONS, STAT_NAMES
from scarbook.rules.firefight.words import _
from scarbook.widgets import button, fill, row, submit
from scarbook.words import Text, dotted, listed

_MOST_STAT = 30
MOST_SP = 999

_STRESS = _.phrase("stress", "Stress")
_SP = _.phrase("sp", "{name} · {location}: SP {old} → {new}")
_COVER = _.phrase("cover", "{name} · behind cover: {parts}")
_NO_COVER = _.phrase("no_cover", "{name} · in the open")
_HARDENED = _.phrase("hardened", "{name} · firefights: {count}; stress {old} → {new}")


def figures(crew: Crew, sheet: Sheet) -> dict[Text, int]:
    return {STAT_NAMES[stat]: sheet.stats[stat] for stat in STATS} | {_STRESS: -stress(crew, sheet)}


def unhurt(sheet: Sheet) -> Sheet:
    armour = {location: Armour(worn.full, worn.full) for location, worn in sheet.armour.items()}
    return Sheet(sheet.stats, sheet.firefights, armour)


def ask_sheet(form: Form, side: Side, current: Sheet | None) -> Sheet:
    sheet, outfit = current or Sheet(), "none"
    if current is None and side == "enemy":
        opponent = OPPONENTS[
            form.choice("preset", _("Preset"), {key: one.name for key, one in OPPONENTS.items()}, "ganger")
        ]
        form.resets("preset", *STATS, "firefights", "outfit", *(f"sp_{location}" for location in LOCATIONS))
        sheet, outfit = (
            Sheet(dict(zip(STATS, opponent.stats, strict=True)), opponent.firefights),
            opponent.outfit,
        )
    with form.side_by_side():
        stats = {
            stat: form.number(stat, STAT_NAMES[stat], 1, _MOST_STAT, sheet.stats[stat]) for stat in STATS
        }
    hint = _("Each takes 1 off the stress of 12 − COOL")
    firefights = form.number("firefights", _("Firefights so far"), 0, 9999, sheet.firefights, hint)

    full = {location: sheet.armour_on(location).full for location in LOCATIONS}
    outfits = {key: Option(one.name, _("SP {n}", n=one.torso)) for key, one in OUTFITS.items()}
    if current:
        outfits, outfit = {"kept": Option(_("As it is")), **outfits}, "kept"
    outfit = form.choice("outfit", _("Armour"), outfits, outfit)
    form.resets("outfit", *(f"sp_{location}" for location in LOCATIONS))
    with form.folded(_("SP by location")):
        full = _ask_sp(form, OUTFITS[outfit].sp if outfit in OUTFITS else full)
    # Armour that stays the same keeps its wear.
    armour = {
        location: sheet.armour_on(location) if sp == sheet.armour_on(location).full else Armour(sp, sp)
        for location, sp in full.items()
        if sp
    }
    return replace(sheet, stats=stats, firefights=firefights, armour=armour)


def _ask_sp(form: Form, defaults: Mapping[Location, int]) -> dict[Location, int]:
    answers, locations = {}, list(LOCATIONS)
    for pair in zip(locations[::2], locations[1::2], strict=True):
        with form.side_by_side():
            for location in pair:
                name = LOCATIONS[location].name
                answers[location] = form.number(f"sp_{location}", name, 0, MOST_SP, defaults[location])
    return answers


def repair_armour(table: CrewTable) -> None:
    fighter, form = table.who(), table.form
    old = {location: fighter.sheet.armour_on(location) for location in LOCATIONS}
    form.heading(dotted(_("Armour"), fighter.name), _("Save"))
    as_new = {f"sp_{location}": armour.full for location, armour in old.items()}
    form.show(button(_("Repair it all"), fill(**as_new), "shield"))
    typed = _ask_sp(form, {location: armour.sp for location, armour in old.items()})
    armour = dict(fighter.sheet.armour)
    for location, sp in typed.items():
        form.hint(f"sp_{location}", _("new: {n}", n=old[location].full))
        if sp != old[location].sp:
            armour[location] = Armour(sp, max(sp, old[location].full))
            table.tell(_SP(location=LOCATIONS[location].name, old=old[location].sp, new=sp), fighter)
    table.set_sheet(fighter, replace(fighter.sheet, armour=armour))


def take_cover(table: CrewTable) -> None:
    fighter, form = table.who(), table.form
    form.heading(dotted(_("Cover"), fighter.name), _("Save"))
    form.show(row(*(button(cover.name, submit(hidden=cover.hides)) for cover in COVERS.values()), fill=True))
    names = {location: place.name for location, place in LOCATIONS.items()}
    cover = form.several(
        "hidden", _("Or pick what is behind cover"), names, fighter.sheet.cover, required=False
    )
    if cover != fighter.sheet.cover:
        table.set_sheet(fighter, replace(fighter.sheet, cover=cover))
        table.tell(
            _COVER(parts=listed(names[location] for location in cover)) if cover else _NO_COVER, fighter
        )


def firefight_ended(table: CrewTable, fighters: Sequence[Fighter]) -> None:
    """Those who took part grow used to it. Everyone leaves cover."""
    living = {fighter.id: fighter.name for fighter in table.party.characters if not fighter.sheet.dead}
    present = [fighter.id for fighter in fighters if fighter.id in living]
    label = _("Who took part? Their stress falls")
    took_part = table.form.several("took_part", label, living, present, required=False) if living else ()
    for fighter in table.party.characters:
        sheet = replace(
            fighter.sheet, cover=(), firefights=fighter.sheet.firefights + (fighter.id in took_part)
        )
        if sheet != fighter.sheet:
            table.set_sheet(fighter, sheet)
        if fighter.id in took_part:
            old, new = (-stress(table.party, one) for one in (fighter.sheet, sheet))
            table.tell(_HARDENED(count=sheet.firefights, old=old, new=new), fighter)

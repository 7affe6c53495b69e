"""The form for a fighter's stats and armour."""

from dataclasses import replace

from scarbook.pack import Form, Option, Side, Text

from .charts import LOCATIONS, STAT_NAMES
from .condition import stress
from .formulas import layered
from .gear import MOST_SP, ask_sp
from .model import STATS, Armour, Crew, Location, Sheet
from .presets import OPPONENTS, OUTFITS
from .rulings import INITIATIVE_BONUS, LAYERS, NO_STRESS
from .words import _

MOST_STAT = 30

_BONUS = _.phrase("initiative_bonus_figure", "Initiative bonus")
_SP = _.phrase("sp_on", "SP {location}")
_SP_ON = {location: _SP(location=place.name) for location, place in LOCATIONS.items()}
_STRESS = _.phrase("stress", "Stress")


def figures(crew: Crew, sheet: Sheet) -> dict[Text, int]:
    return {
        **{STAT_NAMES[stat]: sheet.stats[stat] for stat in STATS},
        _STRESS: -stress(crew, sheet),
        _BONUS: sheet.initiative_bonus,
        **{_SP_ON[location]: armour.sp for location, armour in sheet.armour.items() if armour.full},
    }


def unhurt(sheet: Sheet) -> Sheet:
    armour = {location: Armour(worn.full, worn.full) for location, worn in sheet.armour.items() if worn.full}
    return Sheet(sheet.stats, sheet.firefights, armour, initiative_bonus=sheet.initiative_bonus)


def ask_sheet(form: Form, crew: Crew, side: Side, current: Sheet | None) -> Sheet:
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
        stats = {stat: form.number(stat, STAT_NAMES[stat], 1, MOST_STAT, sheet.stats[stat]) for stat in STATS}
    hint = _("Each takes 1 off the stress of 12 − COOL")
    firefights, bonus = sheet.firefights, sheet.initiative_bonus
    if not NO_STRESS.of(crew) or "firefights" in form.answers:
        firefights = form.number("firefights", _("Firefights so far"), 0, 9999, firefights, hint)
    if INITIATIVE_BONUS.of(crew) or "initiative_bonus" in form.answers:
        bonus = form.number("initiative_bonus", _BONUS, -99, 99, bonus, _("Combat Sense, boosters"))

    full = {location: sheet.armour_on(location).full for location in LOCATIONS}
    outfits = {key: Option(one.name, _("SP {n}", n=one.torso)) for key, one in OUTFITS.items()}
    if current:
        outfits, outfit = {"kept": Option(_("As it is")), **outfits}, "kept"
    outfit = form.choice("outfit", _("Armour"), outfits, outfit)
    form.resets("outfit", *(f"sp_{location}" for location in LOCATIONS))
    layers = [OUTFITS[outfit].sp if outfit in OUTFITS else full]
    if LAYERS.of(crew):
        further = {key: option for key, option in outfits.items() if key not in {"kept", "none"}}
        layers += [
            OUTFITS[key].sp for key in form.several("layers", _("Further layers"), further, required=False)
        ]
        form.resets("layers", *(f"sp_{location}" for location in LOCATIONS))
    with form.folded(_("SP by location")):
        full = ask_sp(
            form, crew, {one: min(MOST_SP, layered(layer[one] for layer in layers)) for one in LOCATIONS}
        )
    armour: dict[Location, Armour] = {}
    for location, sp in full.items():
        worn = sheet.armour_on(location)
        # Only another outfit is new. The same armour keeps its wear, whatever its SP is corrected to.
        new = worn.resized_to(sp) if outfit == "kept" or sp == worn.full else Armour(sp, sp)
        armour |= {location: new} if new != Armour() else {}
    return replace(sheet, stats=stats, firefights=firefights, armour=armour, initiative_bonus=bonus)

"""A fighter's stats and armour: the form for them, and how they are summed up."""

from dataclasses import replace

from scarbook.pack import Form, Joined, Option, Side, Text, listed

from .charts import LOCATIONS, STAT_NAMES
from .condition import stress
from .formulas import layered
from .gear import MOST_SP, ask_sp
from .model import STATS, Armour, Crew, Fighter, Location, Sheet
from .presets import OPPONENTS, OUTFITS
from .rulings import INITIATIVE_BONUS, LAYERS, NO_STRESS
from .words import _

MOST_STAT = 30

_BONUS = _.phrase("initiative_bonus_figure", "Initiative bonus")
_SP = _.phrase("sp_on", "SP {location}")
_SP_ON = {location: _SP(location=place.name) for location, place in LOCATIONS.items()}
_SP_FIELDS = [f"sp_{location}" for location in LOCATIONS]
_STRESS = _.phrase("stress", "Stress")


def figures(crew: Crew, sheet: Sheet) -> dict[Text, int]:
    return {
        **{STAT_NAMES[stat]: sheet.stats[stat] for stat in STATS},
        _STRESS: -stress(crew, sheet),
        _BONUS: sheet.initiative_bonus,
        **{_SP_ON[location]: armour.sp for location, armour in sheet.armour.items() if armour.full},
    }


def in_brief(crew: Crew, fighter: Fighter) -> Text:
    sheet = fighter.sheet
    figures = (Joined([STAT_NAMES[key], sheet.stats[key]], " ") for key in STATS)
    strain = "" if NO_STRESS.of(crew) else Joined([_("Stress"), -stress(crew, sheet)], " ")
    return Joined([listed([*figures, strain]), _armour_in_brief(sheet)], ". ")


def _armour_in_brief(sheet: Sheet) -> Text:
    sp: dict[str, int] = {location: sheet.armour_on(location).sp for location in LOCATIONS}
    if len(set(sp.values())) == 1:
        return _("Armour SP {n} all over", n=sp["head"]) if sp["head"] else _("No armour")
    arms, legs = (
        Joined(dict.fromkeys([sp[right], sp[left]]), "/")
        for right, left in (("right_arm", "left_arm"), ("right_leg", "left_leg"))
    )
    by_part = _("Armour SP: head {head}, torso {torso}, arms {arms}, legs {legs}")
    return by_part(head=sp["head"], torso=sp["torso"], arms=arms, legs=legs)


def unhurt(sheet: Sheet) -> Sheet:
    armour = {location: Armour(worn.full, worn.full) for location, worn in sheet.armour.items() if worn.full}
    return Sheet(sheet.stats, sheet.firefights, armour, initiative_bonus=sheet.initiative_bonus)


def ask_sheet(form: Form, crew: Crew, side: Side, current: Sheet | None) -> Sheet:
    sheet, outfit = current or Sheet(), "none"
    if current is None and side == "enemy":
        presets = {key: one.name for key, one in OPPONENTS.items()}
        opponent = OPPONENTS[form.choice("preset", _("Preset"), presets, "ganger")]
        form.resets("preset", *STATS, "firefights", "outfit", *_SP_FIELDS)
        sheet = Sheet(dict(zip(STATS, opponent.stats, strict=True)), opponent.firefights)
        outfit = opponent.outfit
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
    form.resets("outfit", *_SP_FIELDS)
    layers = [OUTFITS[outfit].sp if outfit in OUTFITS else full]
    if LAYERS.of(crew):
        further = {key: option for key, option in outfits.items() if key not in {"kept", "none"}}
        picked = form.several("layers", _("Further layers"), further, required=False)
        layers += [OUTFITS[key].sp for key in picked]
        form.resets("layers", *_SP_FIELDS)
    worn_together = {one: min(MOST_SP, layered(layer[one] for layer in layers)) for one in LOCATIONS}
    with form.folded(_("SP by location")):
        full = ask_sp(form, crew, worn_together)
    armour: dict[Location, Armour] = {}
    for location, sp in full.items():
        worn = sheet.armour_on(location)
        # Only another outfit is new. The same armour keeps its wear, whatever its SP is corrected to.
        new = worn.resized_to(sp) if outfit == "kept" or sp == worn.full else Armour(sp, sp)
        armour |= {location: new} if new != Armour() else {}
    return replace(sheet, stats=stats, firefights=firefights, armour=armour, initiative_bonus=bonus)

"""Changing wounds and lasting harm by hand."""

from dataclasses import replace

from scarbook.pack import Text, ask_time_left, captioned, listed, swapped, without
from scarbook.widgets import button, open_sheet, row, run

from .charts import D6_EFFECTS, EFFECTS, GRADES, LOCATION_NAMES, effect_names, harm_name, region, wound_name
from .condition import can_lose, goes_by_total
from .formulas import MOST_A_LIMB_TAKES, SEVERITIES, track_level
from .model import Crew, CrewTable, Effect, Harm, Location, Severity, Sheet, Wound
from .rulings import NO_WORSENING, STABILISING_ROLL
from .words import _
from .wounds import least_points, warn_of_overfull_track

_EDITED = _.phrase("edited", "{name}: a wound is changed to {wound}, with damage {points}")
_REMOVED = _.phrase("removed", "{name}: {wound} is removed by hand")
_HARM = _.phrase("harm", "{name} suffers lasting harm: {harm}")
_HARM_STAYS = _.phrase("harm_stays", "This stays until it is removed too: {harm}")


def edit_wound(table: CrewTable) -> None:
    fighter, form = table.who(), table.form
    old = table.which("wound", fighter.sheet.wounds)
    form.heading(captioned(fighter.name, wound_name(old)), _("Save"))
    treat = button(_("Treat"), open_sheet("treat", who=fighter.id, wounds=[old.id]), "stethoscope")
    remove = button(_("Remove"), run("remove_wound", who=fighter.id, wound=old.id), "trash-2")
    form.show(row(treat, remove, fill=True) if old in fighter.sheet.ticking else row(remove, fill=True))
    description = form.text("description", _("In your own words"), old.description)
    location = form.choice("location", _("Location"), LOCATION_NAMES, old.location)
    severities = {key: GRADES[key].name for key in SEVERITIES}
    severity = form.choice("severity", _("Severity"), severities, old.severity)
    form.resets("severity", "points", "effects", "treated", "left", "unit")
    is_ticking, turns_mortal = old.worsens_at is not None, severity == "mortal" and old.severity != "mortal"
    if severity != old.severity:
        old = _regraded(table.party, fighter.sheet, old, severity)
    points = form.number("points", _("Points of damage"), 1, 9999, old.points)
    possible = _possible_effects(location, lasting=False)
    kept = [effect for effect in old.effects if effect in possible]
    effects = form.several("effects", _("Effects"), possible, kept, required=False)
    saved = _("Stabilised") if STABILISING_ROLL.of(table.party) else _("Has had surgery")
    treated = severity != "light" and form.toggle(
        "treated", saved if severity == "mortal" else _("Treated"), default=old.treated
    )
    worsens_at, full_time = None, GRADES[severity].worsens_after
    if full_time and not treated and (is_ticking or not NO_WORSENING.of(table.party)):
        # A corrected wound keeps its age.
        due_at = old.reached_at + full_time if old.worsens_at is None else old.worsens_at
        worsens_at = table.now + ask_time_left(form, _("Time until it worsens"), max(0, due_at - table.now))
    new = replace(
        old,
        description=description,
        location=location,
        severity=severity,
        points=points,
        effects=effects,
        treated=treated,
        worsens_at=worsens_at,
    )
    if new not in fighter.sheet.wounds:
        sheet = replace(fighter.sheet, wounds=swapped(fighter.sheet.wounds, new))
        if turns_mortal:
            sheet = replace(sheet, stabilised=False, saves_suspended=False)
        fighter = table.set_sheet(fighter, _by_total(table.party, sheet))
        warn_of_overfull_track(table, fighter)
        new = table.which("wound", fighter.sheet.wounds)
        table.tell(_EDITED(wound=listed([wound_name(new), effect_names(new)]), points=points), fighter)


def _regraded(crew: Crew, sheet: Sheet, wound: Wound, severity: Severity) -> Wound:
    """The defaults for a wound whose severity is being corrected. Treatment is not surgery."""
    points = max(1, least_points(crew, sheet, severity, instead_of=wound))
    effects = wound.effects if SEVERITIES.index(severity) > SEVERITIES.index(wound.severity) else ()
    treated = wound.treated and severity != "mortal"
    return replace(wound, severity=severity, points=points, worsens_at=None, treated=treated, effects=effects)


def _by_total(crew: Crew, sheet: Sheet) -> Sheet:
    """Where the boxes decide, the saves begin and end with the Mortal ones."""
    level = track_level(sheet.damage)
    if level is None or not goes_by_total(crew):
        return sheet
    if level != "mortal":
        wounds = (replace(one, severity=level) if one.severity == "mortal" else one for one in sheet.wounds)
        return replace(sheet, wounds=tuple(wounds))
    if all(one.severity != "mortal" for one in sheet.wounds):
        last = replace(sheet.wounds[-1], severity=level, worsens_at=None, treated=False)
        return replace(sheet, wounds=swapped(sheet.wounds, last))
    return sheet


def remove_wound(table: CrewTable) -> None:
    fighter = table.who()
    wound = table.which("wound", fighter.sheet.wounds)
    sheet = replace(fighter.sheet, wounds=without(fighter.sheet.wounds, wound))
    severing = sum(one.points > MOST_A_LIMB_TAKES and one.location != "torso" for one in sheet.wounds)
    sheet = replace(sheet, limb_saves=min(sheet.limb_saves, severing))
    table.set_sheet(fighter, _by_total(table.party, sheet))
    table.tell(_REMOVED(wound=wound_name(wound)), fighter)
    for harm in fighter.sheet.harms:
        if harm.location == wound.location:
            table.tell(_HARM_STAYS(harm=harm_name(harm)), concerning=fighter)


def add_harm(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Lasting harm")), table.form
    places = {location: name for location, name in LOCATION_NAMES.items() if location != "torso"}
    location = form.choice("location", _("Location"), places, "head")
    possible = _possible_effects(location, lasting=True)
    effect = form.choice("effect", _("Effect"), possible, next(iter(possible)))
    if not can_lose(fighter.sheet, effect, location):
        form.reject("effect", _("There is none left to lose."))
    loss = form.number("loss", _("INT and REF lost"), 1, 10, 1) if effect == "skull" else 0
    harm = Harm(table.new_id(), effect, location, loss)
    table.change(fighter, harms=(*fighter.sheet.harms, harm))
    table.tell(_HARM(harm=harm_name(harm)), fighter)


def remove_harm(table: CrewTable) -> None:
    fighter = table.who()
    harm = table.which("harm", fighter.sheet.harms)
    table.form.heading(captioned(fighter.name, harm_name(harm)), _("Remove"))
    saves = fighter.sheet.limb_saves
    saves = max(0, saves - 1) if harm.effect == "amputation" else saves
    table.change(fighter, harms=without(fighter.sheet.harms, harm), limb_saves=saves)
    table.tell(_REMOVED(wound=harm_name(harm)), fighter)


def _possible_effects(location: Location, *, lasting: bool) -> dict[Effect, Text]:
    here = (
        effect for (part, _grade), faces in D6_EFFECTS.items() if part == region(location) for effect in faces
    )
    return {effect: EFFECTS[effect].name for effect in here if effect and EFFECTS[effect].lasting == lasting}

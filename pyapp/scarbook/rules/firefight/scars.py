"""What a fighter's page of scars remembers, and the body that it draws."""

from collections.abc import Mapping, Sequence

from scarbook.pack import Danger, Trauma, Vitals, bracketed, captioned, span
from scarbook.widgets import Tone, Widget, diagram, part, text

from .body import PLACES
from .charts import GRADES, LOCATIONS, effect_names, harm_name, wound_name
from .condition import worst
from .formulas import OUTCOMES
from .model import Crew, Fighter
from .words import _

_DYING = _.phrase("call_dying", "A Mortal wound, with a Death Save every round")
_FROM_DYING = _.phrase("call_from_dying", "Only {span} left before a Mortal wound")
_WORST = _.phrase("call_worst", "The worst wound: {severity}")
_BY_WEIGHT: tuple[Tone, ...] = ("grave", "serious", "mild", "plain")


def vitals(crew: Crew, fighter: Fighter) -> Vitals:
    sheet = fighter.sheet
    wounds = []
    for wound in sheet.wounds:
        what = captioned(wound_name(wound), effect_names(wound))
        wounds.append(Trauma(str(wound.id), what, GRADES[wound.severity].tone, place=wound.location))
    for harm in sheet.harms:
        wounds.append(Trauma(str(harm.id), harm_name(harm), "grave", lasting=True, place=harm.location))
    if place := sheet.fatal_hit:
        what = bracketed(GRADES["dead"].name, LOCATIONS[place].name)
        wounds.append(Trauma("fatal", what, "grave", lasting=True, place=place))
    return Vitals(wounds, danger=None if sheet.dead else _danger(crew, fighter))


def _danger(crew: Crew, fighter: Fighter) -> Danger | None:
    """The margin is the seconds until a wound is Mortal. One that cannot worsen lies beyond any of those."""
    sheet, critical = fighter.sheet, GRADES["critical"].worsens_after or 0
    if sheet.needs_surgery:
        return Danger(-1, _DYING)
    left = [
        max(0, wound.worsens_at - crew.now) + (critical if wound.severity == "serious" else 0)
        for wound in sheet.wounds
        if wound.worsens_at is not None
    ]
    if left:
        return Danger(min(left), _FROM_DYING(span=span(min(left))))
    severity = worst(sheet)
    return severity and Danger(10**9 - OUTCOMES.index(severity), _WORST(severity=GRADES[severity].name))


def scar_picture(places: Mapping[str, Sequence[Tone]]) -> Widget:
    parts = []
    for location, place in LOCATIONS.items():
        tones = places.get(location, ())
        spoken = captioned(place.name, _.plural("{n} wound", "{n} wounds", n=len(tones)))
        tone = next((tone for tone in _BY_WEIGHT if tone in tones), None)
        parts.append(part(spoken, None, PLACES[location], str(len(tones) or ""), tone=tone, limb=location))
    return diagram(parts, [text(_("Wounds on each part, in the colour of the worst"), "muted")])

"""What a hero's page of scars remembers: the three scales, and every wound with the scar that it left."""

from scarbook.pack import Points, Text, Trauma, Vitals, bracketed

from .model import Group, Hero, Wound
from .points import points_of
from .scales import SCALES
from .words import _
from .wound_charts import described, kind_of

_SCAR = _.phrase("scar", "Scar")


def vitals(party: Group, hero: Hero) -> Vitals:
    setup, sheet = party.shared, hero.sheet
    wounds = [
        Trauma(str(one.id), SCALES[one.scale].wound(permanent=one.permanent), "serious")
        for one in sheet.fresh_wounds
    ]
    wounds += [_trauma(one, kind_of(one), lasting=one.ends_at is None) for one in sheet.wounds]
    wounds += [_trauma(one, _SCAR, lasting=True) for one in sheet.scars]
    return Vitals(wounds, [Points(SCALES[one].name, *points_of(setup, sheet, one)) for one in setup.scales])


def _trauma(wound: Wound, kind: Text, *, lasting: bool) -> Trauma:
    return Trauma(str(wound.id), bracketed(described(wound), kind), SCALES[wound.scale].tone, lasting)

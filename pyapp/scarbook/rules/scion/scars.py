"""What a hero's page of scars remembers, and the boxes that it draws."""

from collections.abc import Mapping, Sequence

from scarbook.pack import Danger, Points, Trauma, Vitals, bracketed
from scarbook.widgets import Tone, Widget, stat, stats

from .boxes import box_count, free_boxes
from .charts import DAMAGE, LEVELS, described
from .creation import HEALTH
from .model import Band, Hero, Injury
from .words import _

_FREE_BOXES = _.phrase("free_boxes", "Free boxes")
_OUT = _.phrase("call_taken_out", "Taken Out")


def vitals(band: Band, hero: Hero) -> Vitals:
    sheet = hero.sheet
    wounds = list(map(_trauma, sheet.injuries))
    if sheet.health is not None:
        return Vitals(wounds, [Points(HEALTH, sheet.health_left, sheet.health)])
    boxes = sheet.armour + sum(box_count(band, sheet, level) for level in LEVELS)
    free = [Points(_FREE_BOXES, free_boxes(band, sheet), boxes, wounds=False)]
    if sheet.taken_out is None:
        return Vitals(wounds, free)
    return Vitals([*wounds, Trauma("out", _OUT, "grave", place="out")], free, Danger(-1, _OUT))


def _trauma(injury: Injury) -> Trauma:
    level = LEVELS[injury.level]
    what = bracketed(described(injury), level.name, DAMAGE[injury.damage])
    return Trauma(str(injury.id), what, level.tone, lasting=injury.heals_at is None, place=injury.level)


def scar_picture(places: Mapping[str, Sequence[Tone]]) -> Widget | None:
    counts = [stat(one.name, len(places.get(level, ())), tone=one.tone) for level, one in LEVELS.items()]
    counts.append(stat(_OUT, len(places.get("out", ()))))
    return stats(counts) | {"totals": True} if places.keys() - {""} else None

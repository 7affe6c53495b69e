"""A fighter at a glance: the body with its armour and wounds, the stats, and the track."""

from collections.abc import Iterator

from scarbook.pack import Joined, Text, dotted, listed, signed
from scarbook.widgets import Band, Widget, badge, banded_boxes, open_sheet, part, row, stat, text

from .charts import EFFECTS, GRADES, LOCATIONS, STAT_NAMES, TRACK_LEVELS, level_name
from .condition import RIB_PENALTY, as_healed, cannot, is_under_fire, stat_now, stress, suffers, worst
from .formulas import BOXES_PER_LEVEL, TRACK_BOXES, on_the_track
from .model import STATS, Crew, Fighter, Location, Sheet
from .rulings import INITIATIVE_BONUS, NO_STRESS
from .words import _

# Row, column and width, seen from the front: the right arm is on the left.
PLACES: dict[Location, tuple[int, int, int]] = {
    "head": (1, 3, 2),
    "torso": (2, 3, 2),
    "right_arm": (2, 1, 2),
    "left_arm": (2, 5, 2),
    "right_leg": (3, 2, 2),
    "left_leg": (3, 4, 2),
}


def body_parts(crew: Crew, fighter: Fighter) -> list[Widget]:
    healed = as_healed(crew, fighter.sheet)
    return [_part(fighter.id, healed, location) for location in LOCATIONS]


def _part(who: int, sheet: Sheet, location: Location) -> Widget:
    sp, severity, covered = sheet.armour_on(location).sp, worst(sheet, location), location in sheet.cover
    wounds = listed(GRADES[wound.severity].name for wound in sheet.wounds if wound.location == location)
    harms = listed(EFFECTS[harm.effect].name for harm in sheet.harms if harm.location == location)
    return part(
        dotted(LOCATIONS[location].name, _("SP {n}", n=sp), _("covered") if covered else "", wounds, harms),
        open_sheet("hit", who=who, location=location),
        PLACES[location],
        str(sp),
        tone=GRADES[severity].tone if severity else "plain" if harms else None,
        icon="x" if severity or harms else "brick-wall" if covered else None,
        hatched=covered,
        limb=location,
    )


def current_stats(crew: Crew, fighter: Fighter) -> Iterator[Widget]:
    for key, name in STAT_NAMES.items():
        base, value = fighter.sheet.stats[key], stat_now(crew, fighter.sheet, key)[0]
        yield stat(name, base) if value == base else stat(name, value, base=base, tone="serious")
    penalty = stress(crew, fighter.sheet)
    if not NO_STRESS.of(crew):
        yield stat(_("Stress"), -penalty, tone="accent" if penalty and is_under_fire(crew, fighter) else None)
    if INITIATIVE_BONUS.of(crew) and fighter.sheet.initiative_bonus:
        yield stat(_("Init."), signed(fighter.sheet.initiative_bonus))


def limits(crew: Crew, sheet: Sheet) -> Iterator[Widget]:
    """Why each stat is lower, and what is impossible."""
    lowered: dict[Text, list[Text]] = {}
    for key in STATS:
        for cause in stat_now(crew, sheet, key)[1]:
            lowered.setdefault(cause, []).append(STAT_NAMES[key])
    if lowered:
        why = _("{stats} lowered: {cause}")
        causes = (why(stats=listed(names), cause=cause) for cause, names in lowered.items())
        yield text(Joined(causes, "; "), "muted")
    barred = cannot(sheet)
    if suffers(sheet, "rib"):
        barred.append(_("All actions {penalty}", penalty=signed(RIB_PENALTY)))
    if barred:
        yield row(*(badge(limit, "serious") for limit in barred))


def damage_track(sheet: Sheet) -> Widget:
    bands = (
        Band(level_name(box), BOXES_PER_LEVEL, GRADES[level].tone) for box, level in TRACK_LEVELS.items()
    )
    filled = on_the_track(sheet.damage)
    spoken = _("Boxes filled: {filled} of {all}", filled=filled, all=TRACK_BOXES)
    return banded_boxes(bands, filled, spoken=spoken)

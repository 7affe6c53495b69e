"""What a fighter's wounds add up to: current stats, stress, and what cannot be done."""

from dataclasses import replace

from scarbook.pack import Text

from .charts import EFFECTS, LOCATIONS, WOUNDS
from .formulas import OUTCOMES, halved, least_damage, stress_penalty, track_level, wounded_stats
from .model import STATS, Crew, Effect, Fighter, Location, Severity, Sheet, Stat
from .rulings import NO_STRESS, STRESS_SLOWLY, TRACK, WOUND_PENALTIES
from .words import _

RIB_PENALTY = -2

_LOWERED_BY_SKULL: tuple[Stat, ...] = ("int", "ref")
_PENALISED: tuple[Stat, ...] = ("int", "ref", "cool")
_HALVED_BY: dict[Stat, Effect] = {"int": "brain", "ref": "brain", "cool": "brain", "ma": "rib"}


def effects(sheet: Sheet) -> list[tuple[Effect, Location]]:
    of_wounds = [(effect, wound.location) for wound in sheet.wounds for effect in wound.effects]
    return of_wounds + [(harm.effect, harm.location) for harm in sheet.harms]


def suffers(sheet: Sheet, effect: Effect) -> bool:
    by_wound = any(effect in wound.effects for wound in sheet.wounds)
    return by_wound or any(harm.effect == effect for harm in sheet.harms)


def current_stat(sheet: Sheet, stat: Stat) -> tuple[int, list[Effect]]:
    """A stat as it is now, and the effects that have lowered it."""
    value = sheet.stats[stat]
    causes: list[Effect] = []
    if stat == "body":
        return value, causes
    if suffers(sheet, "abdomen"):
        return 1, ["abdomen"]
    if stat in _LOWERED_BY_SKULL and suffers(sheet, "skull"):
        value = max(1, value - sum(harm.loss for harm in sheet.harms))
        causes.append("skull")
    if suffers(sheet, _HALVED_BY[stat]):
        value = halved(value)
        causes.append(_HALVED_BY[stat])
    return value, causes


def stat_now(crew: Crew, sheet: Sheet, stat: Stat) -> tuple[int, list[Text]]:
    """With the wound penalties too. Where they and an effect both lower a stat, the lower value counts."""
    value, effects_behind = current_stat(sheet, stat)
    level = state(crew, sheet)
    if level and stat in _PENALISED and WOUND_PENALTIES.of(crew):
        lowered = wounded_stats(points_for_saves(crew, sheet), *(sheet.stats[one] for one in _PENALISED))
        if (by_wounds := lowered[_PENALISED.index(stat)]) < value:
            return by_wounds, [WOUNDS[level]]
    return value, [EFFECTS[effect].name for effect in effects_behind]


def stats_now(crew: Crew, sheet: Sheet) -> dict[str, int]:
    return {stat: stat_now(crew, sheet, stat)[0] for stat in STATS}


def goes_by_total(crew: Crew) -> bool:
    """Whether the boxes filled say how a fighter is, and not the worst single wound."""
    return TRACK.of(crew) and WOUND_PENALTIES.of(crew)


def state(crew: Crew, sheet: Sheet) -> Severity | None:
    return track_level(sheet.damage) if goes_by_total(crew) else worst(sheet)


def as_healed(crew: Crew, sheet: Sheet) -> Sheet:
    """For showing. Where the total decides, a wound that is mending is no worse than the total says."""
    level = state(crew, sheet)
    if level is None or not goes_by_total(crew):
        return sheet
    wounds = (
        one
        if one.worsens_at is not None
        else replace(one, severity=min(one.severity, level, key=OUTCOMES.index))
        for one in sheet.wounds
    )
    return replace(sheet, wounds=tuple(wounds))


def is_lost(sheet: Sheet, limb: Location) -> bool:
    return ("amputation", limb) in effects(sheet)


def points_for_saves(crew: Crew, sheet: Sheet) -> int:
    """Without the track, the worst wound counts as the first box of its level."""
    if TRACK.of(crew):
        return sheet.damage
    severity = worst(sheet)
    return least_damage(0, track=True)[severity] if severity else 0


def useless_limbs(sheet: Sheet) -> list[Location]:
    useless = {location for effect, location in effects(sheet) if effect in {"broken", "amputation"}}
    return [limb for limb in LOCATIONS if limb in useless]


def eyes_lost(sheet: Sheet) -> int:
    return sum(harm.effect == "eye" for harm in sheet.harms)


def can_lose(sheet: Sheet, effect: Effect, location: Location) -> bool:
    """Nobody has a third eye, or loses one limb twice."""
    if effect == "eye":
        return eyes_lost(sheet) < 2
    return effect == "skull" or (effect, location) not in effects(sheet)


def stress(crew: Crew, sheet: Sheet) -> int:
    if NO_STRESS.of(crew):
        return 0
    return stress_penalty(sheet.stats["cool"], sheet.firefights, every_second=STRESS_SLOWLY.of(crew))


def is_under_fire(crew: Crew, fighter: Fighter) -> bool:
    return crew.fight is not None and fighter.id in crew.fight.order


def worst(sheet: Sheet, location: Location | None = None) -> Severity | None:
    severities = (wound.severity for wound in sheet.wounds if location in {None, wound.location})
    return max(severities, key=OUTCOMES.index, default=None)


def cannot(sheet: Sheet) -> list[Text]:
    """What is impossible, each as a few words."""
    barred = []
    if suffers(sheet, "lung") or suffers(sheet, "groin"):
        barred.append(_("Cannot move"))
    if suffers(sheet, "groin"):
        barred += [_("Cannot attack or defend"), _("Can barely speak")]
    if suffers(sheet, "blind") or eyes_lost(sheet) > 1:
        barred.append(_("Cannot see"))
    return barred + [_("Useless: {limb}", limb=LOCATIONS[limb].name) for limb in useless_limbs(sheet)]

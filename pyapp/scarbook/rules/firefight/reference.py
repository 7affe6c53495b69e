"""The house rules in brief, with their tables at the party's settings."""

from collections.abc import Iterator
from functools import partial
from itertools import compress, groupby, pairwise

from scarbook.pack import Argument, Text, bracketed, captioned, rounds_in, span
from scarbook.widgets import Widget, section, table

from .charts import (
    EFFECTS,
    GRADES,
    LOCATIONS,
    STAT_NAMES,
    TRACK_LEVELS,
    WORSE,
    effect_for,
    in_a_range,
    level_name,
)
from .formulas import body_reduction, least_damage, mortal_level, stun_save
from .model import Crew, Location, Severity
from .rulings import (
    BOOK_LOADS,
    BRAIN_ON_LOW,
    COVER_SP,
    NO_EFFECTS,
    NO_STRESS,
    NO_WORSENING,
    POINTS_A_DAY,
    ROUND_SECONDS,
    RULINGS,
    STABILISING_ROLL,
    STUN_SAVES,
    TRACK,
    WOUND_PENALTIES,
)
from .words import _

_BODY_ROWS = {"1–2": 2, "3–4": 3, "5–7": 5, "8–9": 8, "10+": 10}
_REGIONS: dict[Location, Text] = {
    "head": LOCATIONS["head"].name,
    "torso": LOCATIONS["torso"].name,
    "left_arm": _("Limb"),
}


def reference(crew: Crew) -> list[Widget]:
    locations = [(place.faces, place.name) for place in LOCATIONS.values()]
    charts = {_("Hit location"): [table([_("d10"), _("Location")], locations)]}
    if STUN_SAVES.of(crew) or WOUND_PENALTIES.of(crew):
        charts[_("Saves and penalties")] = [_levels(crew)]
    charts[_("Severity")] = list(_severities(crew))
    if not NO_EFFECTS.of(crew):
        charts |= {captioned(_("Effects"), GRADES[one].name): [_effects(crew, one)] for one in WORSE}
    brief = section(_("In brief"), [table([_("Rule"), _("At your table")], _brief(crew))])
    return [brief, *(section(title, tables, folded=True) for title, tables in charts.items())]


def _brief(crew: Crew) -> Iterator[tuple[Text, Argument]]:
    if not NO_STRESS.of(crew):
        yield _("Stress"), _("12 − COOL on everything under fire, less the experience of past firefights")
    layer = _("With an SP it is a further layer of armour. Without one, a hit on a part behind it is a miss")
    yield _("Cover"), layer if COVER_SP.of(crew) else _("A hit on a part behind cover is a miss")
    yield _("Armour"), _("SP comes off the damage, and drops by 1 when it is penetrated")
    yield _("Armour-piercing"), _("Halves SP, then halves what gets through")
    for severity, worse in () if NO_WORSENING.of(crew) else WORSE.items():
        seconds = GRADES[severity].worsens_after or 0
        time = bracketed(span(seconds), rounds_in(seconds, ROUND_SECONDS.of(crew)))
        course = _("Untreated it becomes {worse}: {time}", worse=GRADES[worse].name, time=time)
        yield GRADES[severity].name, course
    if STABILISING_ROLL.of(crew):
        yield GRADES["mortal"].name, _("A Death Save every round, until stabilised")
    else:
        yield GRADES["mortal"].name, _("A Death Save every round, until surgery")
    yield _("Recovery"), _("Points a day: {n}", n=POINTS_A_DAY.of(crew))
    if not BOOK_LOADS.of(crew):
        yield _("Loads"), _("Carry BODY × 5 kg, lift BODY × 20 kg")
    for ruling in RULINGS:
        if ruling.is_optional and ruling.alternatives[0].of(crew) and not ruling.key.startswith("no_"):
            yield ruling.question, ruling.answer


def _levels(crew: Crew) -> Widget:
    penalties: dict[Severity, Argument] = {
        "light": "–",
        "serious": _("REF −2"),
        "critical": _("INT, REF, COOL ÷ 2"),
        "mortal": _("INT, REF, COOL ÷ 3"),
    }
    rows: list[tuple[Argument, ...]] = []
    for first, level in TRACK_LEVELS.items():
        death: Argument = -mortal_level(first) if level == "mortal" else "–"
        rows.append((level_name(first), stun_save(0, first), death, penalties[level]))
    in_play = (True, STUN_SAVES.of(crew), True, WOUND_PENALTIES.of(crew))
    heads = (_("Severity"), _("Stun save"), _("Death Save"), _("Wound penalties"))
    return table(list(compress(heads, in_play)), [list(compress(row, in_play)) for row in rows])


def _severities(crew: Crew) -> Iterator[Widget]:
    def bands(body: int) -> list[str]:
        begins = list(least_damage(body, track=TRACK.of(crew)).values())
        return [*(in_a_range(low, high - 1) for low, high in pairwise(begins)), f"{begins[-1]}+"]

    names = [grade.name for grade in GRADES.values()]
    if TRACK.of(crew):
        yield table([_("Severity"), _("Boxes filled")], zip(names, bands(0), strict=True))
        bodies = {**dict(list(_BODY_ROWS.items())[:-1]), "10": 10, "11+": 11}
        reductions = map(body_reduction, bodies.values())
        yield table([STAT_NAMES["body"], *bodies], [[_("Taken off a hit"), *reductions]])
    else:
        columns = map(bands, _BODY_ROWS.values())
        yield table([STAT_NAMES["body"], *_BODY_ROWS], zip(names, *columns, strict=True))


def _effects(crew: Crew, severity: Severity) -> Widget:
    rows = []
    for location, name in _REGIONS.items():
        effect_at = partial(effect_for, location, severity, brain_on_low=BRAIN_ON_LOW.of(crew))
        for effect, alike in groupby(range(1, 7), effect_at):
            if effect:
                faces, told = list(alike), EFFECTS[effect]
                rows.append((name, in_a_range(faces[0], faces[-1]), captioned(told.name, told.meaning)))
    return table([_("Location"), _("d6"), _("Effect")], rows)

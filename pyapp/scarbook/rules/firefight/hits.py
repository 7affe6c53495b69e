"""A hit, step by step: location, cover, armour, the head, severity."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Literal, NamedTuple

from scarbook.pack import (
    D10,
    Announced,
    Form,
    Joined,
    Option,
    RefusedError,
    Text,
    ask_damage,
    dotted,
    is_piercing,
    listed,
)
from scarbook.widgets import CLOSE, button, columns, open_sheet, submit

from .charts import GRADES, LOCATIONS, STAT_NAMES, WOUNDS, location_for
from .condition import can_lose, stats_now
from .dying import call_for_limb_save, killed
from .formulas import (
    MOST_A_LIMB_TAKES,
    TRACK_BOXES,
    Outcome,
    body_reduction,
    boxes_filled,
    layered,
    on_the_track,
    severity,
)
from .gear import cover_sp
from .model import STATS, Crew, CrewTable, Fighter, Harm, Location, Sheet, Wound
from .rulings import BLADES, HEAD_FIRST, LIMB_LOSS, NO_WEAR, TRACK, WOUND_PENALTIES
from .stun import after_damage, next_save
from .words import _
from .wounds import least_points, reach_severity

_MOST_DAMAGE = 9999
_KEPT_IN_A_BURST = ("location", "formula", "piercing", "edged", "ignore_cover")

_AS_ON_THE_BODY: tuple[Location, ...] = ("right_arm", "head", "left_arm", "right_leg", "torso", "left_leg")
_HIT = _.phrase("hit", "{name}: {result} ({location})")
_MISS = _.phrase("miss", "behind cover: a miss")
_STOPPED = _.phrase("stopped", "no wound")
_LOCATED = _.phrase("located", "The {die} for the location shows {roll}: {location}")
_ROLLED = _.phrase("rolled", "Damage rolled: {roll}")
_DOUBLED = _.phrase("doubled", "Head: {single} × 2 = {double}")
_SP_HALVED = _.phrase("sp_halved", "Armour-piercing: SP {sp} / 2 → {half}")
_BLADE = _.phrase("blade", "Blade: SP {sp} / 2 → {half}")
_HEAD_LOST = _.phrase("head_lost", "More than {most} points to the head kill")
_LIMB_LOST = _.phrase("limb_lost", "{name} loses a limb: {limb}")
_STATS_NOW = _.phrase("stats_now", "Now: {stats}")
_HELD = _.phrase("held", "{damage} ≤ SP {sp}: the armour holds")
_PENETRATED = _.phrase("penetrated", "{damage} − SP {sp} = {through}; SP now {worn}")
_UNWORN = _.phrase("penetrated_unworn", "{damage} − SP {sp} = {through}")
_COVER_ADDED = _.phrase("cover_added", "Cover of SP {cover} over armour of SP {armour} gives SP {sp}")
_COVER_WORN = _.phrase("cover_worn", "The cover is shot through, and now has SP {sp}")
_THROUGH_HALVED = _.phrase("through_halved", "Armour-piercing: {through} / 2 → {half}")
_BY_TABLE = _.phrase("by_table", "{points} damage at BODY {body} is {severity}")
_BY_TRACK = _.phrase(
    "by_track", "{through} − {reduction} for BODY → {points}; boxes {old} → {new}: {severity}"
)
_PICKED = _.phrase("picked", "Severity picked by hand, with damage {points}")


EVENTS = {"hit": Announced(_("Hit"), choices={"location": {key: one.name for key, one in LOCATIONS.items()}})}


class _Result(NamedTuple):
    outcome: Outcome | None
    points: int
    steps: list[Text]
    # With the wear on its armour and cover.
    sheet: Sheet
    # Whether the limb or the head is lost.
    severs: bool = False
    # Before armour.
    dealt: int = 0


def hit(table: CrewTable) -> None:
    fighter, form, crew = table.who(), table.form, table.party
    sheet = fighter.sheet
    form.heading(_("{name} is hit", name=fighter.name))
    if sheet.dead:
        raise RefusedError(_("{name} is dead.", name=fighter.name))
    bullet = _count_bullet(form)
    location, steps = _ask_location(form, sheet)
    is_covered = form.complete and location in sheet.cover
    cover_helps = is_covered and not form.toggle("ignore_cover", _("The cover does not help"))
    cover = cover_sp(crew, sheet) if cover_helps else 0
    if cover is None:
        _tell(table, fighter, location, _MISS, steps)
    else:
        result = _ask_result(form, crew, sheet, location, cover)
        name = WOUNDS[result.outcome] if result.outcome else _STOPPED
        _tell(table, fighter, location, name, steps + result.steps)
        _suffer(table, fighter, location, result)
        table.announce("hit", fighter, location=location, amount=result.dealt, taken=result.points)
    if form.answers.get("burst") and not table.who().sheet.dead:
        kept = {name: form.answers[name] for name in _KEPT_IN_A_BURST if name in form.answers}
        form.then = open_sheet("hit", who=fighter.id, bullet=bullet + 1, **kept)
    else:
        form.then = next_save(table.party, table.who())


def _count_bullet(form: Form) -> int:
    """Which bullet of a burst this is. From the second on, the pad can be left with "Done"."""
    bullet = form.answers.get("bullet")
    form.also = button(_("Next bullet"), submit(burst=True))
    if not isinstance(bullet, int):
        return 1
    form.also = columns([button(_("Done"), CLOSE, style="quiet"), form.also])
    form.submit = _("Apply bullet {n}", n=bullet)
    return bullet


def _ask_location(form: Form, sheet: Sheet) -> tuple[Location, list[Text]]:
    options: dict[Location | Literal["d10"], Option] = {}
    for location in _AS_ON_THE_BODY:
        guard = _("covered") if location in sheet.cover else _("SP {n}", n=sheet.armour_on(location).sp)
        options[location] = Option(LOCATIONS[location].name, dotted(LOCATIONS[location].faces, guard))
    options["d10"] = Option(_("Roll it"), D10.notation)
    picked = form.choice("location", _("Location"), options, "d10")
    form.left_to_die("location", "d10", None)
    if picked != "d10":
        return picked, []
    d10 = form.roll("d10", _("Location"), D10).total
    location = location_for(d10)
    if form.complete:
        form.hint("d10", LOCATIONS[location].name)
        form.left_to_die("location", "d10", location)
    return location, [_LOCATED(die=D10.notation, roll=d10, location=LOCATIONS[location].name)]


def _ask_result(form: Form, crew: Crew, sheet: Sheet, location: Location, cover: int) -> _Result:
    grades: dict[Outcome | Literal["damage"], Option] = {"damage": Option(_("By damage"))}
    for outcome, grade in GRADES.items():
        grades[outcome] = Option(grade.name, tone=grade.tone)
    picked = form.peek("severity", grades, "damage")
    if picked == "damage":
        located = form.complete
        roll = ask_damage(form, _("Damage"), _MOST_DAMAGE)
        if located:
            form.focus("damage")
        offers_blades = BLADES.of(crew) or "edged" in form.answers
        with form.side_by_side() if offers_blades else nullcontext():
            label = _("AP") if offers_blades else _("Armour-piercing")
            piercing = form.toggle("piercing", label, default=is_piercing(form))
            edged = offers_blades and form.toggle("edged", _("Blade cuts it"))
        result = _resolve(crew, sheet, location, roll.total, cover=cover, piercing=piercing, edged=edged)
        result = result._replace(dealt=roll.total)
        if roll.faces:
            result.steps.insert(0, _ROLLED(roll=roll.arithmetic))
    elif picked == "dead":
        result = _Result(picked, 0, [], sheet)
    else:
        points = max(1, least_points(crew, sheet, picked))
        beyond_the_track = TRACK.of(crew) and sheet.damage + points > TRACK_BOXES
        outcome = "dead" if beyond_the_track else picked
        result = _Result(outcome, points, [_PICKED(points=points)], sheet, dealt=points)
    with form.folded(_("Pick the severity directly")):
        form.choice("severity", _("Severity"), grades, "damage")
    return result


def _resolve(
    crew: Crew, sheet: Sheet, location: Location, damage: int, *, cover: int, piercing: bool, edged: bool
) -> _Result:
    steps, wears = [], not NO_WEAR.of(crew)
    if wears and cover > 0 and damage > (cover // 2 if piercing else cover):
        sheet = replace(sheet, cover_sp=cover - 1)
        steps.append(_COVER_WORN(sp=cover - 1))
    if location == "head" and HEAD_FIRST.of(crew):
        steps.append(_DOUBLED(single=damage, double=2 * damage))
        damage *= 2
    worn = sp = sheet.armour_on(location).sp
    if edged and sp:
        steps.append(_BLADE(sp=sp, half=sp // 2))
        sp //= 2
    if cover:
        steps.append(_COVER_ADDED(cover=cover, armour=sp, sp=layered([cover, sp])))
        sp = layered([cover, sp])
    if piercing and sp:
        steps.append(_SP_HALVED(sp=sp, half=sp // 2))
        sp //= 2
    if damage <= sp:
        held = [_HELD(damage=damage, sp=sp)] if worn or cover else []
        return _Result(None, 0, steps + held, sheet)
    through = damage - sp
    if worn and wears:
        sheet = replace(
            sheet, armour={**sheet.armour, location: replace(sheet.armour[location], sp=worn - 1)}
        )
        steps.append(_PENETRATED(damage=damage, sp=sp, through=through, worn=worn - 1))
    elif worn or cover:
        steps.append(_UNWORN(damage=damage, sp=sp, through=through))
    if piercing:
        steps.append(_THROUGH_HALVED(through=through, half=through // 2))
        through //= 2
    if location == "head" and not HEAD_FIRST.of(crew):
        steps.append(_DOUBLED(single=through, double=2 * through))
        through *= 2

    body = sheet.stats["body"]
    outcome = severity(body, through, track=sheet.damage if TRACK.of(crew) else None)
    points = through
    if outcome and TRACK.of(crew):
        points, old = boxes_filled(body, through), on_the_track(sheet.damage)
        boxes = {"points": points, "old": old, "new": old + points}
        steps.append(
            _BY_TRACK(through=through, reduction=body_reduction(body), severity=GRADES[outcome].name, **boxes)
        )
    elif outcome:
        steps.append(_BY_TABLE(points=points, body=body, severity=GRADES[outcome].name))
    severs = LIMB_LOSS.of(crew) and location != "torso" and points > MOST_A_LIMB_TAKES
    if severs and location == "head":
        outcome, steps = "dead", [*steps, _HEAD_LOST(most=MOST_A_LIMB_TAKES)]
    return _Result(outcome, points, steps, sheet, severs)


def _tell(table: CrewTable, fighter: Fighter, location: Location, result: Text, steps: list[Text]) -> None:
    told = _HIT(location=LOCATIONS[location].name, result=result)
    table.tell(told, fighter, grave=result is WOUNDS["dead"])
    for step in steps:
        table.tell(step, concerning=fighter, arithmetic=True)


def _suffer(table: CrewTable, fighter: Fighter, location: Location, result: _Result) -> None:
    sheet = replace(killed(result.sheet), fatal_hit=location) if result.outcome == "dead" else result.sheet
    fighter = table.set_sheet(fighter, sheet)
    if result.outcome is None or result.outcome == "dead":
        return
    reach_severity(table, fighter, Wound(table.new_id(), location, result.outcome, result.points, table.now))
    if result.severs and can_lose(sheet, "amputation", location):
        _lose_limb(table, table.who(), location)
    if WOUND_PENALTIES.of(table.party):
        _tell_stats(table, sheet, table.who())
    after_damage(table, sheet, table.who())


def _lose_limb(table: CrewTable, fighter: Fighter, location: Location) -> None:
    if can_lose(fighter.sheet, "amputation", location):
        harm = Harm(table.new_id(), "amputation", location)
        fighter = table.change(fighter, harms=(*fighter.sheet.harms, harm))
    table.tell(_LIMB_LOST(limb=LOCATIONS[location].name), fighter, grave=True)
    call_for_limb_save(table, fighter)


def _tell_stats(table: CrewTable, before: Sheet, fighter: Fighter) -> None:
    old, new = stats_now(table.party, before), stats_now(table.party, fighter.sheet)
    if lowered := [Joined([STAT_NAMES[stat], new[stat]], " ") for stat in STATS if new[stat] != old[stat]]:
        table.tell(_STATS_NOW(stats=listed(lowered)), concerning=fighter)

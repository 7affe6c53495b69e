"""Regaining points by sleep."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from scarbook.pack import (
    DAY,
    HOUR,
    Deadline,
    Form,
    Joined,
    Prompt,
    RefusedError,
    Text,
    listed,
    signed,
    start_skip,
)
from scarbook.widgets import button, open_sheet, run, text

from .formulas import HOURS_OF_SLEEP, sleep_points
from .model import Group, GroupTable, Hero, Scale, Sheet, ends
from .rulings import SLEEP_BY_TOTAL
from .scales import SCALES
from .words import _

_NIGHT = _("A night's sleep")
_SLEEP = _.phrase("sleep", "The party sleeps for {hours} h")
_WATCH = _.phrase("watch", "{name} keeps watch and regains nothing")
_SLEPT_TODAY = _.phrase("slept_today", "{name}: sleep has already counted today")
_RESTED = _.phrase("rested", "{name} sleeps, which restores up to {points}: {changes}")
_NIGHTS = _.phrase("nights", "{name} sleeps on {nights} of the nights: {changes}")
REGAINED = _.phrase("regained", "{scale} {old} → {new}")
_SHORT = _.phrase(
    "short", "{name} regains {points} of the {missing} missing points by sleep. The player divides them"
)


def levelled_out(
    values: Mapping[Scale, int], points: int, most: Mapping[Scale, int] | None = None
) -> dict[Scale, int]:
    """Share points out one by one, always to the lowest value that can still take one."""
    shares = dict.fromkeys(values, 0)
    for _point in range(points):
        takers = [scale for scale in values if most is None or shares[scale] < most[scale]]
        if not takers:
            break
        shares[min(takers, key=lambda scale: values[scale] + shares[scale])] += 1
    return shares


def nightly_points(party: Group, sheet: Sheet) -> int:
    setup = party.shared
    total = sum(sheet.gauge(scale).maximum for scale in setup.module_scales)
    return sleep_points(setup.mortality, own_total=total if SLEEP_BY_TOTAL.of(party) else None)


def rested_at(party: Group, sheet: Sheet) -> int:
    """When no point will be missing, with a night's sleep in each day from now on."""
    missing = sum(_missing(party, sheet).values())
    nights = -(-missing // max(1, nightly_points(party, sheet)))
    return _next_waking(party, sheet) + DAY * (nights - 1) if nights else party.now


def _next_waking(party: Group, sheet: Sheet) -> int:
    return party.now + DAY if sheet.wakes_at is None or sheet.wakes_at < party.now else sheet.wakes_at


def sleep(table: GroupTable) -> None:
    form, party = table.form, table.party
    form.heading(_("Sleep"), _("Sleep"))
    hours = form.number("hours", _("Hours"), HOURS_OF_SLEEP, 23, HOURS_OF_SLEEP)
    players = {hero.id: hero.name for hero in party.on_side("player") if not ends(party.shared, hero.sheet)}
    watch = form.several("watch", _("Who keeps watch?"), players, required=False) if players else ()
    table.tell(_SLEEP(hours=hours))
    waking_day = replace(party.clock, now=party.now + hours * HOUR).day
    for hero in party.characters:
        if hero.id in watch:
            table.tell(_WATCH, hero)
        elif hero.sheet.slept_on == waking_day and _missing(party, hero.sheet):
            table.tell(_SLEPT_TODAY, hero)
        if hero.id not in watch:
            table.announce("rest", hero)
        if _missing(party, hero.sheet):
            table.change(hero, wakes_at=party.now + hours * HOUR)
    start_skip(table, hours * HOUR, tuple(hero.id for hero in party.characters if hero.id not in watch))


def ask_resting(form: Form, party: Group, _seconds: int) -> tuple[int, ...]:
    label = _("Each day includes a night's sleep")
    sleeps = party.shared.module_scales and form.toggle("sleep", label, default=True)
    return tuple(hero.id for hero in party.characters) if sleeps else ()


def sleep_deadlines(party: Group, hero: Hero) -> Iterator[Deadline]:
    if party.clock.skip and hero.sheet.wakes_at is not None and _missing(party, hero.sheet):
        yield Deadline(hero.sheet.wakes_at, _NIGHT)


def follow_sleep(table: GroupTable, hero: Hero) -> None:
    """A night ends with each full day that is skipped, in however many pieces."""
    party, hero = table.party, _with_next_waking(table, hero)
    wakes = party.clock.skip and hero.sheet.wakes_at == party.now
    if wakes:
        earned = nightly_points(party, hero.sheet) if hero.sheet.slept_on != party.clock.day else 0
        points = hero.sheet.points_to_divide + earned
        hero = table.change(hero, wakes_at=None, slept_on=party.clock.day, points_to_divide=points)
    if (points := hero.sheet.points_to_divide) and (wakes or not _is_hurt_elsewhere(party, hero.sheet)):
        missing = _missing(party, hero.sheet)
        if len(missing) <= 1 or sum(missing.values()) <= points or hero.side == "enemy":
            hero = _regain(table, hero, _evenly(party, hero.sheet))
        elif wakes and not party.clock.app_rolls:
            table.tell(_SHORT(missing=sum(missing.values()), points=points), hero)
    _with_next_waking(table, hero)


def _with_next_waking(table: GroupTable, hero: Hero) -> Hero:
    party, sheet, skip = table.party, hero.sheet, table.party.clock.skip
    wakes_at = sheet.wakes_at
    if skip and hero.id not in skip.resting:
        wakes_at = None
    elif not _missing(party, sheet):
        wakes_at = wakes_at if wakes_at and _is_hurt_elsewhere(party, sheet) else None
    elif skip and party.now < skip.until:
        wakes_at = _next_waking(party, sheet)
    return table.change(hero, wakes_at=wakes_at)


def sleep_prompts(party: Group, hero: Hero) -> Iterator[Prompt]:
    if hero.sheet.points_to_divide:
        shares, missing = _evenly(party, hero.sheet), _missing(party, hero.sheet)
        proposal = listed(Joined([SCALES[scale].name, signed(share)], " ") for scale, share in shares.items())
        yield Prompt(
            _("{name} has points from sleep to divide: {n}", name=hero.name, n=hero.sheet.points_to_divide),
            listed(_("{scale} lacks {n}", scale=SCALES[scale].name, n=n) for scale, n in missing.items()),
            [
                button(_("Divide"), open_sheet("divide_sleep", who=hero.id), style="primary"),
                button(_("Lowest first: {shares}", shares=proposal or "–"), run("divide_sleep", who=hero.id)),
            ],
            by_dice={"do": "divide_sleep", "who": hero.id},
            waive={"do": "divide_sleep", "who": hero.id, **dict.fromkeys(missing, 0)},
        )


def divide_sleep(table: GroupTable) -> None:
    hero, form, party = table.open_dialog(_("Divide")), table.form, table.party
    points = hero.sheet.points_to_divide
    if not points:
        raise RefusedError(_("{name} has no points to divide.", name=hero.name))
    even = _evenly(party, hero.sheet)
    with form.side_by_side():
        shares = {
            scale: form.number(scale, SCALES[scale].name, 0, lack, even[scale], _("lacks {n}", n=lack))
            for scale, lack in _missing(party, hero.sheet).items()
        }
    used = sum(shares.values())
    form.show(text(_("Divided: {used} of {points}", used=used, points=points), "strong"))
    if used > points:
        form.reject(list(shares)[-1], _("Too many in all: {n}", n=used - points))
    elif used < points:
        form.warn(_("Points that will go unused: {n}", n=points - used))
    _regain(table, hero, shares)


def _missing(party: Group, sheet: Sheet) -> dict[Scale, int]:
    """What sleep could restore. For whoever has left play, that is nothing."""
    scales = () if ends(party.shared, sheet) else party.shared.module_scales
    return {scale: missing for scale in scales if (missing := sheet.gauge(scale).missing)}


def _is_hurt_elsewhere(party: Group, sheet: Sheet) -> bool:
    """On a scale that is switched off. It may be switched on again, so what sleep owes is kept."""
    return any(sheet.gauge(scale).missing for scale in SCALES if scale not in party.shared.module_scales)


def _evenly(party: Group, sheet: Sheet) -> dict[Scale, int]:
    missing = _missing(party, sheet)
    points = {scale: sheet.gauge(scale).points for scale in missing}
    return levelled_out(points, sheet.points_to_divide, missing)


def _regain(table: GroupTable, hero: Hero, shares: Mapping[Scale, int]) -> Hero:
    sheet = replace(hero.sheet, points_to_divide=0)
    for scale, share in shares.items():
        if share:
            gauge = sheet.gauge(scale)
            table.note_number(hero, SCALES[scale].name, gauge.points, gauge.points + share, better=True)
            sheet = sheet.with_gauge(scale, gauge.at(gauge.points + share))

    def nights(earlier: list[Sheet]) -> Text:
        return _NIGHTS(nights=len(earlier), changes=_regained(earlier[0], sheet))

    if changes := _regained(hero.sheet, sheet):
        night = _RESTED(points=hero.sheet.points_to_divide, changes=changes)
        table.tell_in_sum(night, nights, hero, hero.sheet)
    return table.set_sheet(hero, sheet)


def _regained(before: Sheet, after: Sheet) -> Text:
    spans = ((words.name, before.gauge(key).points, after.gauge(key).points) for key, words in SCALES.items())
    return listed(REGAINED(scale=name, old=old, new=new) for name, old, new in spans if new != old)

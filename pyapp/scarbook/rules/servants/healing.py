"""Intensive care by the day, and rest by the week."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import DAY, WEEK, Deadline, RefusedError, is_due
from scarbook.widgets import Widget, button, run

from .dying import mortally_wounded
from .formulas import after_intensive_day, after_week, is_alive
from .health import HP, tell_state
from .model import Hero, Sheet, WarTable
from .words import _

_CARE_BEGINS = _.phrase("care_begins", "{name} is in intensive care, and will rest once back at 0 HP")
_CARE_ENDS = _.phrase("care_ends", "{name} leaves intensive care; this day of it is lost")
_REST_BEGINS = _.phrase("rest_begins", "{name} begins to rest")
_REST_STOPS = _.phrase("rest_stops", "{name} stops resting; this week of it is lost")
_REST_BROKEN = _.phrase("rest_broken", "{name} is disturbed: this week of rest is lost, and a new one begins")
_CARED = _.phrase("cared", "{name} heals in intensive care. Day by day, HP rise to {items}")
_RESTED = _.phrase("rested", "{name} heals by resting. Week by week, HP rise to {items}")
_WHOLE = _.phrase("whole", "{name} is fully healed")


def next_step(sheet: Sheet) -> tuple[int, int]:
    """How long the next step of healing takes, and the HP that it leads to."""
    return _step_from(sheet.hp, sheet.maximum)


def _step_from(hp: int, maximum: int) -> tuple[int, int]:
    return (DAY, after_intensive_day(hp, maximum)) if hp < 0 else (WEEK, after_week(hp, maximum))


def needs_healing(sheet: Sheet) -> bool:
    return not sheet.dead and sheet.hp < sheet.maximum


def is_healing(sheet: Sheet) -> bool:
    return needs_healing(sheet) and (sheet.intensive_care if sheet.hp < 0 else sheet.resting)


def whole_at(sheet: Sheet, now: int) -> int:
    """When the character will be whole, with unbroken care and rest from now on."""
    at = now if sheet.heals_at is None else sheet.heals_at - next_step(sheet)[0]
    hp, maximum = sheet.hp, sheet.maximum
    while hp < maximum and is_alive(hp, maximum):
        seconds, hp = _step_from(hp, maximum)
        at += seconds
    return at


def heal_with_time(table: WarTable, hero: Hero) -> Hero:
    before = sheet = hero.sheet
    if sheet.hp_before is not None and not is_due(table.party, sheet.heals_at):
        return hero
    if is_due(table.party, sheet.heals_at) and is_healing(sheet):
        sheet = replace(sheet, hp=next_step(sheet)[1], heals_at=None)
        table.tell_in_a_run(_CARED if before.hp < 0 else _RESTED, hero, sheet.hp)
        table.note_number(hero, HP, before.hp, sheet.hp, better=True)
        tell_state(table, before, replace(hero, sheet=sheet))
        if not needs_healing(sheet):
            table.tell(_WHOLE, hero)
    if sheet.intensive_care and not sheet.below_zero:
        sheet = replace(sheet, intensive_care=False, heals_at=None)
    if sheet.resting and not needs_healing(sheet):
        sheet = replace(sheet, resting=False)
    if is_healing(sheet) != (sheet.heals_at is not None):
        sheet = replace(sheet, heals_at=table.now + next_step(sheet)[0] if is_healing(sheet) else None)
    return hero if sheet is before else table.set_sheet(hero, sheet)


def healing_deadlines(sheet: Sheet) -> Iterator[Deadline]:
    if sheet.heals_at is not None:
        step = _("HP {old} → {new}", old=sheet.hp, new=next_step(sheet)[1])
        yield Deadline(sheet.heals_at, step if is_healing(sheet) else _("Resting"))


def intensive_care(table: WarTable) -> None:
    hero = mortally_wounded(table)
    table.change(hero, aided=True, checks_suspended=False, intensive_care=True, resting=True)
    table.tell(_CARE_BEGINS, hero)


def care_button(hero: Hero) -> Widget:
    return button(_("Intensive care"), run("intensive_care", who=hero.id), "stethoscope")


def rest(table: WarTable) -> None:
    """For one character or, with no ``who``, for every player who needs it."""
    heroes = [table.who()] if "who" in table.form.answers else table.party.on_side("player")
    tired = [hero for hero in heroes if can_begin_rest(hero.sheet)]
    if not tired:
        raise RefusedError(_("Nobody here can begin to rest. It helps from 0 HP up to Max."))
    for hero in tired:
        table.change(hero, resting=True)
        table.tell(_REST_BEGINS, hero)


def can_begin_rest(sheet: Sheet) -> bool:
    return 0 <= sheet.hp < sheet.maximum and not sheet.resting


def break_rest(table: WarTable) -> None:
    hero = table.change(_healing(table), heals_at=None)
    table.tell(_REST_BROKEN, hero)


def stop_healing(table: WarTable) -> None:
    hero = _healing(table)
    table.change(hero, resting=False, intensive_care=False)
    table.tell(_CARE_ENDS if hero.sheet.intensive_care else _REST_STOPS, hero)


def _healing(table: WarTable) -> Hero:
    hero = table.who()
    if not is_healing(hero.sheet):
        raise RefusedError(_("{name} is neither resting nor in intensive care.", name=hero.name))
    return hero

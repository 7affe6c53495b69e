"""Healing, a point at a time."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import DAY, Deadline, Text, swapped, without

from .charts import wound_name
from .condition import as_healed
from .model import Crew, CrewTable, Fighter, Sheet, Wound
from .rulings import POINTS_A_DAY, ROUND_SECONDS
from .words import _

_HEALED = _.plural_phrase(
    "points_healed",
    "{name} heals {n} point: damage {old} → {new}",
    "{name} heals {n} points: damage {old} → {new}",
)
_DAMAGE = _.phrase("damage_taken", "damage")
# Only older logs hold these two.
_HEALING = _.phrase("healing", "{name} heals point by point, and the damage falls to {items}")
_FEWER_POINTS = _.phrase("fewer_points", "fewer points of damage")

_CLOSED = _.phrase("closed", "{name}: {wound} has healed")


def healing_wound(sheet: Sheet) -> Wound | None:
    """The one wound that is getting better. None does until a Mortal wound has had surgery."""
    if sheet.dead or sheet.needs_surgery:
        return None
    return next((wound for wound in sheet.wounds if wound.worsens_at is None), None)


def _time_for_a_point(crew: Crew) -> int:
    return int(DAY / POINTS_A_DAY.of(crew))


def start_recovering(crew: Crew, sheet: Sheet, since: int) -> Sheet:
    """Set the time of the next point, unless one is under way or there is nothing to heal."""
    is_healing = healing_wound(sheet) is not None
    if is_healing == (sheet.next_point_at is not None):
        return sheet
    return replace(
        sheet, next_point_at=since + _time_for_a_point(crew) if is_healing else None, slow_point_at=None
    )


def healed_at(crew: Crew, sheet: Sheet) -> int | None:
    """When the last point will have healed, unless a wound still waits for treatment."""
    if sheet.next_point_at is None or any(wound.worsens_at is not None for wound in sheet.wounds):
        return None
    return sheet.next_point_at + (sheet.damage - 1) * _time_for_a_point(crew)


def recover(table: CrewTable, fighter: Fighter) -> Fighter:
    sheet = start_recovering(table.party, fighter.sheet, table.now)
    while (wound := healing_wound(sheet)) and (at := sheet.next_point_at) is not None and at <= table.now:
        mended = replace(wound, points=wound.points - 1)
        wounds = swapped(sheet.wounds, mended) if mended.points else without(sheet.wounds, wound)
        sheet = replace(sheet, wounds=wounds, next_point_at=None, slow_point_at=None)
        sheet = start_recovering(table.party, sheet, at)
        table.tell_in_sum(_healed([sheet.damage]), _healed, fighter, sheet.damage)
        table.note_number(fighter, _DAMAGE, sheet.damage + 1, sheet.damage, better=True)
        if not mended.points:
            table.note_end(fighter, wound_name(wound))
            table.tell(_CLOSED(wound=wound_name(wound)), fighter)
    return fighter if sheet is fighter.sheet else table.set_sheet(fighter, sheet)


def _healed(left: list[int]) -> Text:
    return _HEALED(n=len(left), old=left[0] + 1, new=left[-1])


def adjust_waits(table: CrewTable, before: Crew) -> None:
    """After a change of rulings, nobody waits longer for a point than the new ones say, or than they did."""
    crew = table.party
    if ROUND_SECONDS.of(crew) != ROUND_SECONDS.of(before):
        for fighter in table.party.characters:
            if (fighter.sheet.next_save_at or 0) > crew.now:
                table.change(fighter, next_save_at=crew.now + ROUND_SECONDS.of(crew))
    if POINTS_A_DAY.of(crew) != POINTS_A_DAY.of(before):
        for fighter in table.party.characters:
            if slow := fighter.sheet.slow_point_at or fighter.sheet.next_point_at:
                at = min(slow, crew.now + _time_for_a_point(crew))
                table.change(fighter, next_point_at=at, slow_point_at=slow if at < slow else None)


def recovery_deadlines(crew: Crew, sheet: Sheet) -> Iterator[Deadline]:
    wound = healing_wound(as_healed(crew, sheet))
    if wound and sheet.next_point_at is not None:
        yield Deadline(sheet.next_point_at, _("{wound} heals by a point", wound=wound_name(wound)))

"""Hit points: the state they mean, and losing or setting them."""

from typing import NamedTuple

from scarbook.pack import RefusedError, Text
from scarbook.widgets import Tone

from .formulas import DYING_BANDS
from .model import Hero, Sheet, WarTable
from .words import _

HP = _.phrase("hit_points", "HP")
_HP_CHANGED = _.phrase("hp", "{name}: HP {old} → {new}")
_DYING = _.phrase("now_dying", "{name} is dying, cannot act, and makes a check every turn")
_DEAD = _.phrase("now_dead", "{name} is dead: {hp} HP is below −5 × {maximum} = {limit}")
_ABLE = _.phrase("now_able", "{name} is at full strength again")
_ALIVE = _.phrase("now_alive", "{name} is alive after all")
_REST_ENDS = _.phrase("rest_ends", "{name}: the rest is broken, and this week of it is lost")
_AID_ENDS = _.phrase("aid_ends", "{name}: new damage undoes the aid, so the checks resume")
_DEAD_STATE = _.phrase("state_dead", "Dead")
_UNHURT_STATE = _.phrase("state_unhurt", "Unhurt")
_HURT_STATE = _.phrase("state_hurt", "Hurt, fully able")
_IN_CARE_STATE = _.phrase("state_in_care", "In intensive care")
_STABLE_STATE = _.phrase("state_stable", "Stable, cannot act")
_DYING_STATE = _.phrase("state_dying", "Dying")


class State(NamedTuple):
    name: Text
    tone: Tone


def state_of(sheet: Sheet) -> State:
    if sheet.dead:
        return State(_DEAD_STATE, "grave")
    if sheet.hp >= 0:
        return State(_UNHURT_STATE, "good") if sheet.hp == sheet.maximum else State(_HURT_STATE, "mild")
    if sheet.intensive_care:
        return State(_IN_CARE_STATE, "serious")
    return State(_STABLE_STATE, "serious") if sheet.aided else State(_DYING_STATE, "grave")


def take_damage(table: WarTable, hero: Hero, damage: int) -> None:
    sheet = hero.sheet
    if sheet.aided:
        # The aid has held, so new damage starts the checks afresh.
        hero = table.change(hero, next_check_at=None)
    after = change_hp(table, end_care(table, hero), sheet.hp - damage).sheet
    if sheet.aided and after.below_zero:
        table.tell(_AID_ENDS, hero, grave=True)
    elif sheet.resting and sheet.heals_at is not None and not after.dead:
        table.tell(_REST_ENDS, hero)


def end_care(table: WarTable, hero: Hero) -> Hero:
    return table.change(hero, aided=False, intensive_care=False, resting=False, heals_at=None)


def change_hp(table: WarTable, hero: Hero, hp: int) -> Hero:
    table.tell(_HP_CHANGED(old=hero.sheet.hp, new=hp), hero)
    after = table.change(hero, hp=hp, hp_before=None)
    tell_state(table, hero.sheet, after)
    return after


def tell_state(table: WarTable, before: Sheet, hero: Hero) -> None:
    """Announce a line that has been crossed."""
    after = hero.sheet
    if after.dead and not before.dead:
        limit = -DYING_BANDS * after.maximum
        table.tell(_DEAD(hp=after.hp, maximum=after.maximum, limit=limit), hero, grave=True)
    if before.dead and not after.dead:
        table.tell(_ALIVE, hero)
    if after.below_zero and not before.below_zero:
        table.tell(_DYING, hero, grave=True)
    elif before.below_zero and after.hp >= 0:
        table.tell(_ABLE, hero)


def set_hp(table: WarTable) -> None:
    hero, form = table.open_dialog(_("Hit points"), _("Save")), table.form
    hint = _("Dying below 0, dead below {limit}", limit=-DYING_BANDS * hero.sheet.maximum)
    hp = form.number("hp", _("HP"), min(-99_999, hero.sheet.hp), hero.sheet.maximum, hero.sheet.hp, hint)
    if hp != hero.sheet.hp:
        change_hp(table, hero, hp)


def heal(table: WarTable) -> None:
    """By magic, or the game master's word."""
    hero, form = table.open_dialog(_("Heal"), _("Heal")), table.form
    if hero.sheet.dead:
        raise RefusedError(_("{name} is dead.", name=hero.name))
    form.is_pad = True
    points = form.number("damage", _("HP regained"), 0, 9999)
    change_hp(table, hero, min(hero.sheet.maximum, hero.sheet.hp + points))

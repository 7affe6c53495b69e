"""Losing and regaining points on a scale, and what reaching 0 means."""

from dataclasses import replace

from scarbook.pack import RefusedError, Text, ask_damage, signed

from .model import (
    KNOCKED_OUT_ABOVE,
    BaseLife,
    Group,
    GroupTable,
    Hero,
    Scale,
    Setup,
    Sheet,
    ends,
    is_unconscious,
)
from .rulings import STAYS_AT_ZERO
from .scales import SCALES
from .words import _

_CHANGED = _.phrase("points", "{name}: {scale} {old} → {new} ({change})")
_STAYS = _.phrase("stays", "{name}: {scale} stays at {new}")
_GBP = _.phrase("gbp_left", "{category} GBP")
_GBP_LEFT = {scale: _GBP(category=words.category) for scale, words in SCALES.items()}
_LEAVES = _.phrase("leaves", "{name} leaves play: {end}")
ROLLED = _.phrase("rolled", "Rolled {total}")
_RETURNS = _.phrase("returns", "{name} is back in play")
_INCOMPETENT = _.phrase("incompetent", "{name} loses competence for good: {category}")
_COMPETENT = _.phrase("competent", "{name} gets competence back: {category}")
_UNCONSCIOUS = _.phrase("unconscious", "{name} is unconscious")
_WAKES = _.phrase("wakes", "{name} is conscious again")


def points_of(setup: Setup, sheet: Sheet, scale: Scale) -> tuple[int, int]:
    """A scale's points and its maximum."""
    gauge = sheet.base_life if setup.is_base_life(scale) else sheet.gauge(scale)
    return gauge.points, gauge.maximum


def figures(party: Group, sheet: Sheet) -> dict[Text, int]:
    """Points and GBP are figures of their own only where some are missing."""
    found = {}
    for scale in party.shared.scales:
        points, found[SCALES[scale].maximum] = points_of(party.shared, sheet, scale)
        if points < found[SCALES[scale].maximum] or sheet.gauge(scale).follows_base_life:
            found[SCALES[scale].name] = points
    for scale, name in _GBP_LEFT.items():
        if (gauge := sheet.gauge(scale)).gbp != gauge.rating or gauge.spent_beyond:
            found[name] = gauge.gbp
    return found


def lost_competences(setup: Setup, sheet: Sheet) -> dict[Scale, Text]:
    lost = (scale for scale in setup.scales if sheet.gauge(scale).lost_competence)
    return {scale: _("Competence lost: {category}", category=SCALES[scale].category) for scale in lost}


def scale_names(scales: tuple[Scale, ...]) -> dict[Scale, Text]:
    return {scale: SCALES[scale].name for scale in scales}


def refuse_if_gone(setup: Setup, hero: Hero) -> None:
    if ends(setup, hero.sheet):
        raise RefusedError(_("{name} has left play. Setting the points by hand undoes that.", name=hero.name))


def change_points(
    table: GroupTable, hero: Hero, scale: Scale, change: int, *, knock_out: bool = True
) -> Hero:
    """Add or take points, within 0 and the maximum, and tell what follows from it."""
    setup, before = table.party.shared, hero.sheet
    old, maximum = points_of(setup, before, scale)
    new = max(0, min(maximum, old + change))
    told = _CHANGED if new != old else _STAYS
    table.tell(told(scale=SCALES[scale].name, change=signed(change), old=old, new=new), hero)
    if not change:
        return hero
    if setup.is_base_life(scale):
        life = before.base_life
        knocked_out = (life.knocked_out and change <= 0) or (knock_out and -change > KNOCKED_OUT_ABOVE)
        sheet = replace(before, base_life=BaseLife(new, life.maximum, knocked_out))
    else:
        gauge = before.gauge(scale)
        stays = STAYS_AT_ZERO.of(table.party) and hero.side == "player"
        if new == 0 and old > 0:
            gauge = replace(gauge, left_play=not stays, lost_competence=stays or gauge.lost_competence)
        sheet = before.with_gauge(scale, replace(gauge.at(new), left_play=gauge.left_play and new == 0))
    return _set_and_tell(table, hero, sheet)


def set_points(table: GroupTable) -> None:
    hero, form, setup = table.open_dialog(_("Set points"), _("Save")), table.form, table.party.shared
    changes = {}
    with form.side_by_side():
        for scale in setup.scales:
            points, maximum = points_of(setup, hero.sheet, scale)
            hint = _("of {maximum}", maximum=maximum)
            changes[scale] = form.number(scale, SCALES[scale].name, 0, maximum, points, hint) - points
    for scale, change in changes.items():
        if change:
            hero = change_points(table, hero, scale, change, knock_out=False)


def heal(table: GroupTable) -> None:
    """Medical care for the base game's Life, by a number or by dice."""
    hero, form, setup = table.open_dialog(_("Heal"), _("Heal")), table.form, table.party.shared
    refuse_if_gone(setup, hero)
    if not setup.base_life:
        raise RefusedError(_("This heals only Life on the 100-point scale. Use care or sleep."))
    form.is_pad = True
    roll = ask_damage(form, _("Life regained"), 9999, "points")
    change_points(table, hero, "life", roll.total)
    table.announce("heal", hero, amount=roll.total)
    if roll.faces:
        table.tell(ROLLED(total=roll.arithmetic), concerning=hero, arithmetic=True)


def wake_up(table: GroupTable) -> None:
    hero = table.who()
    sheet = replace(hero.sheet, base_life=replace(hero.sheet.base_life, knocked_out=False))
    if is_unconscious(table.party.shared, sheet):
        raise RefusedError(_("Nobody is conscious with less than 10 Life."))
    _set_and_tell(table, hero, sheet)


def restore_competence(table: GroupTable) -> None:
    hero, form = table.open_dialog(_("Restore competence")), table.form
    lost = {
        scale: words.category for scale, words in SCALES.items() if hero.sheet.gauge(scale).lost_competence
    }
    if not lost:
        raise RefusedError(_("{name} has lost no competence.", name=hero.name))
    scale = form.choice("scale", _("Category"), lost, next(iter(lost)))
    form.warn(_("By the rules it is lost for good."))
    table.change(hero, **{scale: replace(hero.sheet.gauge(scale), lost_competence=False)})
    table.tell(_COMPETENT(category=SCALES[scale].category), hero)


def tell_ends(table: GroupTable, hero: Hero, old: list[Scale], new: list[Scale]) -> None:
    for scale in new:
        if scale not in old:
            table.tell(_LEAVES(end=SCALES[scale].end), hero, grave=True)
    if old and not new:
        table.tell(_RETURNS, hero, grave=True)


def _set_and_tell(table: GroupTable, hero: Hero, sheet: Sheet) -> Hero:
    setup, before = table.party.shared, hero.sheet
    is_gone = ends(setup, sheet)
    tell_ends(table, hero, ends(setup, before), is_gone)
    for scale in setup.scales:
        if sheet.gauge(scale).lost_competence and not before.gauge(scale).lost_competence:
            table.tell(_INCOMPETENT(category=SCALES[scale].category), hero, grave=True)
    unconscious = is_unconscious(setup, sheet)
    if not is_gone and unconscious != is_unconscious(setup, before):
        table.tell(_UNCONSCIOUS if unconscious else _WAKES, hero, grave=unconscious)
    return table.set_sheet(hero, sheet)

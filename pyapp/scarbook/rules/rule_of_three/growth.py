"""Geistesblitz points (GBP) and levelling."""

from dataclasses import replace

from scarbook.pack import RefusedError
from scarbook.widgets import button, row, run

from .formulas import LIFE_POINTS_PER_POINT
from .model import GroupTable, Hero, Scale, following_base_life
from .points import scale_names
from .recovery import REGAINED
from .scales import SCALES
from .words import _

MOST_GBP = 99

_GBP = _.phrase("gbp", "{name}: {category} GBP {old} → {new}")
_ADVENTURE = _.phrase("adventure", "A new adventure: GBP are back at their ratings")
_LEVELLED = _.phrase("levelled", "{name}: {scale} maximum {old} → {new}")
_NOT_YET = _.phrase("not_yet", "{name} has not yet gained a whole point of {scale}")
_CONVERTED = _.phrase(
    "converted",
    "Every 9 give a point: {kept} saved and {bought} bought give {points}, with {remainder} left over",
)


def spend_gbp(table: GroupTable) -> None:
    hero = table.who()
    scale = table.form.choice("scale", _("Category"), {key: words.category for key, words in SCALES.items()})
    table.form.check()
    if not hero.sheet.gauge(scale).gbp:
        raise RefusedError(_("No GBP left: {category}", category=SCALES[scale].category))
    _set_gbp(table, hero, scale, hero.sheet.gauge(scale).gbp - 1)


def set_gbp(table: GroupTable) -> None:
    hero, form = table.open_dialog(_("Geistesblitz points"), _("Save")), table.form
    spenders, typed = [], {}
    for scale, words in SCALES.items():
        spend = run("spend_gbp", who=hero.id, scale=scale) if hero.sheet.gauge(scale).gbp else None
        spenders.append(button(_("Spend: {category}", category=words.category), spend, "lightbulb"))
    form.show(row(*spenders, fill=True))
    with form.side_by_side():
        for scale, words in SCALES.items():
            gauge = hero.sheet.gauge(scale)
            hint = _("rating {n}", n=gauge.rating)
            typed[scale] = form.number(scale, words.category, 0, MOST_GBP, gauge.gbp, hint)
    for scale, gbp in typed.items():
        if gbp != hero.sheet.gauge(scale).gbp:
            hero = _set_gbp(table, hero, scale, gbp)


def new_adventure(table: GroupTable) -> None:
    table.form.heading(_("New adventure"))
    table.tell(_ADVENTURE)
    for hero in table.party.characters:
        refilled = hero
        for scale in SCALES:
            refilled = _set_gbp(table, refilled, scale, hero.sheet.gauge(scale).rating)


def level_up(table: GroupTable) -> None:
    hero, form, setup = table.open_dialog(_("Level up")), table.form, table.party.shared
    sheet = hero.sheet
    scale = form.choice("scale", _("Scale"), scale_names(setup.scales), setup.scales[0])
    bought = form.number("bought", _("Life points bought in the base game"), 1, 999, LIFE_POINTS_PER_POINT)
    name = SCALES[scale].name
    if setup.is_base_life(scale):
        life = sheet.base_life
        grown = life.resized_to(life.maximum + bought)
        table.change(hero, base_life=grown)
        table.tell(_LEVELLED(scale=name, old=life.maximum, new=grown.maximum), hero)
        _tell_points(table, hero, scale, life.points, grown.points, grown.maximum)
        return
    points, remainder = divmod(sheet.remainder + bought, LIFE_POINTS_PER_POINT)
    old = sheet.gauge(scale)
    grown_sheet = sheet.with_gauge(scale, old.resized_to(replace(old, levelled=old.levelled + points)))
    grown_sheet = following_base_life(replace(grown_sheet, remainder=remainder), setup)
    new = table.set_sheet(hero, grown_sheet).sheet.gauge(scale)
    table.tell((_LEVELLED if points else _NOT_YET)(scale=name, old=old.maximum, new=new.maximum), hero)
    _tell_points(table, hero, scale, old.points, new.points, new.maximum)
    table.tell(
        _CONVERTED(kept=sheet.remainder, bought=bought, points=points, remainder=remainder), concerning=hero
    )


def _tell_points(table: GroupTable, hero: Hero, scale: Scale, old: int, new: int, maximum: int) -> None:
    if old != new != maximum:
        table.tell(REGAINED(scale=SCALES[scale].name, old=old, new=new), concerning=hero)


def _set_gbp(table: GroupTable, hero: Hero, scale: Scale, gbp: int) -> Hero:
    gauge = hero.sheet.gauge(scale)
    if gbp != gauge.gbp:
        table.tell(_GBP(category=SCALES[scale].category, old=gauge.gbp, new=gbp), hero)
    return table.change(hero, **{scale: replace(gauge, gbp=gbp, spent_beyond=0)})

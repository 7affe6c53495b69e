"""Regaining points by care, once a day."""

from scarbook.pack import Option, RefusedError, captioned

from .formulas import care_points
from .model import GroupTable
from .points import change_points, refuse_if_gone, scale_names
from .scales import CARE, SCALES
from .words import _

_CARED = _.phrase("cared", "{name} gets care ({care}), which restores up to {points}")


def care(table: GroupTable) -> None:
    hero, form, party = table.open_dialog(_("Care")), table.form, table.party
    setup = party.shared
    refuse_if_gone(setup, hero)
    if not setup.module_scales:
        raise RefusedError(_("Life on the 100-point scale is regained with “Heal”."))
    neediest = max(setup.module_scales, key=lambda scale: hero.sheet.gauge(scale).missing)
    scale = form.choice("scale", _("Scale"), scale_names(setup.module_scales), neediest)
    levels = {
        level: Option(f"+{care_points(setup.mortality, level)}", captioned(name, SCALES[scale].care[level]))
        for level, name in CARE.items()
    }
    level = form.choice("level", _("How much care?"), levels, "little")
    points = care_points(setup.mortality, level)
    table.tell(_CARED(care=CARE[level], points=points), hero)
    table.announce("heal", hero, amount=points)
    if not hero.sheet.gauge(scale).missing:
        form.warn(_("This scale is full, so the day's care would be wasted."))
    if points:
        if hero.sheet.cared_for_on == party.clock.day:
            form.warn(_("{name} has had care today. The rules advise once a day.", name=hero.name))
        change_points(table, table.change(hero, cared_for_on=party.clock.day), scale, points)

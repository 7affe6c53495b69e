"""A wound's life after it is settled: its penalties, its end, and the scar it leaves."""

from collections import Counter
from dataclasses import replace

from scarbook.pack import (
    HOUR,
    Deadline,
    Form,
    RefusedError,
    Text,
    ask_time_left,
    bracketed,
    captioned,
    is_due,
    listed,
    swapped,
    without,
)
from scarbook.widgets import button, row, run

from .model import Checks, GroupTable, Hero, Sheet, Wound
from .words import _
from .wound_charts import CHECKS, described, kind_of, penalty_in_words, wound_name

_WITH_GROUP = _.phrase("with_group", "among {group}")
_FORGOTTEN = _.phrase("forgotten", "hours forgotten: {hours}")
_ENDED = _.phrase("ended", "{name}: “{wound}” ends")
_TREATED = _.phrase("treated", "{name} is fully treated, and keeps a scar: {wound}")
_REMOVED = _.phrase("removed", "{name}: {wound} is removed by hand")
_EDITED = _.phrase("edited", "{name}: a wound is changed to {wound}")
_SCAR_EDITED = _.phrase("scar_edited", "{name} has a scar: {wound}")


def particulars(wound: Wound) -> Text:
    among = _WITH_GROUP(group=wound.group) if wound.group else ""
    forgotten = _FORGOTTEN(hours=wound.hours_forgotten) if wound.hours_forgotten else ""
    return listed([penalty_in_words(wound.penalty, wound.checks), among, forgotten])


def in_full(wound: Wound) -> Text:
    return bracketed(described(wound), kind_of(wound), particulars(wound))


def summed_penalties(sheet: Sheet) -> dict[tuple[Checks, str], int]:
    """Penalties added up by the checks they fall on, and for social checks by the group as well."""
    sums: Counter[tuple[Checks, str]] = Counter()
    for wound in sheet.wounds:
        if wound.penalty:
            sums[wound.checks, wound.group if wound.checks == "social" else ""] += wound.penalty
    return dict(sums)


def ask_group(form: Form, default: str = "") -> str:
    return form.text(
        "group", _("With whom does it count?"), default, example=_("The court, the guild, the town")
    )


def edit_wound(table: GroupTable) -> None:
    hero, form = table.who(), table.form
    old = table.which("wound", hero.sheet.wounds)
    form.heading(captioned(hero.name, wound_name(old)), _("Save"))
    treat = button(_("Fully treated"), run("treat_wound", who=hero.id, wound=old.id), "stethoscope")
    remove = button(_("Remove"), run("remove_wound", who=hero.id, wound=old.id), "trash-2")
    form.show(row(treat, remove, fill=True) if old.ends_at is None else row(remove, fill=True))
    new = replace(old, description=form.text("description", _("In your own words"), old.description))
    if old.scale == "prestige":
        new = replace(new, group=ask_group(form, old.group))
    new = replace(new, penalty=-form.number("penalty", _("Penalty"), 0, 100, -old.penalty))
    if new.penalty:
        new = replace(new, checks=form.choice("checks", _("It falls on"), CHECKS, old.checks))
    if form.toggle("permanent", _("Permanent"), default=old.ends_at is None):
        new = replace(new, ends_at=None, would_end_at=old.ends_at or old.would_end_at)
    else:
        left = max(0, (old.ends_at or old.would_end_at or table.now + HOUR) - table.now)
        new = replace(new, ends_at=table.now + ask_time_left(form, _("Time left"), left), would_end_at=None)
    if new != old:
        table.change(hero, wounds=swapped(hero.sheet.wounds, new))
        table.tell(_EDITED(wound=in_full(new)), hero)


def treat_wound(table: GroupTable) -> None:
    hero = table.who()
    wound = table.which("wound", hero.sheet.wounds)
    if wound.ends_at is not None:
        raise RefusedError(_("A temporary wound ends by itself."))
    hero = _end(table, hero, wound, _TREATED)
    table.change(hero, scars=(*hero.sheet.scars, replace(wound, penalty=0)))


def remove_wound(table: GroupTable) -> None:
    """Removes a wound or a scar."""
    hero = table.who()
    wound = table.which("wound", (*hero.sheet.wounds, *hero.sheet.scars))
    hero = _end(table, hero, wound, _REMOVED)
    table.change(hero, scars=without(hero.sheet.scars, wound))


def edit_scar(table: GroupTable) -> None:
    hero, form = table.who(), table.form
    old = table.which("wound", hero.sheet.scars)
    form.heading(captioned(hero.name, bracketed(wound_name(old), _("Scar"))), _("Save"))
    form.show(button(_("Remove"), run("remove_wound", who=hero.id, wound=old.id), "trash-2"))
    new = replace(old, description=form.text("description", _("What mark has it left?"), old.description))
    if new != old:
        table.change(hero, scars=swapped(hero.sheet.scars, new))
        table.tell(_SCAR_EDITED(wound=wound_name(new)), hero)


def wound_deadlines(sheet: Sheet) -> list[Deadline]:
    return [
        Deadline(wound.ends_at, _("{wound} ends", wound=wound_name(wound)))
        for wound in sheet.wounds
        if wound.ends_at is not None
    ]


def end_with_time(table: GroupTable, hero: Hero) -> Hero:
    for wound in hero.sheet.wounds:
        if is_due(table.party, wound.ends_at):
            hero = _end(table, hero, wound, _ENDED)
    return hero


def _end(table: GroupTable, hero: Hero, wound: Wound, fact: Text) -> Hero:
    table.tell(fact(wound=wound_name(wound)), hero)
    table.note_end(hero, wound_name(wound))
    return table.change(hero, wounds=without(hero.sheet.wounds, wound))

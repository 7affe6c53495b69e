"""Taking a hit."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Literal, NamedTuple

from scarbook.pack import Announced, Form, Option, RefusedError, Text

from .boxes import free_armour, free_boxes, free_levels, slots
from .charts import DAMAGE, LEVELS, MOST_ARMOUR
from .injuries import ask_example, ask_fated, healing_time, in_full, is_persistent, level_option
from .model import Band, BandTable, Damage, Hero, Injury, Level, Sheet, is_out
from .taken_out import TAKEN_OUT, take_out
from .words import _

_INJURED = _.phrase("injury", "{name}: {injury}")
_ABSORBED = _.phrase("absorbed", "{name}'s armour takes the hit. Armour boxes left: {left}")
_HEALTH = _.phrase("health", "{name}: Health {old} → {new}")
_ARMOUR_SET = _.phrase("armour_set", "{name}: filled armour boxes {old} → {new}")
_ALREADY_OUT = _.phrase("already_out", "{name} is already out of this scene, so the hit changes nothing")


EVENTS = {
    "hit": Announced(_("Hit"), choices={"kind": {str(key): label for key, label in DAMAGE.items()}}),
}


class _Condition(NamedTuple):
    """One of the conditions that a hit deals, as the player chose it."""

    box: Level | Literal["armour"]
    example: str | None = None


def hit(table: BandTable) -> None:
    hero, form, band = table.who(), table.form, table.party
    sheet = hero.sheet
    form.heading(_("{name} is hit", name=hero.name))
    if sheet.dead:
        raise RefusedError(_("{name} is dead.", name=hero.name))
    _refuse_filled_box(table, hero)
    if is_out(band, sheet):
        table.tell(_ALREADY_OUT, hero)
    elif sheet.health is not None:
        critical = _ask_critical(form)
        _set_health(table, hero, max(0, sheet.health_left - 1 - critical))
        table.announce("hit", hero, critical=critical, amount=1 + critical)
    elif sheet.taken_out or not free_boxes(band, sheet):
        take_out(table, hero)
        table.announce("hit", hero, amount=1, taken=1)
    else:
        _fill_boxes(table, hero)


def _fill_boxes(table: BandTable, hero: Hero) -> None:
    form, band = table.form, table.party
    damage = form.choice("damage", _("Damage"), DAMAGE, "bashing")
    critical = _ask_critical(form)
    conditions = [_ask_condition(form, band, hero.sheet, damage, "", _("Box"))]
    overflows = critical and free_boxes(band, hero.sheet) == 1
    if critical and not overflows:
        after_first = _filled(band, hero.sheet, conditions[0], damage)
        conditions.append(_ask_condition(form, band, after_first, damage, "second_", _("Second box")))
    descriptions, fated = _ask_own_words(form, conditions)

    for condition, description in zip(conditions, descriptions, strict=True):
        sheet = _filled(band, hero.sheet, condition, damage, form.answers.get("slot"))
        if condition.box == "armour":
            hero = table.set_sheet(hero, sheet)
            table.tell(_ABSORBED(left=free_armour(sheet)), hero)
        else:
            injury = replace(sheet.injuries[-1], id=table.new_id(), description=description, fated=fated)
            hero = table.set_sheet(hero, replace(sheet, injuries=(*hero.sheet.injuries, injury)))
            table.tell(_INJURED(injury=in_full(injury, band.now)), hero)
    if overflows:
        take_out(table, hero)
    table.announce("hit", hero, kind=damage, critical=critical, amount=1 + critical)


def _ask_own_words(form: Form, conditions: list[_Condition]) -> tuple[list[str], bool]:
    """A description for each condition, and whether they are fated. Armour takes neither."""
    if all(condition.box == "armour" for condition in conditions):
        return [""] * len(conditions), False
    fields = {"description": _("In your own words"), "second_description": _("The second, in your own words")}
    with form.folded(_("Own words, or a fated injury")):
        descriptions = [
            "" if condition.box == "armour" else form.text(name, label)
            for condition, (name, label) in zip(conditions, fields.items(), strict=False)
        ]
        return descriptions, ask_fated(form)


def _refuse_filled_box(table: BandTable, hero: Hero) -> None:
    """A tap names its box, so that a second tap on it, sent before the repaint, is not a second injury."""
    box, slot = table.form.answers.get("box"), table.form.answers.get("slot")
    if slot is None or table.form.recording.is_replay:
        return
    free: dict[str, list[int]] = {level: _free_slots(table.party, hero.sheet, level) for level in LEVELS}
    free["armour"] = list(range(hero.sheet.armour_filled, hero.sheet.armour))
    if slot not in free.get(str(box), ()):
        raise RefusedError(_("That box is already filled."))


def _ask_critical(form: Form) -> bool:
    return form.toggle("critical", _("Critical: a second condition"))


def _ask_condition(
    form: Form, band: Band, sheet: Sheet, damage: Damage, prefix: str, label: Text
) -> _Condition:
    options: dict[Level | Literal["armour"], Option] = {}
    if free_armour(sheet):
        options["armour"] = Option(_("Armour"), "0")
    for level in free_levels(band, sheet):
        options[level] = level_option(level)
    box = form.choice(f"{prefix}box", label, options, next(iter(options)))
    if box == "armour":
        return _Condition(box)
    with form.folded(_("The second description")) if prefix else nullcontext():
        return _Condition(box, ask_example(form, f"{prefix}example", box, damage))


def _free_slots(band: Band, sheet: Sheet, level: Level) -> list[int]:
    return [slot for slot, injury in enumerate(slots(band, sheet, level)) if injury is None]


def _filled(band: Band, sheet: Sheet, condition: _Condition, damage: Damage, tapped: object = None) -> Sheet:
    """The sheet with one more box filled. A new injury comes last, and has no id yet."""
    if condition.box == "armour":
        return replace(sheet, armour_filled=sheet.armour_filled + 1)
    free = _free_slots(band, sheet, condition.box)
    slot = next((slot for slot in free if slot == tapped), free[0])
    heals_at = None if is_persistent(sheet, damage) else band.now + healing_time(band, condition.box)
    injury = Injury(0, condition.box, slot, damage, heals_at, condition.example, taken_at=band.now)
    return replace(sheet, injuries=(*sheet.injuries, injury))


def set_armour(table: BandTable) -> None:
    hero, form = table.open_dialog(_("Armour")), table.form
    old = hero.sheet.armour_filled
    counts = {count: str(count) for count in range(min(MOST_ARMOUR, max(old, hero.sheet.armour)) + 1)}
    new = form.choice("filled", _("Filled armour boxes"), counts, max(0, old - 1))
    if new != old:
        table.change(hero, armour_filled=new)
        table.tell(_ARMOUR_SET(old=old, new=new), hero)


def set_health(table: BandTable) -> None:
    hero = table.open_dialog(_("Health"))
    health, old = hero.sheet.health, hero.sheet.health_left
    if health is None:
        raise RefusedError(_("{name} has injury boxes, not Health.", name=hero.name))
    new = table.form.choice("left", _("Health left"), {left: str(left) for left in range(health + 1)}, old)
    if new != old:
        _set_health(table, hero, new)


def _set_health(table: BandTable, hero: Hero, left: int) -> None:
    table.change(hero, health_filled=(hero.sheet.health or 0) - left)
    table.tell(_HEALTH(old=hero.sheet.health_left, new=left), hero)
    if not left:
        table.tell(TAKEN_OUT, hero, grave=True)

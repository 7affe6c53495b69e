"""An injury's life: how it is described, how it hinders and how it heals."""

from collections.abc import Iterator, Sequence

from scarbook.pack import (
    DAY,
    Deadline,
    Form,
    Option,
    RefusedError,
    Text,
    ask_time_left,
    bracketed,
    captioned,
    is_due,
    listed,
    signed,
    span,
    swapped,
    without,
)
from scarbook.widgets import button, open_sheet, row, run

from .boxes import free_levels, slots
from .charts import DAMAGE, EXAMPLES, HINDERED_MOMENTUM, LEVELS, described, example_of, injury_name
from .model import Band, BandTable, Damage, Hero, Injury, Level, Sheet, is_out
from .momentum import earn
from .rulings import DIFFICULTIES_ADD, EFFECTS_ALWAYS, MAIMED_DAYS
from .words import _

_HINDERS = _.phrase("hinders", "{name} is hindered by {injuries}: difficulty {difficulty}")
_WORST_OF = _.phrase("worst_of", "+{worst}, the worst of {all}")
_ADDED_UP = _.phrase("added_up", "{all} = +{total}")
_EFFECT_COUNTS = _.phrase("effect_counts", "Counts for this action: {effect}")
_HEALED = _.phrase("healed", "{name}: {injury} has healed")
_MAGIC = _.phrase("healed_by_magic", "{name}: magic heals {injury}")
_REMOVED = _.phrase("injury_removed", "{name}: {injury} is removed by hand")
_EDITED = _.phrase("injury_edited", "{name}: an injury is changed to {injury}")
_HEALS_IN = _.phrase("heals_in", "heals in {span}")
_PERSISTENT = _.phrase("persistent", "persistent")
FATED = _.phrase("fated", "fated")

_NO_EXAMPLE = "none"


def is_persistent(sheet: Sheet, damage: Damage) -> bool:
    return damage == "aggravated" or (damage == "lethal" and sheet.mortal)


def healing_time(band: Band, level: Level) -> int:
    return DAY * (MAIMED_DAYS.of(band) if level == "maimed" else LEVELS[level].days_to_heal)


def in_full(injury: Injury, now: int) -> Text:
    """Everything about an injury, for the log."""
    outlook = _PERSISTENT if injury.heals_at is None else _HEALS_IN(span=span(injury.heals_at - now))
    fated = FATED if injury.fated else ""
    return bracketed(described(injury), LEVELS[injury.level].name, DAMAGE[injury.damage], fated, outlook)


def level_option(level: Level) -> Option:
    severity = LEVELS[level]
    return Option(severity.name, signed(-severity.difficulty), severity.tone)


def ask_example(
    form: Form, name: str, level: Level, damage: Damage, current: str | None = None
) -> str | None:
    """Offer the examples that fit the box and the damage, and the one the injury already has."""
    options: dict[str, Option] = {
        key: Option(example.name, example.effect)
        for key, example in EXAMPLES.items()
        if example.level == level and (damage in example.damage or key == current)
    }
    if not options:
        return None
    default = current if current in options else _NO_EXAMPLE
    key = form.choice(name, _("Description"), options | {_NO_EXAMPLE: Option(_("None of these"))}, default)
    return None if key == _NO_EXAMPLE else key


def ask_fated(form: Form, *, default: bool = False) -> bool:
    return form.toggle(
        "fated", _("Fated"), default=default, hint=_("A curse or a close call, not a real wound")
    )


def hinder(table: BandTable) -> None:
    hero, form, band = table.open_dialog(_("An injury hinders")), table.form, table.party
    if not hero.sheet.injuries:
        raise RefusedError(_("{name} has no injury.", name=hero.name))
    options = {
        one.id: Option(injury_name(one), signed(LEVELS[one.level].difficulty), LEVELS[one.level].tone)
        for one in hero.sheet.injuries
    }
    only = list(options) if len(options) == 1 else []
    picked = form.several("injuries", _("What gets in the way of this action?"), options, only)
    if is_out(band, hero.sheet):
        form.warn(_("{name} is out of this scene and cannot act.", name=hero.name))
    injuries = [injury for injury in hero.sheet.injuries if injury.id in picked]
    names = listed(map(injury_name, injuries))
    table.tell(_HINDERS(injuries=names, difficulty=arithmetic(band, injuries)), hero)
    if not EFFECTS_ALWAYS.of(band):
        for example in filter(None, map(example_of, injuries)):
            table.tell(_EFFECT_COUNTS(effect=example.effect), concerning=hero)
    earn(table, hero, HINDERED_MOMENTUM)


def arithmetic(band: Band, injuries: Sequence[Injury]) -> Text | str:
    """The difficulty that these injuries add, and how it comes about."""
    each = [LEVELS[injury.level].difficulty for injury in injuries]
    if len(each) <= 1:
        return signed(sum(each))
    if DIFFICULTIES_ADD.of(band):
        return _ADDED_UP(all=" + ".join(map(str, each)), total=sum(each))
    return _WORST_OF(worst=max(each), all=listed(each))


def edit_injury(table: BandTable) -> None:
    hero, form, band = table.who(), table.form, table.party
    old = table.which("injury", hero.sheet.injuries)
    form.heading(captioned(hero.name, injury_name(old)), _("Save"))
    hinders = button(_("Hinders"), open_sheet("hinder", who=hero.id, injuries=[old.id]), "zap")
    heal = button(_("Heal by magic"), run("heal_injury", who=hero.id, injury=old.id), "sparkles")
    remove = button(_("Remove"), run("remove_injury", who=hero.id, injury=old.id), "trash-2")
    form.show(row(hinders, heal, remove, fill=True))
    offered = {old.level, *free_levels(band, hero.sheet)}
    levels = {level: level_option(level) for level in LEVELS if level in offered}
    level = form.choice("box", _("Box"), levels, old.level)
    damage = form.choice("damage", _("Damage"), DAMAGE, old.damage)
    form.resets("box", "left", "unit")
    form.resets("damage", "persistent")
    example = ask_example(form, "example", level, damage, old.example)
    description = form.text("description", _("In your own words"), old.description)
    fated = ask_fated(form, default=old.fated)
    by_default = old.heals_at is None if damage == old.damage else is_persistent(hero.sheet, damage)
    # A corrected injury keeps its age. A timer that was set by hand says what that is.
    heals_at, taken_at = None, old.taken_at
    if old.heals_at is not None:
        taken_at = old.heals_at - healing_time(band, old.level)
    if not form.toggle("persistent", _("Persistent"), default=by_default):
        left = (band.now if taken_at is None else taken_at) + healing_time(band, level) - band.now
        heals_at = band.now + ask_time_left(form, _("Time left to heal"), max(0, left))
        taken_at = old.taken_at
    slot = old.slot if level == old.level else slots(band, hero.sheet, level).index(None)
    new = Injury(old.id, level, slot, damage, heals_at, example, description, fated, taken_at)
    if new != old:
        table.change(hero, injuries=swapped(hero.sheet.injuries, new))
        table.tell(_EDITED(injury=in_full(new, band.now)), hero)


def heal_injury(table: BandTable) -> None:
    hero = table.who()
    _end(table, hero, table.which("injury", hero.sheet.injuries), _MAGIC)


def remove_injury(table: BandTable) -> None:
    hero = table.who()
    _end(table, hero, table.which("injury", hero.sheet.injuries), _REMOVED)


def healing_deadlines(_band: Band, hero: Hero) -> Iterator[Deadline]:
    for injury in hero.sheet.injuries:
        if injury.heals_at is not None and not hero.sheet.dead:
            yield Deadline(injury.heals_at, _("{injury} heals", injury=injury_name(injury)))


def heal_with_time(table: BandTable, hero: Hero) -> None:
    for injury in hero.sheet.injuries:
        if not hero.sheet.dead and is_due(table.party, injury.heals_at):
            hero = _end(table, hero, injury, _HEALED)


def _end(table: BandTable, hero: Hero, injury: Injury, fact: Text) -> Hero:
    table.tell(fact(injury=injury_name(injury)), hero)
    table.note_end(hero, injury_name(injury))
    return table.change(hero, injuries=without(hero.sheet.injuries, injury))

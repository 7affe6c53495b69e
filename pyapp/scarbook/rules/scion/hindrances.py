"""Which injuries get in the way of which roll, and how hurt a character is."""

from collections.abc import Iterator, Sequence

from scarbook.pack import (
    PHYSICAL,
    Activity,
    Hindrance,
    Hurt,
    Joined,
    Outlook,
    bracketed,
    listed,
    signed,
    summed,
)
from scarbook.widgets import Widget, button, open_sheet, run, text

from .boxes import free_boxes
from .charts import LEVELS, TAKEN_OUT_DIFFICULTY, example_of, injury_name
from .injuries import arithmetic
from .model import Band, Hero, is_down
from .rulings import EFFECTS_ALWAYS
from .words import _

# An injury in the player's own words is offered unticked: only the table knows what it gets in the way of.
_HINDERS: dict[str, tuple[Activity, ...]] = {
    "bruised_ribs": ("defend",),
    "black_eye": ("shoot",),
    "sprained_ankle": ("move",),
    "concussion": ("think", "notice", "shoot"),
    "broken_leg": ("move", "shoot", "fine"),
    "broken_ribs": ("defend",),
    "shattered_joint": ("fight", "move", "strength"),
    "internal_bleeding": ("shoot", "fight", "move"),
    "acid_burns": (*PHYSICAL, "talk"),
}
_LINGERING = "lingering"


def hindrances(band: Band, hero: Hero, _activity: Activity) -> Iterator[Hindrance]:
    """Modifiers are negative here, as on the boxes. They are added difficulty."""
    sheet = hero.sheet
    if is_down(band, hero):
        yield Hindrance("out", _("Dead") if sheet.dead else _("Taken Out"), forbids=True)
    elif sheet.taken_out:
        yield Hindrance(_LINGERING, _("Taken Out lingers"), -TAKEN_OUT_DIFFICULTY, ())
    for injury in sheet.injuries:
        modifier = -LEVELS[injury.level].difficulty
        yield Hindrance(str(injury.id), injury_name(injury), modifier, _HINDERS.get(injury.example or "", ()))


def total(band: Band, hero: Hero, counted: Sequence[Hindrance]) -> list[Widget]:
    keys = {hindrance.key for hindrance in counted}
    if "out" in keys:
        return []
    injuries = [injury for injury in hero.sheet.injuries if str(injury.id) in keys]
    lines = [text(_("Difficulty: {total}", total=arithmetic(band, injuries)), "lead", "accent")]
    effects = [example.effect for example in map(example_of, injuries) if example]
    if effects:
        when = _("Always counts") if EFFECTS_ALWAYS.of(band) else _("Counts when invoked")
        lines.append(text(bracketed(when, *effects), "muted"))
    if own := [hindrance for hindrance in counted if hindrance.key.startswith("own_")]:
        lines.append(summed(own))
    earns = _("Momentum +1") if hero.side == "player" else ""
    if injuries:
        invoke = run("hinder", who=hero.id, injuries=[injury.id for injury in injuries])
        lines.append(button(bracketed(_("Invoke"), earns), invoke, "zap", style="primary"))
    if _LINGERING in keys:
        resolve = bracketed(_("Resolve Taken Out: difficulty {n}", n=signed(TAKEN_OUT_DIFFICULTY)), earns)
        lines.append(button(resolve, run("resolve_taken_out", who=hero.id), "zap"))
    return lines


def hurt(band: Band, hero: Hero) -> Hurt:
    sheet = hero.sheet
    if sheet.dead:
        return "gone"
    if sheet.health is not None and sheet.health_filled:
        return "badly" if 2 * sheet.health_filled >= sheet.health else "hurt"
    if sheet.taken_out or any(injury.level == "maimed" for injury in sheet.injuries):
        return "badly"
    if sheet.injuries:
        return "hurt" if free_boxes(band, sheet) > 1 else "badly"
    return "unhurt"


def outlook(band: Band, hero: Hero) -> Outlook:
    sheet = hero.sheet
    if sheet.health is not None:
        by_hand = button(_("Health"), open_sheet("set_health", who=hero.id), "heart-pulse")
        return Outlook(_("Health comes back only by hand"), by_hand)
    needs = []
    if persistent := [injury_name(injury) for injury in sheet.injuries if injury.heals_at is None]:
        needs.append(
            _("Persistent, until magic or the story heals it: {injuries}", injuries=listed(persistent))
        )
    if sheet.taken_out:
        needs.append(_("Taken Out has to hinder an action in a later scene"))
    return Outlook(Joined(needs, ". "))

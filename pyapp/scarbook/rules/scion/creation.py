"""The form for a character's stats."""

from dataclasses import replace
from typing import Any

from scarbook.pack import Form, Option, Side, Text, listed
from scarbook.widgets import text

from .boxes import box_count
from .charts import LEVELS, MOST_ARMOUR
from .model import Band, Sheet, TakenOut, is_out
from .presets import ARCHETYPES
from .rulings import ENEMY_INJURIES, ENEMY_POOLS
from .words import _

_MOST_STAMINA = 30
_MOST_SCALE = 10
_MOST_HEALTH = 50

_STAMINA = _.phrase("stamina", "Stamina")
_SCALE = _.phrase("scale", "Scale")
HEALTH = _.phrase("health_boxes", "Health")
_HEALTH_LEFT = _.phrase("health_left", "Health left")
POOLS = {
    "defence": _.phrase("defence", "Defence"),
    "primary": _.phrase("primary", "Primary pool"),
    "secondary": _.phrase("secondary", "Secondary pool"),
    "desperation": _.phrase("desperation", "Desperation pool"),
}
_ARMOUR = _.phrase("armour_boxes", "Hard armour boxes")
_BRUISED_BOXES = _.phrase("bruised_boxes", "Bruised boxes")
_INJURED_BOXES = _.phrase("injured_boxes", "Injured boxes")


def figures(band: Band, sheet: Sheet) -> dict[Text, int]:
    pools = {POOLS[key]: value for key, value in sheet.pools.items()}
    if sheet.health is not None:
        left = {_HEALTH_LEFT: sheet.health_left} if sheet.health_filled else {}
        return {HEALTH: sheet.health, **left, **pools}
    return {
        **pools,
        _STAMINA: sheet.stamina,
        _SCALE: sheet.scale,
        _BRUISED_BOXES: box_count(band, sheet, "bruised"),
        _INJURED_BOXES: box_count(band, sheet, "injured"),
        _ARMOUR: sheet.armour,
    }


def ask_sheet(form: Form, band: Band, side: Side, current: Sheet | None) -> Sheet:
    sheet = _ask_boxes(form, band, side, current)
    has_pools = sheet.pools or POOLS.keys() & form.answers.keys()
    if not has_pools and (side == "player" or not ENEMY_POOLS.of(band)):
        return sheet
    pools: dict[str, Any] = {}
    for pair in (("defence", "primary"), ("secondary", "desperation")):
        with form.side_by_side():
            pools |= {key: form.optional_number(key, POOLS[key], 0, 99, getattr(sheet, key)) for key in pair}
    return replace(sheet, **pools)


def _ask_boxes(form: Form, band: Band, side: Side, current: Sheet | None) -> Sheet:
    sheet = current or Sheet()
    if side == "enemy":
        full = current.health is None if current else ENEMY_INJURIES.of(band)
        if not form.toggle("full_boxes", _("Full injury boxes, like a player's"), default=full):
            return _with_health(band, sheet, _ask_health(form, sheet.health))
    if sheet.health is not None:
        if sheet.health_filled:
            form.warn(_("Lost Health does not turn into injuries. Tap the boxes that should be filled."))
        sheet = _without_health(band, sheet)
    with form.side_by_side():
        stamina = form.number("stamina", _STAMINA, 0, _MOST_STAMINA, sheet.stamina)
        scale = form.number("scale", _SCALE, 0, _MOST_SCALE, sheet.scale)
    sheet = replace(sheet, stamina=stamina, scale=scale)
    counts = (
        _("{level} × {n}", level=row.name, n=box_count(band, sheet, level)) for level, row in LEVELS.items()
    )
    form.show(text(listed(counts), "muted"))
    boxes = {count: str(count) for count in range(MOST_ARMOUR + 1)}
    armour = form.choice("armour", _ARMOUR, boxes, sheet.armour)
    mortal = form.toggle("mortal", _("Mortal"), default=sheet.mortal, hint=_("Lethal damage is persistent"))
    return replace(sheet, armour=armour, mortal=mortal)


def _with_health(band: Band, sheet: Sheet, health: int) -> Sheet:
    if sheet.health is not None:
        return replace(sheet, health=health)
    filled = health if is_out(band, sheet) else sheet.health_filled
    return replace(
        sheet, health=health, health_filled=filled, taken_out=None, taken_out_before=sheet.taken_out
    )


def _without_health(band: Band, sheet: Sheet) -> Sheet:
    """Whoever is out stays out, and whoever has had Health given back does not fall again."""
    scene, condition, filled = band.shared.scene, sheet.taken_out_before, sheet.health_filled
    if is_out(band, sheet):
        condition, filled = replace(condition or TakenOut(scene), scene=scene), 0
    elif condition and condition.scene == scene:
        condition = None
    return replace(sheet, health=None, health_filled=filled, taken_out=condition, taken_out_before=None)


def _ask_health(form: Form, current: int | None) -> int:
    if current is None:
        presets = {key: Option(one.name, str(one.health)) for key, one in ARCHETYPES.items()}
        current = ARCHETYPES[form.choice("preset", _("Preset"), presets, "professional")].health
        form.resets("preset", "health")
    return form.number("health", HEALTH, 1, _MOST_HEALTH, current)

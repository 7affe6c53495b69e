"""The form for a character's stats."""

from dataclasses import replace

from scarbook.play.form import Form, Option
from scarbook.play.party import Side
from scarbook.rules.scion.boxes import box_count
from scarbook.rules.scion.model import Band, Sheet
from scarbook.rules.scion.rulings import ENEMY_INJURIES
from scarbook.rules.scion.tables import ARCHETYPES, LEVELS, MOST_ARMOUR
from scarbook.rules.scion.words import _
from scarbook.widgets import text
from scarbook.words import dotted

_MOST_STAMINA = 30
_MOST_SCALE = 10
_MOST_HEALTH = 50


def ask_sheet(form: Form, band: Band, side: Side, current: Sheet | None) -> Sheet:
    sheet = current or Sheet()
    if side == "enemy":
        full = current.health is None if current else ENEMY_INJURIES.of(band)
        if not form.toggle("full_boxes", _("Full injury boxes, like a player's"), default=full):
            return replace(sheet, health=_ask_health(form, sheet.health))
    with form.side_by_side():
        stamina = form.number("stamina", _("Stamina"), 0, _MOST_STAMINA, sheet.stamina)
        scale = form.number("scale", _("Scale"), 0, _MOST_SCALE, sheet.scale)
    sheet = replace(sheet, stamina=stamina, scale=scale, health=None)
    counts = (
        _("{level} × {n}", level=row.name, n=box_count(band, sheet, level)) for level, row in LEVELS.items()
    )
    form.show(text(dotted(*counts), "muted"))
    boxes = {count: str(count) for count in range(MOST_ARMOUR + 1)}
    armour = form.choice("armour", _("Hard armour boxes"), boxes, sheet.armour)
    mortal = form.toggle("mortal", _("Mortal"), default=sheet.mortal, hint=_("Lethal damage is persistent"))
    return replace(sheet, armour=armour, mortal=mortal)


def _ask_health(form: Form, current: int | None) -> int:
    if current is None:
        presets = {
            key: Option(archetype.name, str(archetype.health)) for key, archetype in ARCHETYPES.items()
        }
        current = ARCHETYPES[form.choice("preset", _("Preset"), presets, "professional")].health
        form.resets("preset", "health")
    return form.number("health", _("Health"), 1, _MOST_HEALTH, current)

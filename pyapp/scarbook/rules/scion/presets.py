"""The ready enemies."""

from typing import NamedTuple

from scarbook.pack import EnemyPreset, Text, newcomer
from scarbook.widgets import Command

from .words import _

# These are examples, and no part of the rules.
FISTS = {"name": _("Fists"), "damage": "bashing"}
BLADE = {"name": _("Blade"), "damage": "lethal"}
CLAWS = {"name": _("Claws"), "damage": "lethal"}
DIVINE_FIRE = {"name": _("Divine fire"), "damage": "aggravated"}


class Archetype(NamedTuple):
    name: Text
    health: int
    attacks: tuple[Command, ...]


ARCHETYPES = {
    "mook": Archetype(_("Mook"), 1, (FISTS,)),
    "professional": Archetype(_("Professional"), 2, (BLADE,)),
    "villain": Archetype(_("Villain"), 4, (BLADE, FISTS)),
    "monster": Archetype(_("Monster"), 6, (CLAWS,)),
    "foe": Archetype(_("Foe"), 1, (BLADE,)),
    "rival": Archetype(_("Rival"), 3, (BLADE, FISTS)),
    "nemesis": Archetype(_("Nemesis"), 5, (BLADE, DIVINE_FIRE)),
    "titanspawn": Archetype(_("Titanspawn"), 10, (CLAWS, DIVINE_FIRE)),
}
ENEMIES = {key: EnemyPreset(one.name, {"preset": key}, one.attacks) for key, one in ARCHETYPES.items()}


def enemy(name: Text, preset: str, **pools: int) -> Command:
    """For a sample."""
    return newcomer(name, side="enemy", full_boxes=False, preset=preset, **pools)

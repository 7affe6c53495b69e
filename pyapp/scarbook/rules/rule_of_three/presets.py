"""The ready enemies."""

from typing import NamedTuple

from scarbook.pack import EnemyPreset, Text
from scarbook.widgets import Command

from .model import Scale
from .words import _

# These are examples, and no part of the rules.
# Life's dice count where the party plays it by the base game or enters rolled damage.
CLUB = {"name": _("Club"), "amount": 1, "points": 1, "d10s": 2, "formula": "2d10"}
SWORD = {"name": _("Sword"), "amount": 3, "points": 3, "d10s": 5, "formula": "5d10"}
THREAT = {"name": _("Threat"), "scale": "sanity", "amount": 2}
SLANDER = {"name": _("Slander"), "scale": "prestige", "amount": 3}


class Preset(NamedTuple):
    """Points per level of mortality. At 3, as for an average player, it takes that many sword blows."""

    name: Text
    per_level: dict[Scale, int]
    base_life: int
    attacks: tuple[Command, ...]


PRESETS = {
    "minion": Preset(_("Minion"), {"life": 1, "sanity": 1, "prestige": 1}, 30, (CLUB,)),
    "guard": Preset(_("Guard"), {"life": 2, "sanity": 2, "prestige": 1}, 70, (SWORD,)),
    "brute": Preset(_("Brute"), {"life": 4, "sanity": 1, "prestige": 1}, 140, (CLUB, THREAT)),
    "schemer": Preset(_("Schemer"), {"life": 1, "sanity": 3, "prestige": 4}, 40, (SLANDER, THREAT)),
    "rival": Preset(_("Rival"), {"life": 3, "sanity": 3, "prestige": 3}, 100, (SWORD, SLANDER)),
    "nemesis": Preset(_("Nemesis"), {"life": 5, "sanity": 5, "prestige": 5}, 180, (SWORD, THREAT, SLANDER)),
}
ENEMIES = {key: EnemyPreset(one.name, {"preset": key}, one.attacks) for key, one in PRESETS.items()}

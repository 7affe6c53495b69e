"""A crew in round six of a deal gone wrong, with a wound that will not wait."""

from scarbook.pack import armed, newcomer
from scarbook.widgets import Command

from .presets import HEAVY_PISTOL, OPPONENTS, PISTOL, SHOTGUN
from .words import _

_LENA, _VIK, _MOTH, _GANGER, _GUARD = range(1, 6)

NAME = _("Night City")

COMMANDS: tuple[Command, ...] = (
    newcomer(_("Lena"), int=7, ref=8, ma=6, firefights=2, outfit="vest"),
    newcomer(_("Vik"), int=7, ref=8, cool=5, ma=7, outfit="jacket"),
    newcomer(_("Moth"), int=9, cool=8, body=4, firefights=1, outfit="leather"),
    newcomer(_("Ganger"), side="enemy", preset="ganger"),
    newcomer(_("Guard"), side="enemy", preset="guard"),
    *armed([HEAVY_PISTOL], [SHOTGUN], [PISTOL], OPPONENTS["ganger"].attacks, OPPONENTS["guard"].attacks),
    {"do": "set_clock", "day": 2, "hour": 2, "minute": 15},
    {"do": "start_fight"},
    {"do": "take_cover", "who": _VIK, "hidden": ["right_leg", "left_leg"]},
    {"do": "hit", "who": _LENA, "location": "right_leg", "damage": 6, "d6": 2},
    {"do": "hit", "who": _LENA, "location": "torso", "damage": 20, "d6": 3},
    *({"do": "next_turn"},) * 15,
    {"do": "hit", "who": _VIK, "d10": 6, "damage": 16, "attacker": _GANGER},
    {"do": "hit", "who": _GANGER, "location": "torso", "damage": 11, "d6": 1},
    *({"do": "next_turn"},) * 11,
)
TIPS = (
    _("Lena's countdown is running. Tap “Treat”, or play on and see the wound worsen."),
    _("Hit the Guard with 3d6, and let the app roll the location."),
)

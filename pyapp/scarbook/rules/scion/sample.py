"""A band in the middle of a bad night."""

from scarbook.pack import armed, newcomer
from scarbook.widgets import Command

from .presets import BLADE, CLAWS, DIVINE_FIRE, FISTS, enemy
from .words import _

_ASA, _BEN, _CLEO, _DARIO, _TROLL, _THUG = range(1, 7)

NAME = _("Ragnarök Blues")

COMMANDS: tuple[Command, ...] = (
    newcomer(_("Asa"), stamina=3, notes=_("Daughter of Thor. Owes the troll money.")),
    newcomer(_("Ben"), stamina=3, armour=1),
    newcomer(_("Cleo"), stamina=5),
    newcomer(_("Dario"), stamina=1, mortal=True),
    enemy(_("Troll"), "monster"),
    enemy(_("Thug"), "professional"),
    *armed([FISTS, DIVINE_FIRE], [BLADE], [BLADE], [FISTS], [CLAWS], [BLADE]),
    {"do": "set_clock", "day": 2, "hour": 21, "minute": 40},
    {"do": "set_momentum", "pool": 6},
    {"do": "hit", "who": _ASA, "box": "injured", "example": "broken_leg"},
    {"do": "end_scene"},
    {"do": "skip", "amount": 1, "unit": "days"},
    {"do": "hit", "who": _ASA, "box": "bruised", "example": "black_eye"},
    {"do": "hit", "who": _DARIO, "damage": "lethal", "box": "injured", "example": "broken_ribs"},
    {"do": "hit", "who": _BEN, "box": "armour"},
    {"do": "hit", "who": _TROLL, "critical": True},
    {"do": "hinder", "who": _DARIO},
)
TIPS = (
    _("Tap a free box on Cleo's card: that is a whole hit."),
    _("On the Time tab, skip two days and see what heals."),
)

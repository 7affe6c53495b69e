"""Three guests on the second night of a masked ball."""

from scarbook.pack import armed, newcomer
from scarbook.widgets import Command

from .presets import CLUB, PRESETS, SLANDER, SWORD, THREAT
from .words import _

_IRMA, _KASIMIR, _ODILE, _BARON, _FOOTMAN = range(1, 6)

NAME = _("The Masked Ball")


def _wound(who: int, scale: str, entry: str, **answers: object) -> Command:
    return {"do": "add_wound", "who": who, "scale": scale, "way": "pick", "entry": entry, **answers}


COMMANDS: tuple[Command, ...] = (
    newcomer(_("Irma"), life_gbp=3, sanity_gbp=1, prestige_gbp=0, life=12, sanity=8, prestige=7),
    newcomer(_("Kasimir"), life_gbp=0, sanity_gbp=3, prestige_gbp=1),
    newcomer(_("Odile"), life_gbp=1, sanity_gbp=1, prestige_gbp=2),
    newcomer(_("The Baron"), side="enemy", preset="schemer"),
    newcomer(_("Footman"), side="enemy", preset="minion"),
    *armed([SWORD], [THREAT], [SLANDER], PRESETS["schemer"].attacks, [CLUB]),
    {"do": "set_clock", "day": 1, "hour": 23, "minute": 10},
    {"do": "hit", "who": _IRMA, "scale": "life", "amount": 3, "d100": 48},
    _wound(_IRMA, "life", "sprain", permanent=True),
    {"do": "skip", "amount": 1, "unit": "days"},
    {"do": "hit", "who": _IRMA, "scale": "life", "amount": 4, "d100": 57},
    {"do": "hit", "who": _ODILE, "scale": "prestige", "amount": 3, "d100": 71},
    _wound(_ODILE, "prestige", "bad_name", duration=7, group=_("The Baron's guests")),
    {"do": "hit", "who": _KASIMIR, "scale": "sanity", "amount": 2, "d100": 33},
    {"do": "spend_gbp", "who": _KASIMIR, "scale": "sanity"},
    {"do": "hit", "who": _BARON, "scale": "prestige", "amount": 4, "d100": 90},
    {"do": "care", "who": _IRMA, "level": "little"},
)
TIPS = (
    _("Hit Kasimir's Sanity with a d100 of 20, and settle the wound."),
    _("Tap “Sleep”, and read in the Log what the night has mended."),
)

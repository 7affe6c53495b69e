"""Cyberpunk 2020 as it was published, and a crew whose medic has just gone down."""

from scarbook.pack import Book, armed, fight_by_initiative, newcomer
from scarbook.widgets import Command

from .presets import HEAVY_PISTOL, OPPONENTS, PISTOL, RIFLE
from .rulings import RULINGS, STABILISING, TRACK
from .words import _

_ROOK, _DOC, _PIXEL, _GANGER, _GUARD = range(1, 6)
_SAMPLE: tuple[Command, ...] = (
    newcomer(_("Rook"), ref=9, cool=8, body=8, initiative_bonus=5, outfit="jacket", layers=["vest"]),
    newcomer(_("Doc"), int=8, ref=7, cool=5, body=8, outfit="vest"),
    newcomer(_("Pixel"), int=9, ref=7, body=5, outfit="leather"),
    newcomer(_("Ganger"), side="enemy", preset="ganger"),
    newcomer(_("Guard"), side="enemy", preset="guard"),
    *armed([RIFLE], [HEAVY_PISTOL], [PISTOL], OPPONENTS["ganger"].attacks, OPPONENTS["guard"].attacks),
    {"do": "set_clock", "day": 1, "hour": 23, "minute": 40},
    fight_by_initiative(21, 10, 12, 14, 15),
    {"do": "hit", "who": _GANGER, "location": "left_leg", "damage": 11},
    {"do": "stun_save", "who": _GANGER, "d10": 2},
    {"do": "next_turn"},
    {"do": "hit", "who": _DOC, "location": "torso", "damage": 19},
    {"do": "stun_save", "who": _DOC, "d10": 9},
    {"do": "next_turn"},
)

BOOK = Book(
    _("Cyberpunk 2020"),
    _("By the book: the 40-box track, Stun and Death Saves, lost limbs and layered armour."),
    _("The Docks"),
    _SAMPLE,
    sample_tips=(
        _("Hit the Guard's arm with 20 points, and roll the saves."),
        _("Tap “Next turn” until Doc tries to get up."),
    ),
    settings={
        TRACK.key: True,
        STABILISING.key: True,
        **{one.key: True for ruling in RULINGS if ruling.is_optional for one in ruling.alternatives},
    },
    without=(
        "stress",
        "serious_head",
        "unlisted_face",
        "halving",
        "skull",
        "worsening",
        "deadline",
        "treatment",
        "ending_saves",
    ),
)

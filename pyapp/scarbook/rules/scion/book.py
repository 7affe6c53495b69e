"""Scion's second edition as it was published, and a band at the gates of a titan's lair."""

from scarbook.pack import Book, FightHabit, fight_by_initiative, newcomer
from scarbook.widgets import Command

from .presets import enemy
from .rulings import ENEMY_POOLS, PUBLISHED_BOXES, TURNS_BY_SIDE
from .words import _

_NOOR, _TEO, _YUKI, _HOUND, _CULTIST = range(1, 6)
_SAMPLE: tuple[Command, ...] = (
    newcomer(_("Noor"), stamina=4, armour=1),
    newcomer(_("Teo"), stamina=2),
    newcomer(_("Yuki"), stamina=3),
    enemy(_("Hound"), "monster", defence=4, primary=11, secondary=9, desperation=5),
    enemy(_("Cultist"), "professional", defence=2, primary=7, secondary=5, desperation=3),
    {"do": "set_momentum", "pool": 3},
    fight_by_initiative(4, 3, 1, 5, 2),
    {"do": "hit", "who": _TEO, "box": "injured", "example": "broken_ribs"},
    {"do": "next_turn"},
)

BOOK = Book(
    _("Scion, second edition"),
    _("By the book: the published boxes, enemies with Defence and pools, and turns by side."),
    _("The Hound's Gate"),
    _SAMPLE,
    sample_tips=(
        _("Hit the Hound from its row on the Fight tab."),
        _("Tap ▹ before a name to let that fighter take the side's turn."),
    ),
    settings={one.key: True for one in (PUBLISHED_BOXES, ENEMY_POOLS, TURNS_BY_SIDE)},
    habit=FightHabit("initiative", by_side=True),
)

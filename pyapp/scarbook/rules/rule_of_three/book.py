"""How to be a Hero as it was published, and three heroes in a tavern brawl."""

from scarbook.pack import Book, fight_by_initiative, newcomer
from scarbook.widgets import Command

from .rulings import RULINGS
from .words import _

_GRETA, _JONAS, _MALIK, _BRUTE = range(1, 5)
_SAMPLE: tuple[Command, ...] = (
    newcomer(_("Greta"), life_gbp=2, sanity_gbp=1, prestige_gbp=1, talent=21),
    newcomer(_("Jonas"), life_gbp=1, sanity_gbp=2, prestige_gbp=1, talent=9),
    newcomer(_("Malik"), life_gbp=1, sanity_gbp=1, prestige_gbp=2, talent=12),
    newcomer(_("Brute"), side="enemy", preset="brute", talent=18),
    {"do": "set_clock", "day": 1, "hour": 21, "minute": 30},
    fight_by_initiative(27, 12, 19, 22),
    {"do": "hit", "who": _BRUTE, "formula": "4d10", "damage": [7, 3, 9, 5]},
    {"do": "next_turn"},
    {"do": "hit", "who": _JONAS, "damage": 32, "critical": True},
    {"do": "next_turn"},
)

BOOK = Book(
    _("How to be a Hero"),
    _("By the book: 100 Life, damage in d10, unconsciousness and Geistesblitz points."),
    _("The Crooked Anchor"),
    _SAMPLE,
    sample_tips=(
        _("Hit the Brute with 6d10, and let the app roll."),
        _("Heal Jonas from his card."),
    ),
    shared={"scales": ("life",), "base_life": True, "wounds": False},
    without={ruling.key for ruling in RULINGS} - {"base_life", "initiative", "spent_gbp", "maximum"},
)

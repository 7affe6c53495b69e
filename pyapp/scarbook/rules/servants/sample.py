"""The fourth turn of a duel, with a Master bleeding out."""

from scarbook.pack import armed, newcomer
from scarbook.widgets import Command

from .weapons import CURSE, KNIFE, WEAPON
from .words import _

_REN, _LANCER, _MIRA, _RIDER = range(1, 5)
_NEW_TURN: Command = {"do": "skip", "amount": 1, "unit": "rounds"}

NAME = _("The Grail War")

COMMANDS: tuple[Command, ...] = (
    newcomer(_("Ren"), endurance=1),
    newcomer(_("Lancer"), preset="servant", physical_defence=3, magic_defence=1, magic_resistance="C"),
    newcomer(_("Mira"), endurance=0.5, magic_resistance="E"),
    newcomer(_("Rider"), preset="servant", side="enemy", endurance=6, rank_defence=1),
    *armed([KNIFE], [WEAPON], [CURSE], [WEAPON]),
    {"do": "set_clock", "day": 2, "hour": 1, "minute": 15},
    {"do": "exchange", "who": _LANCER, "opponent": _RIDER, "actions": 2, "responses": 2},
    {"do": "hit", "who": _LANCER, "rank": "D", "damage": 9},
    _NEW_TURN,
    {"do": "hit", "who": _RIDER, "rank": "B", "damage": 7},
    {"do": "hit", "who": _REN, "damage": 22},
    _NEW_TURN,
    {"do": "dying_check", "who": _REN, "result": "fail"},
    _NEW_TURN,
    {"do": "exchange", "who": _LANCER, "opponent": _RIDER, "actions": 3, "responses": 2},
)
TIPS = (
    _("Ren is dying. Make the check, or give aid."),
    _("Hit Lancer with rank B magic, and read how each defence answers."),
)

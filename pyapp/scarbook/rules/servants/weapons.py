"""The attacks of the ready enemies and the sample. They are examples, and no part of the rules."""

from scarbook.widgets import Command

from .words import _

KNIFE = {"name": _("Knife"), "damage": 4}
CURSE = {"name": _("Curse"), "kind": "magic", "rank": "D", "damage": 5}
WEAPON = {"name": _("Weapon"), "rank": "C", "damage": 10}

ATTACKS: dict[str, tuple[Command, ...]] = {"human": (KNIFE,), "servant": (WEAPON,)}

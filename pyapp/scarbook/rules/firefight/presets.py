"""Armour, weapons, cover and whole opponents in one tap."""

from typing import NamedTuple

from scarbook.pack import EnemyPreset, Text
from scarbook.widgets import Command

from .model import Location
from .words import _


class Outfit(NamedTuple):
    name: Text
    head: int = 0
    torso: int = 0
    arms: int = 0
    legs: int = 0

    @property
    def sp(self) -> dict[Location, int]:
        return {
            "head": self.head,
            "torso": self.torso,
            "right_arm": self.arms,
            "left_arm": self.arms,
            "right_leg": self.legs,
            "left_leg": self.legs,
        }


OUTFITS = {
    "none": Outfit(_("No armour")),
    "leather": Outfit(_("Leathers"), torso=4, arms=4, legs=4),
    "vest": Outfit(_("Kevlar vest"), torso=10),
    "jacket": Outfit(_("Light jacket"), torso=14, arms=14),
    "riot": Outfit(_("Riot gear"), head=14, torso=18, arms=18, legs=4),
    "flak": Outfit(_("Flak suit"), head=20, torso=20, legs=20),
    "hard": Outfit(_("Hard shell"), head=25, torso=25, arms=25, legs=25),
}


# These are examples, and no part of the rules.
FIST = {"name": _("Fist"), "formula": "1d6/2"}
KNIFE = {"name": _("Knife"), "formula": "1d6"}
PISTOL = {"name": _("Pistol"), "formula": "2d6+1"}
HEAVY_PISTOL = {"name": _("Heavy pistol"), "formula": "3d6"}
SHOTGUN = {"name": _("Shotgun"), "formula": "4d6"}
RIFLE = {"name": _("Rifle"), "formula": "5d6", "piercing": True}


class Opponent(NamedTuple):
    name: Text
    stats: tuple[int, int, int, int, int]
    firefights: int
    outfit: str
    attacks: tuple[Command, ...]


OPPONENTS = {
    "bystander": Opponent(_("Bystander"), (5, 4, 4, 5, 4), 0, "none", (FIST,)),
    "ganger": Opponent(_("Ganger"), (4, 6, 5, 6, 6), 2, "leather", (PISTOL, KNIFE)),
    "guard": Opponent(_("Guard"), (5, 6, 6, 6, 7), 2, "vest", (HEAVY_PISTOL,)),
    "cop": Opponent(_("Cop"), (6, 7, 7, 6, 7), 3, "riot", (HEAVY_PISTOL, SHOTGUN)),
    "solo": Opponent(_("Solo"), (6, 10, 9, 8, 9), 3, "flak", (RIFLE, HEAVY_PISTOL)),
}
ENEMIES = {key: EnemyPreset(one.name, {"preset": key}, one.attacks) for key, one in OPPONENTS.items()}


class Cover(NamedTuple):
    name: Text
    hides: tuple[Location, ...]


COVERS = {
    "open": Cover(_("In the open"), ()),
    "low_wall": Cover(_("Low wall"), ("right_leg", "left_leg")),
    "car": Cover(_("Behind a car"), ("torso", "right_leg", "left_leg")),
    "corner_left": Cover(_("Corner on the left"), ("torso", "left_arm", "left_leg")),
    "corner_right": Cover(_("Corner on the right"), ("torso", "right_arm", "right_leg")),
    "full": Cover(_("Fully hidden"), ("head", "torso", "right_arm", "left_arm", "right_leg", "left_leg")),
}

MATERIALS = {
    5: _("Plaster wall, wooden door"),
    10: _("Car, block wall"),
    15: _("Heavy wooden door"),
    20: _("Steel door"),
    25: _("Brick wall"),
    30: _("Stone wall, large tree"),
    35: _("Engine block, hydrant"),
    40: _("Armoured car"),
}
"""By their SP."""

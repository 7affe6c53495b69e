"""The numbers and example injuries of the rules."""

from typing import NamedTuple

from scarbook.pack import Text, Words
from scarbook.widgets import Icon, Tone

from .model import Damage, Injury, Level
from .words import _

TAKEN_OUT_MOMENTUM = 3
TAKEN_OUT_DIFFICULTY = 3
HINDERED_MOMENTUM = 1
MOST_ARMOUR = 2


class Severity(NamedTuple):
    name: Text
    difficulty: int
    days_to_heal: int
    tone: Tone
    icon: Icon


LEVELS: dict[Level, Severity] = {
    "bruised": Severity(_.phrase("bruised", "Bruised"), 1, 2, "mild", "bandage"),
    "injured": Severity(_.phrase("injured", "Injured"), 2, 14, "serious", "bone"),
    "maimed": Severity(_.phrase("maimed", "Maimed"), 4, 14, "grave", "heart-crack"),
}

DAMAGE: dict[Damage, Text] = {
    "bashing": _.phrase("bashing", "Bashing"),
    "lethal": _.phrase("lethal", "Lethal"),
    "aggravated": _.phrase("aggravated", "Aggravated"),
}


class Example(NamedTuple):
    level: Level
    damage: tuple[Damage, ...]
    name: Text
    effect: Text
    defence: int = 0


EXAMPLES: dict[str, Example] = {
    "bruised_ribs": Example(
        "bruised",
        ("bashing",),
        _.phrase("bruised_ribs", "Bruised ribs"),
        _.phrase("bruised_ribs.effect", "Defence −1"),
        defence=-1,
    ),
    "black_eye": Example(
        "bruised",
        ("bashing",),
        _.phrase("black_eye", "Black eye"),
        _.phrase("black_eye.effect", "Firearms +1 difficulty"),
    ),
    "sprained_ankle": Example(
        "bruised",
        ("bashing",),
        _.phrase("sprained_ankle", "Sprained ankle"),
        _.phrase("sprained_ankle.effect", "Anything on the move +1 difficulty"),
    ),
    "concussion": Example(
        "injured",
        ("bashing",),
        _.phrase("concussion", "Mild concussion"),
        _.phrase("concussion.effect", "Thinking and firearms +2 difficulty"),
    ),
    "broken_leg": Example(
        "injured",
        ("bashing", "lethal"),
        _.phrase("broken_leg", "Broken leg"),
        _.phrase("broken_leg.effect", "Half speed, Dexterity +2 difficulty"),
    ),
    "broken_ribs": Example(
        "injured",
        ("bashing", "lethal"),
        _.phrase("broken_ribs", "Broken ribs"),
        _.phrase("broken_ribs.effect", "Defence −2"),
        defence=-2,
    ),
    "shattered_joint": Example(
        "maimed",
        ("bashing", "lethal"),
        _.phrase("shattered_joint", "Shattered knee or shoulder"),
        _.phrase("shattered_joint.effect", "Using that limb +4 difficulty"),
    ),
    "internal_bleeding": Example(
        "maimed",
        ("bashing", "lethal"),
        _.phrase("internal_bleeding", "Internal bleeding"),
        _.phrase("internal_bleeding.effect", "Attacks and movement +4 difficulty"),
    ),
    "acid_burns": Example(
        "maimed",
        ("lethal", "aggravated"),
        _.phrase("acid_burns", "Acid burns"),
        _.phrase("acid_burns.effect", "Physical and social actions +4 difficulty"),
    ),
}


def example_of(injury: Injury) -> Example | None:
    return EXAMPLES.get(injury.example or "")


def described(injury: Injury) -> Words:
    """The player's own words, else the example's name, else nothing."""
    example = example_of(injury)
    return injury.description or (example.name if example else "")


def injury_name(injury: Injury) -> Words:
    return described(injury) or LEVELS[injury.level].name

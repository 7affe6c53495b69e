"""Locations, severities and the d6 effects."""

from typing import NamedTuple

from scarbook.pack import MINUTE, Text, bracketed, listed
from scarbook.widgets import Tone

from .formulas import BOXES_PER_LEVEL, TRACK_BOXES, Outcome, mortal_level, track_level
from .model import Effect, Harm, Location, Severity, Stat, Wound
from .words import _


class Place(NamedTuple):
    name: Text
    d10: range

    @property
    def faces(self) -> str:
        return in_a_range(self.d10[0], self.d10[-1])


LOCATIONS: dict[Location, Place] = {
    "head": Place(_.phrase("head", "Head"), range(1, 2)),
    "torso": Place(_.phrase("torso", "Torso"), range(2, 5)),
    "right_arm": Place(_.phrase("right_arm", "Right arm"), range(5, 6)),
    "left_arm": Place(_.phrase("left_arm", "Left arm"), range(6, 7)),
    "right_leg": Place(_.phrase("right_leg", "Right leg"), range(7, 9)),
    "left_leg": Place(_.phrase("left_leg", "Left leg"), range(9, 11)),
}

LOCATION_NAMES = {location: place.name for location, place in LOCATIONS.items()}
STAT_NAMES: dict[Stat, Text] = {
    "int": _.phrase("int", "INT"),
    "ref": _.phrase("ref", "REF"),
    "cool": _.phrase("cool", "COOL"),
    "ma": _.phrase("ma", "MA"),
    "body": _.phrase("body", "BODY"),
}


class Grade(NamedTuple):
    name: Text
    tone: Tone
    # Untreated, it becomes the next after this many seconds.
    worsens_after: int | None = None


GRADES: dict[Outcome, Grade] = {
    "light": Grade(_.phrase("light", "Light"), "mild"),
    "serious": Grade(_.phrase("serious", "Serious"), "serious", 20 * MINUTE),
    "critical": Grade(_.phrase("critical", "Critical"), "grave", 2 * MINUTE),
    "mortal": Grade(_.phrase("mortal", "Mortal"), "grave"),
    "dead": Grade(_.phrase("dead", "Instant death"), "plain"),
}
WOUNDS: dict[Outcome, Text] = {
    "light": _.phrase("light_wound", "Light wound"),
    "serious": _.phrase("serious_wound", "Serious wound"),
    "critical": _.phrase("critical_wound", "Critical wound"),
    "mortal": _.phrase("mortal_wound", "Mortal wound"),
    "dead": GRADES["dead"].name,
}
# By the first box of each.
TRACK_LEVELS = {box: track_level(box) or "light" for box in range(1, TRACK_BOXES, BOXES_PER_LEVEL)}
WORSE: dict[Severity, Severity] = {"serious": "critical", "critical": "mortal"}


class Consequence(NamedTuple):
    name: Text
    meaning: Text
    lasting: bool = False


EFFECTS: dict[Effect, Consequence] = {
    "broken": Consequence(_.phrase("broken", "Broken bone"), _("The limb is useless")),
    "rib": Consequence(_.phrase("rib", "Broken rib"), _("MA halved, −2 on all actions")),
    "brain": Consequence(_.phrase("brain", "Brain injury"), _("INT, REF and COOL halved")),
    "eye": Consequence(_.phrase("eye", "Lost eye"), _("One eye is gone"), lasting=True),
    "amputation": Consequence(
        _.phrase("amputation", "Amputation"), _("The limb cannot be saved"), lasting=True
    ),
    "lung": Consequence(_.phrase("lung", "Punctured lung"), _("Cannot move")),
    "abdomen": Consequence(_.phrase("abdomen", "Abdominal organs"), _("INT, REF, COOL and MA are 1")),
    "groin": Consequence(
        _.phrase("groin", "Lower abdomen"), _("Cannot defend, attack or move; can barely speak")
    ),
    "skull": Consequence(
        _.phrase("skull", "Broken skull"), _("Loses d6 / 2 INT and REF for good"), lasting=True
    ),
    "amnesia": Consequence(_.phrase("amnesia", "Amnesia"), _("Remembering the past takes a hard INT test")),
    "blind": Consequence(_.phrase("blind", "Blind"), _("Cannot see"), lasting=True),
}

_LOSS = _.phrase("loss", "INT and REF −{loss}")

# fmt: off
D6_EFFECTS: dict[tuple[str, Severity], tuple[Effect | None, ...]] = {
    #                       1             2             3          4          5          6
    ("limb", "serious"):   ("broken",     "broken",     None,      None,      None,      None),
    ("torso", "serious"):  ("rib",        "rib",        None,      None,      None,      None),
    ("head", "serious"):   ("brain",      "brain",      "eye",     "brain",   "brain",   "brain"),
    ("limb", "critical"):  ("amputation", "amputation", None,      None,      None,      None),
    ("torso", "critical"): ("lung",       "lung",       "abdomen", "abdomen", "groin",   "groin"),
    ("head", "critical"):  ("skull",      "amnesia",    "blind",   None,      None,      None),
}
# fmt: on


def region(location: Location) -> str:
    return location if location in {"head", "torso"} else "limb"


def effect_for(
    location: Location, severity: Severity, d6: int, *, brain_on_low: bool = False
) -> Effect | None:
    effect = D6_EFFECTS[region(location), severity][d6 - 1]
    return None if brain_on_low and effect == "brain" and d6 > 2 else effect


def location_for(d10: int) -> Location:
    return next(location for location, place in LOCATIONS.items() if d10 in place.d10)


def level_name(boxes: int) -> Text:
    """What the track says at a box."""
    level = track_level(boxes) or "light"
    return _("Mortal {level}", level=mortal_level(boxes)) if level == "mortal" else GRADES[level].name


def wound_name(wound: Wound) -> Text:
    return bracketed(WOUNDS[wound.severity], LOCATIONS[wound.location].name, wound.description)


def harm_name(harm: Harm) -> Text:
    where = "" if harm.location == "head" else LOCATION_NAMES[harm.location]
    return bracketed(EFFECTS[harm.effect].name, where, _LOSS(loss=harm.loss) if harm.loss else "")


def effect_names(wound: Wound) -> Text:
    return listed(EFFECTS[effect].name for effect in wound.effects)


def in_a_range(low: int, high: int) -> str:
    return "–" if high < low else str(low) if low == high else f"{low}–{high}"

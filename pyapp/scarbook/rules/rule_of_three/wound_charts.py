"""The five charts of wounds, derangements and defamations. They are prompts, not verdicts."""

from typing import NamedTuple

from scarbook.pack import Text, Words, signed

from .model import Checks, Scale, Setup, Wound
from .scales import SCALES
from .words import _

DEFAMATION_PENALTY = -20


class Entry(NamedTuple):
    name: Text
    effect: Text
    penalty: int = 0
    checks: Checks = "physical"


_ENTRIES = (
    Entry(_.phrase("flesh_wound", "Flesh wound"), _("It hurts"), -10, "physical"),
    Entry(_.phrase("paralysis", "Paralysis"), _("One part of the body barely works, or not at all")),
    Entry(_.phrase("blind", "Blind"), _("Cannot see, and may lose the way")),
    Entry(_.phrase("deaf", "Deaf"), _("Cannot hear")),
    Entry(_.phrase("breathless", "Short of breath"), _("Nothing strenuous is possible")),
    Entry(
        _.phrase("blood_pressure", "Unsteady blood pressure"),
        _("Any exertion is impossible, or risks a faint"),
    ),
    Entry(_.phrase("weak", "Weak"), _("The muscles give out"), -20, "strength"),
    Entry(_.phrase("shaky", "Shaky"), _("The hands will not keep still"), -20, "fingers"),
    Entry(_.phrase("bleeding", "Bleeding"), _("Life keeps draining away")),
    Entry(_.phrase("dizzy", "Dizzy"), _("Balance, bearings and focus suffer"), -5, "action_knowledge"),
    Entry(_.phrase("sick", "Violently sick"), _("Can do hardly anything else for now")),
    Entry(_.phrase("fever", "Fever"), _("Balance, bearings and focus suffer"), -5, "action_knowledge"),
    Entry(_.phrase("fracture", "Fracture"), _("One part of the body barely works, or not at all")),
    Entry(_.phrase("strain", "Pulled muscle"), _("Every effort tugs at it"), -10, "physical"),
    Entry(_.phrase("sprain", "Sprain"), _("The joint takes no weight"), -10, "physical"),
    Entry(_.phrase("amputation", "Amputation"), _("A part of the body is lost")),
    Entry(_.phrase("panic", "Panic attack"), _("Runs from whatever caused it")),
    Entry(_.phrase("frenzy", "Frenzy"), _("Lashes out at random: at foes, friends and things")),
    Entry(_.phrase("faint", "Fainting"), _("Loses consciousness")),
    Entry(_.phrase("lost_sense", "A sense fails"), _("Cannot see, or cannot hear, for a while")),
    Entry(_.phrase("paranoia", "A bout of paranoia"), _("Sees a plot everywhere, even among friends")),
    Entry(_.phrase("frozen", "Frozen"), _("Stands rigid, and cannot react unaided")),
    Entry(_.phrase("amnesia", "Amnesia"), _("The last hours are gone for a while")),
    Entry(_.phrase("laughter", "Helpless laughter"), _("It is all too much, and comes out as laughter")),
    Entry(
        _.phrase("stockholm", "Stockholm syndrome"),
        _("Sides with the enemy, believing it the only way to survive"),
    ),
    Entry(
        _.phrase("voices", "Hearing voices"),
        _("Hears voices that others do not: strange, familiar or long gone"),
    ),
    Entry(_.phrase("hallucination", "Hallucinations"), _("Perceives things that others do not")),
    Entry(_.phrase("phobia", "Phobia"), _("Lives with a deep fear of one thing")),
    Entry(_.phrase("temper", "Quick temper"), _("Anger comes often, and is hard to hold back")),
    Entry(_.phrase("lasting_paranoia", "Lasting paranoia"), _("Always feels watched or followed")),
    Entry(
        _.phrase("lasting_amnesia", "Lasting amnesia"), _("Some memories, perhaps old ones, do not return")
    ),
    Entry(
        _.phrase("lasting_stockholm", "Lasting Stockholm syndrome"),
        _("Stays attached to a former enemy, and defers to them"),
    ),
    Entry(_.phrase("dissocial", "Dissocial traits"), _("Understands what others feel, but no longer cares")),
    Entry(_.phrase("compulsion", "Compulsion"), _("Has to repeat some behaviour, and cannot simply stop")),
    Entry(
        _.phrase("ptsd", "Post-traumatic stress"), _("Lives with tremors, panic, nightmares and flashbacks")
    ),
    Entry(_.phrase("too_good", "Too good a name"), _("A fine reputation draws demands, beggars and thieves")),
    Entry(_.phrase("bad_name", "A bad name"), _("This group thinks ill of the character"), -20, "social"),
    Entry(_.phrase("ignored", "Ignored"), _("It takes a social check just to be listened to")),
    Entry(
        _.phrase("not_believed", "Not taken seriously"),
        _("People humour the character, and believe nothing"),
        -20,
        "social",
    ),
    Entry(_.phrase("despised", "Despised"), _("Others hold the character in contempt"), -20, "social"),
    Entry(
        _.phrase("talk_of_town", "Talk of the town"),
        _("Everyone knows and points, which is unnerving"),
        -5,
        "all",
    ),
)
ENTRIES = {entry.name.own_key: entry for entry in _ENTRIES}

# fmt: off
TEMPORARY_WOUNDS = (
    "flesh_wound", "paralysis", "blind", "deaf", "breathless", "blood_pressure",
    "weak", "shaky", "bleeding", "dizzy", "sick", "fever",
)
PERMANENT_WOUNDS = (
    "flesh_wound", "paralysis", "blind", "deaf", "breathless", "blood_pressure",
    "fracture", "strain", "sprain", "amputation",
)
TEMPORARY_DERANGEMENTS = (
    "panic", "frenzy", "faint", "lost_sense", "paranoia", "frozen",
    "amnesia", "laughter", "stockholm", "voices", "hallucination",
)
PERMANENT_DERANGEMENTS = (
    "phobia", "temper", "lasting_paranoia", "lasting_amnesia", "lasting_stockholm", "dissocial",
    "voices", "compulsion", "hallucination", "ptsd",
)
DEFAMATIONS = ("too_good", "bad_name", "ignored", "not_believed", "despised", "talk_of_town")
# fmt: on

# What takes away, for good, a part of the character that its player chose.
DRASTIC = ("paralysis", "blind", "deaf", "amputation", "lasting_amnesia", "lasting_stockholm", "dissocial")

CHECKS: dict[Checks, Text] = {
    "physical": _.phrase("physical", "physical checks"),
    "strength": _.phrase("strength", "checks of strength"),
    "fingers": _.phrase("fingers", "fine handiwork"),
    "action_knowledge": _.phrase("action_knowledge", "Action and Knowledge checks"),
    "social": _.phrase("social_checks", "social checks"),
    "all": _.phrase("all", "all checks"),
}
_PENALTY = _.phrase("penalty", "{penalty} on {checks}")


def wound_chart(scale: Scale, *, permanent: bool) -> tuple[str, ...]:
    if scale == "life":
        return PERMANENT_WOUNDS if permanent else TEMPORARY_WOUNDS
    if scale == "sanity":
        return PERMANENT_DERANGEMENTS if permanent else TEMPORARY_DERANGEMENTS
    return DEFAMATIONS


def is_left_out(setup: Setup, entry: str, *, permanent: bool) -> bool:
    if not setup.mental_illness and entry in TEMPORARY_DERANGEMENTS + PERMANENT_DERANGEMENTS:
        return True
    return entry in setup.left_out or (permanent and entry in DRASTIC and not setup.drastic_changes)


def penalty_in_words(penalty: int, checks: Checks) -> Words:
    return _PENALTY(penalty=signed(penalty), checks=CHECKS[checks]) if penalty else ""


def described(wound: Wound) -> Words:
    entry = ENTRIES.get(wound.entry or "")
    return wound.description or (entry.name if entry else "")


def kind_of(wound: Wound) -> Text:
    return SCALES[wound.scale].wound(permanent=wound.ends_at is None)


def wound_name(wound: Wound) -> Words:
    return described(wound) or kind_of(wound)

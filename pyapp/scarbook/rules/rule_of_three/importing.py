"""Heroes from rosters, from the HTBAH Character Sheet and from Foundry."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from scarbook.pack import (
    NAME_LIMIT,
    Arrival,
    Column,
    Form,
    Given,
    Importer,
    Side,
    Stat,
    Text,
    actor_items,
    actor_system,
    arrive_named,
    dotted,
    shortened,
)

from . import creation
from .creation import MOST_POINTS
from .formulas import LIFE_POINTS_PER_POINT
from .growth import MOST_GBP
from .model import Gauge, Group, Scale, Setup, Sheet
from .presets import PRESETS
from .scales import SCALES
from .words import _

_MOST_LIFE = 9999
_SHEET_CATEGORIES: dict[Scale, str] = {"life": "handeln", "sanity": "wissen", "prestige": "soziales"}
_FOUNDRY_CATEGORIES: dict[Scale, str] = {"life": "action", "sanity": "knowledge", "prestige": "social"}

# A scale's column holds its maximum, as the card shows it, where the form asks for the points added.
_COLUMNS = {
    **{
        f"{scale}_gbp": Column(
            _("GBP {category}", category=words.category),
            (words.category, dotted(words.category, "GBP")),
            essential=True,
        )
        for scale, words in SCALES.items()
    },
    **{
        f"{scale}_maximum": Column(words.name, (words.maximum,), essential=True, is_maximum=True)
        for scale, words in SCALES.items()
    },
    "base_life": Column(
        _("Life on the 100-point scale"),
        (
            "HP",
            "Lebenspunkte",
            "LP",
            "Life by the base game",
            "Leben nach Grundregeln",
            "Жизнь по базовой игре",
        ),
        essential=True,
        is_maximum=True,
    ),
    "talent": Column(_("Action talent"), ("Talent", "Begabung", "Талант")),
    **{
        f"{scale}_levelled": Column(_("{scale}, from levels", scale=words.name))
        for scale, words in SCALES.items()
    },
    "remainder": Column(_("Life points carried over")),
    "preset": Column(_("Preset"), (), "choice", {key: (one.name,) for key, one in PRESETS.items()}),
}


class _BaseGame(NamedTuple):
    """A character of the base game, whichever tool it comes from."""

    name: str
    life: Given
    most_life: Given
    skills: dict[Scale, list[Given]]
    gbp_left: dict[Scale, Given]
    # Foundry starts every count at 0, so three zeros say nothing.
    is_untouched: bool = False


class RuleOfThreeImporter(Importer[Sheet, Setup]):
    columns = _COLUMNS

    def row(self, party: Group, sheet: Sheet) -> dict[str, Stat]:
        setup = party.shared
        rare = {f"{scale}_levelled": sheet.gauge(scale).levelled for scale in SCALES}
        return {
            **{f"{scale}_gbp": sheet.gauge(scale).rating for scale in SCALES},
            **{f"{scale}_maximum": sheet.gauge(scale).maximum for scale in setup.module_scales},
            **({"base_life": sheet.base_life.maximum} if setup.base_life else {}),
            "talent": "" if sheet.action_talent is None else sheet.action_talent,
            **{key: points for key, points in (rare | {"remainder": sheet.remainder}).items() if points},
        }

    def side_of(self, filled: Container[str]) -> Side | None:
        return "enemy" if "preset" in filled else None

    def ask_row(self, form: Form, party: Group, side: Side) -> Sheet:
        if party.shared.base_life and "life_maximum" in form.answers and "base_life" not in form.answers:
            # A column called Life means the one that this party has.
            life = form.number("life_maximum", "", 1, _MOST_LIFE)
            form.answers = {**form.answers, "base_life": life}
        earned = {scale: _ask_earned(form, party.shared, scale) for scale in SCALES}
        sheet = creation.ask_sheet(form, party, side, None)
        for scale, gauge in earned.items():
            asked = sheet.gauge(scale)
            spent = asked.spent if side == "player" else max(0, asked.maximum - gauge.maximum)
            sheet = sheet.with_gauge(scale, replace(gauge, spent=spent))
        remainder = form.number("remainder", "", 0, LIFE_POINTS_PER_POINT - 1, 0)
        return creation.unhurt(replace(sheet, remainder=remainder))

    def recognises(self, file: Given) -> bool:
        return _is_from_foundry(file) or any(
            file.at(f"{field}_{category}").found
            for field in ("skills", "gbp")
            for category in _SHEET_CATEGORIES.values()
        )

    def read_foreign(self, file: Given, party: Group) -> Arrival:
        theirs = _from_foundry(file) if _is_from_foundry(file) else _from_character_sheet(file)
        # An enemy's points are spent like a player's: the file has skills, where a preset has none.
        answers = _answers(theirs, party.shared)
        character, remarks, _last_id = arrive_named(party, "player", theirs.name, answers)
        sheet, on_play = _as_played(character.sheet, party.shared, theirs)
        side: Side = "enemy" if file.at("type").value == "npc" else "player"
        return Arrival(replace(character, side=side, sheet=sheet), [*remarks, *on_play])


def a_tenth(points: int) -> int:
    """Skill points to talent, and talent to GBP. Halves round up.

    >>> a_tenth(144), a_tenth(145)
    (14, 15)
    """
    return (points + 5) // 10


def _ask_earned(form: Form, setup: Setup, scale: Scale) -> Gauge:
    """A scale before any points are added. What its maximum leaves over answers the form's question."""
    gauge = Gauge(
        rating=form.number(f"{scale}_gbp", "", 0, MOST_GBP, 0),
        levelled=form.number(f"{scale}_levelled", "", 0, MOST_POINTS, 0),
    )
    if scale in setup.module_scales:
        maximum = form.optional_number(f"{scale}_maximum", "", gauge.maximum, gauge.maximum + MOST_POINTS)
        if maximum is not None:
            form.answers = {**form.answers, scale: maximum - gauge.maximum}
    return gauge


def _is_from_foundry(file: Given) -> bool:
    skill_sets = actor_system(file).at("attributes", "skillSets")
    return any(skill_sets.at(category).found for category in _FOUNDRY_CATEGORIES.values())


def _from_foundry(actor: Given) -> _BaseGame:
    attributes = actor_system(actor).at("attributes")
    abilities = [actor_system(item) for item in actor_items(actor, "ability")]
    left = {scale: attributes.at("skillSets", one, "eureka") for scale, one in _FOUNDRY_CATEGORIES.items()}
    skills = {
        scale: [one.at("value") for one in abilities if one.at("skillSet").value == category]
        for scale, category in _FOUNDRY_CATEGORIES.items()
    }
    health, is_untouched = attributes.at("health"), not any(one.whole(0, MOST_GBP) for one in left.values())
    return _BaseGame(actor.at("name").label, health.at("value"), health.at("max"), skills, left, is_untouched)


def _from_character_sheet(file: Given) -> _BaseGame:
    """The stored talents may be stale, so only the skills count. Older files call their points ``value``."""
    skills, left = {}, {}
    for scale, category in _SHEET_CATEGORIES.items():
        skills[scale] = [one.either("invested", "value") for one in file.at(f"skills_{category}").each()]
        left[scale] = file.at(f"gbp_{category}")
    name = shortened(f"{file.at('vorname').label} {file.at('name').label}", NAME_LIMIT)
    return _BaseGame(name, file.at("hpCurrent"), file.at("hpMax"), skills, left)


def _answers(theirs: _BaseGame, setup: Setup) -> dict[str, Given]:
    answers = {"base_life": theirs.most_life} if setup.base_life else {}
    for scale, skills in theirs.skills.items():
        if skills:
            talent = a_tenth(sum(skill.whole(0, MOST_POINTS) for skill in skills))
            answers[f"{scale}_gbp"] = Given(a_tenth(talent), _COLUMNS[f"{scale}_gbp"].label)
            if scale == "life":
                answers["talent"] = Given(talent, _COLUMNS["talent"].label)
    return answers


def _as_played(sheet: Sheet, setup: Setup, theirs: _BaseGame) -> tuple[Sheet, list[Text]]:
    """With the GBP that have been spent and, in mixed play, the life that has been lost."""
    remarks = []
    for scale, left in () if theirs.is_untouched else theirs.gbp_left.items():
        gauge = sheet.gauge(scale)
        sheet = sheet.with_gauge(scale, replace(gauge, gbp=left.whole(0, MOST_GBP, gauge.rating)))
    if theirs.is_untouched and any(left.found for left in theirs.gbp_left.values()):
        remarks.append(_("Foundry shows 0 GBP until they are first set, so none count as spent."))
    elif not all(left.found for left in theirs.gbp_left.values()):
        remarks.append(_("Where the file does not say how many GBP are left, none count as spent."))
    if setup.base_life:
        life = sheet.base_life
        points = theirs.life.whole(-_MOST_LIFE, _MOST_LIFE, life.maximum)
        kept = max(0, min(points, life.maximum))
        sheet = replace(sheet, base_life=replace(life, points=kept))
        if kept != points or not theirs.life.found:
            remarks.append(_("The current Life is missing or out of range, so it is {n}.", n=kept))
    elif theirs.life.found:
        remarks.append(_("Life on the 100-point scale is left out: this party does not use it."))
    return sheet, remarks

"""The Rule of Three, as the core sees it."""

from collections.abc import Iterable

from scarbook.pack import Deadline, OtherUse, Pool, Prompt, RuleSet, Value, Words, by_name
from scarbook.widgets import Widget, open_sheet

from . import (
    bleeding,
    card,
    care,
    creation,
    growth,
    hindrances,
    hits,
    points,
    recovery,
    reference,
    sample,
    scars,
    settling,
    setup,
    wounds,
)
from .book import BOOK
from .importing import RuleOfThreeImporter
from .model import Group, GroupTable, Hero, Setup, Sheet, ends, is_unconscious
from .players import PLAYERS_SEE
from .presets import ENEMIES
from .rulings import RULINGS
from .scales import SCALES
from .words import _


class RuleOfThree(RuleSet[Sheet, Setup]):
    key = "rule_of_three"
    title = _("Rule of Three")
    summary = _("Life, Sanity and Prestige, with wound tables, for How to be a Hero.")
    credit = _("How to be a Hero and this module are by its community, under CC BY-NC-SA 4.0.")
    accent = "green"
    rulings = RULINGS
    rolls_in_time = True
    commands = by_name(
        hits.hit,
        hits.regain,
        settling.settle_wound,
        settling.waive_wound,
        settling.add_wound,
        wounds.edit_wound,
        wounds.treat_wound,
        wounds.remove_wound,
        wounds.edit_scar,
        bleeding.bleed,
        recovery.sleep,
        recovery.divide_sleep,
        care.care,
        points.set_points,
        points.heal,
        points.wake_up,
        points.restore_competence,
        growth.spend_gbp,
        growth.set_gbp,
        growth.new_adventure,
        growth.level_up,
    )
    attack_fields = (
        "scale",
        "amount",
        "points",
        "d10s",
        "formula",
        "damage",
        "entry",
        "d100",
        "critical",
        "source",
        "skill",
    )
    events = hits.EVENTS
    players = PLAYERS_SEE
    enemies = ENEMIES
    night = open_sheet("sleep")
    sample_name = sample.NAME
    sample_tips = sample.TIPS
    sample = sample.COMMANDS
    importer = RuleOfThreeImporter()
    sheet_type = Sheet
    shared_type = Setup

    ask_setup = staticmethod(setup.ask_setup)
    settings_changed = staticmethod(setup.tell_changes)
    book = BOOK
    figures = staticmethod(points.figures)
    outlook = staticmethod(hindrances.outlook)
    skip_begins = staticmethod(bleeding.warn_of_bleeding)
    ask_sheet = staticmethod(creation.ask_sheet)
    hurt = staticmethod(hindrances.hurt)
    unhurt = staticmethod(creation.unhurt)
    face = staticmethod(card.face)
    glance = staticmethod(card.glance)
    in_brief = staticmethod(card.in_brief)
    vitals = staticmethod(scars.vitals)
    hindrances = staticmethod(hindrances.hindrances)
    menu = staticmethod(card.menu)
    tools = staticmethod(card.tools)
    reference = staticmethod(reference.reference)
    ask_resting = staticmethod(recovery.ask_resting)

    def is_down(self, party: Group, character: Hero) -> bool:
        setup, sheet = party.shared, character.sheet
        fainted = not setup.player_decides and any(wound.entry == "faint" for wound in sheet.wounds)
        return bool(ends(setup, sheet)) or is_unconscious(setup, sheet) or fainted

    def other_uses(self, party: Group, character: Hero, /) -> list[OtherUse]:
        return [OtherUse("regain", _("Heal"), "heart-pulse")]

    def values(self, party: Group, character: Hero) -> dict[str, Value]:
        setup, sheet = party.shared, character.sheet
        standing = "down" if self.is_down(party, character) else "up"
        found: dict[str, Value] = {"status": "dead" if "life" in ends(setup, sheet) else standing}
        for scale in SCALES:
            found[scale], found[f"max_{scale}"] = points.points_of(setup, sheet, scale)
        return found | {"wounds": len(sheet.wounds), "scars": len(sheet.scars)}

    def fight_tools(self, party: Group) -> list[Widget]:
        return []

    def status(self, party: Group) -> Words:
        return _("Mortality {n}", n=party.shared.mortality) if party.shared.module_scales else ""

    def initiative(self, party: Group, character: Hero) -> Pool:
        sheet = character.sheet
        return Pool(1, 10, 10 * sheet.life.rating if sheet.action_talent is None else sheet.action_talent)

    def deadlines(self, party: Group, character: Hero) -> Iterable[Deadline]:
        return [*wounds.wound_deadlines(character.sheet), *recovery.sleep_deadlines(party, character)]

    def catch_up(self, table: GroupTable, character: Hero) -> None:
        recovery.follow_sleep(table, wounds.end_with_time(table, character))

    def prompts(self, party: Group, character: Hero) -> Iterable[Prompt]:
        if not ends(party.shared, character.sheet):
            yield from settling.fresh_wound_prompts(party.shared, character)
            yield from recovery.sleep_prompts(party, character)
            yield from bleeding.bleeding_prompts(party, character)


RULES = RuleOfThree()

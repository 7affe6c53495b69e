"""The Servants rules, as the core sees them."""

from collections.abc import Iterable

from scarbook.pack import (
    Deadline,
    EnemyPreset,
    NothingShared,
    OtherUse,
    Points,
    RuleSet,
    Value,
    Vitals,
    by_name,
)
from scarbook.widgets import Widget

from . import actions, card, creation, defences, dying, healing, health, hindrances, reference, sample
from .importing import ServantsImporter
from .model import Hero, Sheet, War, WarTable
from .players import PLAYERS_SEE
from .rulings import RULINGS
from .turns import TURNS
from .weapons import ATTACKS
from .words import _

_ENEMIES = {key: EnemyPreset(name, {"preset": key}, ATTACKS[key]) for key, name in creation.KINDS.items()}


class Servants(RuleSet[Sheet, NothingShared]):
    key = "servants"
    title = _("Servants")
    summary = _("Hit points, five defences and actions, from a forum game after Fate/stay night.")
    credit = _("Fate/stay night belongs to Type-Moon. These rules are the work of a forum game's players.")
    accent = "violet"
    rulings = RULINGS
    rolls_in_time = True
    commands = by_name(
        defences.hit,
        health.set_hp,
        health.heal,
        dying.dying_check,
        dying.emergency_aid,
        dying.suspend_checks,
        dying.resume_checks,
        healing.intensive_care,
        healing.rest,
        healing.break_rest,
        healing.stop_healing,
        actions.act,
        actions.exchange,
        actions.set_fatigue,
    )
    attack_fields = defences.AttackFields()
    round_words = TURNS
    events = defences.EVENTS
    players = PLAYERS_SEE
    enemies = _ENEMIES
    sample_name = sample.NAME
    sample_tips = sample.TIPS
    sample = sample.COMMANDS
    importer = ServantsImporter()
    sheet_type = Sheet

    ask_sheet = staticmethod(creation.ask_sheet)
    hurt = staticmethod(hindrances.hurt)
    unhurt = staticmethod(creation.unhurt)
    figures = staticmethod(creation.figures)
    face = staticmethod(card.face)
    glance = staticmethod(card.glance)
    in_brief = staticmethod(card.in_brief)
    outlook = staticmethod(hindrances.outlook)
    hindrances = staticmethod(hindrances.hindrances)
    menu = staticmethod(card.menu)
    tools = staticmethod(card.tools)
    reference = staticmethod(reference.reference)
    fight_started = staticmethod(actions.end_turns)
    fight_ended = staticmethod(actions.end_turns)
    prompts = staticmethod(dying.dying_prompts)

    def fight_tools(self, party: War) -> list[Widget]:
        return []

    def vitals(self, party: War, character: Hero) -> Vitals:
        return Vitals(points=[Points(health.HP, character.sheet.hp, character.sheet.maximum)])

    def values(self, party: War, character: Hero) -> dict[str, Value]:
        sheet = character.sheet
        standing = "down" if sheet.hp < 0 else "up"
        return {
            "status": "dead" if sheet.dead else "dying" if dying.is_dying(sheet) else standing,
            "hp": sheet.hp,
            "max_hp": sheet.maximum,
            "endurance": sheet.endurance,
            "servant": sheet.servant,
            "fatigue": sheet.fatigue,
            "resting": sheet.resting,
        }

    def is_down(self, party: War, character: Hero) -> bool:
        return character.sheet.hp < 0

    def other_uses(self, party: War, character: Hero, /) -> list[OtherUse]:
        return [OtherUse("heal", _("Heal"), "heart-pulse")]

    def deadlines(self, party: War, character: Hero) -> Iterable[Deadline]:
        return [*dying.check_deadlines(character.sheet), *healing.healing_deadlines(character.sheet)]

    def catch_up(self, table: WarTable, character: Hero) -> None:
        dying.schedule_check(table, healing.heal_with_time(table, character))


RULES = Servants()

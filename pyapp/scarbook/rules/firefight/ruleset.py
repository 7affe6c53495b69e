"""The firefight rules, as the core sees them."""

from collections.abc import Iterable

from scarbook.pack import Deadline, NothingShared, Pool, Prompt, RuleSet, Value, by_name

from . import (
    card,
    corrections,
    creation,
    dying,
    gear,
    hindrances,
    hits,
    recovery,
    reference,
    sample,
    scars,
    stun,
    wounds,
)
from .book import BOOK
from .condition import stat_now, stats_now
from .importing import FirefightImporter
from .model import Crew, CrewTable, Fighter, Sheet
from .players import PLAYERS_SEE
from .presets import ENEMIES
from .rulings import INITIATIVE_BONUS, ROUND_SECONDS, RULINGS, TRACK
from .words import _


class Firefight(RuleSet[Sheet, NothingShared]):
    key = "firefight"
    title = _("Firefight")
    summary = _("Cyberpunk house rules: hit locations, armour, and wounds that worsen by the minute.")
    credit = _("Cyberpunk belongs to R. Talsorian Games. These house rules are the work of its fans.")
    accent = "cyan"
    rulings = RULINGS
    rolls_in_time = True
    commands = by_name(
        hits.hit,
        wounds.treat,
        wounds.worsen,
        stun.stun_save,
        stun.end_stun,
        dying.death_save,
        dying.surgery,
        dying.stabilise,
        dying.suspend_saves,
        dying.resume_saves,
        dying.declare_dead,
        dying.declare_alive,
        corrections.edit_wound,
        corrections.remove_wound,
        corrections.add_harm,
        corrections.remove_harm,
        gear.repair_armour,
        gear.take_cover,
    )
    attack_fields = ("formula", "damage", "piercing", "edged", "severity")
    events = hits.EVENTS
    book = BOOK
    players = PLAYERS_SEE
    enemies = ENEMIES
    sample_name = sample.NAME
    sample_tips = sample.TIPS
    sample = sample.COMMANDS
    importer = FirefightImporter()
    sheet_type = Sheet

    ask_sheet = staticmethod(creation.ask_sheet)
    outlook = staticmethod(hindrances.outlook)
    keeps_turn = staticmethod(stun.may_get_up)
    turn_begins = staticmethod(stun.turn_begins)
    is_down = staticmethod(hindrances.is_down)
    hurt = staticmethod(hindrances.hurt)
    menu = staticmethod(card.menu)
    unhurt = staticmethod(creation.unhurt)
    figures = staticmethod(creation.figures)
    face = staticmethod(card.face)
    glance = staticmethod(card.glance)
    in_brief = staticmethod(creation.in_brief)
    vitals = staticmethod(scars.vitals)
    scar_picture = staticmethod(scars.scar_picture)
    hindrances = staticmethod(hindrances.hindrances)
    reference = staticmethod(reference.reference)
    round_seconds = staticmethod(ROUND_SECONDS.of)
    fight_ended = staticmethod(gear.firefight_ended)

    def values(self, party: Crew, character: Fighter) -> dict[str, Value]:
        sheet = character.sheet
        standing = "down" if self.is_down(party, character) else "up"
        return {
            "status": "dead" if sheet.dead else "dying" if dying.is_dying(sheet) else standing,
            **stats_now(party, sheet),
            "damage": sheet.damage,
            "wounds": len(sheet.wounds),
            "stunned": stun.is_stunned(party, sheet),
            "stabilised": sheet.stabilised,
            "firefights": sheet.firefights,
        }

    def initiative(self, party: Crew, character: Fighter) -> Pool:
        bonus = character.sheet.initiative_bonus if INITIATIVE_BONUS.of(party) else 0
        return Pool(1, 10, stat_now(party, character.sheet, "ref")[0] + bonus)

    def deadlines(self, party: Crew, character: Fighter) -> Iterable[Deadline]:
        yield from wounds.countdowns(character)
        yield from dying.save_deadlines(character.sheet)
        yield from stun.stun_deadlines(party, character)
        yield from recovery.recovery_deadlines(party, character.sheet)

    def catch_up(self, table: CrewTable, character: Fighter) -> None:
        dying.schedule_save(table, stun.follow_stun(table, recovery.recover(table, character)))

    def prompts(self, party: Crew, character: Fighter) -> Iterable[Prompt]:
        yield from wounds.worsening_prompts(party, character)
        yield from dying.dying_prompts(party, character)
        yield from stun.stun_prompts(party, character)

    def settings_changed(self, table: CrewTable, before: Crew) -> None:
        recovery.adjust_waits(table, before)
        if not TRACK.of(before):
            for fighter in table.party.characters:
                wounds.warn_of_overfull_track(table, fighter)


RULES = Firefight()

"""Scion, as the core sees it."""

from collections.abc import Sequence
from dataclasses import replace

from scarbook.pack import RuleSet, Text, Value, by_name

from . import card, creation, death, hindrances, hits, injuries, momentum, reference, sample, scars, taken_out
from .book import BOOK
from .charts import LEVELS
from .importing import ScionImporter
from .model import Band, BandTable, Hero, Shared, Sheet, is_down, is_out
from .players import PLAYERS_SEE
from .presets import ENEMIES
from .rulings import RULINGS
from .words import _


class Scion(RuleSet[Sheet, Shared]):
    key = "scion"
    title = _("Scion injuries")
    summary = _("Condition boxes, Taken Out and Momentum, for Scion's second edition.")
    credit = _("Scion and the Storypath system belong to Onyx Path Publishing.")
    accent = "gold"
    rulings = RULINGS
    commands = by_name(
        hits.hit,
        hits.set_armour,
        hits.set_health,
        injuries.hinder,
        injuries.edit_injury,
        injuries.heal_injury,
        injuries.remove_injury,
        momentum.change_momentum,
        momentum.set_momentum,
        taken_out.concede,
        taken_out.absence_hurts,
        taken_out.resolve_taken_out,
        taken_out.edit_taken_out,
        taken_out.remove_taken_out,
        taken_out.end_scene,
        death.declare_dead,
        death.declare_alive,
    )
    attack_fields = ("damage", "critical")
    damage_field = ""
    events = hits.EVENTS
    players = PLAYERS_SEE
    enemies = ENEMIES
    sample_name = sample.NAME
    sample_tips = sample.TIPS
    sample = sample.COMMANDS
    importer = ScionImporter()
    sheet_type = Sheet
    shared_type = Shared

    book = BOOK
    skip_begins = staticmethod(taken_out.skip_begins)
    outlook = staticmethod(hindrances.outlook)
    ask_sheet = staticmethod(creation.ask_sheet)
    figures = staticmethod(creation.figures)
    is_down = staticmethod(is_down)
    hurt = staticmethod(hindrances.hurt)
    arrived = staticmethod(taken_out.arrived)
    deadlines = staticmethod(injuries.healing_deadlines)
    face = staticmethod(card.face)
    glance = staticmethod(card.glance)
    vitals = staticmethod(scars.vitals)
    scar_picture = staticmethod(scars.scar_picture)
    total_hindrance = staticmethod(hindrances.total)
    hindrances = staticmethod(hindrances.hindrances)
    reference = staticmethod(reference.reference)
    menu = staticmethod(card.menu)
    tools = staticmethod(card.tools)
    catch_up = staticmethod(injuries.heal_with_time)

    def unhurt(self, sheet: Sheet) -> Sheet:
        healed = replace(sheet, armour_filled=0, health_filled=0, injuries=(), dead=False)
        return replace(healed, taken_out=None, taken_out_before=None)

    def fight_ended(self, table: BandTable, fighters: Sequence[Hero]) -> None:
        taken_out.offer_to_end_scene(table)

    def values(self, party: Band, character: Hero) -> dict[str, Value]:
        sheet = character.sheet
        return {
            "status": "dead" if sheet.dead else "down" if is_out(party, sheet) else "up",
            "stamina": sheet.stamina,
            "scale": sheet.scale,
            "armour": sheet.armour - sheet.armour_filled,
            "health": sheet.health_left,
            **{level: sum(one.level == level for one in sheet.injuries) for level in LEVELS},
            "injuries": len(sheet.injuries),
            "taken_out": sheet.taken_out is not None,
            "momentum": party.shared.momentum,
        }

    def status(self, party: Band) -> Text:
        return _("Scene {scene}", scene=party.shared.scene)


RULES = Scion()

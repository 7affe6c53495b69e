"""Scion, as the core sees it."""

from collections.abc import Iterable, Sequence

from scarbook.play.form import Form
from scarbook.play.hindrance import Activity, Hindrance
from scarbook.play.party import Side
from scarbook.play.ruleset import Deadline, EnemyPreset, Face, Hurt, RuleSet, by_name
from scarbook.rules.scion import (
    card,
    creation,
    hindrances,
    hits,
    injuries,
    momentum,
    reference,
    sample,
    taken_out,
)
from scarbook.rules.scion.importing import ScionImporter
from scarbook.rules.scion.model import Band, BandTable, Hero, Shared, Sheet, is_out
from scarbook.rules.scion.rulings import RULINGS
from scarbook.rules.scion.tables import ARCHETYPES
from scarbook.rules.scion.words import _
from scarbook.widgets import Widget
from scarbook.words import Text

_ENEMIES = {key: EnemyPreset(one.name, {"preset": key}) for key, one in ARCHETYPES.items()}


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
        taken_out.declare_dead,
        taken_out.declare_alive,
    )
    attack_fields = ("damage", "critical")
    enemies = _ENEMIES
    sample_name = sample.NAME
    sample = sample.COMMANDS
    importer = ScionImporter()
    sheet_type = Sheet
    shared_type = Shared

    def ask_sheet(self, form: Form, party: Band, side: Side, current: Sheet | None) -> Sheet:
        return creation.ask_sheet(form, party, side, current)

    def unhurt(self, sheet: Sheet) -> Sheet:
        return Sheet(sheet.stamina, sheet.scale, sheet.mortal, sheet.armour, health=sheet.health)

    def figures(self, party: Band, sheet: Sheet) -> dict[Text, int]:
        return creation.figures(party, sheet)

    def face(self, party: Band, character: Hero) -> Face:
        return card.face(party, character)

    def is_down(self, party: Band, character: Hero) -> bool:
        return character.sheet.dead or is_out(party, character.sheet)

    def hurt(self, party: Band, character: Hero) -> Hurt:
        return hindrances.hurt(party, character.sheet)

    def hindrances(self, party: Band, character: Hero, activity: Activity) -> Iterable[Hindrance]:
        return hindrances.hindrances(party, character)

    def total_hindrance(self, party: Band, character: Hero, counted: Sequence[Hindrance]) -> Sequence[Widget]:
        return hindrances.total(party, character, counted)

    def reference(self, party: Band) -> Sequence[Widget]:
        return reference.reference(party)

    def menu(self, party: Band, character: Hero) -> Sequence[Widget]:
        return card.menu(party, character)

    def tools(self, party: Band) -> Sequence[Widget]:
        return card.tools(party)

    def status(self, party: Band) -> Text:
        return _("Scene {scene}", scene=party.shared.scene)

    def arrived(self, sheet: Sheet, source: Band, target: Band) -> Sheet:
        return taken_out.scenes_later(sheet, target.shared.scene - source.shared.scene)

    def deadlines(self, party: Band, character: Hero) -> Iterable[Deadline]:
        return injuries.healing_deadlines(character.sheet)

    def catch_up(self, table: BandTable, character: Hero) -> None:
        injuries.heal_with_time(table, character)


RULES = Scion()

"""A game from a file, as an ordinary rule set."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scarbook.gamefile import phrases
from scarbook.gamefile.action import AMOUNT
from scarbook.gamefile.formulas.rolling import dice_of
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.playing import card, creation, due, line, outlook, scars, turns
from scarbook.gamefile.playing.asking import attack_fields_of
from scarbook.gamefile.playing.by_hand import commands_by_hand
from scarbook.gamefile.playing.commands import commands_of, events_of
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.playing.reference import reference
from scarbook.gamefile.playing.running import fire
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import (
    Activity,
    Argument,
    Check,
    Deadline,
    Defence,
    Face,
    Form,
    Glance,
    Hindrance,
    Hurt,
    Joined,
    OtherUse,
    Outlook,
    PlayersSee,
    Pool,
    Prompt,
    RuleSet,
    Side,
    Text,
    Value,
    Vitals,
    Words,
    dotted,
    listed,
)
from scarbook.play.game.setup import RuleFiles
from scarbook.widgets import Command, Tone, Widget

SEEN = ("stats", "marks", "dice", "until", "timers", "owed", "held", "turn_at", "turn_over_at")
SEEN += tuple(f"wounds.{field}" for field in ("part", "row", "place", "ends_at", "until", "treated"))  # type: ignore[assignment]
TYPED = ("words", "wounds.name")


class FileRules(RuleSet[Sheet, Sheet]):
    sheet_type = shared_type = Sheet
    rolls_in_time = True
    players = PlayersSee(SEEN, TYPED, SEEN, phrases.FOR_PLAYERS, summaries=True)

    def __init__(self, game: Game) -> None:
        self.game, self.files, self.version = game, RuleFiles(game.text), game.version
        self.key, self.title, self.accent = game.key, game.title, game.accent
        self.summary, self.credit = game.summary, dotted(game.author, game.credit)
        self.commands = commands_of(game) | commands_by_hand(game)
        self.attack_fields = attack_fields_of(game.actions)
        amount = game.actions["hit"].fields.get(AMOUNT)
        self.damage_field = AMOUNT if amount and amount.style == "damage" else ""
        self.attack_roll, self.saves = game.attacking.roll, game.attacking.saves
        self.events = events_of(game)
        self.rulings = game.layout.rulings
        self.importer = creation.Roster(game)
        self.enemies = game.showcase.enemies
        self.sample_name, self.sample_tips = game.showcase.sample_name, game.showcase.sample_tips
        self.sample = game.showcase.sample or _USUAL_SAMPLE

    def _view(self, party: AnyParty, character: Someone) -> View:
        return self.game.home.view(party, character)

    def ask_sheet(self, form: Form, party: AnyParty, side: Side, current: Sheet | None, /) -> Sheet:
        return creation.ask_stats(
            self.game, form, self._view(party, creation.somebody(side, current or Sheet()))
        )

    def unhurt(self, sheet: Sheet, /) -> Sheet:
        return Sheet(sheet.stats, sheet.words)

    def face(self, party: AnyParty, character: Someone, /) -> Face:
        return card.face(self.game, party, character)

    def hurt(self, party: AnyParty, character: Someone, /) -> Hurt:
        return card.hurt(self.game, self._view(party, character))

    def glance(self, party: AnyParty, character: Someone, /) -> Glance:
        return line.glance(self.game, self._view(party, character))

    def in_brief(self, party: AnyParty, character: Someone, /) -> Words:
        return listed(
            Joined(one, " ") for one in creation.main_figures(self.game, self._view(party, character)).items()
        )

    def figures(self, party: AnyParty, sheet: Sheet, /) -> Mapping[Text, Argument]:
        return creation.figures(self.game, self._view(party, creation.somebody("player", sheet)))

    def menu(self, party: AnyParty, character: Someone, /) -> Sequence[Widget]:
        return card.menu(self.game, party, character)

    def tools(self, party: AnyParty, /) -> Sequence[Widget]:
        return card.tools(self.game, party)

    def fight_tools(self, party: AnyParty, /) -> Sequence[Widget]:
        return card.shared_counters(self.game, self.game.home.view(party))

    def reference(self, party: AnyParty, /) -> Sequence[Widget]:
        return reference(self.game)

    def round_seconds(self, party: AnyParty, /) -> int:
        return self.game.round_seconds

    def deadlines(self, party: AnyParty, character: Someone, /) -> Iterable[Deadline]:
        return due.deadlines(self.game, party, character)

    def catch_up(self, table: AnyTable, character: Someone, /) -> None:
        turns.catch_up(self.game, table, character)

    def prompts(self, party: AnyParty, character: Someone, /) -> Iterable[Prompt]:
        return due.prompts(self.game, party, character)

    def is_down(self, party: AnyParty, character: Someone, /) -> bool:
        return bool(self.game.status(self._view(party, character)) != "up")

    def initiative(self, party: AnyParty, character: Someone, /) -> Pool | None:
        if self.game.initiative is None:
            return None
        dice = dice_of(self.game.initiative, self._view(party, character), self.game.initiative_label)
        return Pool(0, 0, dice) if isinstance(dice, int) else dice  # type: ignore[return-value]

    def defence(self, party: AnyParty, character: Someone, /) -> Defence | None:
        return self.game.attacking.defence(self._view(party, character))

    def save_bonus(self, party: AnyParty, character: Someone, save: str, /) -> int:
        return self.game.attacking.number(self._view(party, character), save)

    def degree(self, party: AnyParty, target: Someone, check: Check, /) -> int:
        own = self.game.attacking.degree(self._view(party, target), check)
        return super().degree(party, target, check) if own is None else own

    def other_uses(self, party: AnyParty, character: Someone, /) -> Sequence[OtherUse]:
        view = self._view(party, character)
        return [
            OtherUse(name, one.label, one.icon)
            for name, one in self.game.actions.items()
            if (name == "heal" or one.show == "pad") and is_possible(self.game, one, view)
        ]

    def keeps_turn(self, party: AnyParty, character: Someone, /) -> bool:
        return turns.keeps_turn(self.game, party, character)

    def turn_begins(self, table: AnyTable, character: Someone, /) -> None:
        turns.hear_turn(self.game, table, character, "turn_start")

    def turn_ends(self, table: AnyTable, character: Someone, /) -> None:
        turns.hear_turn(self.game, table, character, "turn_end")

    def fight_started(self, table: AnyTable, fighters: Sequence[Someone], /) -> None:
        turns.fight_started(self.game, table, fighters)

    def fight_ended(self, table: AnyTable, fighters: Sequence[Someone], /) -> None:
        turns.fight_ended(self.game, table, fighters)

    def hindrances(self, party: AnyParty, character: Someone, activity: Activity, /) -> Iterable[Hindrance]:
        return [
            one
            for active in self.game.layout.active(self._view(party, character))
            for one in active.hindrances(activity)
        ]

    def vitals(self, party: AnyParty, character: Someone, /) -> Vitals:
        return outlook.vitals(self.game, self._view(party, character))

    def scar_picture(self, places: Mapping[str, Sequence[Tone]], /) -> Widget | None:
        return scars.scar_picture(self.game, places)

    def outlook(self, party: AnyParty, character: Someone, /) -> Outlook:
        return outlook.outlook(self.game, party, character)

    def values(self, party: AnyParty, character: Someone, /) -> dict[str, Value]:
        return values_of(self.game, self._view(party, character))

    def settings_changed(self, table: AnyTable, before: AnyParty, /) -> None:
        fire(self.game, table, (), table.party.characters)


def values_of(game: Game, view: View) -> dict[str, Value]:
    def plain(value: Any) -> Any:
        return (
            [f"{word} {amount}" for word, amount in value.items()]
            if isinstance(value, dict)
            else list(value)
            if isinstance(value, tuple)
            else value
        )

    return {name: plain(formula(view)) for name, formula in game.values.items()}


_USUAL_SAMPLE: Sequence[Command] = (
    {"do": "add_character", "name": _.within("sample name", "Mara")},
    {"do": "add_character", "name": _.within("sample name", "Jonas")},
    {"do": "add_character", "name": _.within("sample name", "Bandit"), "side": "enemy"},
)

"""What a file brings besides its rules: ready enemies, a sample party, a reference, and examples."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from scarbook.gamefile.action import BUILT_IN_COMMANDS, Action
from scarbook.gamefile.attacking import Attacking
from scarbook.gamefile.sheets import Layout
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.text.problems import with_nearest
from scarbook.gamefile.words import _
from scarbook.pack import BadInputError, EnemyPreset, Label, Text, read_optional_pool
from scarbook.play.attacks.commands import MOST_ATTACKS
from scarbook.play.characters.enemies import attack_names
from scarbook.widgets import Command


class Move(NamedTuple):
    """One line of an example: a command, the answer to a prompt, or only values that are expected."""

    line: int
    answers: Command
    expected: Mapping[str, Any]
    is_refused: bool = False


class Example(NamedTuple):
    line: int
    title: str
    sheet: Command
    settings: Command
    moves: list[Move]


class Showcase:
    def __init__(
        self, file: Entry, layout: Layout, actions: Mapping[str, Action], attacking: Attacking
    ) -> None:
        self._attacking = attacking
        self._names, self._actions = layout.names, actions
        self._stats = [name for stat in layout.asked for name in stat.answer_names.values()]
        self._is_add_on = file["add_on"].switch()
        self.enemies = {name: self._enemy(name, entry) for name, entry in file["enemies"].named()}
        sample = file["sample"].allowing("name", "tips", "play")
        self.sample_name: Text = sample["name"].as_name() or file["title"].label()
        self.sample_tips = [one.label() for one in sample["tips"].each()]
        self.sample = [self._command(one) for one in sample["play"].each()]
        sections = (one.allowing("title", "text") for one in file["rules"].each())
        self.reference: list[tuple[Label, list[Label]]] = [
            (one["title"].needed().label(), [line.label() for line in one["text"].needed().each()])
            for one in sections
        ]
        self.examples = [self._example(one, layout) for one in file["examples"].each()]

    def _enemy(self, name: str, entry: Entry) -> EnemyPreset:
        entry.allowing("label", "attacks", "hit_dice", *self._stats)
        # A game may have a stat of that name.
        attacks = [] if "attacks" in self._stats else entry["attacks"].each()
        return EnemyPreset(
            entry["label"].as_name(spoken(name)),
            {key: one.value for key, one in entry.items() if key in self._stats},
            [self._attack(one) for one in attacks[:MOST_ATTACKS]],
            "" if "hit_dice" in self._stats else self._hit_dice(entry["hit_dice"]),
        )

    def _hit_dice(self, entry: Entry) -> str:
        try:
            return entry.word() if entry and read_optional_pool(entry.word()) else ""
        except BadInputError as error:
            entry.complain(error.reason)
            return ""

    def _attack(self, entry: Entry) -> Command:
        fields = self._actions["hit"].fields if "hit" in self._actions else {}
        rolled = ["to_hit"] if self._attacking.roll else []
        saved = ["save", "save_difficulty", "on_save"] if self._attacking.saves else []
        entry.allowing("name", "formula", *rolled, *saved, *fields)
        for name, field in fields.items():
            if field.style == "choice":
                entry[name].one_of(field.options)
            elif field.style == "switch":
                entry[name].switch()
            elif field.style == "number" or (
                field.style == "damage" and not isinstance(entry[name].value, str)
            ):
                entry[name].whole(0, field.low, field.high)
        for name in ("formula", *(name for name, one in fields.items() if one.style == "damage")):
            try:
                if isinstance(entry[name].value, str) or name == "formula":
                    read_optional_pool(entry[name].word())
            except BadInputError as error:
                entry[name].complain(error.reason)
        if rolled:
            entry["to_hit"].whole(0, -99, 999)
        if saved and entry["save"].one_of(self._attacking.saves):
            entry["save_difficulty"].needed().whole(0, 0, 999)
            entry["on_save"].one_of(("half", "none"))
        called = entry["name"].needed().as_name()
        return _plain(entry) | {"name": called}

    def _command(self, entry: Entry) -> Command:
        """Names, and the texts that an action asks for, are translated."""
        self._check_command(entry["do"].needed())
        action = self._actions.get(entry["do"].word())
        texts = {name for name, field in action.fields.items() if field.style == "text"} if action else set()
        texts |= {
            "name",
            "who",
            "attacker",
            "notes",
            *(name for name in self._names if name not in self._stats),
        } - set(action.fields if action else ())
        answers = {
            key: one.label() if key in texts and isinstance(one.value, str) else one.value
            for key, one in entry.items()
        }
        preset = self.enemies.get(str(answers.get("preset"))) if answers.get("do") == "add_enemies" else None
        return {"name": preset.name, **attack_names(preset), **answers} if preset else answers

    def _check_command(self, entry: Entry) -> None:
        name, known = entry.word(), (*self._actions, *BUILT_IN_COMMANDS)
        if name and name not in known and "." not in name and not self._is_add_on:
            entry.complain(with_nearest(_("`{name}` is not a command.", name=name[:60]), name, known))

    def _example(self, entry: Entry, layout: Layout) -> Example:
        entry.allowing("title", "sheet", "settings", "play", "expect")
        sheet = entry["sheet"] if self._is_add_on else entry["sheet"].allowing("side", *self._stats)
        settings = (
            entry["settings"]
            if self._is_add_on
            else entry["settings"].allowing(*(one.key for one in layout.rulings))
        )
        moves = [self._move(one) for one in entry["play"].each()]
        if entry["expect"]:
            moves.append(Move(entry["expect"].line, {}, self._expected(entry["expect"])))
        if not any(move.expected or move.is_refused for move in moves):
            entry["expect"].needed()
        return Example(entry.line, entry["title"].words(), _plain(sheet), _plain(settings), moves)

    def _move(self, entry: Entry) -> Move:
        self._check_command(entry["do"])
        answers = {key: one for key, one in _plain(entry).items() if key not in ("expect", "refused")}
        return Move(entry.line, answers, self._expected(entry["expect"]), entry["refused"].switch())

    def _expected(self, entry: Entry) -> dict[str, Any]:
        return _plain(entry.allowing("due", *self._names))


def _plain(entry: Entry) -> dict[str, Any]:
    return {key: one.value for key, one in entry.items()}

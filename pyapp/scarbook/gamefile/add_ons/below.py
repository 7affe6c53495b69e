"""The game below an add-on, as the add-on's formulas, triggers and steps reach it."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from scarbook.gamefile.action import AMOUNT
from scarbook.gamefile.add_ons.home import AddOnHome
from scarbook.gamefile.durations import EVENTS, NEXT_TURN_END
from scarbook.gamefile.formulas.formula import EMPTY, Formula, Kind, constant
from scarbook.gamefile.formulas.names import Declared, Names
from scarbook.gamefile.formulas.scope import Scope, local
from scarbook.gamefile.game import Game
from scarbook.gamefile.home import Home
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.parts.effects import STATUSES
from scarbook.gamefile.playing.creation import somebody
from scarbook.gamefile.playing.running import running
from scarbook.gamefile.run import Run
from scarbook.gamefile.steps.reader import StepReader
from scarbook.gamefile.steps.reading import Act
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import LANGUAGES, Announced, Form, Label, Text
from scarbook.play.game.ruleset import AnyRuleSet

OF_EVERY_HIT = (AMOUNT, "taken", "critical")
_VERBS = ("hurt", "heal", "add", "take", "set", "start", "end", "clear", "roll_on")
_OF_EVERY_FILE = ("status", "enemy", "in_fight")


def events_heard(rules: AnyRuleSet) -> dict[str, Announced]:
    """A hit has the same numbers in every game, so that one add-on fits them all."""
    hit = rules.events.get("hit", Announced(_("Hit")))
    return {**rules.events, "hit": hit._replace(numbers=(*OF_EVERY_HIT, *hit.numbers))}


class Below:
    """``files`` are the games from files within ``rules``, the lowest first."""

    def __init__(self, rules: AnyRuleSet, files: Sequence[Game], key: str) -> None:
        self._rules, self._files = rules, files
        self.home: Home = AddOnHome(key)
        self.heard: Mapping[str, Mapping[str, Formula]] = {}

    def declare(self, names: Names, file: Entry) -> Formula:
        events = events_heard(self._rules)
        # The highest file knows all that is below it.
        status = (
            self._declare_file(self._files[-1], names, file)
            if self._files
            else self._declare_plain(names, file)
        )
        if places := events["hit"].choices.get(LOCATION):
            names.lists.setdefault(LOCATION, _as_labels(places))
            if file["locations"]:
                file["locations"].complain(_("This game has hit locations already. Leave these out."))
        self.heard = {
            name: {key: local(key) for key in event.numbers}
            | {key: local(key, "text", options) for key, options in event.choices.items()}
            for name, event in events.items()
        }
        self.heard["hit"].setdefault(LOCATION, local(LOCATION, "text"))
        return status

    def _declare_file(self, game: Game, names: Names, file: Entry) -> Formula:
        lower = game.layout.names
        names.lists |= lower.lists

        def reach(name: str, over: str) -> Formula:
            inner = lower.look_up(name, [over])
            return inner._replace(work_out=lambda view: inner(_seen_by(game, view)), constant=None)

        for name, known in lower.declared.items():
            if name not in _OF_EVERY_FILE:
                read = partial(reach, name, known.over)
                names.declare(name, Declared(file, read, known.over, known.shared, known.is_public))
        return reach("status", "")

    def _declare_plain(self, names: Names, file: Entry) -> Formula:
        """A new character shows which values the game has."""
        party = self._rules.new_party("Example")
        new = somebody("player", self._rules.ask_sheet(Form({}), party, "player", None))
        for name, value in self._rules.values(party, new).items():
            if name not in _OF_EVERY_FILE:
                kind: Kind = (
                    "text" if isinstance(value, str) else "list" if isinstance(value, list) else "number"
                )
                names.declare(name, Declared(file, partial(Formula, partial(self._value, name, kind), kind)))
        return Formula(partial(self._value, "status", "text"), "text", dict(STATUSES.items()))

    def _value(self, name: str, kind: Kind, view: View) -> Any:
        if view.character is None:
            return "up" if name == "status" else EMPTY[kind]
        if self not in view.known:
            # A default asks the party's rules, which would ask the add-on again.
            view.known[self] = self._rules.values(replace(view.party, rules=self._rules), view.character)
        value = view.known[self].get(name, EMPTY[kind])
        return tuple(value) if isinstance(value, list) else value

    def read_step(self, entry: Entry, scope: Scope) -> Act | None:
        """Its amount is worked out here, and the rest is a step of the game below."""
        verb = next((one for one in _VERBS if entry[one]), "")
        aim = entry[verb].value if verb else entry.value
        game = next((one for one in self._files if isinstance(aim, str) and aim in one.parts), None)
        if game is None:
            return None
        key = "to" if verb == "set" else "by"
        written = entry[key] or entry[key].holding(AMOUNT if verb in ("hurt", "heal") else None)
        amount = scope.number(written, constant(1), dice=True)
        if verb:
            own = {name: one for name, one in entry.value.items() if name not in ("when", "stop")}
            entry = entry.holding(own | ({key: AMOUNT} if written else {}))
        lower = Scope(copy(game.layout.names), for_party=scope.for_party)
        lower.locals = {
            name: one for name, one in scope.locals.items() if one.options or name in lower.names.lists
        }
        lower.locals[AMOUNT] = local(AMOUNT)
        steps = StepReader(game.parts, game.actions, {}, (*EVENTS, NEXT_TURN_END)).read(entry, lower)
        part = game.parts[aim]

        def act(run: Run) -> None:
            given = {**run.given, AMOUNT: run.amount(amount, f"roll_{part.name}", part.label)}
            run.commit()
            with running(game, run.table, run.character, by_time=run.by_time) as below:
                below.given, below.may_roll = given, run.may_roll
                below.play(steps)
                below.may_roll = not run.by_time
            run.times_told += below.times_told
            run.reload()

        return act


def _seen_by(game: Game, view: View) -> View:
    if game not in view.known:
        view.known[game] = game.home.view(view.party, view.character)
        view.known[game].work = view.work
    lower: View = view.known[game]
    return lower.with_given(view.given)


def _as_labels(options: Mapping[str, Text]) -> dict[str, Label]:
    return {
        key: Label({language: one.render(language) for language in LANGUAGES}) for key, one in options.items()
    }

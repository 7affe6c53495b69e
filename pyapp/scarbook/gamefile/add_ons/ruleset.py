"""A game with an add-on, as an ordinary rule set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from scarbook.gamefile import phrases
from scarbook.gamefile.add_ons import looks
from scarbook.gamefile.add_ons.below import Below
from scarbook.gamefile.add_ons.hearing import joint_commands
from scarbook.gamefile.add_ons.home import FIELD, AddOnHome, with_room
from scarbook.gamefile.game import Game, key_of, opened
from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.playing import card, creation, due, outlook, turns
from scarbook.gamefile.playing.commands import events_of
from scarbook.gamefile.playing.reference import reference
from scarbook.gamefile.playing.ruleset import SEEN, TYPED, FileRules, values_of
from scarbook.gamefile.playing.running import fire
from scarbook.gamefile.text.problems import GameFileError
from scarbook.gamefile.view import View
from scarbook.pack import (
    Activity,
    Argument,
    Deadline,
    Face,
    Form,
    Glance,
    Hindrance,
    Hurt,
    Outlook,
    PlayersSee,
    Prompt,
    Side,
    Text,
    Value,
    Vitals,
    Wrapper,
    dotted,
)
from scarbook.play.forecast import forecast
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.widgets import Widget, section, text
from scarbook.words import captioned

_WORST_LAST: tuple[Hurt, ...] = ("unhurt", "hurt", "badly", "gone")


def files_in(rules: AnyRuleSet) -> list[Game]:
    """The game, if it is a file, and its add-ons, the lowest first."""
    if isinstance(rules, AddedRules):
        return [*files_in(rules.inner), rules.game]
    return [rules.game] if isinstance(rules, FileRules) else []


def without_add_ons(rules: AnyRuleSet) -> AnyRuleSet:
    return without_add_ons(rules.inner) if isinstance(rules, AddedRules) else rules


class AddedRules(Wrapper):
    """Raises ``GameFileError``."""

    rolls_in_time = True

    def __init__(self, inner: AnyRuleSet, written: str) -> None:
        super().__init__(inner)
        self.home = AddOnHome(key_of(opened(written)))
        self.game = game = Game(written, Below(inner, files_in(inner), self.home.key))
        _check_fit(game, inner)
        if "rest" in inner.commands and (rest := game.actions.get("rest")):
            # The game's own rest is not one that an add-on can hear, so each has its button.
            rest.command, rest.label = f"{game.key}.rest", captioned(game.title, rest.label)
        self.files = inner.files._replace(add_ons=(*inner.files.add_ons, game.text))
        self.sheet_type, self.shared_type = with_room(inner.sheet_type), with_room(inner.shared_type)
        self.commands = joint_commands(game, inner)
        self.events = {**inner.events, **events_of(game)}
        self.rulings = (*inner.rulings, *game.layout.rulings)
        self.players = _seen_too(inner.players)

    def _view(self, party: AnyParty, character: Someone) -> View:
        return self.home.view(party, character)

    def _is_dead(self, party: AnyParty, character: Someone) -> bool:
        """By the add-on alone, so that the game below does not know of it."""
        dead = (
            one
            for one in self.game.layout.active(self._view(party, character))
            if one.effect.status == "dead"
        )
        return any(dead)

    def ask_sheet(self, form: Form, party: AnyParty, side: Side, current: Any, /) -> Any:
        sheet = super().ask_sheet(form, party, side, current)
        return self.home.placed(
            sheet, creation.ask_stats(self.game, form, self._view(party, creation.somebody(side, sheet)))
        )

    def unhurt(self, sheet: Any, /) -> Any:
        own = self.home.within(sheet)
        return self.home.placed(super().unhurt(sheet), Sheet(own.stats, own.words))

    def face(self, party: AnyParty, character: Someone, /) -> Face:
        below, view = self.inner.face(party, character), self._view(party, character)
        return below._replace(
            badges=[*below.badges, *card.badges(self.game, view)],
            button=None if self._is_dead(party, character) else below.button,
            body=looks.before_the_extras(below.body, card.body(self.game, view)),
        )

    def hurt(self, party: AnyParty, character: Someone, /) -> Hurt:
        own = looks.own_hurt(self.game, self._view(party, character))
        return max(own, self.inner.hurt(party, character), key=_WORST_LAST.index)

    def glance(self, party: AnyParty, character: Someone, /) -> Glance:
        return looks.glance(self.game, self.inner, files_in(self.inner), party, character)

    def figures(self, party: AnyParty, sheet: Any, /) -> Mapping[Text, Argument]:
        own = creation.figures(self.game, self._view(party, creation.somebody("player", sheet)))
        return {**self.inner.figures(party, sheet), **own}

    def menu(self, party: AnyParty, character: Someone, /) -> Sequence[Widget]:
        return [*self.inner.menu(party, character), *looks.menu(self.game, self._view(party, character))]

    def tools(self, party: AnyParty, /) -> Sequence[Widget]:
        below = self.inner.tools(party)
        return [
            *below,
            *(
                one
                for one in card.tools(self.game, party)
                if not any(looks.opens_the_same(one, other) for other in below)
            ),
        ]

    def fight_tools(self, party: AnyParty, /) -> Sequence[Widget]:
        below = self.inner.fight_tools(replace(party, rules=self.inner))
        return [*below, *card.shared_counters(self.game, self.game.home.view(party))]

    def reference(self, party: AnyParty, /) -> Sequence[Widget]:
        game = self.game
        about = [text(words, "muted") for words in (game.summary, dotted(game.author, game.credit)) if words]
        own = [*about, *reference(game)]
        # A rule that is called after its table needs no second heading.
        needs_heading = own and own[0].get("title") != game.title
        return [*([section(game.title, own)] if needs_heading else own), *self.inner.reference(party)]

    def deadlines(self, party: AnyParty, character: Someone, /) -> Iterable[Deadline]:
        below = () if self._is_dead(party, character) else self.inner.deadlines(party, character)
        return chain(below, due.deadlines(self.game, party, character))

    def catch_up(self, table: AnyTable, character: Someone, /) -> None:
        if not self._is_dead(table.party, character):
            self.inner.catch_up(table, character)
        turns.catch_up(self.game, table, table.party.character(character.id))

    def prompts(self, party: AnyParty, character: Someone, /) -> Iterable[Prompt]:
        below = () if self._is_dead(party, character) else self.inner.prompts(party, character)
        return chain(below, due.prompts(self.game, party, character))

    def is_down(self, party: AnyParty, character: Someone, /) -> bool:
        own = self.game.layout.active(self._view(party, character))
        return self.inner.is_down(party, character) or any(one.effect.status != "up" for one in own)

    def keeps_turn(self, party: AnyParty, character: Someone, /) -> bool:
        below = self.inner.keeps_turn(party, character) and not self._is_dead(party, character)
        return below or turns.keeps_turn(self.game, party, character)

    def turn_begins(self, table: AnyTable, character: Someone, /) -> None:
        self.inner.turn_begins(table, character)
        turns.hear_turn(self.game, table, table.party.character(character.id), "turn_start")

    def turn_ends(self, table: AnyTable, character: Someone, /) -> None:
        self.inner.turn_ends(table, character)
        turns.hear_turn(self.game, table, table.party.character(character.id), "turn_end")

    def fight_started(self, table: AnyTable, fighters: Sequence[Someone], /) -> None:
        self.inner.fight_started(table, fighters)
        turns.fight_started(self.game, table, fighters)

    def fight_ended(self, table: AnyTable, fighters: Sequence[Someone], /) -> None:
        self.inner.fight_ended(table, fighters)
        turns.fight_ended(self.game, table, fighters)

    def hindrances(self, party: AnyParty, character: Someone, activity: Activity, /) -> Iterable[Hindrance]:
        own = looks.hindrances(self.game, self._view(party, character), activity)
        return [*self.inner.hindrances(party, character, activity), *own]

    def vitals(self, party: AnyParty, character: Someone, /) -> Vitals:
        below = self.inner.vitals(party, character)
        own = outlook.vitals(self.game, self.game.home.view(party, character))
        # A card's tracks are what a pack's scars follow, and the add-on's are among them.
        named = {str(one.name) for one in below.points}
        points = [*below.points, *(one for one in own.points if str(one.name) not in named)]
        return Vitals([*below.wounds, *own.wounds], points, below.danger or own.danger)

    def outlook(self, party: AnyParty, character: Someone, /) -> Outlook:
        """Where the add-on has something to heal too, the clock has to be played forward for both."""
        below, view = self.inner.outlook(party, character), self._view(party, character)
        stays = [*below.stays, *(one.what for one in outlook.traumas(self.game, view) if one.lasting)]
        if looks.own_hurt(self.game, view) == "unhurt":
            return below._replace(stays=stays)
        own = outlook.outlook(self.game, party, character, looks.own_hurt)
        if self.inner.hurt(party, character) == "unhurt":
            # A game's advice and remedy are for those whom it finds hurt.
            return own._replace(stays=stays)
        if own.fit_at is not None and below.fit_at is None and not below.is_final:
            below = below._replace(fit_at=forecast(party, character).fit_at)
        waits = [own.fit_at, below.fit_at]
        return below._replace(
            advice=dotted(below.advice, own.advice) or "",
            remedy=below.remedy or own.remedy,
            stays=stays,
            fit_at=max(filter(None, waits)) if all(waits) else None,
            is_final=True,
        )

    def values(self, party: AnyParty, character: Someone, /) -> dict[str, Value]:
        return values_of(self.game, self._view(party, character))

    def settings_changed(self, table: AnyTable, before: AnyParty, /) -> None:
        self.inner.settings_changed(table, before)
        fire(self.game, table, (), table.party.characters)


def _check_fit(game: Game, inner: AnyRuleSet) -> None:
    """Its commands, settings and stats are answered beside those of the game."""
    file, party = game.file, inner.new_party("Example")
    inner.ask_sheet(form := Form({}), party, "player", None)
    taken = {
        "actions": inner.commands,
        "triggers": inner.commands,
        "settings": {
            key for one in inner.rulings for key in (one.key, *(way.key for way in one.alternatives))
        },
        "stats": form.fields,
    }
    for part, names in taken.items():
        for name, entry in file[part].items():
            if name in names:
                entry.complain_of_taken(name)
    if game.key in (one.key for one in files_in(inner)):
        (file["key"] or file["title"]).complain_of_taken(str(game.title))
    if file.source.problems:
        raise GameFileError(file.source.problems)


def _seen_too(below: PlayersSee) -> PlayersSee:
    """A game that shows its players no card keeps the add-on's part of it secret too."""
    if not below.fields:
        return below
    seen, typed = ([f"{FIELD}.*.{path}" for path in paths] for paths in (SEEN, TYPED))
    return below._replace(
        fields=(*below.fields, *seen),
        own_words=(*below.own_words, *typed),
        shared=(*below.shared, *seen),
        phrases=(*below.phrases, *(f"file.{key}" for key in phrases.FOR_PLAYERS)),
    )

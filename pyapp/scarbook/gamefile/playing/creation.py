"""A new character's stats: in the dialog, in a roster's columns, and in a line."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from itertools import groupby

from scarbook.gamefile.fields import written_amounts
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, Sheet, Someone
from scarbook.gamefile.parts.gauges import Gauge
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.text.entries import spoken
from scarbook.gamefile.triggers import awake
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Argument, Character, Column, Form, Importer, Side, Text
from scarbook.pack import Stat as Cell

_IN_A_LINE = 3


def somebody(side: Side, sheet: object) -> Someone:
    """For formulas about a sheet that has no character yet."""
    return Character(0, "", side, "", sheet)


def ask_stats(game: Game, form: Form, view: View) -> Sheet:
    """Each stat's default may rest on those before it. Numbers stand side by side."""
    sheet = view.sheet
    for is_folded in (False, True):
        asked = [
            (stat, place)
            for stat in game.layout.asked
            if stat.field.is_folded is is_folded
            for place in stat.answer_names
        ]
        with form.folded(_("More")) if is_folded and asked else nullcontext():
            for line in _lines(asked):
                with form.side_by_side() if len(line) > 1 else nullcontext():
                    for stat, place in line:
                        now = View(view.party, view.character, sheet, view.shared, {})
                        sheet = stat.ask(form, now.with_given({stat.over: place}))
    return replace(sheet, timers=awake(sheet.timers, game.actions))


def _lines(asked: list[tuple[Stat, str]]) -> Iterator[list[tuple[Stat, str]]]:
    for (is_short, _over), group in groupby(
        asked, lambda one: (one[0].field.style == "number" and not one[0].field.about, one[1] and one[0].name)
    ):
        run = list(group)
        size = 1 if not is_short else 2 if len(run) in (2, 4) or _over else _IN_A_LINE
        yield from (run[start : start + size] for start in range(0, len(run), size))


def figures(game: Game, view: View) -> dict[Text, Argument]:
    derived = (one for one in game.parts.values() if isinstance(one, Stat) and one.is_derived and one.show)
    return {
        stat.title(placed): stat.shown(stat.value(placed))
        for stat in (*game.layout.asked, *derived)
        for placed in stat.views(view)
        if stat.field.kind == "number" or stat.field.style == "choice"
    }


def main_figures(game: Game, view: View) -> dict[Text, Argument]:
    stats = (
        one
        for one in game.layout.asked
        if one.field.style == "number" and not (one.over or one.field.is_folded)
    )
    return {stat.label: stat.value(view) for stat in stats if stat.field.when(view)}


class Roster(Importer[Sheet, Sheet]):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.columns = {
            name: self._column(stat, place, name)
            for stat in game.layout.asked
            for place, name in stat.answer_names.items()
        }

    def _column(self, stat: Stat, place: str, name: str) -> Column:
        field = stat.field
        label = stat.titles.get(place, stat.label)
        pools = [
            one
            for one in self._game.parts.values()
            if isinstance(one, Gauge) and stat.name in (one.name, one.entry["max"].value)
        ]
        aliases = [
            name,
            spoken(name),
            *stat.aliases,
            *(words for one in pools if not place for words in (one.name, one.label)),
        ]
        if field.style == "choice":
            return Column(
                label, aliases, "choice", {key: [words, key] for key, words in field.options.items()}
            )
        if field.style == "number":
            return Column(label, aliases, essential=not field.is_folded, is_maximum=bool(pools))
        return Column(label, aliases, "switch" if field.style == "switch" else "text")

    def row(self, party: AnyParty, sheet: Sheet) -> Mapping[str, Cell]:
        """A sheet does not say whose it is, so what only one side is asked counts where it was answered."""
        answered = {*sheet.stats, *sheet.words}
        player, enemy = self._row(party, sheet, "player"), self._row(party, sheet, "enemy")
        in_both = player.keys() & enemy.keys()
        return {name: one for name, one in {**enemy, **player}.items() if name in answered or name in in_both}

    def _row(self, party: AnyParty, sheet: Sheet, side: Side) -> Mapping[str, Cell]:
        view = View(party, somebody(side, sheet), sheet, self._game.home.shared_of(party), {})
        values = (
            (stat, placed, stat.value(placed))
            for stat in self._game.layout.asked
            for placed in stat.views(view)
        )
        return {
            stat.answer_name(placed): written_amounts(value)
            if isinstance(value, dict)
            else ", ".join(value)
            if isinstance(value, tuple)
            else value
            for stat, placed, value in values
            if stat.field.when(placed) and (value or stat.field.kind == "number")
        }

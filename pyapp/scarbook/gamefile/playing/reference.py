"""The rules screen: what the file says in words, then its actions, states and tables."""

from collections.abc import Iterator

from scarbook.gamefile.game import Game
from scarbook.gamefile.parts.bands import Banded
from scarbook.gamefile.parts.effects import STATUSES, Effect
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.tables import Table, range_in_words
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.words import _
from scarbook.pack import Text, Words, bracketed, signed
from scarbook.widgets import Widget, section, table, text
from scarbook.words import captioned


def reference(game: Game) -> list[Widget]:
    written = [section(title, map(text, lines)) for title, lines in game.showcase.reference]
    shown = [one for one in game.parts.values() if not one.hidden]
    actions = [
        [one.label, one.about.label]
        for one in game.actions.values()
        if one.about.label and not one.about.values
    ]
    effects = [[name, told] for one in shown for name, effect in _effects(one) if (told := _told(effect))]
    return [
        *written,
        *([section(_("Actions and rolls"), [table([_("What"), _("Effect")], actions)])] if actions else []),
        *([section(_("States"), [table([_("What"), _("Effect")], effects)])] if effects else []),
        *(section(one.label, [_rows(one)]) for one in shown if isinstance(one, Table)),
    ]


def _effects(part: Part) -> Iterator[tuple[Words, Effect]]:
    if isinstance(part, State) and part.name not in STATUSES:
        yield part.label, part.effect
    if isinstance(part, Banded):
        yield from [(part.label, part.effect)] if part.effect else []
        yield from ((band.label, band.effect) for band in part.bands)
    if isinstance(part, Wounds) and not isinstance(part, Table):
        yield from ((row.label, row.effect) for row in part.rows.values())


def _told(effect: Effect) -> Text:
    """Only what is the same for every character."""
    modifier = effect.hinders.constant
    about = "" if effect.about.values else effect.about.label
    return bracketed(
        about or (signed(int(modifier)) if modifier else ""),
        "" if about or effect.status == "up" else STATUSES[effect.status],
    )


def _rows(part: Table) -> Widget:
    rows: list[list[Words]] = [
        [range_in_words(row.low, row.high), captioned(row.label, _told(row.effect))]
        for row in part.rows.values()
    ]
    return table([_("Roll"), _("Result")], rows)

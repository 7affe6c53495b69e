"""What a first visit shows: what Scarbook does, a fight to look into, and the games."""

from collections.abc import Iterable, Mapping

from scarbook.screens.home.listings import Listing, listings
from scarbook.screens.route import FIGHT, Route
from scarbook.widgets import (
    Icon,
    Tone,
    Widget,
    bars,
    button,
    grid,
    open_sheet,
    row,
    section,
    sides,
    stack,
    text,
    tile,
)
from scarbook.widgets.board import cell, fighter, fighters
from scarbook.words import Words, _, dotted

_IN_MID_FIGHT = Route(demo="firefight.book", screen=FIGHT)


def introduction(ways_in: Iterable[Widget]) -> list[Widget]:
    rows = [
        _row(_("Rook"), _("Serious wound: treat within 9 rounds"), "serious", 5, "play"),
        _row(_("Doc"), _("Dying: a save is due"), "grave", 1),
        _row(_("Ganger"), _("Stunned"), "mild", 7),
    ]
    promise = _("It remembers every timer and save, mends old mistakes, and works offline.")
    sample = button(_("Try a sample fight"), _IN_MID_FIGHT.go(), "swords")
    return [
        text(_("Your party's wounds, and a whole fight on one screen."), "lead"),
        sides(fighters(rows), stack([text(promise, "muted"), sample, *ways_in]), even=True),
    ]


def _row(name: Words, ailment: Words, tone: Tone, left: int, icon: Icon | None = None) -> Widget:
    return fighter(
        None,
        name,
        ailment,
        tone=tone,
        place=cell("", "", None, icon),
        picture=cell("", "", None) | {"picture": bars([(None, left, 10, tone)])},
        marks=["current"] if icon else [],
    )


def games(own: Mapping[str, Listing]) -> Widget:
    rows = [_game(key, game, has_sample=key not in own) for key, game in {**own, **listings()}.items()]
    make = button(_("Make your own game"), open_sheet("editor.new"), "pencil")
    mine = button(_("My games"), open_sheet("games.mine"), "library", style="quiet")
    return section(
        _("Which game do you play?"),
        [
            text(_("Tap a game to start a party, or ▷ for its sample."), "muted"),
            grid(rows),
            row(make, mine, fill=True),
        ],
    )


def _game(key: str, game: Listing, *, has_sample: bool) -> Widget:
    sample = button(dotted(_("Open the sample"), game.title), Route(demo=key).go(), "play", style="icon")
    return tile(
        game.title,
        game.summary,
        tone="accent",
        action=open_sheet("create_party", game=key),
        buttons=[sample] if has_sample else None,
    ) | {"picture": game.picture, "accent": game.accent, "spoken": dotted(_("Start a party"), game.title)}

"""A character's line on the board."""

from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.parts.part import tone_of
from scarbook.gamefile.playing import card
from scarbook.gamefile.view import View, remembered
from scarbook.gamefile.words import _
from scarbook.pack import Glance, Words, dotted
from scarbook.widgets import Tone, Widget, bars, pips, silhouette

_MOST_PIPS = 24
_MOST_AILMENTS = 3


def _picture(game: Game, view: View) -> Widget | None:
    shown = [(one, placed) for one, placed in card.wounded(game, view) if not one.hidden]
    if any(one.over == LOCATION for one, _placed in shown) and game.layout.locations:
        return silhouette(card.figure(game, view))
    tracks = [one.pips(placed) for one, placed in shown]
    boxes = [box for track in tracks for box in track]
    if 0 < len(boxes) <= _MOST_PIPS and all(
        track or not one.points(placed) for track, (one, placed) in zip(tracks, shown, strict=True)
    ):
        return pips(*filled) if len(filled := [*filter(None, tracks)]) <= card.MOST_BARS else pips(boxes)
    drawn = [
        (one.icon, points.value, points.maximum, tone_of(one.lost(placed)))
        for one, placed in shown
        if (points := one.points(placed))
    ]
    return bars(drawn[: card.MOST_BARS]) if drawn else pips(boxes[:_MOST_PIPS]) if boxes else None


def in_a_line(game: Game, view: View) -> tuple[list[Words], list[Words], Tone | None]:
    """The worst ailments, what the file wants shown on the board, and the tone of the worst."""
    worst = card.ailments(game, view)
    words: list[Words] = [one.in_short or one.what for one in worst[:_MOST_AILMENTS]] + [
        f"+{len(worst) - _MOST_AILMENTS}"
    ] * (len(worst) > _MOST_AILMENTS)
    status = game.status(view)
    lines = [
        (one.show == "first" and status == "up", line)
        for one in game.layout.in_play(view)
        if one.show and status != "dead" and one.name != game.attacking.defence_name
        for placed in one.views(view)
        if (line := one.on_the_board(placed))
    ]
    words[:0] = [line for leads, line in lines if leads]
    shown = [line for leads, line in lines if not leads]
    return words, shown, worst[0].effect.tone if worst else None


@remembered
def glance(game: Game, view: View) -> Glance:
    words, shown, tone = in_a_line(game, view)
    if not words and not shown:
        words = [{"unhurt": _("Unhurt"), "hurt": _("Hurt")}.get(card.hurt(game, view), _("Badly hurt"))]
    # A long line is cut short, and whoever can be attacked has to keep the first figure in view.
    line = [*shown[:1], *words, *shown[1:]] if game.status(view) == "up" else [*words, *shown]
    return Glance(dotted(*line), _picture(game, view), button=card.own_hit_button(game, view), tone=tone)

"""A character's card, and their line on the board."""

from collections.abc import Iterator

from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.model import AnyParty, Someone
from scarbook.gamefile.parts.effects import STATUSES, TONES, Active
from scarbook.gamefile.parts.gauges import Gauge
from scarbook.gamefile.parts.part import SET_BY_HAND, Part, tone_of
from scarbook.gamefile.parts.states import END_STATE, State
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.playing.by_hand import START_STATE, may_declare_dead, states_by_hand
from scarbook.gamefile.playing.commands import periods_of
from scarbook.gamefile.playing.due import action_button
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Face, Glance, Hurt, Joined, Words, declare_dead_button, dotted, hit_button, listed
from scarbook.widgets import (
    Icon,
    Tone,
    Widget,
    badge,
    bars,
    button,
    columns,
    diagram,
    extra,
    open_sheet,
    part,
    pips,
    row,
    run,
    silhouette,
    stats,
)

_MOST_BARS = 3
_MOST_PIPS = 24
_MOST_AILMENTS = 3
_PERIOD_BUTTONS: dict[str, tuple[Words, Icon]] = {
    "new_scene": (_("New scene"), "clapperboard"),
    "new_session": (_("New session"), "sunrise"),
}


def wounded(game: Game, view: View) -> Iterator[tuple[Part, View]]:
    """The parts that have to be whole for a character to be unhurt, at each of their places."""
    return (
        (one, placed)
        for one in game.parts.values()
        if one.wounds and not one.shared
        for placed in one.views(view)
        if not isinstance(one, Gauge) or one.has_room(placed) or one.is_touched(placed)
    )


def hurt(game: Game, view: View) -> Hurt:
    if (status := game.status(view)) != "up":
        return "gone" if status == "dead" else "badly"
    return hurt_by_wounds(game, view)


def hurt_by_wounds(game: Game, view: View) -> Hurt:
    if (key := (game, "lost", view.character and view.character.id)) not in view.known:
        view.known[key] = max((one.lost(placed) for one, placed in wounded(game, view)), default=0)
    lost = view.known[key]
    return "badly" if lost >= 1 / 2 else "hurt" if lost > 0 else "unhurt"


def ailments(game: Game, view: View) -> list[Active]:
    """The worst first. Of the dead, only that."""
    named = [one for one in game.layout.active(view) if one.what]
    named.sort(key=lambda one: (-list(STATUSES).index(one.effect.status), TONES.index(one.effect.tone)))
    return named[:1] if named and named[0].effect.status == "dead" else named


def _hit_button(game: Game, view: View, character: Someone) -> Widget | None:
    hit = game.actions["hit"]
    return (
        hit_button(hit.label, character, open_sheet("hit", who=character.id), hit.icon or "swords")
        if is_possible(game, hit, view)
        else None
    )


def badges(game: Game, view: View) -> list[Widget]:
    """What has no tile of its own, and whatever puts a character out of the fight."""
    tiled = {name for name, one in game.parts.items() if isinstance(one, State) and not one.is_derived}
    shown = (
        one
        for one in ailments(game, view)
        if one.effect.status != "up" or not (one.key.isdigit() or one.key.partition(".")[0] in tiled)
    )
    return [badge(one.what, one.effect.tone) for one in shown]


def body(game: Game, view: View) -> list[Widget]:
    gauges: list[Widget] = []
    tiles: list[Widget] = []
    figures: list[Widget] = []
    for one in game.parts.values():
        for placed in () if one.shared or one.hidden else one.views(view):
            if isinstance(one, Stat):
                figures += one.widgets(placed)
            elif isinstance(one, State | Wounds):
                tiles += one.widgets(placed)
            elif not one.over or one.is_touched(placed):
                # An enemy's short card keeps to its first track and what has been touched.
                is_spare = (
                    gauges
                    and view.character
                    and view.character.side == "enemy"
                    and not one.is_touched(placed)
                )
                gauges += extra(*one.widgets(placed)) if is_spare else one.widgets(placed)
    if len(gauges) > _MOST_BARS and all(one["type"] == "track" and "extra" not in one for one in gauges):
        gauges[1:] = [columns(gauges[1:])]
    if figure := _figure(game, view):
        gauges, figures = [diagram(figure, [stats(figures)] if figures else []), *gauges], []
    actions = (one for one in game.actions.values() if one.show != "menu" and not one.is_for_party)
    buttons = [action_button(one, view) for one in actions if is_possible(game, one, view)]
    last = [stats(figures), *buttons] if figures else buttons
    return [
        *gauges,
        *tiles,
        *(extra(row(*last, fill=True)) if last else []),
    ]


def face(game: Game, party: AnyParty, character: Someone) -> Face:
    view = game.home.view(party, character)
    return Face(
        badges(game, view),
        _hit_button(game, view, character),
        body(game, view),
        compact=character.side == "enemy",
    )


def _figure(game: Game, view: View) -> list[Widget]:
    locations = game.layout.locations
    if locations is None:
        return []
    there = [one for one in game.parts.values() if one.over == LOCATION and not one.hidden]
    own_hit = game.actions.get("hit")
    can_be_hit = is_possible(game, own_hit, view) if own_hit else not game.triggers.is_dead(view)
    drawn = []
    for key, label in locations.labels.items():
        placed = view.with_given({LOCATION: key})
        points = [
            found for one in sorted(there, key=lambda one: not one.wounds) if (found := one.points(placed))
        ]
        guards = [one for one in there if isinstance(one, Stat) and one.value.kind == "number"]
        lost = max(
            [
                0,
                *(one.lost(placed) for one in there if one.wounds),
                *(0.25 for one in view.sheet.wounds if one.place == key),
            ]
        )
        numbers = [
            *(one.value for one in points),
            *(int(one.value(placed)) for one in guards if one.show or not points),
        ]
        named = (Joined([one.name, one.value], " ") for one in points)
        hit = open_sheet("hit", **view.who, location=key) if can_be_hit else None
        mark = str(numbers[0]).replace("-", "−") if numbers else ""
        drawn.append(
            part(
                listed(named) or label,
                hit,
                locations.places[key],
                mark,
                tone=tone_of(lost) if lost else None,
                hatched=lost >= 1,
                limb=locations.limbs.get(key),
            )
        )
    return drawn


def _picture(game: Game, view: View) -> Widget | None:
    shown = [(one, placed) for one, placed in wounded(game, view) if not one.hidden]
    if any(one.over == LOCATION for one, _placed in shown) and game.layout.locations:
        return silhouette(_figure(game, view))
    boxes = [box for one, placed in shown for box in one.pips(placed)]
    gauges = [(one, placed, points) for one, placed in shown if (points := one.points(placed))]
    if boxes and len(boxes) <= _MOST_PIPS and all(one.pips(placed) for one, placed, _points in gauges):
        tracks = [track for one, placed in shown if (track := one.pips(placed))]
        return pips(*tracks) if len(tracks) <= _MOST_BARS else pips(boxes)
    drawn = [
        (one.icon, points.value, points.maximum, tone_of(one.lost(placed))) for one, placed, points in gauges
    ]
    return bars(drawn[:_MOST_BARS]) if drawn else pips(boxes[:_MOST_PIPS]) if boxes else None


def in_a_line(game: Game, view: View) -> tuple[list[Words], list[Words], Tone | None]:
    """The worst ailments, what the file wants shown on the board, and the tone of the worst."""
    worst = ailments(game, view)
    words: list[Words] = [one.in_short or one.what for one in worst[:_MOST_AILMENTS]] + [
        f"+{len(worst) - _MOST_AILMENTS}"
    ] * (len(worst) > _MOST_AILMENTS)
    status = game.status(view)
    lines = [
        (one.show == "first" and status == "up", line)
        for one in game.parts.values()
        if not one.shared and status != "dead" and one.name != game.attacking.defence_name
        for placed in one.views(view)
        if (line := one.on_the_board(placed))
    ]
    words[:0] = [line for leads, line in lines if leads]
    shown = [line for leads, line in lines if not leads]
    return words, shown, worst[0].effect.tone if worst else None


def glance(game: Game, party: AnyParty, character: Someone) -> Glance:
    view = game.home.view(party, character)
    words, shown, tone = in_a_line(game, view)
    if not words and not shown:
        words = [{"unhurt": _("Unhurt"), "hurt": _("Hurt")}.get(hurt(game, view), _("Badly hurt"))]
    # A long line is cut short, and whoever can be attacked has to keep the first figure in view.
    line = [*shown[:1], *words, *shown[1:]] if game.status(view) == "up" else [*words, *shown]
    return Glance(dotted(*line), _picture(game, view), button=_hit_button(game, view, character), tone=tone)


def menu(game: Game, party: AnyParty, character: Someone) -> list[Widget]:
    view, who = game.home.view(party, character), character.id
    actions = (one for one in game.actions.values() if not one.is_for_party and one.name != "hit")
    buttons = [action_button(one, view) for one in actions if is_possible(game, one, view)]
    if states_by_hand(game) and not game.triggers.is_dead(view):
        buttons.append(button(_("State"), open_sheet(START_STATE, who=who), "tag"))
    buttons.append(button(_("Set by hand"), open_sheet(SET_BY_HAND, who=who), "pencil"))
    if may_declare_dead(game, view):
        buttons.append(declare_dead_button(character))
    return buttons + ending_deaths(game, view)


def ending_deaths(game: Game, view: View) -> list[Widget]:
    deaths = (
        one
        for one in game.parts.values()
        if isinstance(one, State) and one.effect.status == "dead" and not (one.is_derived or one.over)
    )
    return [
        button(_("End: {what}", what=one.label), run(END_STATE, **view.who, state=one.name), "rotate-ccw")
        for one in deaths
        if one.value(view)
    ]


def tools(game: Game, party: AnyParty, *, in_a_fight: bool = False) -> list[Widget]:
    view = game.home.view(party)
    counters = [
        widget for one in game.parts.values() if one.shared and not one.hidden for widget in one.widgets(view)
    ]
    if in_a_fight:
        return counters
    actions = [
        action_button(one, view)
        for one in game.actions.values()
        if (
            any(is_possible(game, one, game.home.view(party, who)) for who in party.characters)
            if one.is_for_group
            else one.is_for_party and is_possible(game, one, view)
        )
    ]
    periods = [
        button(_PERIOD_BUTTONS[name][0], open_sheet(name), _PERIOD_BUTTONS[name][1])
        for name in periods_of(game)
    ]
    return [*counters, *actions, *periods]

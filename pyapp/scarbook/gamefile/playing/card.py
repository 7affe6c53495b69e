"""A character's card and menu, and the party's tools."""

from collections.abc import Sequence
from typing import cast

from scarbook.gamefile.action import Action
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
from scarbook.gamefile.view import View, remembered
from scarbook.gamefile.words import _
from scarbook.pack import Face, Hurt, Joined, Words, declare_dead_button, hit_button, listed
from scarbook.widgets import (
    Icon,
    Widget,
    badge,
    button,
    columns,
    diagram,
    extra,
    open_sheet,
    part,
    row,
    run,
    stats,
)

MOST_BARS = 3
_PERIOD_BUTTONS: dict[str, tuple[Words, Icon]] = {
    "new_scene": (_("New scene"), "clapperboard"),
    "new_session": (_("New session"), "sunrise"),
}


@remembered
def wounded(game: Game, view: View) -> Sequence[tuple[Part, View]]:
    """The parts that have to be whole for a character to be unhurt, at each of their places."""
    return [
        (one, placed)
        for one in game.layout.in_play(view)
        if one.wounds
        for placed in one.views(view)
        if not isinstance(one, Gauge) or one.has_room(placed) or one.is_touched(placed)
    ]


def hurt(game: Game, view: View) -> Hurt:
    if (status := game.status(view)) != "up":
        return "gone" if status == "dead" else "badly"
    return hurt_by_wounds(game, view)


@remembered
def hurt_by_wounds(game: Game, view: View) -> Hurt:
    lost = max((one.lost(placed) for one, placed in wounded(game, view)), default=0)
    return "badly" if lost >= 1 / 2 else "hurt" if lost > 0 else "unhurt"


def ailments(game: Game, view: View) -> list[Active]:
    """The worst first. Of the dead, only that."""
    named = [one for one in game.layout.active(view) if one.what]
    named.sort(key=lambda one: (-list(STATUSES).index(one.effect.status), TONES.index(one.effect.tone)))
    return named[:1] if named and named[0].effect.status == "dead" else named


def own_hit_button(game: Game, view: View) -> Widget | None:
    hit = game.actions["hit"]
    if not (view.character and is_possible(game, hit, view)):
        return None
    return hit_button(hit.label, view.character, open_sheet("hit", **view.who), hit.icon or "swords")


def badges(game: Game, view: View) -> list[Widget]:
    """What has no tile of its own, and whatever puts a character out of the fight."""
    tiled = {one.name for one in game.layout.in_play(view) if isinstance(one, State) and not one.is_derived}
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
    for one in game.layout.in_play(view):
        for placed in () if one.hidden else one.views(view):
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
    if len(gauges) > MOST_BARS and all(one["type"] == "track" and "extra" not in one for one in gauges):
        gauges[1:] = [columns(gauges[1:])]
    if limbs := figure(game, view):
        gauges, figures = [diagram(limbs, [stats(figures)] if figures else []), *gauges], []
    actions = (one for one in game.actions.values() if one.show != "menu" and not one.is_for_party)
    buttons = [action_button(one, view) for one in actions if is_possible(game, one, view)]
    last = [stats(figures), *buttons] if figures else buttons
    return [
        *gauges,
        *tiles,
        *(extra(row(*last, fill=True)) if last else []),
    ]


def face(game: Game, party: AnyParty, character: Someone) -> Face:
    view, key = game.home.view(party, character), (face, character.id, character.name)
    if drawn := view.known.get(key):
        return cast(Face, drawn)
    is_enemy = character.side == "enemy"
    drawn = Face(badges(game, view), own_hit_button(game, view), body(game, view), compact=is_enemy)
    # A tile's badge tells the time that is left. Nothing else on a card rests on the clock.
    if not any("badge" in one for one in drawn.body):
        view.known[key] = drawn
    return drawn


def figure(game: Game, view: View) -> list[Widget]:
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


@remembered
def shared_counters(game: Game, view: View) -> Sequence[Widget]:
    shown = (one for one in game.parts.values() if one.shared and not one.hidden)
    return [widget for one in shown for widget in one.widgets(view)]


def tools(game: Game, party: AnyParty) -> Sequence[Widget]:
    """Every save is checked with them, and few taps change what they rest on."""
    view, everyone = game.home.view(party), (party.characters, party.fight and party.fight.order)
    if view.known.get(tools, [None])[0] != everyone:
        view.known[tools] = everyone, _tools(game, view)
    return cast(Sequence[Widget], view.known[tools][1])


def _tools(game: Game, view: View) -> list[Widget]:
    party = view.party

    def is_offered(action: Action) -> bool:
        views = (game.home.view(party, who) for who in party.characters) if action.is_for_group else [view]
        return any(is_possible(game, action, one) for one in views)

    return [
        *shared_counters(game, view),
        *(shown for action, shown in _party_buttons(game, view) if action is None or is_offered(action)),
    ]


@remembered
def _party_buttons(game: Game, view: View) -> Sequence[tuple[Action | None, Widget]]:
    actions = (one for one in game.actions.values() if one.is_for_group or one.is_for_party)
    periods = ((name, *_PERIOD_BUTTONS[name]) for name in periods_of(game))
    return [
        *((one, action_button(one, view)) for one in actions),
        *((None, button(label, open_sheet(name), icon)) for name, label, icon in periods),
    ]

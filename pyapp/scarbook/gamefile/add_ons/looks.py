"""An add-on's part of the card, the board and the menu."""

from collections.abc import Sequence

from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, Someone
from scarbook.gamefile.playing import card
from scarbook.gamefile.playing.by_hand import START_STATE, part_buttons, states_by_hand
from scarbook.gamefile.playing.due import action_button
from scarbook.gamefile.playing.line import in_a_line
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.view import View
from scarbook.pack import Activity, Glance, Hindrance, Hurt, Joined, dotted, signed
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.widgets import Widget, button, open_sheet
from scarbook.widgets.reading import lines_of


def own_hurt(game: Game, view: View) -> Hurt:
    """Whatever the game below says."""
    statuses = {one.effect.status for one in game.layout.active(view)} - {"up"}
    if statuses:
        return "gone" if "dead" in statuses else "badly"
    return card.hurt_by_wounds(game, view)


def before_the_extras(below: Sequence[Widget], own: Sequence[Widget]) -> list[Widget]:
    return sorted([*below, *own], key=lambda one: bool(one.get("extra")))


def opens_the_same(one: Widget, other: Widget) -> bool:
    return "action" in one and one["action"] == other.get("action")


def hindrances(game: Game, view: View, activity: Activity) -> list[Hindrance]:
    own = (one for active in game.layout.active(view) for one in active.hindrances(activity))
    return [one._replace(key=f"{game.key} {one.key}") for one in own]


def glance(
    game: Game, inner: AnyRuleSet, files: Sequence[Game], party: AnyParty, character: Someone
) -> Glance:
    below, view = inner.glance(party, character), game.home.view(party, character)
    words, shown, tone = in_a_line(game, view)
    if not (words or shown):
        return below
    said = below.ailment or dotted(*lines_of(inner.face(party, character).badges))
    says_only_unhurt = inner.hurt(party, character) == "unhurt" and not any(
        any(in_a_line(one, one.home.view(party, character))) for one in files
    )
    ailment = dotted(*words, *shown) if words and says_only_unhurt else dotted(said, *words, *shown)
    found = below._replace(ailment=ailment, tone=below.tone or tone)
    counted = [one for one in hindrances(game, view, "fight") if one.modifier and "fight" in one.hinders]
    if below.modifier and counted:
        modifier = Joined([below.modifier, signed(sum(one.modifier for one in counted))], " ")
        found = found._replace(modifier=modifier, causes=[*below.causes, *(one.key for one in counted)])
    return found._replace(button=None) if own_hurt(game, view) == "gone" else found


def menu(game: Game, view: View) -> list[Widget]:
    """An add-on has few parts, so each has a button of its own."""
    actions = (one for one in game.actions.values() if not one.is_for_party)
    states = () if game.triggers.is_dead(view) else states_by_hand(game).values()
    return [
        *(action_button(one, view) for one in actions if is_possible(game, one, view)),
        *(button(one.label, open_sheet(START_STATE, **view.who, state=one.name), "tag") for one in states),
        *part_buttons(game, view),
        *card.ending_deaths(game, view),
    ]

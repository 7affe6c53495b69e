"""A player's own sheet: the turn, the card, and a big button for whatever may happen to them."""

from collections.abc import Iterator
from typing import Any

from scarbook.play.clock.running import going_on
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.screens.dialogs.attacks import attack_tiles
from scarbook.screens.party.card import character_card
from scarbook.screens.party.menu import every_games_buttons
from scarbook.screens.route import SCARS, Route
from scarbook.screens.time.screen import a_night, timers
from scarbook.widgets import (
    Action,
    Widget,
    button,
    grid,
    open_sheet,
    row,
    run,
    section,
    sides,
    stack,
    targets,
    text,
)
from scarbook.widgets.reading import widgets_in
from scarbook.words import _

# Seldom needed, so they stay in the card's menu.
_RARE = ("part.set", "declare_dead")


def own_sheet(party: AnyParty, route: Route) -> list[Widget]:
    if not party.characters:
        add = button(_("New character"), open_sheet("add_character"), "user-plus", style="primary")
        return [text(_("Nobody here yet. Add the first character."), "lead"), add]
    own = party.characters[0]
    running = timers(party, named=False)
    new_attack = button(_("New attack"), open_sheet("attack.add", who=own.id), "plus", style="quiet")
    beside = [
        targets(_happenings(party, own, route)),
        row(*(one for one in party.rules.tools(party) if one["type"] != "button")),
        *([section(_("Running timers"), running)] if running else []),
        section(_("Attacks"), [grid(attack_tiles(party, own)), new_attack]),
        button(_("Send to the game master"), open_sheet("hand_over", who=own.id), "qr-code", style="quiet"),
    ]
    card = character_card(party, own, folded=False, current=False)
    return [_turn_keys(party), sides(stack([card]), stack(beside), even=True)]


def turn_action(party: AnyParty) -> Action:
    if party.fight and party.fight.acting:
        return run("solo.end_turn")
    return run("solo.begin_turn", **going_on(party)) if party.fight else run("solo.begin_turn")


def _turn_keys(party: AnyParty) -> Widget:
    """Each key keeps its place, in a fight and outside one."""
    fight = party.fight
    label = _("End my turn") if fight and fight.acting else _("My turn")
    turn = button(label, turn_action(party), "chevron-right", style="primary" if fight else None)
    if fight:
        return targets([button(_("End the fight"), run("end_fight"), "flag"), turn], low=True)
    return targets([button(_("Start a fight"), run("solo.begin_fight"), "swords"), turn], low=True)


def _happenings(party: AnyParty, own: AnyCharacter, route: Route) -> Iterator[Widget]:
    """The game's own buttons, each command once, and then what every game has."""
    rules = party.rules
    face = rules.face(party, own)
    of_the_game = [*rules.menu(party, own), *(one for one in rules.tools(party) if one["type"] == "button")]
    seen = {*_RARE, *map(_command, widgets_in(face.body, "button"))} - {None}
    if face.button:
        yield face.button | {"spoken": face.button["label"]}
    for one in of_the_game:
        if _command(one) not in seen:
            seen |= {_command(one)} - {None}
            yield one | {"style": None}
    if _command({"action": rules.night}) not in seen - {"skip"}:
        yield a_night(party)
    yield from every_games_buttons(own.id)
    yield button(_("Scars"), route.to(SCARS).go(who=own.id), "heart-crack")


def _command(widget: Any) -> str | None:
    action = widget.get("action") or {}
    return (action.get("run") or action.get("open") or {}).get("do")

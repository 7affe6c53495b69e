"""The party screen: a card for everyone."""

from typing import Literal

from scarbook.play.clock.running import going_on
from scarbook.play.party import AnyParty
from scarbook.play.turns import yet_to_act
from scarbook.screens.party.card_cache import cards
from scarbook.screens.party.menu import copy_buttons
from scarbook.screens.standing import is_round_held
from scarbook.widgets import (
    PRINT,
    Action,
    Widget,
    button,
    open_sheet,
    repeatable,
    row,
    run,
    section,
    text,
)
from scarbook.words import _


def party_screen(party: AnyParty) -> list[Widget]:
    has_players = bool(party.on_side("player"))
    style: Literal["quiet", "primary"] = "quiet" if has_players else "primary"
    add = button(_("Add a player"), open_sheet("add_character"), "user-plus", style=style)
    adding = row(add, *enemy_buttons(party), fill=True)
    if not party.characters:
        at_once = row(
            button(_("Add several"), open_sheet("party.add_players"), "users", style="quiet"),
            button(_("Import"), open_sheet("bring_in"), "upload", style="quiet"),
            fill=True,
        )
        return [text(_("Nobody here yet. Add the first character."), "lead"), adding, at_once]
    body = [tool_bar(party), cards(party), adding]
    if has_players:
        print_it = button(_("Print the party"), PRINT, "printer", style="quiet")
        body += [section(_("Copy the players' state for a post"), [copy_buttons()]), print_it]
    return body


def enemy_buttons(party: AnyParty) -> list[Widget]:
    add = button(_("Add enemies"), open_sheet("add_enemies"), "plus", style="quiet")
    return [add, *hit_several_buttons(party)]


def hit_several_buttons(party: AnyParty) -> list[Widget]:
    standing = sum(not party.rules.is_down(party, character) for character in party.characters)
    return (
        [button(_("Hit several"), open_sheet("hit_several"), "bomb", style="quiet")] if standing > 1 else []
    )


def next_turn(party: AnyParty) -> Action | None:
    """What is due holds up only the next round, and is put off for that."""
    if (fight := party.fight) is None:
        return None
    answers = going_on(party) if is_round_held(party) else {}
    return repeatable(run("next_turn", **({} if answers and yet_to_act(party, fight) else answers)))


def next_turn_button(party: AnyParty) -> Widget:
    label = party.rules.round_words.next if party.fight and party.fight.style == "none" else _("Next turn")
    return button(label, next_turn(party), "chevron-right", style="primary")


def tool_bar(party: AnyParty) -> Widget:
    """The game's own tools, and in a fight whose turn it is."""
    tools, fight = row(*party.rules.tools(party)) | {"slim": True}, party.fight
    if fight is None:
        return tools
    turn = party.rules.round_words.name(round=fight.round)
    if fight.acting:
        turn = _("Turn: {name}", name=party.character(fight.acting).name)
    return row(row(text(turn, "lead"), next_turn_button(party)), tools, fill=True)

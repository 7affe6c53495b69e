"""The party screen: a card for everyone."""

from scarbook.play.clock import may_play
from scarbook.play.fight import following
from scarbook.play.party import AnyParty
from scarbook.screens.card import character_card, copy_buttons
from scarbook.widgets import Widget, button, grid, open_sheet, repeatable, row, run, section, text
from scarbook.words import _


def party_screen(party: AnyParty) -> list[Widget]:
    players, enemies = party.on_side("player"), party.on_side("enemy")
    add_player = button(
        _("Add a player"), open_sheet("add_character"), "user-plus", style="quiet" if players else "primary"
    )
    if not party.characters:
        return [
            text(_("Nobody here yet. Add the first character."), "lead"),
            row(add_player, *enemy_buttons(party), fill=True),
        ]
    body = [
        *turn_bar(party),
        row(*party.rules.tools(party)),
        grid(character_card(party, player) for player in players),
    ]
    if enemies:
        body.append(section(_("Enemies"), [grid(character_card(party, enemy) for enemy in enemies)]))
    body.append(row(add_player, *enemy_buttons(party), fill=True))
    return [*body, section(_("Copy the players' state for a post"), [copy_buttons()])] if players else body


def enemy_buttons(party: AnyParty) -> list[Widget]:
    buttons = [button(_("Add enemies"), open_sheet("add_enemies"), "plus", style="quiet")]
    if sum(not party.rules.is_down(party, character) for character in party.characters) > 1:
        buttons.append(button(_("Hit several"), open_sheet("hit_several"), "bomb", style="quiet"))
    return buttons


def turn_bar(party: AnyParty) -> list[Widget]:
    fight = party.fight
    if fight is None:
        return []
    may_go_on = following(party, fight).round == fight.round or may_play(party)
    next_turn = repeatable(run("next_turn")) if may_go_on else None
    turn = text(_("Turn: {name}", name=party.character(fight.order[fight.turn]).name), "lead")
    return [row(turn, button(_("Next turn"), next_turn, "chevron-right", style="primary"))]

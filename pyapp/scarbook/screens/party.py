"""The party screen: a card for everyone."""

from scarbook.play.clock import may_play
from scarbook.play.party import AnyParty
from scarbook.screens.card import character_card, copy_buttons
from scarbook.widgets import Widget, button, grid, open_sheet, repeatable, row, run, section, text
from scarbook.words import _


def party_screen(party: AnyParty) -> list[Widget]:
    players, enemies = party.on_side("player"), party.on_side("enemy")
    add_player = button(
        _("Add a player"), open_sheet("add_character"), "user-plus", style="quiet" if players else "primary"
    )
    add_enemy = button(_("Add an enemy"), open_sheet("add_character", side="enemy"), "plus", style="quiet")
    if not party.characters:
        return [
            text(_("Nobody here yet. Add the first character."), "lead"),
            row(add_player, add_enemy, fill=True),
        ]
    body = [
        *turn_bar(party),
        row(*party.rules.tools(party)),
        grid(character_card(party, player) for player in players),
    ]
    if enemies:
        body.append(section(_("Enemies"), [grid(character_card(party, enemy) for enemy in enemies)]))
    body.append(row(add_player, add_enemy, fill=True))
    return [*body, section(_("Copy the players' state for a post"), [copy_buttons()])] if players else body


def turn_bar(party: AnyParty) -> list[Widget]:
    fight = party.fight
    if fight is None:
        return []
    may_go_on = fight.turn + 1 < len(fight.order) or may_play(party)
    next_turn = repeatable(run("next_turn")) if may_go_on else None
    turn = text(_("Turn: {name}", name=party.character(fight.order[fight.turn]).name), "lead")
    return [row(turn, button(_("Next turn"), next_turn, "chevron-right", style="primary"))]

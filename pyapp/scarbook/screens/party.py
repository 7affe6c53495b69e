"""The party screen: a card for everyone."""

from scarbook.play.clock import may_play
from scarbook.play.form import Form
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.roster import neighbour
from scarbook.widgets import Widget, button, card, grid, open_sheet, repeatable, row, run, section, text
from scarbook.words import _, dotted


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
    return [*body, row(add_player, add_enemy, fill=True)]


def turn_bar(party: AnyParty) -> list[Widget]:
    fight = party.fight
    if fight is None:
        return []
    may_go_on = fight.turn + 1 < len(fight.order) or may_play(party)
    next_turn = repeatable(run("next_turn")) if may_go_on else None
    turn = text(_("Turn: {name}", name=party.character(fight.order[fight.turn]).name), "lead")
    return [row(turn, button(_("Next turn"), next_turn, "chevron-right", style="primary"))]


def character_card(party: AnyParty, character: AnyCharacter) -> Widget:
    face, fight = party.rules.face(party, character), party.fight
    more = button(
        dotted(_("More"), character.name),
        open_sheet("character_menu", who=character.id),
        "ellipsis-vertical",
        style="icon",
    )
    return card(
        character.id,
        character.name,
        badges=face.badges,
        buttons=[face.button, more] if face.button else [more],
        children=[*face.body, text(character.notes, "note")] if character.notes else face.body,
        compact=face.compact,
        dimmed=party.rules.is_down(party, character),
        current=fight is not None and fight.order[fight.turn] == character.id,
    )


def character_menu(form: Form, party: AnyParty, character: AnyCharacter) -> None:
    who = character.id
    up, down = (
        run("move_character", who=who, by=step) if neighbour(party, character, step) else None
        for step in (-1, 1)
    )
    form.heading(character.name, None)
    form.show(
        row(*party.rules.menu(party, character), fill=True),
        row(
            button(_("Edit"), open_sheet("edit_character", who=who), "pencil"),
            button(_("Copy"), run("copy_character", who=who), "copy"),
            fill=True,
        ),
        row(button(_("Move up"), up, "arrow-up"), button(_("Move down"), down, "arrow-down"), fill=True),
        button(_("Remove"), run("remove_character", who=who), "trash-2", style="danger"),
    )

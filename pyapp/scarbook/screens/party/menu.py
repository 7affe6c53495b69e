"""The menus under a party's name and on a card: a game master's, and those of a player alone."""

from scarbook.play import supplies
from scarbook.play.characters.commands import neighbour
from scarbook.play.forms.form import Form
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.saves.campaign import Campaign
from scarbook.screens.home.help import help_button
from scarbook.screens.route import FIGHT, PARTIES, PLAYERS, SCARS, Route
from scarbook.widgets import Action, Widget, button, columns, copy, menu, new_window, open_sheet, run, section
from scarbook.words import Words, _, dotted

MARKUP_NAMES: dict[str, Words] = {"text": _("Text"), "bbcode": "BBCode", "markdown": "Markdown"}


def party_menu(form: Form, campaign: Campaign, route: Route) -> None:
    if campaign.sample:
        last = button(_("Reset the sample"), open_sheet("reset_sample"), "rotate-ccw")
    else:
        last = button(_("Delete the party"), run("delete_party"), "trash-2", style="danger")
    form.heading(campaign.party.name, None)
    is_alone = [one.side for one in campaign.party.characters] == ["player"]
    to_solo = button(_("Show it as my own character"), run("solo.set", solo=True), "user-plus")
    form.show(
        menu(
            button(_("Link for the table"), open_sheet("table.link"), "qr-code"),
            button(_("Write a post"), open_sheet("post.write"), "megaphone"),
        ),
        menu(
            button(_("All parties"), Route(screen=PARTIES).go(), "library"),
            button(_("New party"), open_sheet("create_party"), "plus"),
            button(_("Rename the party"), open_sheet("rename_party"), "pencil"),
            button(_("Party set-up"), open_sheet("set_up"), "settings-2"),
            button(_("My games"), open_sheet("games.mine"), "book-open"),
            button(_("Add a rule"), open_sheet("editor.add_rule"), "plus"),
        ),
        menu(
            button(_("Export"), open_sheet("export_menu"), "download"),
            button(_("Import"), open_sheet("bring_in"), "upload"),
            *([to_solo] if is_alone and not campaign.sample else []),
            help_button(),
            last,
        ),
        _players_view(campaign.party, route),
    )


def _players_view(party: AnyParty, route: Route) -> Widget:
    where = menu(
        button(_("On this screen"), run("screen.turn"), "monitor"),
        button(_("In a new window"), new_window(str(route.to(PLAYERS))), "external-link"),
    )
    share, keep = _("Let players see each other's numbers"), _("Keep each player's numbers from the others")
    switch = run("secrets.private_numbers", private=not party.private_numbers)
    secrecy = button(share if party.private_numbers else keep, switch, "eye-off", style="quiet")
    return section(_("Players' view"), [where, secrecy])


def own_menu(form: Form, party: AnyParty) -> None:
    form.heading(party.title, None)
    send = [
        button(_("Send to the game master"), open_sheet("hand_over", who=one.id), "qr-code")
        for one in party.characters
    ]
    form.show(
        menu(*send, button(_("Import"), open_sheet("bring_in"), "upload")),
        menu(
            button(_("All parties"), Route(screen=PARTIES).go(), "library"),
            button(_("Another character"), open_sheet("solo.pick_game"), "plus"),
        ),
        menu(
            button(_("Export"), open_sheet("export_menu"), "download"),
            button(_("Make it a full party"), run("solo.set", solo=False), "users"),
        ),
        menu(help_button(), button(_("Delete"), run("delete_party"), "trash-2", style="danger")),
    )


def character_menu(form: Form, party: AnyParty, character: AnyCharacter, route: Route) -> None:
    who = character.id
    up, down = _moves(party, character, on_board=route.screen == FIGHT)
    in_fight = [button(_("Place in the order"), open_sheet("fight.place_menu", who=who), "list-ordered")]
    as_enemy = []
    if character.side == "enemy" or character.hidden:
        hide = run("hide", who=who, hidden=not character.hidden)
        as_enemy = [
            button(_("Show to players") if character.hidden else _("Hide from players"), hide, "eye-off"),
            button(_("Save to the bestiary"), open_sheet("bestiary.save", who=who), "library"),
        ]
    if character.side == "enemy":
        reveal = run("secrets.reveal", who=who, revealed=not character.revealed)
        label = _("Keep the numbers secret") if character.revealed else _("Reveal the numbers")
        sharing = [
            button(label, reveal, "monitor"),
            button(_("Keep for another day"), run("encounter.keep", who=who), "log-out"),
        ]
    else:
        sharing = [button(_("Link for this player"), open_sheet("table.link", who=who), "link")]
    form.heading(character.name, None)
    form.show(
        menu(
            *party.rules.menu(party, character),
            *every_games_buttons(who),
            *(in_fight if party.fight else []),
        ),
        menu(
            button(_("Edit"), open_sheet("edit_character", who=who), "pencil"),
            button(_("Attacks"), open_sheet("attack.menu", who=who), "swords"),
            button(_("Copy"), run("copy_character", who=who), "copy"),
            button(_("Move up"), up, "arrow-up"),
            button(_("Move down"), down, "arrow-down"),
            *as_enemy,
            *sharing,
            button(_("Scars"), route.to(SCARS).go(who=who), "heart-crack"),
            button(_("Hand over"), open_sheet("hand_over", who=who), "qr-code"),
            button(_("Remove"), run("remove_character", who=who), "trash-2", style="danger"),
        ),
        section(_("Copy the state for a post"), [copy_buttons(who=who)]),
    )


def own_card_menu(form: Form, party: AnyParty, own: AnyCharacter) -> None:
    form.heading(own.name, None)
    form.show(
        menu(*party.rules.menu(party, own), *every_games_buttons(own.id)),
        button(_("Edit"), open_sheet("edit_character", who=own.id), "pencil"),
        section(_("Copy the state for a post"), [copy_buttons(who=own.id)]),
    )


def _moves(party: AnyParty, character: AnyCharacter, *, on_board: bool) -> list[Action | None]:
    """Up and down in the list that is on screen: the turn order, or the party."""
    who, fight = character.id, party.fight
    if not (on_board and fight and who in fight.order):
        return [
            run("move_character", who=who, by=by) if neighbour(party, character, by) else None
            for by in (-1, 1)
        ]
    place = fight.order.index(who)
    up = run("fight.move", who=who, before=fight.order[place - 1]) if place else None
    down = run("fight.move", who=who, before=next(iter(fight.order[place + 2 :]), None))
    return [up, down if who != fight.order[-1] else None]


def every_games_buttons(who: int) -> list[Widget]:
    return [
        button(_("Own condition"), open_sheet("add_condition", who=who, keep=True), "tag"),
        button(_("Something to spend"), open_sheet(supplies.ADD, who=who), "zap"),
        button(_("What hinders?"), open_sheet("what_hinders", who=who), "circle-question-mark"),
    ]


def copy_buttons(**about: object) -> Widget:
    buttons = (
        button(
            name, copy("as_text", markup=markup, **about), style="quiet", spoken=dotted(_("Copy as"), name)
        )
        for markup, name in MARKUP_NAMES.items()
    )
    return columns(buttons)

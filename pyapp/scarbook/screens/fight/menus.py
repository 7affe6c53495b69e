"""The menus around a fight: who can be brought in, a fighter's place, and the fight as a whole."""

from scarbook.play.characters.encounters import line_up, play_action
from scarbook.play.forms.form import Form
from scarbook.play.party import AnyCharacter, AnyEncounter, AnyParty
from scarbook.play.sight import rough_state
from scarbook.play.turns import ROLL_ANEW, current_fight
from scarbook.screens.party.screen import hit_several_buttons
from scarbook.widgets import Widget, button, menu, open_sheet, row, run, section, text, tile
from scarbook.words import _, bracketed, captioned, dotted


def fight_buttons(party: AnyParty) -> list[Widget]:
    return [
        *hit_several_buttons(party),
        button(_("End the fight"), open_sheet("end_fight"), "flag", style="quiet"),
    ]


def fight_menu(form: Form, party: AnyParty) -> None:
    form.heading(_("This fight"), None)
    hinders = button(
        _("What hinders this roll?"), open_sheet("what_hinders"), "circle-question-mark", style="quiet"
    )
    post = button(_("Write a post"), open_sheet("post.write"), "megaphone", style="quiet")
    anew = button(_("New initiative"), ROLL_ANEW, "list-ordered", style="quiet")
    orders = [anew] if party.fight and party.fight.style != "none" else []
    condition = button(
        _("Condition for several"), open_sheet("add_condition", keep=True), "tag", style="quiet"
    )
    form.show(
        row(*party.rules.fight_tools(party), fill=True),
        menu(hinders, condition, post, *orders, *fight_buttons(party)),
    )


def bring_in_menu(form: Form, party: AnyParty) -> None:
    fight = current_fight(party)
    form.heading(_("Bring in"), None)
    # Without an order there is nothing to ask.
    join = run if fight.style == "none" else open_sheet
    outside = [
        button(one.name, join("fight.join", who=one.id, faces=True), "eye-off" if one.hidden else None)
        for one in party.characters
        if one.id not in fight.order
    ]
    if outside:
        form.show(section(_("Not in the fight"), [row(*outside, fill=True)]))
    form.show(
        row(
            button(_("Add enemies"), open_sheet("add_enemies"), "plus"),
            button(_("Add a player"), open_sheet("add_character"), "user-plus"),
            fill=True,
        ),
        encounters(party),
    )


def encounters(party: AnyParty) -> Widget:
    tiles = [_encounter(party, encounter) for encounter in party.encounters]
    about = text(_("Prepare groups of enemies here. They wait offstage until you play them."), "muted")
    buttons = row(
        button(_("New encounter"), open_sheet("encounter.create"), "plus", style="quiet"),
        button(_("From your other parties"), open_sheet("party.borrow"), "library", style="quiet"),
        fill=True,
    )
    return section(_("Encounters"), [*(tiles or [about]), buttons])


def _encounter(party: AnyParty, encounter: AnyEncounter) -> Widget:
    label = _("Bring in") if party.fight else _("Start")
    action = play_action(party, encounter) if encounter.enemies else None
    is_kept = encounter.kept_at is not None
    states = [rough_state(party, enemy)[0] for enemy in encounter.enemies[:1] if is_kept]
    return tile(
        encounter.name,
        bracketed(line_up(encounter), *states) or _("It has no enemies yet."),
        key=encounter.id,
        badge=_("Kept") if is_kept else None,
        action=open_sheet("encounter.edit", encounter=encounter.id),
        buttons=[button(label, action, "swords", spoken=dotted(label, encounter.name))],
    )


def place_menu(form: Form, party: AnyParty, character: AnyCharacter) -> None:
    fight, who = current_fight(party), character.id
    form.heading(captioned(character.name, _("Place in the order")), None)
    if who not in fight.order:
        form.show(button(_("Join the fight"), open_sheet("fight.join", who=who, faces=True), "swords"))
        return
    has_turn, place = who == fight.acting, fight.order.index(who)
    if fight.style != "none" and not has_turn:
        form.show(button(_("Give the turn"), run("fight.give_turn", who=who), "play", style="primary"))
    others = fight.order[place + 2 :] if has_turn else fight.order[:place] + fight.order[place + 2 :]
    moves = [
        button(party.character(other).name, run("fight.move", who=who, before=other)) for other in others
    ]
    if who != fight.order[-1]:
        moves.append(button(_("Last"), run("fight.move", who=who), "arrow-down"))
    if moves:
        title = _("Delay until just before") if has_turn else _("Acts just before")
        form.show(section(title, [row(*moves, fill=True)]))
    score = button(_("New initiative"), open_sheet("fight.move", who=who), "list-ordered")
    leave = run("fight.leave", who=who) if len(fight.order) > 1 else None
    form.show(
        row(*[score] if fight.scores else [], button(_("Leave the fight"), leave, "log-out"), fill=True)
    )

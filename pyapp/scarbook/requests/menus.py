"""Dialogs that only show something, and texts for the clipboard."""

from collections.abc import Callable

from scarbook.play.forms.form import Form
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.seen import is_open
from scarbook.requests.reply import Reply, saying
from scarbook.requests.request import Handler, Request, route_to
from scarbook.requests.showing import preferences
from scarbook.screens.dialogs.attacks import attack_list
from scarbook.screens.fight import menus as fight_menus
from scarbook.screens.home.help import help_dialog, tips_dialog
from scarbook.screens.home.preferences import preference_buttons
from scarbook.screens.log import recap
from scarbook.screens.log import screen as log
from scarbook.screens.party import hinders, menu
from scarbook.screens.players import as_text as texts
from scarbook.screens.time import due
from scarbook.widgets import button, copy, open_sheet, text
from scarbook.words import _


def party_menu(request: Request, form: Form) -> None:
    if request.party.is_solo:
        menu.own_menu(form, request.party)
    else:
        menu.party_menu(form, request.campaign, route_to(request.party_id, request.route))
    form.show(*preference_buttons(preferences(request), can_stay_awake=request.device.can_stay_awake))


def character_menu(request: Request, form: Form) -> None:
    if request.party.is_solo:
        menu.own_card_menu(form, request.party, request.who(form))
    else:
        menu.character_menu(form, request.party, request.who(form), route_to(request.party_id, request.route))


def _showing(dialog: Callable[[Form, AnyParty], None]) -> Handler:
    return lambda request, form: dialog(form, request.party)


def _about_someone(dialog: Callable[[Form, AnyParty, AnyCharacter], None]) -> Handler:
    return lambda request, form: dialog(form, request.party, request.who(form))


def as_text(request: Request, form: Form) -> Reply:
    party = request.party
    players = [one for one in party.on_side("player") if not one.hidden]
    characters = [request.who(form)] if "who" in form.answers else players
    markup = form.peek("markup", texts.MARKUPS, "text")
    secrets = form.answers.get("secrets") is True
    written = texts.as_text(party, characters, texts.Writer(markup, request.language), secrets=secrets)
    reply = offer_text(form, written, has_secrets=secrets)
    if secrets or all(is_open(party, one) for one in characters):
        return reply
    about = {"who": characters[0].id} if "who" in form.answers else {}
    whole = button(_("Copy with secrets"), copy("as_text", markup=markup, secrets=True, **about))
    form.show(whole)
    return reply | saying(_("Copied as the players see it, without the numbers."), whole)


def log_as_text(request: Request, form: Form) -> Reply:
    who, secrets = form.answers.get("who"), form.answers.get("secrets") is True
    write = log.log_as_text if secrets else log.log_for_players
    written = write(request.campaign, who if isinstance(who, int) else 0, request.language)
    return offer_text(form, written, has_secrets=secrets)


def last_time(request: Request, form: Form) -> None:
    form.heading(_("Last time"), None)
    form.show(*recap.recap_widgets(*recap.recap(request.campaign, request.minute)))


def copy_last_time(request: Request, form: Form) -> Reply:
    lines = recap.recap(request.campaign, request.minute)
    return offer_text(form, "\n".join(map(texts.Writer("text", request.language).safe, lines)))


def offer_text(form: Form, written: str, *, has_secrets: bool = False) -> Reply:
    """For the clipboard or, where that cannot be reached, for the dialog."""
    form.heading(_("Select and copy"), None)
    form.show(text(written, "verbatim"))
    if has_secrets:
        secrets = _("Copied, with what the players should not see. A post leaves that out.")
        form.warn(secrets)
        return saying(secrets, button(_("Write a post"), open_sheet("post.write"))) | {"clipboard": written}
    return saying(_("Copied to the clipboard")) | {"clipboard": written}


COMMANDS: dict[str, Handler] = {
    **by_name(party_menu, character_menu, as_text, log_as_text),
    "what_hinders": _showing(hinders.what_hinders),
    "help.show": lambda _request, form: help_dialog(form),
    "help.tips": _showing(tips_dialog),
    "log.last_time": last_time,
    "log.copy_last_time": copy_last_time,
    "attack.menu": _about_someone(attack_list),
    "fight.menu": _showing(fight_menus.fight_menu),
    "fight.bring_in": _showing(fight_menus.bring_in_menu),
    "fight.due": _showing(due.due_dialog),
    "fight.place_menu": _about_someone(fight_menus.place_menu),
}

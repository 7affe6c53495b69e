"""Turning the device to the players, and the one way back."""

from collections.abc import Mapping
from typing import Any

from scarbook.play.forms.form import Form
from scarbook.requests.reply import Reply
from scarbook.requests.request import Handler, Request, route_to
from scarbook.requests.showing import enter, view
from scarbook.saves.sharing import links
from scarbook.screens.route import FIGHT, HOME, PLAYERS
from scarbook.screens.shell import LEAVING_QUESTION, LEAVING_WORD
from scarbook.screens.view import LEAVE
from scarbook.widgets import go, open_sheet, text
from scarbook.words import LANGUAGES, _


def turn(request: Request, _form: Form) -> Reply:
    request.route = route_to(request.party_id).to(PLAYERS)
    request.store.turn_to_players(str(request.route))
    return {"needs_no_lock": True}


def leave(request: Request, form: Form) -> Reply:
    """The word is no secret, so nobody can be locked out. It is typed, so no tap gets past it."""
    form.heading(_("For the game master only"), _("Leave the players' view"))
    if link := form.answers.get("link"):
        form.show(text(_("A link is waiting. It opens once you have left the players' view."), "strong"))
        form.then = go(str(link))
    typed = form.text("word", LEAVING_QUESTION).casefold()
    if typed not in {LEAVING_WORD.render(language).casefold() for language in LANGUAGES}:
        form.missing["word"] = _("That is not what was asked for.")
    form.check()
    request.store.turn_to_players(None)
    request.route = request.route.to(FIGHT if request.has_campaign and request.party.fight else HOME)
    return {"needs_no_lock": True}


def answer_players(request: Request, sent: Mapping[str, Any]) -> Reply:
    """Whatever was asked for, they get their own view or nothing."""
    if sent["op"] not in ("open", "refresh", "no_room"):
        return {}
    if sent["op"] == "open":
        enter(request)
    fragment = sent.get("route", "")
    reply: Reply = {"view": view(request)}
    if request.store.turned_to not in ("", fragment):
        reply["instead"] = request.store.turned_to
    if fragment.startswith((links.TABLE, links.HAND_OVER, links.TAKE)):
        reply["then"] = open_sheet(LEAVE, link=fragment)
    return reply


COMMANDS: dict[str, Handler] = {"screen.turn": turn, LEAVE: leave}

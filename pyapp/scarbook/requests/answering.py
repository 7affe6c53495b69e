"""Which request does what. ``docs/architecture.md`` lists them."""

import json
from collections.abc import Mapping
from typing import Any

from scarbook.play.dice import Dice
from scarbook.requests.drafts import draft, prepared, throw
from scarbook.requests.playing.shelf_corrections import follow_the_shelf
from scarbook.requests.reply import Reply, warning
from scarbook.requests.request import Request, route_to
from scarbook.requests.running import run_command
from scarbook.requests.sharing.reading import answer_reader, open_link
from scarbook.requests.sharing.second_screen import answer_players
from scarbook.requests.showing import enter, first_view, view
from scarbook.saves.sharing import links
from scarbook.screens.route import PARTIES, PLAYERS, TABLE, TABLE_RULES, Route, read_route
from scarbook.screens.view import LEAVE
from scarbook.widgets import open_sheet
from scarbook.words import _

_KEPT_BOTH = _("Another tab changed this party too. What was unsaved here is kept as a second party.")


def answer(request: Request, sent: Mapping[str, Any], dice: Dice, *, is_repeat: bool) -> Reply:
    """``is_repeat`` says that a command with this id has applied already."""
    fragment, do = sent.get("route", ""), sent.get("command", {}).get("do")
    match sent["op"]:
        case "set_aside":
            return warning(_KEPT_BOTH) if request.store.set_aside(sent["overtaken"]) else {}
        case "make_room":
            request.store.drop_spares()
            return {}
    if request.store.turned_to:
        request.route = read_route(request.store.turned_to)
    if request.route.screen == PLAYERS:
        if do != LEAVE:
            return answer_players(request, sent)
    elif fragment.startswith(links.TABLE):
        return open_link(request, fragment) if sent["op"] == "open" else {}
    elif request.route.screen in (TABLE, TABLE_RULES):
        if do != "bring_in":
            return answer_reader(request, sent)
        request.route = Route(screen=PARTIES)
    return _answer_game_master(request, sent, dice, is_repeat=is_repeat)


def _answer_game_master(request: Request, sent: Mapping[str, Any], dice: Dice, *, is_repeat: bool) -> Reply:
    fragment = sent.get("route", "")
    match sent["op"]:
        case "open" if fragment.startswith((links.HAND_OVER, links.TAKE, links.GAME)):
            shown = view(request)
            return {"view": shown, "instead": shown["route"], "then": open_sheet("bring_in", take=fragment)}
        case "open":
            enter(request)
            if request.has_campaign:
                follow_the_shelf(request)
            return {"view": first_view(request)}
        case "refresh":
            return {"view": first_view(request)}
        case "draft":
            return draft(request, sent["command"], submitted=sent.get("submitted", False))
        case "roll":
            return throw(request, sent["command"], dice)
        case "run":
            return {"applied": True} if is_repeat else run_command(request, sent["command"], dice)
        case "prepare":
            request.store.renew_good_copies(request.party_id)
            request.route = route_to(request.party_id)
            if not request.has_campaign:
                # The welcome's dialogs come with the build, and making them would read every game.
                return {"view": view(request), "dialogs": {}}
            reply, rules = prepared(request), request.party.rules
            if any(rules.files):
                reply["rules"] = json.dumps([rules.key, *rules.files])
            return reply
        case "no_room":
            return {"view": view(request), "then": open_sheet("storage.menu")}
    raise ValueError(f"unknown request {sent['op']!r}")

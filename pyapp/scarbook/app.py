"""The one door: a JSON request in, a JSON reply out. ``docs/architecture.md`` describes both."""

import gc
import json
from collections import deque
from collections.abc import Mapping
from typing import Any, TypeAlias

from scarbook.play.dice import Dice, fair_dice
from scarbook.rules import GAMES
from scarbook.saves.shelf import Shelf
from scarbook.screens.drafts import attempt, draft, prepared
from scarbook.screens.notices import Device
from scarbook.screens.route import PARTIES, PLAYERS, Route, link_data, read_route
from scarbook.screens.sheet import toast_lines
from scarbook.screens.shell import WORDS
from scarbook.screens.translating import to_json
from scarbook.screens.visit import Visit
from scarbook.widgets import Command, button, open_sheet, run, text
from scarbook.words import LANGUAGES, _

Request: TypeAlias = Mapping[str, Any]
Reply: TypeAlias = dict[str, object]

_REMEMBERED_IDS = 200
# Each attempt to make room: entries of the log, steps of undo, and whether only in samples.
_SHORTER_HISTORIES = ((10, 5, True), (100, 20, False), (10, 5, False))


class App:
    """Holds a mirror of the browser's store between requests. Each request changes all of it or nothing."""

    def __init__(self, dice: Dice = fair_dice) -> None:
        self._dice = dice
        self._shelf = Shelf()
        self._applied: deque[str] = deque(maxlen=_REMEMBERED_IDS)

    def handle(self, request_json: str) -> str:
        """Never raises: an unexpected error becomes a message, and nothing is written."""
        reply_json, writes = self._reply_and_writes(request_json)
        return json.dumps(json.loads(reply_json) | {"writes": writes}) if writes else reply_json

    def handle_as_bytes(self, request_json: bytes) -> tuple[bytes, dict[str, bytes | None]]:
        """The same in UTF-8, with the writes apart. Pyodide copies a string letter by letter, so a long
        save inside the JSON would cost more than all the rest of a tap.
        """
        reply_json, writes = self._reply_and_writes(request_json)
        return _utf8(reply_json), {key: None if text is None else _utf8(text) for key, text in writes.items()}

    def _reply_and_writes(self, request_json: str | bytes) -> tuple[str, Mapping[str, str | None]]:
        language = "en"
        try:
            request = json.loads(request_json)
            if request.get("afresh"):
                # The shell did not keep the last reply, so neither its writes nor its id count.
                self._shelf = Shelf()
                self._applied.clear()
            self._shelf.take_in(request.get("stored", {}))
            route, place = read_route(request.get("route", "")), Device(**request.get("device", {}))
            visit = Visit(self._shelf.copy(), route, request.get("languages", ()), place)
            language = visit.language
            reply = self._answer(visit, request)
            reply_json = to_json(reply, visit.language)
        except Exception as error:
            return to_json(_failure(error), language), {}
        self._shelf = visit.shelf
        if reply.get("applied") and "id" in request:
            self._applied.append(request["id"])
        return reply_json, visit.shelf.writes

    def _answer(self, visit: Visit, request: Request) -> Reply:
        match request["op"]:
            case "run" | "draft" | "roll" | "prepare" if visit.route.screen == PLAYERS:
                return {}
            case "open" if (carried := link_data(request.get("route", ""))) is not None:
                view = visit.view()
                return {"view": view, "instead": view["route"], "then": open_sheet("bring_in", take=carried)}
            case "make_room":
                visit.shelf.make_room(*_SHORTER_HISTORIES[request["attempt"]])
                told = text(_("The storage was full, so old lines of the log were dropped."), "strong")
                toast = {"lines": [told], "problem": True} if visit.shelf.writes else None
                return {"toast": toast, "isLastResort": request["attempt"] == len(_SHORTER_HISTORIES) - 1}
            case "open":
                visit.enter()
                return {"view": visit.view()}
            case "refresh":
                return {"view": visit.view()}
            case "draft":
                return draft(visit, request["command"], submitted=request.get("submitted", False))
            case "roll":
                return {"rolled": attempt(visit.copy(), request["command"], self._dice).form.rolled}
            case "run" if request.get("id") in self._applied:
                return {"applied": True}
            case "run":
                return self._run(visit, request["command"])
            case "prepare":
                visit.route = Route(visit.party_id)
                return prepared(visit)
        raise ValueError(f"unknown request {request['op']!r}")

    def _run(self, visit: Visit, command: Command) -> Reply:
        trial = visit.copy()
        form, facts, refusal = attempt(trial, command, self._dice)
        if not form.complete:
            # Dice that have fallen stay as they fell while the rest is filled in.
            sheet = draft(visit, {**command, **form.rolled}, submitted=True, lenient=False)
            return sheet | {"rolled": form.rolled}
        if refusal:
            return {"view": visit.view(), "toast": {"lines": [text(refusal, "strong")], "problem": True}}
        trial.enter()
        visit.shelf = trial.shelf
        reply: Reply = {"applied": True, "view": trial.view()}
        if trial.route != visit.route:
            reply["go"] = str(trial.route)
        if trial.clipboard is not None:
            reply["clipboard"] = trial.clipboard
        if touched := [fact.who for fact in facts if fact.who]:
            reply["touched"] = list(dict.fromkeys(touched))
        if trial.file:
            reply["file"] = trial.file._asdict()
        if trial.all_or_nothing:
            reply["allOrNothing"] = True
        if form.then:
            reply["then"] = form.then
        if facts:
            reply["toast"] = {"lines": toast_lines(facts), "button": button(_("Undo"), run("undo"))}
        elif trial.toast:
            reply["toast"] = {"lines": trial.toast, "button": trial.toast_button}
        return reply


def first_screens() -> dict[str, dict[str, object]]:
    """Per language, what the page shows before Python starts: the welcome, its sheets, the shell's words."""
    screens = {}
    for language in LANGUAGES:
        visit = Visit(Shelf(), Route(screen=PARTIES), [language], Device())
        screens[language] = json.loads(to_json(prepared(visit) | {"words": WORDS}, language))
    return screens


def warm_up() -> None:
    """Import every game and load every catalogue, so that a snapshot of the memory holds them."""
    for game in GAMES:
        app = App()
        for language in LANGUAGES:
            app.handle(json.dumps({"op": "open", "route": f"#demo={game}", "languages": [language]}))
    # All this lives for good, and looking it over would make the odd tap slow.
    gc.collect()
    gc.freeze()


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")


def _failure(error: Exception) -> Reply:
    import traceback

    lines = [
        text(_("Something went wrong inside Scarbook. Nothing was changed."), "strong"),
        text(f"{type(error).__name__}: {error}"[:200]),
    ]
    return {"toast": {"lines": lines, "problem": True}, "error": "".join(traceback.format_exception(error))}

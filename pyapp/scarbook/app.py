"""The one door: a JSON request in, a JSON reply out. ``docs/architecture.md`` describes both."""

import json
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from scarbook.play.dice import Dice, fair_dice
from scarbook.play.form import Form, RefusedError, UnansweredError
from scarbook.play.step import Asked, Done, Refused, step
from scarbook.play.table import Fact
from scarbook.saves.shelf import Shelf
from scarbook.screens import device, exporting, importing
from scarbook.screens.notices import Device
from scarbook.screens.route import PARTIES, PLAYERS, Route, link_data, read_route
from scarbook.screens.sheet import sheet_view, toast_lines
from scarbook.screens.shell import WORDS
from scarbook.screens.visit import Visit
from scarbook.widgets import Command, button, open_sheet, run, text
from scarbook.words import LANGUAGES, Text, _

Request: TypeAlias = Mapping[str, Any]
Reply: TypeAlias = dict[str, object]

_REMEMBERED_IDS = 200
_MOST_PREPARED_SHEETS = 60
# Each attempt to make room: entries of the log, steps of undo, and whether only in samples.
_SHORTER_HISTORIES = ((10, 5, True), (100, 20, False), (10, 5, False))
_DEVICE_COMMANDS = {one.__name__: one for one in (*device.COMMANDS, *exporting.COMMANDS, *importing.COMMANDS)}


class _Outcome(NamedTuple):
    form: Form
    facts: list[Fact]
    refusal: Text | None = None


class App:
    """Holds a mirror of the browser's store between requests. Each request changes all of it or nothing."""

    def __init__(self, dice: Dice = fair_dice) -> None:
        self._dice = dice
        self._shelf = Shelf()
        self._applied: deque[str] = deque(maxlen=_REMEMBERED_IDS)

    def handle(self, request_json: str) -> str:
        """Never raises: an unexpected error becomes a message, and nothing is written."""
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
            if visit.shelf.writes:
                reply["writes"] = visit.shelf.writes
            reply_json = _to_json(reply, visit.language)
        except Exception as error:
            return _to_json(_failure(error), language)
        self._shelf = visit.shelf
        if reply.get("applied") and "id" in request:
            self._applied.append(request["id"])
        return reply_json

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
                return {"toast": {"lines": [told], "problem": True}} if visit.shelf.writes else {}
            case "open":
                visit.enter()
                return {"view": visit.view()}
            case "refresh":
                return {"view": visit.view()}
            case "draft":
                return _draft(visit, request["command"], submitted=request.get("submitted", False))
            case "roll":
                return {"rolled": _attempt(visit.copy(), request["command"], self._dice).form.rolled}
            case "run" if request.get("id") in self._applied:
                return {"applied": True}
            case "run":
                return self._run(visit, request["command"])
            case "prepare":
                visit.route = Route(visit.party_id)
                return _prepared(visit)
        raise ValueError(f"unknown request {request['op']!r}")

    def _run(self, visit: Visit, command: Command) -> Reply:
        trial = visit.copy()
        form, facts, refusal = _attempt(trial, command, self._dice)
        if not form.complete:
            # Dice that have fallen stay as they fell while the rest is filled in.
            sheet = _draft(visit, {**command, **form.rolled}, submitted=True, lenient=False)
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
        screens[language] = json.loads(_to_json(_prepared(visit) | {"words": WORDS}, language))
    return screens


def _attempt(visit: Visit, command: Command, dice: Dice | None) -> _Outcome:
    """Apply a command to ``visit``, which the caller drops unless the outcome is complete and not refused."""
    form = Form(command, dice)
    try:
        if on_device := _DEVICE_COMMANDS.get(str(command.get("do"))):
            on_device(visit, form)
            return _Outcome(form, [])
        campaign = visit.campaign
    except RefusedError as refusal:
        return _Outcome(form, [], refusal.reason)
    except UnansweredError:
        return _Outcome(form, [])
    match step(campaign.party, command, dice):
        case Done(party, facts, form):
            if facts and dice:
                visit.save(campaign.after(party, facts))
            return _Outcome(form, facts)
        case Asked(facts, form):
            return _Outcome(form, facts)
        case Refused(reason, form):
            return _Outcome(form, [], reason)


def _draft(visit: Visit, command: Command, *, submitted: bool, lenient: bool = True) -> Reply:
    """A sheet and its preview. A choice that an earlier answer has ruled out falls back to its default."""
    dropped: list[str] = []
    while True:
        answers = {name: answer for name, answer in command.items() if name not in dropped}
        form, facts, refusal = _attempt(visit.copy(), answers, None)
        outdated = [name for name in form.problems if name in answers and form.is_ruled_out(name)]
        if not (lenient and outdated):
            return {"sheet": sheet_view(form, facts, refusal, submitted=submitted), "dropped": dropped}
        dropped.append(outdated[0])


def _prepared(visit: Visit) -> Reply:
    """A view and the sheets that it opens, for the shell to keep, so that both work while Python starts."""
    view = visit.view()
    commands = {json.dumps(command, separators=(",", ":")): command for command in _sheet_commands(view)}
    sheets = {
        key: _draft(visit, command, submitted=False)["sheet"]
        for key, command in list(commands.items())[:_MOST_PREPARED_SHEETS]
    }
    return {"view": view, "sheets": sheets}


def _sheet_commands(part: object) -> Iterator[Command]:
    if isinstance(part, dict):
        if "open" in part and isinstance(part["open"], dict):
            yield part["open"]
        else:
            yield from _sheet_commands(list(part.values()))
    elif isinstance(part, list | tuple):
        for child in part:
            yield from _sheet_commands(child)


def _failure(error: Exception) -> Reply:
    import traceback

    lines = [
        text(_("Something went wrong inside Scarbook. Nothing was changed."), "strong"),
        text(f"{type(error).__name__}: {error}"[:200]),
    ]
    return {"toast": {"lines": lines, "problem": True}, "error": "".join(traceback.format_exception(error))}


def _to_json(reply: Reply, language: str) -> str:
    def translate(part: object) -> str:
        if not isinstance(part, Text):
            raise TypeError(f"{part!r} cannot be sent to the shell")
        return part.render(language)

    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"), default=translate)

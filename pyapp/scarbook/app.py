"""The one door: a JSON request in, a JSON reply out. ``docs/architecture.md`` describes both."""

import gc
import json
from collections import deque
from collections.abc import Callable, Mapping
from itertools import product

from scarbook.play.dice import Dice, fair_dice
from scarbook.play.game.setup import RuleFiles
from scarbook.play.progress import listening
from scarbook.requests.answering import answer
from scarbook.requests.drafts import prepared
from scarbook.requests.reply import Reply, warning
from scarbook.requests.request import Request
from scarbook.rules import GAMES, rules_from
from scarbook.rules.shelf import SHELF
from scarbook.saves.log.blocks import WithheldError
from scarbook.saves.store import Store
from scarbook.screens.home.notices import Device
from scarbook.screens.route import FIGHT, HOME, PARTIES, Route, read_route
from scarbook.screens.shell import WORDS
from scarbook.screens.translating import Sent, to_json
from scarbook.widgets import text
from scarbook.words import LANGUAGES, _

ON_DEMAND = ("chardet", "xlsx2csv", "tomlkit")
"""The libraries that the worker fetches when a reply says that it needs them."""
LATER = ("creatures", "gamefile", "editor")
"""Likewise, Scarbook's own packages. Import them inside a function, from whatever every start imports."""

_NOT_FETCHED = _("A part of Scarbook that reads files did not arrive. Check the connection.")
_REMEMBERED_IDS = 200


class App:
    """Holds a mirror of the browser's store between requests. Each request changes all of it or nothing."""

    def __init__(self, dice: Dice = fair_dice, on_progress: Callable[[float], object] | None = None) -> None:
        self._dice = dice
        self._on_progress = on_progress
        self._store, self._sent = Store(), Sent()
        self._applied: deque[str] = deque(maxlen=_REMEMBERED_IDS)

    def handle(self, request_json: str) -> str:
        """Never raises: an unexpected error becomes a message, and nothing is written."""
        reply_json, writes = self._reply_and_writes(request_json, to_json)
        if not writes:
            return reply_json
        return f'{{"writes":{json.dumps(writes)}{"," * (reply_json != "{}")}{reply_json[1:]}'

    def handle_as_bytes(self, request_json: bytes) -> tuple[bytes, dict[str, bytes | None]]:
        """The same in UTF-8, with the writes apart. Pyodide copies a string letter by letter, so a long
        save inside the JSON would cost more than all the rest of a tap. A card or row that was sent before is
        only named.
        """
        reply_json, writes = self._reply_and_writes(request_json, self._sent.to_json)
        return _utf8(reply_json), {key: None if text is None else _utf8(text) for key, text in writes.items()}

    def _reply_and_writes(
        self, request_json: str | bytes, write: Callable[[Reply, str], str]
    ) -> tuple[str, Mapping[str, str | None]]:
        language = "en"
        try:
            sent = json.loads(request_json)
            if sent.get("afresh"):
                # The shell did not keep the last reply, so neither its writes nor its id count.
                self._store = Store()
                self._applied.clear()
            self._store.take_in(sent.get("stored", {}), sent.get("unsaved", {}))
            self._store.hold_back(sent.get("withheld", False))
            route, device = read_route(sent.get("route", "")), Device(**sent.get("device", {}))
            request = Request(self._store.copy(), route, sent.get("languages", ()), device)
            language = request.language
            with listening(self._on_progress):
                reply = answer(request, sent, self._dice, is_repeat=sent.get("id") in self._applied)
            writes = request.store.writes
            if spare := [write.key for write in writes if write.spare]:
                reply["spare"] = spare
            reply_json = write(reply, request.language)
        except WithheldError:
            return to_json(Reply(needs_history=True), language), {}
        except Exception as error:
            if library := missing_library(error):
                return to_json(Reply(needs_library=library) | warning(_NOT_FETCHED), language), {}
            return to_json(_failure(error), language), {}
        self._store = request.store
        if reply.get("applied") and "id" in sent:
            self._applied.append(sent["id"])
        return reply_json, {write.key: write.text for write in writes}


def missing_library(error: BaseException) -> str | None:
    """What has to be fetched, if its lack is the cause of this error."""
    if isinstance(error, ModuleNotFoundError):
        name = str(error.name).removeprefix("scarbook.").removeprefix("importing.")
        return name if name in (*ON_DEMAND, *LATER) else None
    return missing_library(error.__cause__) if error.__cause__ else None


def first_screens() -> dict[str, dict[str, object]]:
    """Per language, what the page shows before Python starts: the welcome, its dialogs, the shell's words."""
    screens = {}
    for language in LANGUAGES:
        request = Request(Store(), Route(screen=PARTIES), [language], Device())
        screens[language] = json.loads(to_json({**prepared(request), "words": WORDS}, language))
    return screens


def warm_up(rules: str = "") -> None:
    """Import every game in Python and load its catalogues, so that a snapshot of the memory holds them.

    ``rules`` come from the reply to ``prepare``, and are read too.
    """
    games = [game for game in GAMES if game not in SHELF]
    if rules:
        key, text, add_ons = json.loads(rules)
        rules_from(key, RuleFiles(text, tuple(add_ons)))
        games += {key} & {*SHELF}
    for game in games:
        app = App()
        for language, screen in product(LANGUAGES, (HOME, FIGHT)):
            route = f"#demo={game}&screen={screen}"
            app.handle(json.dumps({"op": "open", "route": route, "languages": [language]}))
    App().handle('{"op": "refresh"}')  # As the worker tries a snapshot.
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

"""A stand-in for the shell: it keeps a store and talks to the app through its one door."""

import json
from itertools import count

from scarbook.app import App
from scarbook.play.dice import fair_dice
from scarbook.saves.store import Store
from tests.support.game import texts_in

_ids = count()
_NAME = "\0"


class Device:
    def __init__(self, route="", store=None, languages=("en-US",), dice=fair_dice, **device):
        self.device = {"address": "https://scarbook.test/", **device}
        self.store = dict(store or {})
        self.route = route
        self.languages = languages
        self.dice = dice
        self._read = None, None
        self.reload()

    def reload(self):
        self.app, self._kept = App(self.dice), {}
        self.opened = self.send("open", stored=self.store)
        return self.opened

    def send(self, op, *, may_fail=False, **request):
        request = {
            "op": op,
            "route": self.route,
            "languages": self.languages,
            "device": self.device,
            **request,
        }
        reply = self._ask(request)
        assert may_fail or "error" not in reply, reply["error"]
        for key, text in reply.get("writes", {}).items():
            if text is None:
                self.store.pop(key, None)
            else:
                self.store[key] = text
        self.route = reply.get("go", reply.get("instead", self.route))
        if op != "prepare":
            self.view = reply.get("view") or self.view
        return reply

    def _ask(self, request):
        """As the worker and ``web/kept-widgets.js`` do."""
        text, writes = self.app.handle_as_bytes(json.dumps(request).encode())
        reply = json.loads(text)
        if reply.pop("forget", False):
            self._kept.clear()
        if writes:
            reply["writes"] = {key: None if one is None else one.decode() for key, one in writes.items()}
        return self._filled_in(reply) if b"\\u0000" in text else reply

    def _filled_in(self, part):
        if isinstance(part, dict) and _NAME in part:
            return self._kept.setdefault(part[_NAME], part["is"]) if "is" in part else self._kept[part[_NAME]]
        for key, child in part.items() if isinstance(part, dict) else enumerate(part):
            if isinstance(child, (dict, list)):
                part[key] = self._filled_in(child)
        return part

    def go(self, route):
        self.route = route
        return self.send("open")

    def run(self, do, **answers):
        return self.send("run", id=str(next(_ids)), command={"do": do, **answers})

    def do(self, do, **answers):
        reply = self.run(do, **answers)
        assert reply.get("applied"), reply
        return reply

    def draft(self, do, **answers):
        return self.send("draft", command={"do": do, **answers})

    @property
    def save(self):
        return json.loads(self.store[f"party:{self.store['open']}"])

    @property
    def campaign(self):
        """The open party with all its history, as it is read from the store's texts alone."""
        if self._read[0] != self.store:
            store = Store()
            store.take_in(self.store, {})
            self._read = dict(self.store), store.open(self.store["open"])
        return self._read[1]

    @property
    def shown(self):
        return words(self.view)


def words(part):
    return "\n".join(texts_in(part))


def parts(part, wanted):
    """Every dictionary within a view for which ``wanted`` holds."""
    if isinstance(part, dict):
        if wanted(part):
            yield part
        yield from parts(list(part.values()), wanted)
    elif isinstance(part, list):
        for child in part:
            yield from parts(child, wanted)


def problems(reply):
    return {field["name"]: field["problem"] for field in parts(reply["sheet"], lambda one: "problem" in one)}

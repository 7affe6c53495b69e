"""One party with its history: what a save holds, and the save's versioned envelope."""

import json
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from scarbook.play.form import RefusedError
from scarbook.play.history import Entry, History, State, compact_json
from scarbook.play.party import AnyParty
from scarbook.play.table import Fact
from scarbook.rules import rule_set
from scarbook.saves.state import Encoded, decode, encode, load
from scarbook.words import Text, _

FORMAT = 1


class UnreadableSaveError(ValueError):
    """A save that cannot be opened. It is left exactly as it is."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Campaign(NamedTuple):
    encoded: Encoded
    history: History = History()
    # Rises with every change, undo included, so that a stored view can tell that it is stale.
    revision: int = 0
    sample: bool = False
    deleted: bool = False

    @property
    def party(self) -> AnyParty:
        return self.encoded.party

    @property
    def opening(self) -> str:
        """How this revision's save begins, so that the shell can recognise it without reading JSON."""
        return f'{{"format":{FORMAT},"revision":{self.revision},'

    def after(self, party: AnyParty, facts: list[Fact]) -> "Campaign":
        encoded = encode(party, self.encoded)
        history = self.history.record(facts, self.encoded.state, encoded.state)
        return self._replace(encoded=encoded, history=history)

    def undo(self) -> "Campaign":
        if not self.history.undoable:
            raise RefusedError(_("There is nothing to undo."))
        return self._at(*self.history.undo(self.encoded.state))

    def redo(self) -> "Campaign":
        if not self.history.redoable:
            raise RefusedError(_("There is nothing to redo."))
        return self._at(*self.history.redo(self.encoded.state))

    def _at(self, history: History, state: State) -> "Campaign":
        return self._replace(encoded=decode(self.party.rules, state, self.encoded), history=history)


def new_campaign(party: AnyParty) -> Campaign:
    return Campaign(encode(party))


def write_save(campaign: Campaign) -> str:
    head = {
        "rules": campaign.party.rules.key,
        "sample": campaign.sample,
        "deleted": campaign.deleted,
        "party": campaign.encoded.state,
    }
    log, undone = (",".join([entry.json for entry in entries]) for entries in campaign.history)
    return f'{campaign.opening}{compact_json(head)[1:-1]},"log":[{log}],"undone":[{undone}]}}'


def read_save(text: str) -> Campaign:
    """Raises ``UnreadableSaveError`` with the cause in words."""
    try:
        data = json.loads(text)
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise UnreadableSaveError(_("A newer version of Scarbook saved this party. Update to open it."))
        save = load(_Envelope, data)
        try:
            rules = rule_set(save.rules)
        except KeyError:
            missing = _("This party needs the rule set “{key}”, which this site lacks.", key=save.rules[:40])
            raise UnreadableSaveError(missing) from None
        history = History(tuple(map(_entry, save.log)), tuple(map(_entry, save.undone)))
        return Campaign(decode(rules, save.party), history, save.revision, save.sample, save.deleted)
    except UnreadableSaveError:
        raise
    except (ValueError, RecursionError) as error:
        raise UnreadableSaveError(_("This party's save is damaged: {detail}", detail=str(error))) from error


@dataclass
class _Envelope:
    format: Literal[1]
    revision: int
    rules: str
    sample: bool
    deleted: bool
    party: dict[str, Any]
    log: list[Any]
    undone: list[Any]


def _entry(data: object) -> Entry:
    """Checked by hand, because a full log has a thousand of these and dacite would slow every start."""
    if isinstance(data, dict):
        facts, image = data.get("facts"), data.get("image")
        has_facts = isinstance(facts, list) and all(map(_is_fact, facts))
        has_image = isinstance(image, list) and all(map(_is_change, image))
        if facts and has_facts and (image is None or has_image):
            return Entry(facts, image)
    raise ValueError("log: an entry is malformed")


def _is_fact(data: object) -> bool:
    return isinstance(data, dict) and isinstance(data.get("at"), int) and isinstance(data.get("text"), dict)


def _is_change(data: object) -> bool:
    return isinstance(data, list) and len(data) in {1, 2} and isinstance(data[0], list) and bool(data[0])

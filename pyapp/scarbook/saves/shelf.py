"""Everything that Scarbook keeps on this device: a mirror of the browser's store."""

import os
import re
from collections.abc import Mapping

from scarbook.play.history import History
from scarbook.saves.campaign import Campaign, UnreadableSaveError, read_save, write_save

LANGUAGE = "language"
LAST_OPEN = "open"
_PARTY = "party:"


def party_key(party_id: str) -> str:
    return _PARTY + party_id


def is_own_id(party_id: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{10}", party_id) is not None


def new_party_id() -> str:
    return os.urandom(5).hex()


class Shelf:
    """Work happens on a ``copy``, whose ``writes`` the shell carries out. A failed request drops the copy."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._opened: dict[str, Campaign | UnreadableSaveError] = {}
        self.writes: dict[str, str | None] = {}

    def copy(self) -> "Shelf":
        copy = Shelf()
        copy._texts, copy._opened = dict(self._texts), dict(self._opened)
        return copy

    def take_in(self, stored: Mapping[str, str | None]) -> None:
        """Adopt what the store holds: everything at the start, and later what another tab wrote."""
        for key, text in stored.items():
            self._opened.pop(key, None)
            if text is None:
                self._texts.pop(key, None)
            else:
                self._texts[key] = text

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str | None) -> None:
        if text != self.get(key):
            self.take_in({key: text})
            self.writes[key] = text

    @property
    def party_ids(self) -> list[str]:
        return [key.removeprefix(_PARTY) for key in self._texts if key.startswith(_PARTY)]

    def open(self, party_id: str) -> Campaign | UnreadableSaveError | None:
        key = party_key(party_id)
        if key in self._texts and key not in self._opened:
            try:
                self._opened[key] = read_save(self._texts[key])
            except UnreadableSaveError as error:
                self._opened[key] = error
        return self._opened.get(key)

    def save(self, party_id: str, campaign: Campaign) -> None:
        stored = self.open(party_id)
        if isinstance(stored, UnreadableSaveError):
            raise stored
        if stored and stored.migrated_from:
            self.put(f"backup:{party_id}:{stored.migrated_from}", self.get(party_key(party_id)))
        campaign = campaign._replace(revision=stored.revision + 1 if stored else 1, migrated_from=None)
        self.put(party_key(party_id), write_save(campaign))
        self._opened[party_key(party_id)] = campaign
        self.put(f"good:{party_id}", write_save(campaign._replace(history=History())))

    def good_copy(self, party_id: str) -> Campaign | None:
        """The party without its history, as last saved. It is kept in case the save itself is damaged."""
        try:
            return read_save(self.get(f"good:{party_id}") or "")
        except UnreadableSaveError:
            return None

    def erase(self, party_id: str) -> None:
        for key in list(self._texts):
            if key.split(":")[1:2] == [party_id]:
                self.put(key, None)

    def exported_revision(self, party_id: str) -> int:
        digits = self.get(f"exported:{party_id}") or ""
        return int(digits[:12]) if digits.isdecimal() else 0

    def mark_exported(self, party_id: str) -> None:
        if isinstance(campaign := self.open(party_id), Campaign):
            self.put(f"exported:{party_id}", str(campaign.revision))

    def make_room(self, entries: int, steps: int, samples_only: bool) -> None:
        """Shorten the parties' histories, for a store that is full."""
        for party_id in self.party_ids:
            campaign = self.open(party_id)
            if (
                isinstance(campaign, Campaign)
                and not campaign.migrated_from
                and (campaign.sample or not samples_only)
            ):
                shorter = campaign.history.shortened(entries, steps)
                if shorter != campaign.history:
                    self.save(party_id, campaign._replace(history=shorter))

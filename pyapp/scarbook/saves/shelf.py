"""Everything that Scarbook keeps on this device: a mirror of the browser's store."""

import os
from collections.abc import Mapping

from scarbook.saves.campaign import Campaign, UnreadableSaveError, read_save, write_save

LANGUAGE = "language"
LAST_OPEN = "open"
_PARTY = "party:"


def party_key(party_id: str) -> str:
    return _PARTY + party_id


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
        campaign = campaign._replace(revision=stored.revision + 1 if stored else 1)
        self.put(party_key(party_id), write_save(campaign))
        self._opened[party_key(party_id)] = campaign

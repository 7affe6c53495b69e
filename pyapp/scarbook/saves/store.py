"""Where each party is stored, under which id, and in which order its keys are written."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from scarbook.play.history.entries import History
from scarbook.saves.campaign import Campaign, UnreadableSaveError, new_identity
from scarbook.saves.format.envelope import Chunk, blocks_named_in, opening, read_head, write_head
from scarbook.saves.log.blocks import Block
from scarbook.saves.storage.belongings import BESTIARY, GAME, LAST_OPEN, TURNED, Belongings
from scarbook.saves.storage.chunks import chunked
from scarbook.saves.storage.state_text import StateWriter

_PARTY, _GOOD, _BACKUP, _EXPORTED = "party:", "good:", "backup:", "exported:"
# Blocks are named after their texts and belong to no one party, so that copies of a party share them.
# The texts of rules are needed at once, so they lie among the recent ones.
_OLD, _RECENT = "log:", "undo:"
_POSTED, _THROWN, _LATER, _SHELF = "posted:", "thrown:", "later:", "shelf:"
_SAMPLE = "sample-"
_UNDONE = "undone"
PREFERENCES = ("language", "theme", "awake")
SHELL_KEYS = {
    "cache": "cache:",
    "party": _PARTY,
    "old": _OLD,
    "recent": _RECENT,
    "game": GAME,
    "bestiary": BESTIARY,
    "turned": TURNED,
    "preferences": PREFERENCES,
}
"""What the page has to know of the store while Python is not there. The build writes it into the page."""

_states = StateWriter()


class Write(NamedTuple):
    """A ``text`` of ``None`` removes the key. A ``spare`` write may fail without anybody being warned."""

    key: str
    text: str | None
    spare: bool


def new_party_id() -> str:
    return os.urandom(5).hex()


def is_own_id(party_id: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{10}", party_id) is not None


def sample_id(game: str) -> str:
    return _SAMPLE + game


def sample_game(party_id: str) -> str | None:
    """The game whose sample party has this id, if it is a sample's."""
    return party_id.removeprefix(_SAMPLE) if party_id.startswith(_SAMPLE) else None


class Room(NamedTuple):
    """The characters that a party takes in the store."""

    history: int
    backups: int
    total: int


class LastPost(NamedTuple):
    # How many lines of the log it has covered.
    lines: int
    style: str
    # Whether a step that it told has been undone for good.
    undone: bool = False


class Store(Belongings):
    def __init__(self) -> None:
        super().__init__()
        self._opened: dict[str, Campaign | UnreadableSaveError] = {}
        self._chunks: dict[str, list[Chunk]] = {}
        # The parties whose good copies are older than their saves.
        self._ahead: dict[str, None] = {}
        # The shell has not sent the old blocks, and does so only when they are needed.
        self.withheld = False

    def set_aside(self, overtaken: Mapping[str, str | None]) -> bool:
        """Give way to what another tab wrote over unsaved keys. Says whether a party was kept beside it."""
        ours = self.campaigns(key.removeprefix(_PARTY) for key in overtaken if key.startswith(_PARTY))
        for campaign in ours.values():
            self.save(new_party_id(), self.as_copy(campaign))
        for key, text in overtaken.items():
            self._adopt(key, text)
        self._unsaved = tuple(key for key in self._unsaved if key not in overtaken)
        return bool(ours)

    def as_copy(self, campaign: Campaign) -> Campaign:
        """A party of its own, which can be told from the others of its name."""
        namesakes = [one for one in self.campaigns().values() if one.party.name == campaign.party.name]
        number = 1 + max((one.copy for one in namesakes if not one.deleted), default=0)
        return campaign._replace(identity=new_identity(), copy=number, sample=False, migrated_from=None)

    @property
    def writes(self) -> list[Write]:
        """In an order that may be cut off anywhere. Those that were refused before are tried again.

        What is given up comes first, to make room. A party follows the blocks and the backup that it rests
        on, and only then may the blocks go that it needed before.
        """
        if not self._changed:
            return []
        in_play = {key.split(":")[1] for key in self._changed if ":" in key}
        for party_id in list(in_play) if self._unsaved else ():
            in_play |= blocks_named_in(self.raw_save(party_id))

        def rank(key: str) -> tuple[bool, ...]:
            takes_room, is_retried = key in self._texts, key.partition(":")[2].split(":")[0] not in in_play
            comes_later = not key.startswith((_BACKUP, _OLD, _RECENT) if takes_room else _PARTY)
            return self._changed.get(key, False), takes_room, is_retried, comes_later

        keys = sorted(dict.fromkeys([*self._changed, *self._unsaved]), key=rank)
        return [Write(key, self._texts.get(key), self._changed.get(key, False)) for key in keys]

    def beginnings(self, party_id: str, campaign: Campaign) -> dict[str, str]:
        """How the stored texts begin for as long as this revision of the party is the one open."""
        return {_PARTY + party_id: opening(campaign), LAST_OPEN: party_id}

    @property
    def party_ids(self) -> list[str]:
        return list(self._under(_PARTY))

    def open(self, party_id: str) -> Campaign | UnreadableSaveError | None:
        if party_id not in self._opened and (text := self._texts.get(_PARTY + party_id)) is not None:
            try:
                self._opened[party_id], self._chunks[party_id] = read_head(
                    text, self._old_block, self._recent_block
                )
            except UnreadableSaveError as error:
                self._opened[party_id] = error
        return self._opened.get(party_id)

    def campaigns(self, party_ids: Iterable[str] | None = None) -> dict[str, Campaign]:
        """Those that can be opened, deleted ones too."""
        wanted = self.party_ids if party_ids is None else party_ids
        return {one: campaign for one in wanted if isinstance(campaign := self.open(one), Campaign)}

    def raw_save(self, party_id: str) -> str:
        return self._texts.get(_PARTY + party_id, "")

    def raw_blocks(self, party_id: str) -> dict[str, str]:
        """The blocks that a save names, even one that cannot be opened."""
        blocks = (self._old_block(name, 1) for name in sorted(blocks_named_in(self.raw_save(party_id))))
        texts = {one.name: one.loaded or self._texts.get(_RECENT + one.name) for one in blocks}
        return {name: text for name, text in texts.items() if text}

    def save(
        self, party_id: str, campaign: Campaign, *, backs_up: bool = True, giving_up: bool = False
    ) -> None:
        """With ``giving_up``, the user has agreed to lose history, whose room is freed first."""
        stored, before = self.open(party_id), self.raw_save(party_id)
        if isinstance(stored, UnreadableSaveError):
            raise stored
        if stored and stored.migrated_from and backs_up:
            self._put(f"{_BACKUP}{party_id}:{stored.migrated_from}", before)
        campaign = campaign._replace(revision=stored.revision + 1 if stored else 1, migrated_from=None)
        known = self._chunks.get(party_id) or [*chain.from_iterable(self._chunks.values())]
        done, undone = (chunked(entries, known) for entries in campaign.history)
        chunks = [*done, *undone]
        for block in campaign.archive:
            self._put_block(_OLD, block)
        for block in (*campaign.rule_blocks, *(chunk.block for chunk in chunks)):
            self._put_block(_RECENT, block)
        party = _states.write(campaign.encoded.state)
        self._put(_PARTY + party_id, write_head(campaign, done, undone, party=party))
        self._ahead[party_id] = None
        if giving_up or _GOOD + party_id not in self._texts:
            self._renew_good_copy(party_id, campaign, spare=not giving_up)
        is_as_before = stored and stored.archive == campaign.archive and chunks == self._chunks.get(party_id)
        self._opened[party_id], self._chunks[party_id] = campaign, chunks
        if not (stored and is_as_before and stored.encoded.texts.keys() == campaign.encoded.texts.keys()):
            self._release(blocks_named_in(before), spare=not giving_up)

    def renew_good_copies(self, *party_ids: str) -> None:
        """Of these parties, and of all saved since. It waits for a lull, to halve a tap's writes."""
        for party_id, campaign in self.campaigns({*self._ahead, *party_ids}).items():
            if not campaign.migrated_from:
                self._renew_good_copy(party_id, campaign, spare=True)
        self._ahead = {}

    def _renew_good_copy(self, party_id: str, campaign: Campaign, *, spare: bool) -> None:
        before = blocks_named_in(self._texts.get(_GOOD + party_id, ""))
        text = write_head(campaign._replace(history=History()), party=_states.write(campaign.encoded.state))
        self._put(_GOOD + party_id, text, spare=True)
        self._release(before - blocks_named_in(text), spare=spare)

    def good_copy(self, party_id: str) -> Campaign | None:
        """The party without its recent history, as at the last lull, in case the save itself is damaged."""
        try:
            return read_head(self._texts.get(_GOOD + party_id, ""), self._old_block, self._recent_block)[0]
        except UnreadableSaveError:
            return None

    def erase(self, party_id: str) -> None:
        self._remove([key for key in self._texts if _owner(key) == party_id])
        self._opened.pop(party_id, None)

    def drop_backups(self, party_id: str) -> None:
        self._remove(self._backups(party_id))

    def drop_spares(self) -> None:
        """What can go without anybody's word: good copies of sound saves, and blocks that nothing names."""
        sound = self.campaigns()
        for party_id in sound:
            self._put(_GOOD + party_id, None)
        if len(sound) == len(self.party_ids) and not any(key.startswith(_PARTY) for key in self._unsaved):
            self._release({key.partition(":")[2] for key in self._texts if key.startswith((_OLD, _RECENT))})

    def room_of(self, party_id: str) -> Room:
        history = sum(map(len, self.raw_blocks(party_id).values()))
        backups = sum(len(self._texts[key]) for key in self._backups(party_id))
        own = sum(len(text) for key, text in self._texts.items() if _owner(key) == party_id)
        return Room(history, backups, history + own)

    def awaits_migration(self, party_id: str) -> bool:
        """Whether the store has refused the backup that has to come before the new format."""
        return any(key in self._unsaved for key in self._backups(party_id))

    def changes_since_export(self, party_id: str, campaign: Campaign) -> int:
        return self._changes_since(_EXPORTED + party_id, campaign)

    def changes_since_later(self, party_id: str, campaign: Campaign) -> int:
        return self._changes_since(_LATER + party_id, campaign)

    def _changes_since(self, key: str, campaign: Campaign) -> int:
        digits = self._texts.get(key, "")
        return campaign.revision - (int(digits[:12]) if digits.isdecimal() else 0)

    def put_off_export(self, party_id: str, campaign: Campaign) -> None:
        self._put(_LATER + party_id, str(campaign.revision))

    def mark_exported(self, party_id: str) -> None:
        if isinstance(campaign := self.open(party_id), Campaign):
            self._put(_EXPORTED + party_id, str(campaign.revision))

    def last_post(self, party_id: str) -> LastPost:
        lines, style, mark, *_rest = (*self._texts.get(_POSTED + party_id, "").split(" "), "", "")
        return LastPost(int(lines[:12]) if lines.isdecimal() else 0, style, mark == _UNDONE)

    def mark_posted(self, party_id: str, post: LastPost) -> None:
        self._put(_POSTED + party_id, f"{post.lines} {post.style} {_UNDONE if post.undone else ''}".strip())

    def shelf_settled(self, party_id: str) -> str:
        """The name of the latest shelf text that the party has followed or turned down."""
        return self._texts.get(_SHELF + party_id, "")

    def settle_shelf(self, party_id: str, name: str) -> None:
        self._put(_SHELF + party_id, name)

    def thrown(self, party_id: str) -> str:
        return self._texts.get(_THROWN + party_id, "")

    def keep_thrown(self, party_id: str, text: str | None) -> None:
        self._put(_THROWN + party_id, text)

    def _backups(self, party_id: str) -> list[str]:
        return [key for key in self._texts if key.startswith(f"{_BACKUP}{party_id}:")]

    def _old_block(self, name: str, size: int) -> Block:
        text = self._texts.get(_OLD + name)
        return Block(name, size, text, withheld=self.withheld and text is None)

    def _recent_block(self, name: str, size: int) -> Block:
        return Block(name, size, self._texts.get(_RECENT + name))

    def _put_block(self, prefix: str, block: Block) -> None:
        """A damaged block is kept, but never in the place of another text."""
        if block.text is None or block.text == self._texts.get(prefix + block.name):
            return
        find = self._old_block if prefix == _OLD else self._recent_block
        if block.is_sound or find(block.name, block.size).loaded is None:
            self._put(prefix + block.name, block.text)

    def _remove(self, keys: list[str]) -> None:
        names = {name for key in keys for name in blocks_named_in(self._texts[key])}
        for key in keys:
            self._put(key, None)
        self._release(names)

    def _release(self, names: set[str], *, spare: bool = False) -> None:
        """Remove those of these blocks that nothing names any more."""
        for key, text in self._texts.items():
            if names and key.startswith((_PARTY, _GOOD, _BACKUP)):
                names = names - blocks_named_in(text)
        for name in sorted(names):
            if self.withheld and _RECENT + name not in self._texts:
                self._changed[_OLD + name] = spare
            self._put(_OLD + name, None, spare=spare)
            self._put(_RECENT + name, None, spare=spare)

    def _adopt(self, key: str, text: str | None) -> None:
        super()._adopt(key, text)
        if key.startswith(_PARTY):
            self._opened.pop(key.removeprefix(_PARTY), None)
        elif text is not None and key.startswith((_OLD, _RECENT)):
            self._forget_incomplete()

    def hold_back(self, withheld: bool) -> None:
        if withheld != self.withheld:
            self.withheld = withheld
            self._forget_incomplete()

    def _forget_incomplete(self) -> None:
        """A party that lacked a block is read again."""
        for party_id, campaign in list(self._opened.items()):
            if not isinstance(campaign, Campaign) or any(block.text is None for block in campaign.archive):
                del self._opened[party_id]


def _owner(key: str) -> str | None:
    """The id of the party that a key belongs to."""
    return (
        key.split(":")[1]
        if key.startswith((_PARTY, _GOOD, _BACKUP, _EXPORTED, _LATER, _POSTED, _THROWN, _SHELF))
        else None
    )

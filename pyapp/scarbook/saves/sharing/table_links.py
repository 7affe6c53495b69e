"""The table link: what one reader may know of a campaign, packed for their own device."""

import json
from dataclasses import astuple, dataclass, fields
from hashlib import blake2b
from typing import Any, NamedTuple

from scarbook.play.forms.form import NAME_LIMIT
from scarbook.play.forms.typed import BadInputError
from scarbook.play.history.entries import compact_json
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.events import Event, events_in, without_echoes
from scarbook.play.secrets.seen import Figure, Seen, seen_by
from scarbook.saves.campaign import Campaign, UnreadableSaveError
from scarbook.saves.format.envelope import read_head, write_save
from scarbook.saves.format.state import encode, load
from scarbook.saves.log.blocks import Block
from scarbook.saves.sharing.links import DAMAGED, LONGEST_MESSAGE, TABLE, pack, unpack
from scarbook.saves.sharing.rules_in_links import for_a_link
from scarbook.words import Argument, Joined, Text, dotted, restored

_MOST_EVENTS = 6
_ENTRIES_READ = 60
_MOST_FIGURES = 400
# Room for the site's address, where that is not known.
_USUAL_ADDRESS = 100


class SharedTable(NamedTuple):
    """``key`` is the same for every link of one party to one reader."""

    key: str
    seen: Seen
    events: list[Argument]
    # When the page made it, in real seconds. A script's link has the campaign's revision instead.
    made_at: float | None
    revision: int | None

    def is_older_than(self, other: "SharedTable") -> bool:
        if self.made_at is not None and other.made_at is not None:
            return self.made_at < other.made_at
        if self.revision is not None and other.revision is not None:
            return self.revision < other.revision
        # A page's link has no revision, which would count the secret steps. That leaves the game's clock.
        ours, theirs = ((one.seen.party.now, one.made_at is not None) for one in (self, other))
        return ours < theirs


def shared_table(campaign: Campaign, reader: int = 0, made_at: float | None = None) -> SharedTable:
    party = campaign.party
    audience = campaign.identity + (_lasting_name(party, party.character(reader)) if reader else "")
    events = list(events_in(party, campaign.history.log[-_ENTRIES_READ:], reader))[-_MOST_EVENTS:]
    return SharedTable(
        blake2b(audience.encode(errors="replace"), digest_size=8).hexdigest(),
        seen_by(party, reader),
        [_in_a_line(event) for event in events],
        made_at,
        campaign.revision if made_at is None else None,
    )


def _lasting_name(party: AnyParty, reader: AnyCharacter) -> str:
    """It outlasts a rename and tells namesakes apart. An id would tell how much else there is."""
    namesakes = (one for one in party.on_side("player") if one.added_as == reader.added_as)
    return f"{reader.added_as}:{sum(one.id < reader.id and not one.hidden for one in namesakes)}"


def _in_a_line(event: Event) -> Text:
    results = [fact.text for fact in without_echoes(event.facts) if not fact.arithmetic]
    if event.attacker:
        return dotted(event.attack, Joined(results, "; "))
    return Joined(results or [event.attack], "; ")


def write_link(table: SharedTable, address_length: int = _USUAL_ADDRESS) -> str:
    """The oldest events are left out where that makes it fit a message."""
    seen = table.seen
    head = json.loads(write_save(Campaign(for_a_link(encode(seen.party), for_players=True), table.key)))
    data = {
        "save": head,
        "figures": [astuple(one) for one in seen.figures],
        "round": seen.round,
        "has_turns": seen.has_turns,
        "reader": seen.reader,
        "has_pools": seen.has_pools,
        "made_at": table.made_at,
        "revision": table.revision,
    }
    events = [dotted(event).stored() for event in table.events]
    links = (
        TABLE + pack(compact_json(data | {"events": events[first:]})) for first in range(max(1, len(events)))
    )
    whole = next(links)
    return next((link for link in (whole, *links) if address_length + len(link) <= LONGEST_MESSAGE), whole)


def table_link(campaign: Campaign, who: int | str | None = None) -> str:
    """A fragment for the site's address, which opens the table read-only. With ``who``, as that player.

    Raises ``KeyError`` if there is no such character.
    """
    return write_link(shared_table(campaign, 0 if who is None else campaign.party.character(who).id))


@dataclass
class _Carried:
    save: Any
    figures: list[Any]
    round: int
    has_turns: bool
    reader: int
    made_at: float | None
    revision: int | None
    events: list[Any]
    has_pools: bool = True


def read_table(fragment: str) -> SharedTable:
    """Raises ``BadInputError`` with the cause."""
    data = unpack(fragment)
    try:
        save = data.get("save") if isinstance(data, dict) else None
        campaign = read_head(
            save if isinstance(save, dict) else {}, lambda name, size: Block(name, size, None)
        )[0]
        carried, party = load(_Carried, data), campaign.party
        parts = [one.name for one in fields(Figure)]
        figures = [
            load(Figure, dict(zip(parts, one, strict=True))) for one in carried.figures[:_MOST_FIGURES]
        ]
        if not {carried.reader, *(one.key for one in figures)} <= {0, *(one.id for one in party.characters)}:
            raise ValueError("figures: an unknown character")
        if any(len(one.name) > NAME_LIMIT for one in figures) or not 0 <= (carried.made_at or 0) < 2**36:
            raise ValueError("a name or the time is out of range")
    except UnreadableSaveError as error:
        raise BadInputError(error.reason) from error
    except (TypeError, ValueError) as error:
        raise BadInputError(DAMAGED) from error
    seen = Seen(party, figures, carried.round, carried.has_turns, carried.reader, carried.has_pools)
    events = [restored(event) for event in carried.events[:_MOST_EVENTS]]
    return SharedTable(campaign.identity, seen, events, carried.made_at, carried.revision)

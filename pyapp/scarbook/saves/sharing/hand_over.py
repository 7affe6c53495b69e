"""A character as they are handed over: what they are now, with no secret that was not chosen."""

import json
from collections.abc import Callable
from dataclasses import asdict, is_dataclass, replace
from hashlib import blake2b
from typing import Any, NamedTuple, cast

from scarbook.play.fields import with_fields
from scarbook.play.party import AnyCharacter, AnyParty, Character, Party
from scarbook.play.secrets.seen import character_seen
from scarbook.play.secrets.truth import without_secret_shared
from scarbook.saves.campaign import Campaign
from scarbook.saves.format.state import encode
from scarbook.saves.sharing.export import Cover, identity_of, write_export
from scarbook.saves.sharing.rules_in_links import for_a_link

PARTS = ("name", "side", "sheet", "conditions", "supplies", "notes", "attacks")
"""What an update takes from one side or the other."""


class Chosen(NamedTuple):
    """The secrets that go along on this occasion."""

    notes: bool = False
    whole_sheet: bool = False


def character_export(campaign: Campaign, character: AnyCharacter, chosen: Chosen) -> str:
    """As a party of one, which has the character's identity and is filed under the sender's."""
    party, identity = campaign.party, identity_of(campaign, character)
    sent, changed = _as_sent(party, character, chosen), {}
    if origin := character.origin:
        # The version that both sides had may hold what has been deleted since. Only its timers travel, and a
        # fingerprint of each part that has changed.
        common = _as_sent(party, origin.common, chosen)
        then, now = (
            {part: fingerprint(party, one, part, identity) for part in PARTS} for one in (common, sent)
        )
        changed = {part: then[part] for part in PARTS if then[part] != now[part]}
        sent = replace(sent, origin=replace(origin, common=with_timers(sent, common, pick=lambda at: at)))
    alone = Party(
        party.rules,
        party.name,
        without_secret_shared(party).shared,
        (sent,),
        party.settings,
        replace(party.clock, skip=None, playing_until=None, app_rolls=False, put_off=()),
        last_id=party.last_id,
    )
    cover = Cover(chosen.notes, chosen.whole_sheet, changed)
    save = Campaign(for_a_link(encode(alone), for_players=True), identity, revision=campaign.revision)
    return write_export("character", {campaign.identity: save}, cover=cover)


def _as_sent(party: AnyParty, one: AnyCharacter, chosen: Chosen) -> AnyCharacter:
    sent = one if chosen.whole_sheet else character_seen(party, one, one.id)
    notes = one.notes if chosen.notes else ""
    bare = Character(one.id, one.name, one.side, notes, sent.sheet)
    return replace(bare, conditions=sent.conditions, supplies=sent.supplies, attacks=sent.attacks)


def fingerprint(party: AnyParty, character: AnyCharacter, part: str, identity: str) -> str:
    """The same in every party, whatever its clock and its shared state are."""
    sheet = party.rules.arrived(character.sheet, party, party.rules.new_party(party.name))
    value = timeless(getattr(replace(character, sheet=sheet), part))
    value = with_fields(value, lambda _name, one: float(one) if type(one) is int else one)
    written = json.dumps([identity, value], default=asdict, sort_keys=True)
    return blake2b(written.encode(), digest_size=8).hexdigest()


def with_timers(kept: AnyCharacter, *versions: AnyCharacter, pick: Callable[..., int]) -> AnyCharacter:
    """``kept``, with one moment picked from the versions of each part that differs in nothing else."""
    parts = {
        part: _with_moments(*(getattr(one, part) for one in (kept, *versions)), pick=pick)
        for part in ("sheet", "conditions", "supplies")
    }
    return replace(kept, **parts)


def _with_moments(kept: Any, *versions: Any, pick: Callable[..., int]) -> Any:
    if any(type(one) is not type(kept) for one in versions):
        return kept
    if isinstance(kept, tuple) and all(hasattr(one, "id") for one in kept):
        by_id = [{one.id: one for one in version} for version in versions if kept]
        return tuple(_with_moments(one, *(ids.get(one.id) for ids in by_id), pick=pick) for one in kept)
    if not is_dataclass(kept):
        return kept
    is_same = all(timeless(one) == timeless(kept) for one in versions)
    parts = {}
    for name, part in vars(kept).items():
        others = [getattr(one, name) for one in versions]
        is_moment = is_same and name.endswith("_at") and part is not None
        parts[name] = pick(*others) if is_moment else _with_moments(part, *others, pick=pick)
    return replace(cast(Any, kept), **parts)


def is_time(name: str, value: object) -> bool:
    return value is not None and name.endswith(("_at", "_on"))


def timeless(part: object) -> object:
    return with_fields(
        part, lambda name, value: 0 if is_time(name, value) else None if name == "turn_of" else value
    )

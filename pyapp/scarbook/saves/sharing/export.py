"""What leaves and enters a device: the export file, which a link carries too."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scarbook.play.forms.typed import BadInputError
from scarbook.play.history.entries import compact_json
from scarbook.play.party import AnyCharacter
from scarbook.play.progress import counted
from scarbook.saves.campaign import Campaign, UnreadableSaveError
from scarbook.saves.format.envelope import read_head, write_head
from scarbook.saves.format.state import load
from scarbook.saves.log.blocks import Block
from scarbook.words import _

Kind: TypeAlias = Literal["parties", "character"]

# More than the store has room for.
MOST_PARTIES = 20_000


@dataclass(frozen=True)
class Cover:
    """What a hand-over says of itself. One without it, from an earlier release, holds everything."""

    has_notes: bool = True
    has_whole_sheet: bool = True
    # For each part that has changed since the version that both sides had: that version's fingerprint.
    changed: dict[str, str] = field(default_factory=dict)


class Export(NamedTuple):
    """A character travels as a party of one, so that the same checks and migrations serve both."""

    kind: Kind
    parties: dict[str, Campaign | UnreadableSaveError]
    cover: Cover = Cover()
    games: Mapping[str, str] = MappingProxyType({})
    bestiaries: Mapping[str, str] = MappingProxyType({})


def write_export(
    kind: Kind, saves: Mapping[str, Campaign | str], cover: Cover | None = None, **beside: Mapping[str, str]
) -> str:
    """``beside`` the saves go ``games``, ``bestiaries``, and the ``blocks`` of any that is given as text.

    Such a save, as a damaged one is, goes in as it is. A block that copies of a party share is written with
    the first of them.
    """
    entries = []
    written: set[str] = set()
    for key, save in saves.items():
        if isinstance(save, str):
            entries.append(f"{compact_json(key)}:{compact_json(save)}")
        else:
            own = [block for block in (*save.archive, *save.rule_blocks) if block.name not in written]
            entries.append(f"{compact_json(key)}:{write_head(save, packed=own)}")
            written.update(block.name for block in own)
    parts = {"cover": cover and vars(cover), **beside}
    rest = "".join(f',"{name}":{compact_json(part)}' for name, part in parts.items() if part)
    return f'{{"scarbook":"{kind}","parties":{{' + ",\n".join(entries) + f"}}{rest}}}"


def identity_of(campaign: Campaign, character: AnyCharacter) -> str:
    """The same wherever the character goes. It follows from the party's, so handing over writes nothing."""
    mark = f"{campaign.identity}:{character.id}:{character.added_as}"
    own = blake2b(mark.encode(errors="replace"), digest_size=8).hexdigest()
    return character.origin.identity if character.origin else own


def parse_export(data: object) -> Export | None:
    """``None`` if the data is not ours at all. A bare save, such as the raw download, is one too."""
    if not isinstance(data, dict):
        return None
    if "format" in data and "party" in data:
        data = {"scarbook": "parties", "parties": {"": data}}
    kind, saves = data.get("scarbook"), data.get("parties")
    if kind is None:
        return None
    games, bestiaries = (_texts(data, key) if kind == "parties" else {} for key in ("games", "bestiaries"))
    if (
        kind not in ("parties", "character")
        or not isinstance(saves, dict)
        or not (saves or games or bestiaries)
    ):
        raise BadInputError(_("The export holds no party. A newer version of Scarbook may have made it."))
    if len(saves) > MOST_PARTIES:
        raise BadInputError(_("The export holds too many parties. The limit is {n}.", n=MOST_PARTIES))
    texts: dict[str, str] = {}
    for holder in (data, *saves.values()):
        if isinstance(holder, dict) and isinstance(blocks := holder.get("blocks"), dict):
            texts |= {name: text for name, text in blocks.items() if isinstance(text, str)}
    try:
        cover = load(Cover, data.get("cover", {}))
    except ValueError as error:
        raise BadInputError(_("The file could not be read.")) from error
    parties = {key: _read(saves[key], texts) for key in counted(list(saves))}
    return Export(kind, parties, cover, games, bestiaries)


def _texts(data: Mapping[str, object], key: str) -> dict[str, str]:
    texts = data.get(key, {})
    if not (isinstance(texts, dict) and all(isinstance(text, str) for text in texts.values())):
        raise BadInputError(_("The file could not be read."))
    return texts


def _read(save: object, texts: Mapping[str, str]) -> Campaign | UnreadableSaveError:
    try:
        return read_head(save, lambda name, size: Block(name, size, texts.get(name)))[0].with_sound_history()
    except UnreadableSaveError as error:
        return error

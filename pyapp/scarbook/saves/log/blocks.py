"""Entries sealed into compressed blocks. A block is named after its text, so it is only ever written once."""

import bz2
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

from scarbook.play.history.entries import Entry
from scarbook.saves.format.bounded import MOST_EXPORT_BYTES, read_json

# Steps that can be undone are packed often and read at every start. The older log is packed once, for good.
QUICKLY, TIGHTLY = partial(zlib.compress, level=9), partial(bz2.compress, compresslevel=3)


class WithheldError(Exception):
    """Old history is needed, which the shell sends only when it is asked to."""


class Block(NamedTuple):
    """``size`` counts its entries. ``text`` is ``None`` if it is lost, or still ``withheld``."""

    name: str
    size: int
    text: str | None
    withheld: bool = False

    @property
    def reference(self) -> str:
        return f"{self.name}:{self.size}"

    @property
    def is_sound(self) -> bool:
        return self.loaded is not None and name_of(self.loaded) == self.name

    @property
    def loaded(self) -> str | None:
        if self.withheld:
            raise WithheldError
        return self.text


def name_of(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def seal(entries: Iterable[Entry], compress: Callable[[bytes], bytes] = QUICKLY) -> Block:
    entries = list(entries)
    text = pack_entries(entries, compress)
    return Block(name_of(text), len(entries), text)


@lru_cache(maxsize=4)
def entries_of(block: Block) -> tuple[Entry, ...] | None:
    """``None`` for a damaged block."""
    try:
        entries = unpack_entries(block.text) if block.is_sound and block.text else ()
    except ValueError:
        return None
    return entries if len(entries) == block.size else None


def pack_entries(entries: Iterable[Entry], compress: Callable[[bytes], bytes] = QUICKLY) -> str:
    written = f"[{','.join(entry.json for entry in entries)}]"
    return b2a_base64(compress(written.encode(errors="replace")), newline=False).decode()


def unpack_entries(text: str) -> tuple[Entry, ...]:
    """Raises ``ValueError``."""
    packed = a2b_base64(text)
    unpacker = bz2.BZ2Decompressor() if packed.startswith(b"BZh") else zlib.decompressobj()
    try:
        written = unpacker.decompress(packed, MOST_EXPORT_BYTES).decode()
    except (zlib.error, OSError) as error:
        raise ValueError(error) from error
    data = read_json(written, limit=MOST_EXPORT_BYTES)
    if not isinstance(data, list):
        raise ValueError("log: a block holds no entries")
    return tuple(map(Entry.restored, data))

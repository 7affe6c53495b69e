"""Moving entries that are beyond undo from the recent log into blocks, where they stay for good."""

from collections.abc import Sequence
from operator import attrgetter

from scarbook.play.history.entries import Entry, History
from scarbook.saves.log.blocks import TIGHTLY, Block, seal

UNDO_STEPS = 120
UNDO_CHARACTERS = 600_000
"""Undo reaches less far where the steps that it would need are longer than this."""
# Half as many would take a quarter more room. More would slow each start, which reads the recent log.
_BLOCK_ENTRIES = 200
_LEAST_STEPS = 10


def archived(log: tuple[Entry, ...]) -> tuple[list[Block], tuple[Entry, ...]]:
    """The blocks to add, and the log that is left."""
    beyond_undo = max(len(log) - UNDO_STEPS, len(log) - History(log).undo_steps)
    count = max(beyond_undo - beyond_undo % _BLOCK_ENTRIES, _too_long(log))
    # A correction can be undone only together with the entries that it has rewritten.
    for place in range(len(log) - 1, -1, -1) if count else ():
        if place >= count:
            count = max(0, min(count, place - (log[place].span or 0)))
    return sealed(log[:count]), log[count:]


def sealed(entries: Sequence[Entry]) -> list[Block]:
    lines = [entry.as_line() for entry in entries]
    starts = range(0, len(lines), _BLOCK_ENTRIES)
    return [seal(lines[start : start + _BLOCK_ENTRIES], TIGHTLY) for start in starts]


def _too_long(log: tuple[Entry, ...]) -> int:
    """How many of the oldest have to go. Steps that came with a migration do not count."""
    if sum(map(len, map(attrgetter("json"), log))) <= UNDO_CHARACTERS:
        return 0
    sizes = [len(entry.json) if entry.record or entry.span or entry.when else 0 for entry in log]
    if sum(sizes) <= UNDO_CHARACTERS:
        return 0
    # Well below the limit, so that blocks do not come an entry at a time.
    count, excess = 0, sum(sizes) - UNDO_CHARACTERS * 3 // 4
    while excess > 0 and count < len(log) - _LEAST_STEPS:
        excess -= sizes[count]
        count += 1
    return count

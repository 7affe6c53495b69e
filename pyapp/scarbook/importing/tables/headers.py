"""Finding a table's header, and with it the delimiter and whether characters stand in rows or columns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from scarbook.importing.tables.cells import DELIMITERS, Row, rows, tidied, transposed
from scarbook.importing.tables.columns import OTHER_NAMES, ROSTER_WORDS, folded
from scarbook.rules import GAMES

# The header is looked for this far down.
_TOP_ROWS = 30
_TOP_CHARACTERS = 40_000
_WIDEST = 1000
_OTHER_NAMES = set(map(folded, OTHER_NAMES))


class Layout(NamedTuple):
    delimiter: str
    in_columns: bool
    header: Row | None
    # How many different columns it names, if one of them is the name.
    known: int

    @property
    def share(self) -> float:
        """How much of the header is known."""
        return min(1, self.known / len(self.header.cells)) if self.header else 0


def keys_of(row: Row, known: Mapping[str, str]) -> dict[int, str]:
    """The columns that a header names, by position."""
    words = {position: folded(cell) for position, cell in islice(row.cells.items(), _WIDEST)}
    keys = {position: known[word] for position, word in words.items() if word in known}
    if "name" not in keys.values():
        others = [position for position, word in words.items() if word in _OTHER_NAMES]
        # A table with its corner left empty has the names there.
        corner = [min(words) - 1] if len(keys) == len(words) and min(words, default=0) > 0 else []
        keys |= dict.fromkeys((others or corner)[:1], "name")
    return keys


def is_header(row: Row, known: Mapping[str, str]) -> bool:
    """It names the name and something more, and holds no value."""
    if len(row.cells) < 2 or any(cell[:1].isdigit() and cell[-1:].isdigit() for cell in row.cells.values()):
        return False
    keys = keys_of(row, known)
    return "name" in keys.values() and len(keys.keys() & row.cells.keys()) > 1


def find_layout(text: str, known: Mapping[str, str], in_columns: bool | None = None) -> Layout:
    """The delimiter and the direction that give a name column and the most other known ones."""
    candidates = []
    for delimiter in DELIMITERS:
        top = _top_rows(text[:_TOP_CHARACTERS], delimiter)
        for turned in (False, True) if in_columns is None else (in_columns,):
            grid = _first_columns(top) if turned else top
            header = _first_header(grid, known)
            keys = keys_of(header, known) if header else {}
            # Read downwards, the headers of tables one below the other would pass for one header.
            across = {row.number - 1 for row in top if turned and len(keys) > 1 and is_header(row, known)}
            others = {key for position, key in keys.items() if position not in across}
            count = len({"name", *others}) if "name" in keys.values() else 0
            # A list of names with a title is no table that lies on its side.
            if in_columns or not turned or (count > 1 and len(grid) > 1):
                candidates.append(Layout(delimiter, turned, header, count))
    # Characters can be called Cool or Life. That does not turn a table whose header is known as well.
    upright = max((one.share for one in candidates if one.known > 1 and not one.in_columns), default=0)
    fitting = (one for one in candidates if not (one.in_columns and 0 < one.share <= upright))
    return max(fitting, key=_rank)


def _rank(layout: Layout) -> tuple[int, bool, int, int]:
    """Of two headers that are as good, the upper one wins; of two doubtful ones, the wider."""
    header = layout.header or Row(0, {}, 0)
    return layout.known, not layout.in_columns, -header.number if layout.known > 1 else 0, len(header.cells)


def best_fit(text: str) -> int:
    """How many columns the header at the top of an untidied text names, in the game that it suits best."""
    top = tidied(text[: 2 * _TOP_CHARACTERS])
    return max(find_layout(top, ROSTER_WORDS[game]["known"]).known for game in GAMES)


@lru_cache(maxsize=2 * len(DELIMITERS))
def _top_rows(top: str, delimiter: str) -> Sequence[Row]:
    """Every game asks for them, and they may lie among thousands of blank lines."""
    return tuple(islice(rows(top, delimiter), _TOP_ROWS))


def _first_columns(top: Sequence[Row]) -> list[Row]:
    """A row can have thousands of cells, which need not all be turned."""
    cut = [row._replace(cells=dict(islice(row.cells.items(), _TOP_ROWS))) for row in top]
    return transposed(cut)[:_TOP_ROWS]


def _first_header(grid: Sequence[Row], known: Mapping[str, str]) -> Row | None:
    """Failing a sure one, the widest row that names the name, or else the first of the widest."""
    named = [row for row in grid if "name" in keys_of(row, known).values()]
    sure = next((row for row in named if is_header(row, known)), None)
    return sure or max(named or grid, key=lambda row: len(row.cells), default=None)

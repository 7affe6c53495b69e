"""What a mail or a chat message says below its table."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from scarbook.saves.tables.cells import Row
from scarbook.saves.tables.layout import side_words
from scarbook.saves.tables.spellings import folded, words_of

_MOST_LINES = 10
_MOST_LINES_IN_A_SIGNATURE = 2
_LONGEST_LINE = 200
_OPENS_A_CLOSING = (
    "thanks|thank you|many thanks|thx|cheers|(?:best |kind |warm )?regards|best wishes|all the best|sincerely"
    "|see (?:you|ya)|have fun|good luck|let me know|sent (?:from|with|via)|get outlook"
    "|danke|vielen dank|(?:(?:viele|liebe|beste|schöne) )?gr(?:u|ü|ue)(?:ß|ss)e?|mit freundlichen|tschüss"
    "|bis (?:dann|bald|später|morgen|gleich|zum|nächste|mittwoch|[a-z]+tag)|viel spa(?:ß|ss)"
    "|gesendet|von meinem"
    "|спасибо|с уважением|до (?:встречи|связи|свидания|завтра|скорого)|увидимся|всем пока|удачи|отправлено"
)
# These can also open a name.
_IS_A_CLOSING = "best|bye|yours|ciao|lg|vg|mfg|пока"
_CLOSING = re.compile(rf"(?:{_OPENS_A_CLOSING})\b|(?:{_IS_A_CLOSING})(?:[,!.]|$)", re.IGNORECASE)
_DEVICE = re.compile(r"sent from my|get outlook|von meinem|gesendet|отправлено", re.IGNORECASE)
# The full stop of "Jr." ends no sentence.
_SENTENCE_END = re.compile(r"(?:[!?…]|\w{4}\.|\.\.\.|[:;]-?\))$")


def greetings_below(rows: Sequence[Row], header: Row, keys: Mapping[int, str], *, is_list: bool) -> set[int]:
    """The numbers of a table's last rows that are sentences, a closing, or the signature below one.

    A list has no stats, so any of its rows could be a character: only a sure closing counts there.
    """
    set_off = {row.number for above, row in pairwise(rows) if row.number > above.number + 1}
    found: set[int] = set()
    below: set[int] = set()
    for row in reversed(rows[-_MOST_LINES:]):
        if _has_a_value(row):
            break
        if row.lone_cell or (row.is_spaced and not header.is_spaced):
            below.add(row.number)
        is_closing = _CLOSING.match(row.cells.get(0, "")) and (row.lone_cell or row.is_spaced)
        signature = below - found - {row.number}
        ends_a_list = row.number in set_off and len(signature) <= _MOST_LINES_IN_A_SIGNATURE
        if is_closing and (not is_list or ends_a_list or _is_surely_a_closing(row)):
            found |= {row.number, *below}
        elif _is_sentence(row, header, keys) and not (is_list and row.lone_cell):
            found.add(row.number)
        elif row.number not in below:
            break
    return found


def is_like_a_greeting(cell: str) -> bool:
    return bool(_CLOSING.match(cell) or _SENTENCE_END.search(cell[-_LONGEST_LINE:]))


def _is_surely_a_closing(row: Row) -> bool:
    """A bare "Ciao" or "Good Luck Chuck" could be a name."""
    cell = row.lone_cell
    return not cell or "," in cell or cell.endswith("!") or bool(_DEVICE.match(cell))


def _has_a_value(row: Row) -> bool:
    return len(row.cells) > 1 and any(
        folded(cell).isdigit() or folded(cell) in side_words() for cell in row.cells.values()
    )


def _is_sentence(row: Row, header: Row, keys: Mapping[int, str]) -> bool:
    first, *others = row.cells.values()
    if len(words_of(first)) < 2 or not _SENTENCE_END.search([first, *others][-1][-_LONGEST_LINE:]):
        return False
    if not others:
        # A spreadsheet would have written the empty cells after a name.
        return row.width < header.width
    # A comma has cut it up. A note or an unknown column may well hold a sentence, but no stat does.
    return keys.get(max(row.cells), "notes") not in {"name", "notes"} or 0 < header.width <= max(row.cells)

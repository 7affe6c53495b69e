"""Tables: a die and its rows. A result stays on the card unless the table or the row says otherwise."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.formulas.formula import Formula
from scarbook.gamefile.formulas.functions import D66
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.model import Wound
from scarbook.gamefile.parts import effects
from scarbook.gamefile.parts.wounds import NO_ROWS, WoundRow, Wounds
from scarbook.gamefile.run import Run, Step
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _

_RANGE = r"(-?[0-9]{1,4})(?: ?(?:[-–—]|\.\.) ?(-?[0-9]{1,4})|(\+))?"
_ENDING = "table.ending"
_PASTED_ROW = re.compile(rf"\s*({_RANGE})[\s.:)|]+(.*)", re.DOTALL)


def read_range(entry: Entry, after: int | None, *, is_d66: bool = False) -> tuple[int, int]:
    """Such as 3, "4-6" or "7+". Without one, the next number. ``after`` is where the row before it ends."""
    following = 1 if after is None else after + 1
    if is_d66:
        following = next((one for one in D66 if one >= following), following)
    match = re.fullmatch(_RANGE, str(entry.value).strip()) if isinstance(entry.value, int | str) else None
    if not match:
        if entry:
            entry.complain(_("Write a result as `3`, `4-6` or `7+`."))
        return following, following
    # Percentile dice show 100 as 00.
    low, high = (100 if digits == "00" else int(digits) for digits in (match[1], match[2] or match[1]))
    if high < low or (after is not None and not after < low <= following):
        entry.complain(
            _("The results have to follow one another without a gap. The next one is {n}.", n=following)
        )
    return low, limits.NUMBER if match[3] else high


def range_in_words(low: int, high: int) -> str:
    return f"{low}+" if high == limits.NUMBER else str(low) if low == high else f"{low}–{high}"


class TableRow(WoundRow):
    """Its key is its lowest result."""

    def __init__(self, entry: Entry, after: int | None, scope: Scope, *, is_kept: bool, is_d66: bool) -> None:
        if isinstance(entry.value, str):
            pasted = _PASTED_ROW.fullmatch(entry.value)
            entry = entry.holding({"roll": pasted[1], "text": pasted[5]} if pasted else {"text": entry.value})
        entry.allowing("roll", "text", "steps", "keep", "lasts", "heals", "fatal", "then", *effects.KEYS)
        self.low, self.high = read_range(entry["roll"], after, is_d66=is_d66)
        super().__init__(str(self.low), entry, entry["text"].needed().label(), scope, "serious")
        self.is_kept = entry["keep"].switch(default=is_kept)
        self.steps: Sequence[Step] = ()


class Table(Wounds):
    """Its value lists the results that a character has."""

    KEYS = ("dice", "rows", "keep")
    VERBS = ("roll_on", "treat")
    rows: Mapping[str, TableRow]

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(name, entry, names)
        self.wounds = True
        rows: list[TableRow] = []
        for one in entry["rows"].needed().each():
            rows.append(
                TableRow(
                    one,
                    rows[-1].high if rows else None,
                    self.scope,
                    is_kept=entry["keep"].switch(default=True),
                    is_d66="d66" in str(entry["dice"].value).lower(),
                )
            )
        if entry["rows"] and not rows:
            entry["rows"].complain(NO_ROWS)
        self.rows = {row.key: row for row in rows}

    @cached_property
    def dice(self) -> Formula:
        last = max(
            (row.low if row.high == limits.NUMBER else row.high for row in self.rows.values()), default=2
        )
        usual = self.entry["dice"] or self.entry["dice"].holding(f"1d{max(2, min(last, limits.SIDES))}")
        return self.scope.number(usual, dice=True)

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        def results(view: View) -> tuple[int, ...]:
            return tuple(int(one.row) for one in self.held(view))

        def untreated(view: View) -> tuple[int, ...]:
            return tuple(int(one.row) for one in self.held(view) if not one.treated)

        return {
            self.name: lambda: Formula(results, "numbers"),
            f"{self.name}_untreated": lambda: Formula(untreated, "numbers"),
        }

    def finish(self) -> None:
        super().finish()
        _read = self.dice

    def status_rests_on(self) -> list[Formula] | None:
        return [] if any(row.entry["status"] or row.entry["fatal"] for row in self.rows.values()) else None

    def give(self, run: Run, result: int, ending: tuple[int | None, str] | None = None) -> None:
        """A result beyond either end counts as that end. ``ending`` also holds for the tables it leads to."""
        ending = ending or run.given.get(_ENDING)
        rows = list(self.rows.values())
        row = next((one for one in rows if result <= one.high), rows[-1])
        if row.is_kept:
            self.add(run, row, ending=ending)
        else:
            run.tell(phrases.SAID(what=row.label))
        with run.within({"location": run.given.get("location", ""), _ENDING: ending}):
            run.play(row.steps)

    def ask_by_hand(self, run: Run) -> None:
        run.awaits_roll = True
        self.give(run, run.amount(self.dice, "roll", self.label))

    def can_treat(self, wound: Wound) -> bool:
        """Where some rows wait for treatment, the others take their own time."""
        waiting = [key for key, row in self.rows.items() if row.heals or row.fatal]
        return super().can_treat(wound) and wound.row in (waiting or self.rows)

    def stays(self, wound: Wound) -> bool:
        return wound.ends_at is None and not wound.until and not self.rows[wound.row].heals

    def lost(self, view: View) -> float:
        return 0.25 * any(not self.stays(one) for one in self.held(view))

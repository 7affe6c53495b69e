"""Pools, whose points run down, and counters, whose level goes up."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import ClassVar

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import ZERO, Formula, constant, made_of
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.parts import effects
from scarbook.gamefile.parts.bands import Banded
from scarbook.gamefile.parts.part import SET_BY_HAND, Harm, tone_of
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Joined, Points, Words, dotted
from scarbook.widgets import Tone, Widget, button, counter, repeatable, run, track

_ENDLESS = constant(limits.NUMBER)
_MOST_SLOTS = 30


class Gauge(Banded):
    """The sheet holds how far it is from its start, so raising a maximum from 14 to 17 turns 8 into 11."""

    KEYS: ClassVar[tuple[str, ...]] = (
        "max",
        "min",
        "start",
        "over",
        "shared",
        "wound",
        "show",
        "icon",
        "bands",
        "overflow",
        "recovers",
        *effects.KEYS,
    )
    VERBS = ("hurt", "heal", "set", "add", "take")
    # The way in which harm moves it.
    WORSE: ClassVar[int]

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(name, entry, names)
        # A pool that is asked for at creation.
        self.own_stat: Stat | None = None

    @cached_property
    def top(self) -> Formula:
        return self.once(
            self.scope.number(self.entry["max"], self.own_stat.value if self.own_stat else _ENDLESS)
        )

    @cached_property
    def bottom(self) -> Formula:
        return self.scope.number(self.entry["min"])

    @cached_property
    def start(self) -> Formula:
        return self.scope.number(self.entry["start"], self.bottom)

    @cached_property
    def level(self) -> Formula:
        def work_out(view: View) -> int:
            marks = self.holder(view).marks.get(self.key(view), 0)
            return self._clamped(view, self.start.whole(view) + self.WORSE * marks)

        return self.once(made_of(work_out, "number", self.top, self.bottom, self.start))

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        top = {f"{self.name}_max": lambda: made_of(self.top.whole, "number", self.top)}
        return {
            self.name: lambda: self.level,
            **(top if self.entry["max"] or self.own_stat else {}),
            **super().values(),
        }

    def end(self, view: View) -> int:
        """Where it can take no more."""
        return self._clamped(view, self.WORSE * limits.NUMBER)

    def hurt(self, run: Run, harm: Harm) -> int:
        return self.set(run, self.level(run.view) + self.WORSE * harm.amount)

    def heal(self, run: Run, harm: Harm) -> None:
        self.set(run, self.level(run.view) - self.WORSE * harm.amount)

    def clear(self, run: Run) -> None:
        self.set(run, self.start.whole(run.view))

    def set(self, run: Run, wanted: int) -> int:
        """Returns how far that would have gone past its end."""
        view = run.view
        old, new, band = self.level(view), self._clamped(view, wanted), self.band(view)
        excess = max(0, self.WORSE * (wanted - new))
        if new != old:
            run.put("marks", self.key(view), self.WORSE * (new - self.start.whole(view)), shared=self.shared)
            if not self.hidden:
                run.tell_change(
                    self.title(view), old, new, better=self.WORSE * new < self.WORSE * old, shared=self.shared
                )
            self.tell_band(run, band)
            self.moved(run, view, excess)
        return excess

    def ask_by_hand(self, run: Run) -> None:
        view = run.view
        if type(by := run.table.form.answers.get("by")) is int:
            self.set(run, self.level(view) + by)
            return
        low, high = self.bottom.whole(view), self._clamped(view, limits.NUMBER)
        value = run.table.form.number("value", self.title(view), min(low, high), high, self.level(view))
        run.table.form.count_as_chosen("value")
        run.table.form.check()
        self.set(run, value)

    def lost(self, view: View) -> float:
        if not self.holder(view).marks.get(self.key(view)):
            return 0
        start = self._clamped(view, self.start.whole(view))
        room = abs(self.end(view) - start) if self.WORSE > 0 else start - max(0, self.end(view))
        return float(max(0, self.WORSE * (self.level(view) - start)) / max(1, room))

    def can_recover(self, view: View) -> bool:
        return bool(self.holder(view).marks.get(self.key(view)))

    def maximum(self, view: View) -> int:
        """What it is drawn against."""
        raise NotImplementedError

    def has_room(self, view: View) -> bool:
        """Not for a character whose top is 0, and who thus does without this part."""
        return bool((self.own_stat.value if self.own_stat else self.top).whole(view) > 0)

    @property
    def is_a_tally(self) -> bool:
        """With no top to be drawn against, it is a number between two buttons."""
        has_top = self.entry["max"] or self.own_stat or self.wounds
        return not has_top and bool(self.WORSE > 0 or self.entry["start"])

    def points(self, view: View) -> Points:
        return Points(self.title(view), self.level(view), self.maximum(view))

    def on_the_board(self, view: View) -> Words:
        return (
            Joined([self.title(view), self.level(view)], " ")
            if self.show in ("board", "first", "if_any") and self.level(view)
            else ""
        )

    def widgets(self, view: View) -> list[Widget]:
        level = self.level(view)
        is_always_drawn = self.wounds or self.show in ("card", "board", "first")
        is_drawn = level or self.is_touched(view) or (is_always_drawn and self.has_room(view))
        if not (is_drawn or self.shared):
            return []
        title, maximum = self.title(view), self.maximum(view)
        if self.shared or self.is_a_tally:
            who = {} if self.shared else view.who | ({"place": self.place(view)} if self.over else {})
            less, more = (
                button(
                    dotted(title, sign),
                    repeatable(run(SET_BY_HAND, **who, part=self.name, by=new - level))
                    if new == self._clamped(view, new)
                    else None,
                    "minus" if new < level else "plus",
                    style="icon",
                )
                for sign, new in (("−1", level - 1), ("+1", level + 1))
            )
            return [counter(title, level, action=self.by_hand(view), less=less, more=more)]
        spoken = _("{what} {value} of {maximum}", what=title, value=level, maximum=maximum)
        tone = tone_of(self.lost(view)) if self.wounds else "accent"
        slots = level >= 0 and maximum <= _MOST_SLOTS
        return [track(title, level, maximum, tone, spoken=spoken, action=self.by_hand(view), slots=slots)]

    def _clamped(self, view: View, level: int) -> int:
        return max(self.bottom.whole(view), min(self.top.whole(view), level))


class Pool(Gauge):
    KEYS = (*Gauge.KEYS, "default", "columns", "at_zero")
    LIMIT = "at_zero"
    WORSE = -1

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        if not isinstance(entry.value, dict):
            entry = entry.holding({"max" if isinstance(entry.value, str) else "default": entry.value})
        super().__init__(name, entry, names)
        self.wounds = entry["wound"].switch(
            default=bool(entry["max"] or entry["default"]) and not entry["start"]
        )
        if entry["default"]:
            asked = {
                key: entry[key].value for key in ("default", "over", "columns", "label") if entry[key]
            } | {"min": 0}
            self.own_stat = Stat(name, entry.holding(asked), names)

    @cached_property
    def start(self) -> Formula:
        usual = self.own_stat.value if self.own_stat else self.top if self.entry["max"] else ZERO
        return self.once(self.scope.number(self.entry["start"], usual))

    def maximum(self, view: View) -> int:
        return max(self.level(view), self._clamped(view, self.start.whole(view)), 1)

    def is_at_limit(self, view: View) -> bool:
        return bool(self.level(view) <= 0)


class Counter(Gauge):
    KEYS = (*Gauge.KEYS, "at_max")
    LIMIT = "at_max"
    WORSE = 1

    def maximum(self, view: View) -> int:
        return max(1, self.top.whole(view) if self.entry["max"] else self.level(view))

    def points(self, view: View) -> Points:
        """What is left, as for a pool."""
        return Points(self.title(view), self.maximum(view) - self.level(view), self.maximum(view))

    def pips(self, view: View) -> list[tuple[Tone, bool]]:
        level, top = self.level(view), min(self.maximum(view), limits.BOXES)
        return [(tone_of((place + 1) / top), place < level) for place in range(top)]

    def is_at_limit(self, view: View) -> bool:
        return bool(self.level(view) >= self.top.whole(view))

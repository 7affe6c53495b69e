"""States: on or off, perhaps for a time, or for as long as a formula holds."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from scarbook.gamefile import phrases
from scarbook.gamefile.durations import Span
from scarbook.gamefile.formulas.formula import Formula, made_of
from scarbook.gamefile.formulas.functions import dice_in_words
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.model import Timer
from scarbook.gamefile.parts import effects
from scarbook.gamefile.parts.effects import Active, Effect, read_effect
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Joined, Text, span
from scarbook.widgets import Widget, button, run, tile
from scarbook.words import bracketed

END_STATE = "state.end"


class State(Part):
    """One that ``holds`` dice has them as its value, and nothing while it is off."""

    KEYS = ("when", "lasts", "then", "holds", "over", "wound", "by_hand", *effects.KEYS)
    VERBS = ("start",)

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(
            name, entry if isinstance(entry.value, dict) else entry.holding({"label": entry.value}), names
        )
        self.is_derived = bool(self.entry["when"])
        self.holds_dice = self.entry["holds"].one_of(("dice",)) is not None and not self.is_derived
        # Whether it can be started without more ado.
        self.is_plain = not (self.is_derived or self.holds_dice or self.over)
        self.is_by_hand = self.is_plain and not self.hidden and self.entry["by_hand"].switch(default=True)
        self.lasts: Span | str = ""
        # What happens when its time is up.
        self.then: Callable[[Run], None] | None = None

    @cached_property
    def value(self) -> Formula:
        if self.is_derived:
            when = self.scope.condition(self.entry["when"])
            return made_of(lambda view: bool(when(view)), "number", when)
        if self.holds_dice:
            return Formula(lambda view: view.sheet.dice.get(self.key(view), ""), "dice")
        return Formula(lambda view: self.key(view) in view.sheet.marks)

    @cached_property
    def effect(self) -> Effect:
        return read_effect(self.entry, self.scope)

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        return {self.name: lambda: self.value}

    def finish(self) -> None:
        _read = self.effect

    def status_rests_on(self) -> list[Formula] | None:
        return [self.value] if self.entry["status"] else None

    def start(self, run: Run, lasting: Span | str | None = None, dice: str = "") -> None:
        """One that is on already starts its time anew."""
        view = run.view
        ends_at, until = run.ending(
            self.lasts if lasting is None else lasting, f"roll_{self.name}", self.label
        )
        self.start_until(
            run, ends_at, until, dice, is_new=not self.value(view) or self.value(view) != (dice or True)
        )

    def start_unasked(self, run: Run) -> None:
        """Where there is nobody to roll for how long it lasts, it has no end."""
        if not run.without_dice(lambda: self.start(run)):
            self.start_until(run, None, is_new=True)

    def start_until(
        self,
        run: Run,
        ends_at: int | None,
        until: str = "",
        dice: str = "",
        *,
        is_new: bool,
        turn_of: int | None = None,
    ) -> None:
        key, given = self.key(run.view), {self.over: self.place(run.view)} if self.over else {}
        self._forget(run)
        run.put("dice" if self.holds_dice else "marks", key, dice if self.holds_dice else 1)
        run.put("until", key, until)
        if ends_at is not None:
            run.change(timers=(*run.sheet.timers, Timer("state", self.name, ends_at, {**given}, turn_of)))
        if (is_new or ends_at is not None) and not self.hidden:
            lasts = "" if ends_at is None or turn_of else phrases.LASTS(span=span(ends_at - run.table.now))
            is_good = self.effect.tone == "good"
            is_grave = self.effect.status != "up" and not is_good
            run.tell(phrases.SAID(what=bracketed(self.named(run.view), lasts)), grave=is_grave)
            run.note(self.title(run.view), better=is_good)

    def clear(self, run: Run) -> None:
        if self.value(run.view) and not self.is_derived:
            self._forget(run)
            if not self.hidden:
                run.tell(phrases.ENDED(what=self.title(run.view)))
                run.note_end(self.title(run.view))

    def timer(self, view: View) -> Timer | None:
        timers = (one for one in view.sheet.timers if one.kind == "state" and one.name == self.name)
        return next((one for one in timers if one.given.get(self.over, "") == self.place(view)), None)

    def named(self, view: View) -> Text:
        return Joined([self.title(view), dice_in_words(self.value(view)) if self.holds_dice else ""], " ")

    def is_touched(self, view: View) -> bool:
        return bool(self.value(view))

    def lost(self, view: View) -> float:
        return 0.25 * self.is_touched(view)

    def active(self, view: View) -> Iterator[Active]:
        if self.value(view):
            yield Active(self.key(view), "" if self.hidden else self.named(view), self.effect, view)

    def widgets(self, view: View) -> list[Widget]:
        if self.is_derived or self.effect.status == "dead" or not self.value(view):
            return []
        timer, place = self.timer(view), {"place": self.place(view)} if self.over else {}
        end = run(END_STATE, **view.who, state=self.name, **place)
        return [
            tile(
                self.named(view),
                self.effect.about(view),
                key=self.key(view),
                icon="tag",
                tone=self.effect.tone,
                badge=span(timer.due_at - view.party.now) if timer and timer.due_at is not None else None,
                buttons=[button(_("End: {what}", what=self.title(view)), end, "x", style="icon")],
            )
        ]

    def _forget(self, run: Run) -> None:
        key, timer = self.key(run.view), self.timer(run.view)
        for holder in ("marks", "dice", "until"):
            run.put(holder, key, None)
        run.change(timers=tuple(one for one in run.sheet.timers if one is not timer))

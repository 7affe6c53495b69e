"""Slots: named wounds in rows, from the lightest to the worst. A wound whose row is full moves up."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.formulas.formula import Formula, constant, made_of
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.model import Wound
from scarbook.gamefile.parts import effects
from scarbook.gamefile.parts.effects import Active
from scarbook.gamefile.parts.part import Harm, tone_of
from scarbook.gamefile.parts.wounds import NO_ROWS, WoundRow, Wounds
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Joined, Text
from scarbook.widgets import Tone
from scarbook.words import captioned

_MOST_ROWS = 12


class SlotRow(WoundRow):
    """Without a ``size`` it is one slot, whose value is a text and not a list."""

    def __init__(self, key: str, entry: Entry, scope: Scope, tone: Tone) -> None:
        entry.allowing("label", "size", "when", "worth", "track", "lasts", "heals", *effects.KEYS)
        super().__init__(key, entry, entry["label"].label(spoken(key)), scope, tone)
        self.worth, self.track = entry["worth"].whole(1, 1), entry["track"].word()

    @cached_property
    def size(self) -> Formula:
        size, when = (
            self.scope.number(self.entry["size"], constant(1)),
            self.scope.condition(self.entry["when"]),
        )
        return made_of(
            lambda view: max(0, min(limits.BOXES, size.whole(view))) if when(view) else 0,
            "number",
            size,
            when,
        )


class Slots(Wounds):
    KEYS = ("rows", "over", "wound", "at_full", "recovers")
    VERBS = ("hurt", "heal", "treat", "absorb")
    LIMIT = "at_full"
    rows: Mapping[str, SlotRow]

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(name, entry, names)
        self.wounds = entry["wound"].switch(default=True)
        rows = [(key, one) for key, one in entry["rows"].needed().items(_MOST_ROWS) if one.is_name(key)]
        if entry["rows"].value == {}:
            entry["rows"].complain(NO_ROWS)
        self.rows = {
            key: SlotRow(key, one, self.scope, tone_of(place / (len(rows) + 0.5)))
            for place, (key, one) in enumerate(rows, 1)
        }

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        def names_in(row: SlotRow) -> Formula:
            def names(view: View) -> tuple[str, ...]:
                return tuple(one.name or str(row.label) for one in self.held(view, row.key))

            return (
                Formula(names, "list")
                if row.entry["size"]
                else Formula(lambda view: ", ".join(names(view)), "text")
            )

        rows = {key: partial(names_in, row) for key, row in self.rows.items()}
        return {self.name: lambda: Formula(lambda view: len(self.held(view))), **rows}

    def finish(self) -> None:
        super().finish()
        _read = [row.size for row in self.rows.values()]

    def status_rests_on(self) -> list[Formula] | None:
        return [] if any(row.entry["status"] for row in self.rows.values()) else None

    def named(self, view: View, wound: Wound) -> Text:
        """A row's label alone, such as "Severe", would not say what of."""
        named = super().named(view, wound)
        return named if wound.name else captioned(self.label, named)

    def has_room(self, view: View, row: SlotRow) -> bool:
        return bool(len(self.held(view, row.key)) < row.size(view))

    def hurt(self, run: Run, harm: Harm) -> int:
        """The amount is the row's number."""
        above = list(self.rows.values())[harm.amount - 1 :]
        if row := next((one for one in above if self.has_room(run.view, one)), None):
            self.add(run, row, harm.name)
            return 0
        if self.at_limit:
            self.at_limit(run, harm.amount)
        return harm.amount

    def heal(self, run: Run, harm: Harm) -> None:
        """Every wound moves down by so many rows."""
        keys = list(self.rows)
        for wound in self.held(run.view):
            if (lower := keys.index(wound.row) - harm.amount) < 0:
                self.remove(run, wound)
            else:
                self.put(run, replace(wound, row=keys[lower]))
                run.tell(
                    phrases.SAID(
                        what=Joined([self.named(run.view, wound), self.rows[keys[lower]].label], " → ")
                    )
                )

    def ask_by_hand(self, run: Run) -> None:
        form = run.table.form
        row = form.choice("row", self.title(run.view), {key: one.label for key, one in self.rows.items()})
        name = form.text("name", _("What is it?"))
        form.check()
        self.add(run, self.rows[row], name)

    def lost(self, view: View) -> float:
        keys = list(self.rows)
        return max((keys.index(one.row) + 1 for one in self.held(view)), default=0) / max(1, len(keys))

    def active(self, view: View) -> Iterator[Active]:
        """A row hinders once, however many wounds it holds."""
        counted = set()
        for one in super().active(view):
            yield one._replace(times=0) if id(one.effect) in counted else one
            counted.add(id(one.effect))

    def pips(self, view: View) -> list[tuple[Tone, bool]]:
        held = {key: len(self.held(view, key)) for key in self.rows}
        return [
            (row.effect.tone, place < held[key])
            for key, row in self.rows.items()
            for place in range(max(held[key], row.size(view)))
        ]

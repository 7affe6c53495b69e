"""Stats: what is given for a new character, or worked out from other values."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from scarbook.gamefile import fields, phrases
from scarbook.gamefile.fields import Field
from scarbook.gamefile.formulas.formula import ZERO, Formula, made_of, whole
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import gathered, in_words, spread
from scarbook.gamefile.model import Sheet
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Argument, Form, Joined, Words
from scarbook.widgets import Widget, stat

_LOWEST = -99
_YES = _.phrase("yes", "yes")


class Stat(Part):
    KEYS = (*fields.KEYS, "formula", "over", "show", "columns")
    VERBS = ("set", "add", "take")

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        if not isinstance(entry.value, dict):
            entry = entry.holding({"formula" if isinstance(entry.value, str) else "default": entry.value})
        super().__init__(name, entry, names)
        self.field = Field(name, entry, self.scope, lowest=_LOWEST, usual=self.label)
        # Dice take no default, and a character has to be possible without any answer.
        self.field.is_optional |= self.field.style == "dice"
        self.is_derived = bool(entry["formula"])
        # Further headings under which a roster may have it.
        self.aliases = [one.words() for one in entry["columns"].each()]
        if self.field.style == "damage":
            entry["kind"].complain(_("Only an action can ask for damage."))

    @cached_property
    def value(self) -> Formula:
        if self.is_derived:
            formula = self.scope.formula(self.entry["formula"], ZERO)
            return made_of(lambda view: _settled(formula(view)), formula.kind, formula)._replace(
                options=formula.options
            )
        field = self.field
        return made_of(self._stored, field.kind, field.default or ZERO)._replace(
            options=field.options or None
        )

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        return {self.name: lambda: self.value}

    def finish(self) -> None:
        _read = self.field.when

    @cached_property
    def answer_names(self) -> Mapping[str, str]:
        """By place."""
        return {place: f"{self.name}_{place}" for place in self.places} or {"": self.name}

    def answer_name(self, view: View) -> str:
        return self.answer_names[self.place(view)]

    def ask(self, form: Form, view: View) -> Sheet:
        value = self.value(view)
        if not self.field.when(view):
            return view.sheet
        if self.field.style == "choice" and not (value or self.field.is_optional):
            value = next(iter(self.field.options))
        if self.field.style == "number":
            value = min(
                self.field.buttons, key=lambda one: abs(one - value), default=self.field.clamped(value)
            )
        return self._with(view, self.field.ask(form, view, self.answer_name(view), self.title(view), value))

    def set(self, run: Run, value: Any) -> None:
        old, field = self.value(run.view), self.field
        if field.kind == "number":
            value = bool(value) if field.style == "switch" else field.clamped(value)
        run.sheet = self._with(run.view, value)
        if (new := self.value(run.view)) != old and not self.hidden:
            run.tell_change(
                self.title(run.view),
                self.shown(old),
                self.shown(new),
                better=field.kind == "number" and new > old,
            )

    def clear(self, run: Run) -> None:
        if not self.is_derived:
            self.set(run, self.field.usual(run.view))

    def shown(self, value: Any) -> Argument:
        return (
            (_YES if value else phrases.NO)
            if isinstance(value, bool)
            else in_words(self.value, value)
            if value or value == 0
            else "–"
        )

    def widgets(self, view: View) -> list[Widget]:
        if not self.show:
            return []
        value = self.value(view)
        is_blank = not self.field.when(view) or (
            not value and (self.value.kind != "number" or value is False)
        )
        return [] if is_blank else [stat(self.title(view), self.shown(value))]

    def on_the_board(self, view: View) -> Words:
        if self.show not in ("board", "first") or not self.widgets(view):
            return ""
        return (
            self.title(view)
            if self.value(view) is True
            else Joined([self.title(view), self.shown(self.value(view))], " ")
        )

    def _stored(self, view: View) -> Any:
        field, key, sheet = self.field, self.key(view), view.sheet
        if field.kind in ("list", "amounts"):
            found = gathered(sheet.stats, key, field.kind, field.options)
            return (
                {word: field.clamped(one) for word, one in found.items()}
                if field.kind == "amounts"
                else found
            )
        value = (sheet.stats if field.kind == "number" else sheet.words).get(key)
        if value is None or (field.style == "choice" and value and value not in field.options):
            return field.usual(view)
        return bool(value) if field.style == "switch" else value

    def _with(self, view: View, value: Any) -> Sheet:
        key, sheet = self.key(view), view.sheet
        if self.field.kind in ("list", "amounts"):
            own = spread(key, value, self.field.options)
            # In their old order, or a link would tell that somebody has been edited.
            kept = {
                name: one
                for name, one in sheet.stats.items()
                if name in own or not name.startswith(f"{key}.")
            }
            return replace(sheet, stats=kept | own)
        if self.field.kind == "number":
            return replace(sheet, stats=sheet.stats | {key: int(value)})
        return replace(sheet, words=sheet.words | {key: value})


def _settled(value: Any) -> Any:
    """A value with a name is a whole number."""
    return whole(value) if isinstance(value, float) else value

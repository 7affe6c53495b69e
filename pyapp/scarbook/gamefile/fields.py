"""Something that is asked for: a stat of a new character, or an answer to an action."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import ALWAYS, EMPTY, Formula, Kind, constant, whole
from scarbook.gamefile.formulas.functions import read_dice
from scarbook.gamefile.formulas.rolling import ask_roll
from scarbook.gamefile.formulas.scope import Scope, in_words, local
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import (
    LANGUAGES,
    NAME_LIMIT,
    BadInputError,
    Form,
    Label,
    Text,
    Words,
    ask_damage,
    dotted,
    listed,
    read_whole,
)
from scarbook.play.forms.notation import ask_more_damage

Style: TypeAlias = Literal["number", "switch", "text", "choice", "list", "amounts", "dice", "roll", "damage"]
_KINDS: dict[Style, Kind] = {
    "number": "number",
    "switch": "number",
    "text": "text",
    "choice": "text",
    "list": "list",
    "amounts": "amounts",
    "dice": "dice",
    "damage": "number",
}
KEYS = ("label", "about", "kind", "default", "min", "max", "choices", "when", "folded", "optional", "buttons")
_MOST = 9999
_MOST_BUTTONS = 20


def read_options(entry: Entry) -> dict[str, Label]:
    """Names in a list, or a label for each name."""
    if isinstance(entry.value, dict):
        return {key: inner.label() for key, inner in entry.named()}
    words = ((one, one.word()) for one in entry.each())
    return {word: one.holding(None).label(spoken(word)) for one, word in words if one.is_name(word)}


class Field:
    """A bare value stands for its default. ``scope`` has the answers that are asked before it."""

    def __init__(
        self, name: str, entry: Entry, scope: Scope, *, lowest: int = 0, usual: Text | None = None
    ) -> None:
        self.name, self.scope = name, scope
        self.entry = entry = (
            entry if isinstance(entry.value, dict) else entry.holding({"default": entry.value})
        )
        self.label: Text = entry["label"].label_or(name if usual is None else usual)
        self.about = entry["about"].label() or None
        self.is_folded, self.is_optional = entry["folded"].switch(), entry["optional"].switch()
        self.explodes, self.is_rolled = entry["explodes"].switch(), entry["rolled"].switch(default=True)
        self.alias = entry["alias"].word()
        self.options = self._read_options()
        self.style = self._read_style()
        self.kind: Kind = _KINDS.get(self.style, "number")
        self.low = entry["min"].whole(lowest)
        self.high = entry["max"].whole(max(_MOST, self.low), low=self.low)
        self.buttons = self._read_buttons()

    @cached_property
    def default(self) -> Formula | None:
        entry = self.entry["default"]
        if not entry:
            return None
        if self.style == "choice":
            return self.scope.word(entry, self.options)
        if self.style == "text":
            return constant(entry.words(NAME_LIMIT), "text")
        if self.kind != "number":
            entry.complain(_("This kind of value starts empty, and takes no `default`."))
        elif type(entry.value) is int:
            entry.whole(0, self.low, self.high)
        return self.scope.number(entry) if self.kind == "number" else None

    @cached_property
    def when(self) -> Formula:
        return self.scope.condition(self.entry["when"], ALWAYS)

    @cached_property
    def dice(self) -> Formula:
        return self.scope.number(self.entry["dice"], dice=True)

    @property
    def answer(self) -> Formula:
        return local(self.name, self.kind, self.options or None)

    @property
    def needs_an_answer(self) -> bool:
        return (
            self.default is None
            and not self.is_optional
            and self.style not in ("switch", "list", "amounts", "text")
        )

    def clamped(self, number: int) -> int:
        return max(self.low, min(self.high, number))

    def usual(self, view: View) -> Any:
        if self.default is None:
            return False if self.style == "switch" else EMPTY[self.kind]
        value = self.default(view)
        if self.style == "switch":
            return bool(value)
        if self.kind == "number":
            return self.clamped(whole(value))
        return value if self.style != "choice" or value in self.options else ""

    def ask(self, form: Form, view: View, name: str, label: Text, value: Any) -> Any:
        """``value`` is what the field starts with, or ``None`` if it has to be answered."""
        if self.alias and self.alias in form.answers and name not in form.answers:
            form.answers = {**form.answers, name: form.answers[self.alias]}
        match self.style:
            case "damage" if not self.is_rolled:
                return min(self.high, form.dealt(form.number(name, label, 0, self.high, value, self.about)))
            case "roll":
                return ask_roll(form, name, label, self.dice, view, self.about).total
            case "damage" if "formula" not in form.fields:
                return min(self.high, ask_damage(form, label, self.high, name, explodes=self.explodes).total)
            case "damage":
                return min(self.high, ask_more_damage(form, label, self.high, name))
            case "switch":
                return form.toggle(name, label, default=bool(value), hint=self.about)
            case "text":
                return form.text(name, label, value or "", hint=self.about)
            case "dice":
                if type(number := form.answers.get(name)) is int:
                    form.answers = {**form.answers, name: str(number)}
                typed = form.checked_text(name, label, value or "", read_dice, example=_("2d6"))
                if not (typed or self.is_optional or name in form.problems):
                    form.missing[name] = _("Enter dice or a number.")
                return typed
            case "choice":
                options: dict[str, Words] = {
                    **({"none": _("None")} if self._may_be_none else {}),
                    **self.options,
                }
                picked = form.choice(
                    name, label, options, value or ("none" if self.is_optional else None), self.about
                )
                return picked if picked in self.options else ""
            case "list":
                self._read_spelled(form, name)
                return form.several(name, label, self.options, value or (), required=False)
            case "amounts":
                return self._ask_amounts(form, name, label, value or {})
        if self.buttons:
            return form.choice(
                name, label, self.buttons, value if value in self.buttons else None, self.about
            )
        if self.is_optional:
            return form.optional_number(name, label, self.low, self.high, value or None, self.about) or 0
        return form.number(name, label, self.low, self.high, value, self.about)

    @property
    def _may_be_none(self) -> bool:
        return self.is_optional and "none" not in self.options

    def _read_spelled(self, form: Form, name: str) -> None:
        """A roster's cell lists them in words."""
        if isinstance(typed := form.answers.get(name), str):
            try:
                form.answers = {**form.answers, name: [self._option(one) for one in self._picks(typed)]}
            except BadInputError as error:
                form.problems[name] = error.reason
                form.answers = {**form.answers, name: []}

    def _picks(self, typed: str) -> list[str]:
        """Names need nothing but spaces between them."""
        words = typed.casefold().split()
        return words if all(word in self.options for word in words) else _items(typed)

    def _ask_amounts(self, form: Form, name: str, label: Words, value: Mapping[str, int]) -> dict[str, int]:
        if isinstance(given := form.answers.get(name), Mapping):
            form.answers = {**form.answers, name: written_amounts(given)}
        example = in_words(self.answer, dict.fromkeys(list(self.options)[:2], 5))
        typed = form.checked_text(
            name,
            label,
            written_amounts(value),
            self._amounts,
            limit=limits.LABEL_LENGTH,
            example=dotted(example),
        )
        form.fields[name]["value"] = dotted(in_words(self.answer, dict(value)))
        return self._amounts(typed)

    def _amounts(self, typed: str) -> dict[str, int]:
        pairs = (re.findall(r"(.*?)[\s:=]*(-?[0-9]*)$", item)[0] for item in _items(typed))
        amounts = {self._option(word): read_whole(number, self.low, self.high) for word, number in pairs}
        return {word: amounts[word] for word in self.options if amounts.get(word)}

    def _option(self, typed: str) -> str:
        for key, label in self.options.items():
            if typed.casefold() in (key.casefold(), *(label.render(one).casefold() for one in LANGUAGES)):
                return key
        problem = _(
            "“{word}” is not one of these: {options}", word=typed[:40], options=listed(self.options.values())
        )
        raise BadInputError(problem)

    def _read_options(self) -> dict[str, Label]:
        entry, lists = self.entry["choices"], self.scope.names.lists
        if isinstance(entry.value, str):
            return lists.get(entry.one_of(lists) or "", {})
        return read_options(entry) if entry else lists.get(self.name, {})

    def _read_buttons(self) -> dict[int, Words]:
        """A number that is picked: any from ``min`` to ``max``, or those that have a label."""
        entry, buttons = self.entry["buttons"], dict[int, Words]()
        if isinstance(entry.value, dict):
            buttons = {
                inner.holding(int(key) if re.fullmatch("-?[0-9]{1,7}", key) else key).whole(
                    self.low, self.low, self.high
                ): inner.label()
                for key, inner in entry.items(_MOST_BUTTONS)
            }
        elif entry.switch():
            buttons = {number: str(number) for number in range(self.low, self.high + 1)[: _MOST_BUTTONS + 1]}
        if buttons and (self.style != "number" or self.is_optional or len(buttons) > _MOST_BUTTONS):
            entry.complain(
                _("`buttons` is for a number that is not optional, with up to {n} values.", n=_MOST_BUTTONS)
            )
        return buttons

    def _read_style(self) -> Style:
        entry, default = self.entry, self.entry["default"].value
        usual: Style = "switch" if isinstance(default, bool) else "choice" if self.options else "number"
        style = entry["kind"].one_of(_KINDS) or ("roll" if entry["dice"] else usual)
        if not self.options and (entry["choices"] or style in ("choice", "list", "amounts")):
            entry["choices"].complain(_("This needs at least one of `choices`."))
            return "text"
        return style


def written_amounts(amounts: Mapping[Any, Any]) -> str:
    return ", ".join(f"{word} {amount}" for word, amount in amounts.items())


def _items(typed: str) -> list[str]:
    return [item for one in re.split("[,;]", typed) if (item := one.strip())]

"""The names that can be used at one place in the file, and reading the entries that hold formulas."""

from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from typing import Any, NamedTuple

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import (
    ALWAYS,
    EMPTY,
    TYPES,
    UNKNOWN,
    ZERO,
    Formula,
    Kind,
    constant,
    made_of,
    size_of_a_name,
)
from scarbook.gamefile.formulas.functions import dice_in_words
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.parser import number_written, read_formula, tokens_of
from scarbook.gamefile.text.entries import PLACEHOLDER, Entry
from scarbook.gamefile.text.problems import MistakeError, with_nearest
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import LANGUAGES, Argument, Joined, Label, Text, listed, render

NOT_THE_PARTYS = _("`{name}` belongs to a character, and this is for the whole party.")
NEEDS_A_PLACE = _("`{name}` is kept for each `{list}`. Ask for that as a field, or use `for`.")
_LETTERS_IN_A_PIECE = 10


def local(name: str, kind: Kind = "number", options: Mapping[str, Text] | None = None) -> Formula:
    """A value that an action has been given, or has worked out.

    One of another kind counts as empty. It may come from another event, or from the rules before a change.
    """
    empty, wanted = EMPTY[kind], TYPES[kind]

    def single(view: View) -> Any:
        value = view.given.get(name, empty)
        return value if isinstance(value, wanted) else empty

    def numbers(view: View) -> tuple[float, ...]:
        return tuple(one for one in single(view) if isinstance(one, int | float))

    def several(view: View) -> Any:
        return single(view) if name in view.given else gathered(view.given, name, kind, options or {})

    work_out = numbers if kind == "numbers" else several if kind in ("list", "amounts") else single
    return Formula(work_out, kind, options, size=size_of_a_name(kind))


def spread(name: str, value: Any, options: Iterable[str]) -> dict[str, int]:
    """A list or amounts as they are saved: a number under ``name.word`` for each word."""
    return {
        f"{name}.{word}": value[word] if isinstance(value, dict) else 1 for word in options if word in value
    }


def gathered(saved: Mapping[str, Any], name: str, kind: Kind, options: Iterable[str]) -> Any:
    """The opposite of ``spread``."""
    amounts = {
        word: amount for word in options if type(amount := saved.get(f"{name}.{word}")) is int and amount
    }
    return amounts if kind == "amounts" else tuple(amounts)


class Template(NamedTuple):
    """Words with the names of values in braces."""

    label: Label
    values: Mapping[str, Formula] = {}

    def __call__(self, view: View) -> Label:
        if not self.values:
            return self.label
        shown = {name: in_words(formula, formula(view)) for name, formula in self.values.items()}
        filled = {language: self._filled(shown, language) for language in LANGUAGES}
        view.work.done += sum(map(len, filled.values())) // _LETTERS_IN_A_PIECE
        return Label(
            {language: shortened(words, 2 * limits.LABEL_LENGTH) for language, words in filled.items()}
        )

    def _filled(self, shown: Mapping[str, Argument], language: str) -> str:
        words = {name: shortened(render(one, language), limits.LABEL_LENGTH) for name, one in shown.items()}
        return PLACEHOLDER.sub(lambda name: words[name[1]], self.label.render(language))


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1]}…"


def in_words(formula: Formula, value: Any) -> Argument:
    labels = formula.options or {}
    if isinstance(value, dict):
        return listed(Joined([labels.get(word, word), amount], " ") for word, amount in value.items())
    if isinstance(value, tuple):
        return listed(in_words(formula, one) for one in value)
    if formula.kind == "dice":
        return dice_in_words(value)
    shown: Argument = labels.get(value, value) if isinstance(value, str) else value + 0
    return shown


class Scope:
    """A scope ``for_party`` has no character. One ``over`` a list has a place in it."""

    def __init__(self, names: Names, *, for_party: bool = False, over: str = "") -> None:
        self.names, self.for_party = names, for_party
        self.locals: dict[str, Formula] = {}
        # The locals that a formula has named, here or in a copy.
        self.used: set[str] = set()
        self._repeats = len(names.lists[over]) if over else 1
        if over:
            self.bind(over)

    def bind(self, over: str) -> None:
        self.locals[over] = local(over, "text", self.names.lists[over])

    def copy(self) -> "Scope":
        twin = Scope(self.names, for_party=self.for_party)
        twin.locals, twin.used, twin._repeats = dict(self.locals), self.used, self._repeats
        return twin

    def look_up(self, name: str) -> Formula:
        if name in self.locals:
            self.used.add(name)
            return self.locals[name]
        if name not in self.names:
            unknown = _("`{name}` is not a value here.", name=name[:60])
            raise MistakeError(with_nearest(unknown, name, [*self.locals, *self.names]))
        declared = self.names.declaration(name)
        if self.for_party and not declared.shared:
            raise MistakeError(NOT_THE_PARTYS(name=name))
        if self.is_at(declared.over):
            return self.names.look_up(name, [declared.over])
        formula = self.names.look_up(name)
        if self.names.holds_lists(name):
            # Lists of lists would grow with the power of their depth.
            raise MistakeError(NEEDS_A_PLACE(name=name, list=declared.over))
        return formula

    def is_at(self, over: str) -> bool:
        """Whether one word of that list is in hand."""
        return over in self.locals and self.locals[over].kind == "text"

    def formula(self, entry: Entry, default: Formula, *kinds: Kind, dice: bool = False) -> Formula:
        """Of one of the ``kinds``, or of any if there are none."""
        if not entry:
            return default
        try:
            formula = self._read(entry)
            if formula.depth > limits.FORMULA_DEPTH:
                raise MistakeError(_("This formula rests on too long a chain of others."))
            if formula.has_dice and not dice:
                raise MistakeError(_("No dice can be rolled here. Roll them in a step of their own first."))
            return (
                formula.of_kind("number") if formula.has_dice else formula.of_kind(*kinds or [formula.kind])
            )
        except MistakeError as error:
            entry.complain(error.words)
            return UNKNOWN

    def number(self, entry: Entry, default: Formula = ZERO, *, dice: bool = False) -> Formula:
        return self.formula(entry, default, "number", dice=dice)

    def condition(self, entry: Entry, default: Formula = ALWAYS) -> Formula:
        return self.formula(entry, default)

    def word(self, entry: Entry, options: Mapping[str, Text]) -> Formula:
        """One of the options as it stands, or a formula that gives one."""
        if entry.word() in options or not entry:
            return constant(entry.word(), "text")
        if entry.word().isidentifier() and entry.word() not in (*self.locals, *self.names):
            entry.one_of(options)
            return UNKNOWN
        formula = self.formula(entry, UNKNOWN, "text")
        self.checked(entry, lambda: Formula(len, "text", options).check_option(formula))
        return formula

    def template(self, entry: Entry, default: str = "") -> Template:
        label = entry.label(default)
        names = {name for words in label.spellings.values() for name in PLACEHOLDER.findall(words)}
        return Template(label, {name: self.formula(entry.holding(name), UNKNOWN) for name in sorted(names)})

    def count(self, pieces: int) -> None:
        """Towards what drawing one character may cost. Raises ``MistakeError``."""
        self.names.count_pieces(pieces * self._repeats)

    def checked(self, entry: Entry, check: Callable[[], object]) -> None:
        try:
            check()
        except MistakeError as error:
            entry.complain(error.words)

    def _read_cases(self, entry: Entry) -> Formula:
        """A number for each word of a choice that is in hand, such as ``{ head = 4, else = 6 }``."""
        words = [word for word, _case in entry.items() if word != "else"]
        choices = {name: one for name, one in self.locals.items() if one.options and one.kind == "text"}
        name = max(choices, key=lambda one: len({*words} & {*(choices[one].options or ())}), default="")
        if not (name and words):
            raise MistakeError(_("`{key}` has to be a number, or a formula in quotes.", key=entry.key))
        choice = self.look_up(name)
        entry.allowing("else", *(choice.options or ()))
        cases = {word: self.number(case, dice=True) for word, case in entry.items()}
        other = cases.get("else", ZERO)
        return made_of(lambda view: cases.get(choice(view), other)(view), "number", *cases.values())

    def _read(self, entry: Entry) -> Formula:
        if isinstance(entry.value, dict):
            return self._read_cases(entry)
        if isinstance(entry.value, str):
            formula = read_formula(entry.value, self.look_up)
            self.count(max(formula.size, len(tokens_of(entry.value))))
            return formula
        if isinstance(entry.value, int) or (isinstance(entry.value, float) and isfinite(entry.value)):
            return number_written(entry.value)
        raise MistakeError(_("`{key}` has to be a number, or a formula in quotes.", key=entry.key))

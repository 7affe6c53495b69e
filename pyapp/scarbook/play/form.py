"""A command's form. Asking a question both declares its field and returns the checked answer.

A command is therefore written once, and running it yields its sheet, its preview and its result.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from scarbook.play.dice import D100, Dice, Pool, Roll
from scarbook.play.typed import (
    BadInputError,
    decimal_wanted,
    read_decimal,
    read_text,
    read_whole,
    whole_number_wanted,
)
from scarbook.widgets import Action, Command, Tone, Widget, columns, section
from scarbook.widgets.base import widget
from scarbook.words import Text, Words, _, dotted

T = TypeVar("T")
Key = TypeVar("Key", bound=str | int)

NAME_LIMIT = 60
NOTES_LIMIT = 2000
ROLL = "roll"
"""The answer that leaves a roll to the app."""

_APPLY = _("Apply")
_NOT_OFFERED = _("That is not one of the choices here.")


class Option(NamedTuple):
    """A choice with more to it than a label."""

    label: Words
    detail: Words | None = None
    tone: Tone | None = None


class UnansweredError(Exception):
    """Stops a command at the first point where it needs an answer that is missing or bad."""


class RefusedError(Exception):
    """The command cannot apply to the party as it is."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Form:
    """A question with a missing or bad answer returns a stand-in, so that later fields still appear.

    ``check`` stops the command before a stand-in can do harm.
    """

    def __init__(self, answers: Command, dice: Dice | None = None) -> None:
        self.answers = answers
        self.title: Words = ""
        self.submit: Text | None = _APPLY
        self.danger = False
        # What a sheet that only answers a question shows in the place of a preview.
        self.verdict: list[Widget] = []
        # A second way to submit, beside the sheet's own button.
        self.also: Widget | None = None
        self.widgets: list[Widget] = []
        self.fields: dict[str, Widget] = {}
        self.missing: dict[str, Text] = {}
        self.problems: dict[str, Text] = {}
        self.warnings: list[Text] = []
        self.rolled: dict[str, list[int]] = {}
        # What the shell does once the command has applied, such as opening the next sheet.
        self.then: Action | None = None
        self.dice = dice

    def heading(self, title: Words, submit: Text | None = _APPLY, *, danger: bool = False) -> None:
        """Name the sheet and its button. A sheet with no button is a menu."""
        self.title, self.submit, self.danger = title, submit, danger

    def show(self, *widgets: Widget) -> None:
        self.widgets.extend(widgets)

    def warn(self, warning: Text) -> None:
        """Advise against the command in its preview, without refusing it."""
        self.warnings.append(warning)

    def reject(self, name: str, reason: Text) -> None:
        if name not in self.missing:
            self.problems.setdefault(name, reason)

    def focus(self, name: str) -> None:
        """Start with the keyboard on this field, if it is empty."""
        self.fields[name]["focus"] = True

    def hint(self, name: str, hint: Words) -> None:
        """Put a line under a field that depends on the field's own answer."""
        self.fields[name]["hint"] = hint

    def peek(self, name: str, options: Iterable[Key], default: Key) -> Key:
        """The answer to a choice that is asked further down, where it shapes the fields above it."""
        return next((key for key in options if key == self.answers.get(name)), default)

    def resets(self, name: str, *others: str) -> None:
        """Changing one field makes the sheet forget what was entered in others, whose defaults follow it."""
        self.fields[name]["resets"] = others

    def is_ruled_out(self, name: str) -> bool:
        """Whether the answer is a choice that is not on offer, as happens when an earlier answer changes."""
        return self.problems.get(name) is _NOT_OFFERED

    @property
    def complete(self) -> bool:
        return not self.missing and not self.problems

    def check(self) -> None:
        if not self.complete:
            raise UnansweredError

    @contextmanager
    def folded(self, title: Words) -> Iterator[None]:
        """Put the fields asked inside away under a heading, unless one of them has a problem."""
        start, known = len(self.widgets), len(self.problems) + len(self.missing)
        try:
            yield
        finally:
            opened = len(self.problems) + len(self.missing) > known
            self.widgets[start:] = [section(title, self.widgets[start:], folded=True, opened=opened)]

    @contextmanager
    def side_by_side(self) -> Iterator[None]:
        start = len(self.widgets)
        try:
            yield
        finally:
            self.widgets[start:] = [columns(self.widgets[start:])]

    def text(
        self,
        name: str,
        label: Words,
        default: str = "",
        *,
        required: bool = False,
        limit: int = NAME_LIMIT,
        lines: bool = False,
        hint: Words | None = None,
        example: Words | None = None,
    ) -> str:
        self._field(
            "input", name, label, value=default, lines=lines, hint=hint, required=required, example=example
        )
        answer = self.read(name, default, partial(read_text, limit=limit, lines=lines))
        if required and not answer and name not in self.problems:
            self.missing[name] = _("This cannot be empty.")
        return answer or ""

    def checked_text(
        self,
        name: str,
        label: Words,
        default: str,
        check: Callable[[str], object],
        *,
        limit: int = NAME_LIMIT,
        example: Words | None = None,
    ) -> str:
        """A text that ``check`` accepts without raising ``BadInputError``. The stand-in is the default."""
        typed = self.text(name, label, default, limit=limit, example=example)
        try:
            check(typed)
        except BadInputError as error:
            self.reject(name, error.reason)
        return default if name in self.problems else typed

    def notes(self, name: str, label: Words, default: str = "") -> str:
        return self.text(name, label, default, limit=NOTES_LIMIT, lines=True)

    def optional_number(
        self,
        name: str,
        label: Words,
        low: int,
        high: int,
        default: int | None = None,
        hint: Words | None = None,
    ) -> int | None:
        shown = "" if default is None else str(default)
        self._field("input", name, label, value=shown, keys="numeric", signed=low < 0, hint=hint)
        return self.read(name, default, partial(read_whole, low=low, high=high))

    def number(
        self,
        name: str,
        label: Words,
        low: int,
        high: int,
        default: int | None = None,
        hint: Words | None = None,
    ) -> int:
        answer = self.optional_number(name, label, low, high, default, hint)
        self.fields[name]["required"] = True
        return self._needed(name, answer, whole_number_wanted(low, high), low if default is None else default)

    def decimal(
        self,
        name: str,
        label: Words,
        low: float,
        high: float,
        step: float,
        default: float,
        hint: Words | None = None,
    ) -> float:
        shown = dotted(default)
        self._field(
            "input", name, label, value=shown, keys="decimal", signed=low < 0, hint=hint, required=True
        )
        answer = self.read(name, default, partial(read_decimal, low=low, high=high, step=step))
        return self._needed(name, answer, decimal_wanted(low, high, step), default)

    def file(self, name: str, label: Words, most_bytes: int, hint: Words) -> dict[str, object] | None:
        """A picked file's ``name`` and, unless it is too large, its ``base64``."""
        self._field("file", name, label, limit=most_bytes, hint=hint)
        picked = self.answers.get(name)
        return picked if isinstance(picked, dict) else None

    def paste(self, name: str, label: Words) -> str:
        """Text as it is, tabs and all."""
        self._field("input", name, label, value="", lines=True)
        return str(self.answers.get(name) or "")

    def toggle(self, name: str, label: Words, *, default: bool = False, hint: Words | None = None) -> bool:
        self._field("toggle", name, label, value=default, hint=hint)
        return bool(self.read(name, default, _read_switch))

    def choice(
        self,
        name: str,
        label: Words,
        options: Mapping[Key, Words | Option],
        default: Key | None = None,
        hint: Words | None = None,
    ) -> Key:
        self._field("choice", name, label, value=default, options=_options(options), hint=hint)
        answer = self.read(name, default, partial(_read_option, options=options))
        stand_in = next(iter(options)) if default is None else default
        return self._needed(name, answer, _("Pick one."), stand_in)

    def several(
        self,
        name: str,
        label: Words,
        options: Mapping[Key, Words | Option],
        default: Sequence[Key] = (),
        *,
        required: bool = True,
    ) -> tuple[Key, ...]:
        """Any number of the options, returned in the order in which they are offered."""

        def read(typed: object) -> list[Key]:
            if not isinstance(typed, list | tuple):
                raise BadInputError(_("Pick at least one."))
            return [_read_option(one, options) for one in typed]

        self._field("choice", name, label, value=list(default), options=_options(options), several=True)
        picked = self.read(name, list(default), read) or []
        if required and not picked and name not in self.problems:
            self.missing[name] = _("Pick at least one.")
        return tuple(key for key in options if key in picked)

    def roll(
        self, name: str, label: Words, pool: Pool, hint: Words | None = None, *, avoid: Container[int] = ()
    ) -> Roll:
        """A total from real dice, a list of faces, or ``ROLL``, which a preview leaves unanswered.

        The app's dice are thrown again while their sum is in ``avoid``, which has to leave some sum over.
        """

        def read(typed: object) -> Roll | None:
            if typed == ROLL:
                if self.dice is None:
                    return None
                while sum(faces := pool.throw(self.dice)) in avoid:
                    continue
                typed = self.rolled[name] = faces
            if isinstance(typed, list | tuple) and len(typed) == pool.size:
                faces = [read_whole(face, 1, pool.sides) for face in typed]
                return Roll(sum(faces) + pool.bonus, tuple(faces))
            if typed == "00" and pool == D100:
                return Roll(100)
            return Roll(read_whole(typed, pool.least, pool.most))

        self._field("roll", name, dotted(label, pool.notation), value="", pool=pool, hint=hint)
        answer = self.read(name, None, read)
        return self._needed(name, answer, _("Enter the roll, or let the app roll."), Roll(pool.least))

    def read(self, name: str, default: T | None, parse: Callable[[object], T | None]) -> T | None:
        """The answer as ``parse`` reads it: ``default`` if there is none, ``None`` if blank or bad."""
        if name not in self.answers:
            return default
        typed = self.answers[name]
        if typed is None or (isinstance(typed, str) and not typed.strip()):
            return None
        try:
            return parse(typed)
        except BadInputError as error:
            self.problems[name] = error.reason
            return None

    def _needed(self, name: str, answer: T | None, request: Text, stand_in: T) -> T:
        if answer is not None:
            return answer
        if name not in self.problems:
            self.missing[name] = request
        return stand_in

    def _field(self, kind: str, name: str, label: Words, **properties: object) -> None:
        self.fields[name] = widget(kind, name=name, label=label, **properties)
        self.widgets.append(self.fields[name])


def _options(options: Mapping[Key, Words | Option]) -> list[Widget]:
    return [
        widget("option", value=key, **(shown if isinstance(shown, Option) else Option(shown))._asdict())
        for key, shown in options.items()
    ]


def _read_option(typed: object, options: Mapping[Key, object]) -> Key:
    for key in options:
        if key == typed and type(key) is type(typed):
            return key
    raise BadInputError(_NOT_OFFERED)


def _read_switch(typed: object) -> bool:
    if not isinstance(typed, bool):
        raise BadInputError(_("This is either on or off."))
    return typed

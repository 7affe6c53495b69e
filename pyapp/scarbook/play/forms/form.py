"""A command's form. Asking a question both declares its field and returns the checked answer.

A command is therefore written once, and running it yields its dialog, its preview and its result.
"""

from collections import deque
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from scarbook.play.dice import Dice, Pool, Roll
from scarbook.play.dice.formula import AnyDice
from scarbook.play.dice.tray import Tray, fits, roll_key, throw_avoiding
from scarbook.play.forms.answers import (
    PICK_SOME,
    FormAnswers,
    Key,
    read_option,
    read_options,
    read_roll,
    read_switch,
)
from scarbook.play.forms.portion import Portion
from scarbook.play.forms.record import Recording
from scarbook.play.forms.typed import (
    BadInputError,
    decimal_wanted,
    read_decimal,
    read_text,
    read_whole,
    whole_number_wanted,
)
from scarbook.widgets import Command, Tone, Widget
from scarbook.widgets.base import widget
from scarbook.words import Text, Words, _, bracketed, dotted

NAME_LIMIT = 60
NOTES_LIMIT = 2000
ROLL = "roll"
"""The answer that leaves a roll to the app."""
ROLL_THE_REST = "roll_the_rest"
"""The answer that leaves every unanswered roll to the app."""


class Option(NamedTuple):
    """A choice with more to it than a label."""

    label: Words
    detail: Words | None = None
    tone: Tone | None = None
    picture: Widget | None = None
    accent: str | None = None


class UnansweredError(Exception):
    """Stops a command at the first point where it needs an answer that is missing or bad."""


class RefusedError(Exception):
    """Raise this where the command cannot apply to the party as it is. ``reason`` is shown."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Form(FormAnswers):
    """Each question takes the answer's ``name`` and the field's ``label``; a default stands for no answer.

    A question with a missing or bad answer returns a stand-in, so that later fields still appear.
    ``check`` stops the command before a stand-in can do harm.

    >>> form = Form({"damage": "7", "where": "tail"})
    >>> form.number("damage", "Damage", 0, 99), form.choice("where", "Where", {"arm": "Arm", "leg": "Leg"})
    (7, 'arm')
    >>> form.complete, list(form.problems)
    (False, ['where'])
    """

    def __init__(
        self, answers: Command, dice: Dice | None = None, recording: Recording | None = None
    ) -> None:
        super().__init__(answers)
        self.recording = recording or Recording()
        # Whose part of a larger command this form is, if it is one.
        self.owner = ""
        # Faces that fell when this was first played, by field. They come before any new throw.
        self.earlier_faces: Mapping[str, deque[int]] = {}
        # Whether a hit's fields are wanted for an attack that is being saved, and so for any target.
        self.describes_attack = False
        self.portion = Portion()
        # Whether a roll without an answer is left to the app.
        self.rolls_the_rest = answers.get(ROLL_THE_REST) is True
        self.dice = dice

    def part(self, who: int, answers: Command) -> "Form":
        """A form for one character's part in this command."""
        form = Form(answers, self.dice, self.recording)
        form.owner, form.rolls_the_rest = str(who), self.rolls_the_rest
        return form

    def dealt(self, damage: int) -> int:
        """What lands of a hit's damage, after a save for half or a critical hit. ``ask_damage`` calls it."""
        return self.portion.of(damage)

    def check(self) -> None:
        """Stop the command here unless the form is complete. A table's changes and facts call this."""
        if not self.complete:
            raise UnansweredError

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
        """Printable text of at most ``limit`` characters, trimmed. Only ``lines`` keeps line breaks."""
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
        """A longer text of several lines, which may be empty."""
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
        """Like ``number``, but a field left blank is ``None``."""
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
        """A whole number from ``low`` to ``high``, both included."""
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
        """A multiple of ``step`` from ``low`` to ``high``, typed with a point or a comma."""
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
        """On or off."""
        self._field("toggle", name, label, value=default, hint=hint)
        return bool(self.read(name, default, read_switch))

    def choice(
        self,
        name: str,
        label: Words,
        options: Mapping[Key, Words | Option],
        default: Key | None = None,
        hint: Words | None = None,
    ) -> Key:
        """The key of one of the options, of which there has to be at least one."""
        self._field("choice", name, label, value=default, options=_options(options), hint=hint)
        answer = self.read(name, default, partial(read_option, options=options))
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
        self._field("choice", name, label, value=list(default), options=_options(options), several=True)
        picked = self.read(name, list(default), partial(read_options, options=options)) or []
        if required and not picked and name not in self.problems:
            self.missing[name] = PICK_SOME
        return tuple(key for key in options if key in picked)

    def roll(
        self,
        name: str,
        label: Words,
        pool: AnyDice,
        hint: Words | None = None,
        *,
        avoid: Container[int] = (),
        totals: tuple[int, int] | None = None,
    ) -> Roll:
        """A total from real dice, a list of faces, or ``ROLL``, which a preview leaves unanswered.

        The app's dice are thrown again while their sum is in ``avoid``, which has to leave some sum over.
        ``totals`` are the least and the most that can be typed, if not just what the dice can show.
        """

        def read(typed: object) -> Roll | None:
            if typed == ROLL:
                if not (faces := self._throw(name, pool, avoid)):
                    return None
                typed = self.rolled[name] = faces
            return read_roll(typed, pool, totals)

        # The shell can add up a pool's faces, and is told the total of any other dice.
        plain = pool if isinstance(pool, Pool) else Pool(len(pool.dice), min(pool.dice))
        self._field("roll", name, bracketed(label, pool.notation), value="", pool=plain, hint=hint)
        # Which dice are needed is not known while an earlier answer is missing.
        is_left = self.rolls_the_rest and self.complete and self.answers.get(name) in (None, "")
        answer = read(ROLL) if is_left else self.read(name, None, read)
        if plain is not pool:
            self.fields[name] |= {"typed": True, "total": dotted(answer.total if answer else "")}
        if answer and answer.faces:
            self.recording.fallen.append((self._key_of(name, pool), list(answer.faces)))
        return self._needed(name, answer, _("Enter the roll, or let the app roll."), Roll(pool.least))

    def _throw(self, name: str, pool: AnyDice, avoid: Container[int]) -> list[int] | None:
        earlier = self.earlier_faces.get(name)
        if earlier and len(earlier) >= len(pool.dice):
            faces = [earlier.popleft() for _die in pool.dice]
            if fits(faces, pool, avoid):
                return faces
        if isinstance(self.dice, Tray):
            return self.dice.throw(self._key_of(name, pool), pool, avoid)
        return self.dice and throw_avoiding(pool, self.dice, avoid)

    def _key_of(self, name: str, pool: AnyDice) -> str:
        wound = f"/{self.answers['wound']}" if "wound" in self.answers else ""
        return roll_key(self.answers.get("do"), f"{self.answers.get('who', '')}{wound}", name, pool)


def _options(options: Mapping[Key, Words | Option]) -> list[Widget]:
    return [
        widget("option", value=key, **shown._asdict())
        if isinstance(shown, Option)
        else widget("option", value=key, label=shown)
        for key, shown in options.items()
    ]

"""A form's answers, and the readers of those that are picked or rolled."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from scarbook.play.dice import D100, Roll
from scarbook.play.dice.formula import AnyDice
from scarbook.play.forms.layout import FormLayout
from scarbook.play.forms.typed import BadInputError, read_whole
from scarbook.widgets import Command
from scarbook.words import Text, _

T = TypeVar("T")
Key = TypeVar("Key", bound=str | int)

NOT_OFFERED = _("That is not one of the choices here.")
PICK_SOME = _("Pick at least one.")


class FormAnswers(FormLayout):
    """The part of a ``Form`` that holds what it has been told. A reader raises ``BadInputError``."""

    def __init__(self, answers: Command) -> None:
        super().__init__()
        self.answers = answers
        # The fields whose answer only repeats their default.
        self.left_alone: set[str] = set()
        # The faces that the app has thrown, by field.
        self.rolled: dict[str, list[int]] = {}

    @property
    def complete(self) -> bool:
        """Whether every question so far has a good answer, so that none has returned a stand-in."""
        return not self.missing and not self.problems

    def is_ruled_out(self, name: str) -> bool:
        """Whether the answer is a choice that is not on offer, as happens when an earlier answer changes."""
        return self.problems.get(name) is NOT_OFFERED

    def peek(self, name: str, options: Iterable[Key], default: Key) -> Key:
        """The answer to a choice that is asked further down, where it shapes the fields above it."""
        return next((key for key in options if key == self.answers.get(name)), default)

    def count_as_chosen(self, *names: str) -> None:
        """Record these answers even if they are their fields' defaults."""
        self.left_alone.difference_update(names)

    def given(self, *names: str) -> dict[str, object]:
        """Those of these answers that there are, to be passed on to another dialog."""
        return {name: self.answers[name] for name in names if name in self.answers}

    def answers_under(self, prefix: str) -> dict[str, object]:
        """Those that are meant for a form within this one, under the names that they have there."""
        own = (name for name in self.answers if name.startswith(prefix))
        return {name.removeprefix(prefix): self.answers[name] for name in own}

    def adopt(self, inner: "FormAnswers", outer_name: Callable[[str], str] = str) -> None:
        """Take over what a form within this one lacks, rejects and has rolled."""
        self.missing |= {outer_name(name): request for name, request in inner.missing.items()}
        self.problems |= {outer_name(name): problem for name, problem in inner.problems.items()}
        self.rolled |= {outer_name(name): faces for name, faces in inner.rolled.items()}

    def read(self, name: str, default: T | None, parse: Callable[[object], T | None]) -> T | None:
        """The answer as ``parse`` reads it: ``default`` if there is none, ``None`` if blank or bad."""
        if name not in self.answers:
            return default
        typed = self.answers[name]
        is_blank = typed is None or (isinstance(typed, str) and not typed.strip())
        try:
            answer = None if is_blank else parse(typed)
        except BadInputError as error:
            self.problems[name] = error.reason
            return None
        if _comparable(answer) == _comparable(default):
            self.left_alone.add(name)
        return answer

    def _needed(self, name: str, answer: T | None, request: Text, stand_in: T) -> T:
        if answer is not None:
            return answer
        if name not in self.problems:
            self.missing[name] = request
        return stand_in


def _comparable(answer: object) -> object:
    """Picks have no order, and all kinds of nothing are one."""
    if answer in (None, "", []):
        return None
    return set(answer) if isinstance(answer, list) else answer


def read_switch(answer: object) -> bool:
    if not isinstance(answer, bool):
        raise BadInputError(_("This is either on or off."))
    return answer


def read_option(answer: object, options: Iterable[Key]) -> Key:
    for key in options:
        # True equals 1, but does not pick it.
        if key == answer and type(key) is type(answer):
            return key
    raise BadInputError(NOT_OFFERED)


def read_options(answer: object, options: Iterable[Key]) -> list[Key]:
    if not isinstance(answer, list | tuple):
        raise BadInputError(PICK_SOME)
    return [read_option(one, options) for one in answer]


def read_roll(answer: object, pool: AnyDice, totals: tuple[int, int] | None = None) -> Roll:
    """A list of faces, or a total with the bonus in it. ``totals`` widens the range of the latter.

    >>> read_roll([50], D100).total, read_roll("00", D100).total
    (50, 100)
    """
    if isinstance(answer, list | tuple) and len(answer) == len(pool.dice):
        return pool.roll_of(
            [read_whole(face, 1, sides) for face, sides in zip(answer, pool.dice, strict=True)]
        )
    if answer == "00" and pool == D100:
        return Roll(100)
    return Roll(read_whole(answer, *(totals or (pool.least, pool.most))))

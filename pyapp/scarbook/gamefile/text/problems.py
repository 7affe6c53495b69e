"""What is wrong with a file, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from scarbook.gamefile import limits
from scarbook.gamefile.words import _
from scarbook.pack import Joined, Text, Words, listed

_MOST_LISTED = 12
TOO_DEEP = _("This is nested more than {n} levels deep.", n=limits.NESTING)
TOO_MANY_DICE = _("Use 1 to {dice} dice with 2 to {sides} sides.", dice=limits.DICE, sides=limits.SIDES)
TOO_LARGE = _("This number is too large. The limit is {n}.", n=limits.NUMBER)


class Message(str):
    """In English, and by ``render`` in any language."""

    words: Text

    @classmethod
    def of(cls, words: Text) -> "Message":
        message = cls(words)
        message.words = words
        return message

    def render(self, language: str) -> str:
        return self.words.render(language)


class Problem(NamedTuple):
    line: int
    text: Message

    @property
    def told(self) -> Text:
        return at_line(self.line, self.text.words)


def at_line(line: int, problem: Words) -> Text:
    return _("Line {line}: {problem}", line=line, problem=problem)


class GameFileError(ValueError):
    """``problems`` are in the order of their lines."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)
        super().__init__("\n".join(str(problem.told) for problem in self.problems))


class UnreadableError(Exception):
    def __init__(self, line: int, words: Text) -> None:
        super().__init__(line, words)
        self.problem = Problem(line, Message.of(words))


class MistakeError(Exception):
    """One thing that is wrong. Whoever catches it knows the line."""

    def __init__(self, words: Text) -> None:
        super().__init__(words)
        self.words = words


def with_nearest(problem: Text, name: str, valid: Iterable[str]) -> Text:
    """With the valid name that is closest, or else all of them if they are few."""
    known = sorted(valid)
    if close := get_close_matches(name.lower()[:60], known, 1):
        return Joined([problem, _("Did you mean `{name}`?", name=close[0])], " ")
    if 0 < len(known) <= _MOST_LISTED:
        return Joined([problem, _("Possible here: {names}.", names=listed(f"`{one}`" for one in known))], " ")
    return problem

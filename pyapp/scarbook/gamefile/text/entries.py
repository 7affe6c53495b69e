"""An entry of the file. A bad one notes its problem and gives a stand-in, so that all are found at once."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from scarbook.gamefile import limits
from scarbook.gamefile.text.lines import Path
from scarbook.gamefile.text.problems import GameFileError, Message, Problem, with_nearest
from scarbook.gamefile.words import _
from scarbook.pack import LANGUAGES, NAME_LIMIT, BadInputError, Label, Text, read_text

Word = TypeVar("Word", bound=str)

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NAME = re.compile(r"[^\W\d_]\w*")
# Dice, the words of formulas, and the endings by which the app knows a stored moment.
_NO_NAME = re.compile(r"[dD][0-9]+|and|or|not|if|else|in|true|false|.*_(at|on)")
_NO_SECTION = _("`{key}` has to be a section, or entries in braces.")
_NO_SWITCH = _("`{key}` has to be `true` or `false`.")
_NO_TEXT = _("`{key}` has to be text in quotes.")


class Source:
    """A file that is being read."""

    def __init__(self, lines: Mapping[Path, int]) -> None:
        self.lines = lines
        self.problems: dict[Problem, None] = {}
        self.complaints = 0
        # By language, then by the words as the file has them.
        self.translations: dict[str, dict[str, Entry]] = {}
        self.labels: dict[str, None] = {}
        # The events that anything waits for.
        self.events: set[str] = set()


class Entry:
    __slots__ = ("path", "source", "value")

    def __init__(self, source: Source, value: Any, path: Path = ()) -> None:
        self.source, self.value, self.path = source, value, path

    def __bool__(self) -> bool:
        """Whether the file has it."""
        return self.value is not None

    def __getitem__(self, key: str) -> "Entry":
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Entry(self.source, value, (*self.path, key))

    @property
    def key(self) -> str:
        return next((part for part in reversed(self.path) if isinstance(part, str)), "")

    @property
    def line(self) -> int:
        paths = (self.path[:length] for length in range(len(self.path), 0, -1))
        return next((self.source.lines[path] for path in paths if path in self.source.lines), 1)

    def holding(self, value: object) -> "Entry":
        """What a short form stands for, on the same line."""
        return Entry(self.source, value, self.path)

    def complain(self, words: Text) -> None:
        """Raises ``GameFileError`` once there are enough, since finding the nearest name for each is slow."""
        source = self.source
        source.problems[Problem(self.line, Message.of(words))] = None
        source.complaints += 1
        if len(source.problems) >= limits.PROBLEMS or source.complaints >= 2 * limits.PROBLEMS:
            raise GameFileError(source.problems)

    def complain_of_taken(self, name: str) -> None:
        self.complain(_("The name `{name}` is taken already.", name=name))

    def needed(self) -> "Entry":
        if not self:
            self.complain(_("`{key}` is missing here.", key=self.key))
        return self

    def allowing(self, *keys: str) -> "Entry":
        for key, inner in self.items():
            if key not in keys:
                inner.complain(with_nearest(_("`{key}` means nothing here.", key=key[:60]), key, keys))
        return self

    def items(self, most: int = limits.ENTRIES) -> list[tuple[str, "Entry"]]:
        table = self._as(dict, _NO_SECTION, {})
        return [(key, self[key]) for key in self.within(list(table), most)]

    def named(self) -> Iterator[tuple[str, "Entry"]]:
        """The entries whose keys can stand in a formula."""
        return ((key, inner) for key, inner in self.items() if inner.is_name(key))

    def is_name(self, name: str) -> bool:
        if not _NAME.fullmatch(name) or len(name) > limits.NAME_LENGTH:
            rule = _(
                "`{name}` cannot be a name. Use up to {n} letters, digits and _, beginning with a letter."
            )
            self.complain(rule(name=name[:60], n=limits.NAME_LENGTH))
        elif _NO_NAME.fullmatch(name):
            self.complain(
                _("`{name}` cannot be a name: it reads as dice, a formula's word or a time.", name=name)
            )
        else:
            return True
        return False

    def each(self) -> list["Entry"]:
        """The items of a list. A single value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self] if self else []
        items = enumerate(self.within(self.value, limits.ENTRIES))
        return [Entry(self.source, item, (*self.path, place)) for place, item in items]

    def switch(self, *, default: bool = False) -> bool:
        return bool(self._as(bool, _NO_SWITCH, default))

    def whole(self, default: int, low: int = -limits.NUMBER, high: int = limits.NUMBER) -> int:
        if self and (type(self.value) is not int or not low <= self.value <= high):
            self.complain(
                _("`{key}` has to be a whole number from {low} to {high}.", key=self.key, low=low, high=high)
            )
            return default
        return int(self.value if self else default)

    def word(self, default: str = "") -> str:
        return str(self._as(str, _NO_TEXT, default))

    def one_of(self, valid: Collection[Word], default: Word | None = None) -> Word | None:
        if not self:
            return default
        word = self.word()
        found = next((one for one in valid if one == word), None)
        if isinstance(self.value, str) and found is None:
            problem = _("`{word}` is not known as a value of `{key}`.", word=word[:60], key=self.key)
            self.complain(with_nearest(problem, word, valid))
        return found or default

    def label(self, default: str = "") -> Label:
        """Words for the screen: a text, which ``translations`` may translate, or one for each language."""
        if isinstance(self.value, dict) and self.value:
            return Label(
                {key: self[key].words() for key in self.allowing(*LANGUAGES).value if key in LANGUAGES}
                or {"en": ""}
            )
        words = self.words() if self else default
        self.source.labels.setdefault(words)
        spellings = {"en": words}
        for language, known in self.source.translations.items():
            if words in known:
                spellings[language] = known[words].words()
                if {*PLACEHOLDER.findall(spellings[language])} - {*PLACEHOLDER.findall(words)}:
                    known[words].complain(_("The translation has a name in braces that the original lacks."))
        return Label(spellings)

    def as_name(self, default: str = "") -> Label:
        """A label that a party or a character may come to bear."""
        label = self.label(default)
        if self and not all(0 < len(label.render(one)) <= NAME_LIMIT for one in LANGUAGES):
            self.complain(_("A name has 1 to {n} characters.", n=NAME_LIMIT))
        return label

    def label_or(self, usual: Text | str) -> Text:
        """Where the file has none: the app's own words, or those that a name spells."""
        return usual if isinstance(usual, Text) and not self else self.label(spoken(str(usual)))

    def words(self, most: int = limits.LABEL_LENGTH) -> str:
        try:
            return read_text(self.word(), most)
        except BadInputError as error:
            self.complain(error.reason)
            return ""

    def _as(self, kind: type, wanted: Text, default: object) -> Any:
        if self and not isinstance(self.value, kind):
            self.complain(wanted(key=self.key))
        return self.value if isinstance(self.value, kind) else default

    def within(self, items: list[Any], most: int) -> list[Any]:
        if len(items) > most:
            self.complain(_("`{key}` has too many entries. The limit is {n}.", key=self.key, n=most))
        return items[:most]


def spoken(name: str) -> str:
    """The label of what has none: ``hit_points`` reads "Hit points"."""
    return (name[:1].upper() + name[1:]).replace("_", " ")

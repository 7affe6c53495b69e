"""Text that is translated when it is shown, so that no other code needs to know the language."""

from __future__ import annotations

import gettext
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TypeAlias

LANGUAGES = {"en": "English", "de": "Deutsch", "ru": "Русский"}
DECIMAL_POINT = ("en",)
"""The languages that write 1.5. The others write 1,5."""

OF_FILES, FILE_PHRASES = "file.", "scarbook.gamefile.logged"
"""These phrases load on demand, and a log can hold them long after its last add-on is gone."""

_PHRASES: dict[str, Text] = {}
_JOINED = "joined"
_LABEL = "label"
_WORDING = "="
_DOT = " · "


class Text:
    """An English template and its arguments. Calling it fills the arguments in.

    >>> _("{n} left")(n=3).render("en")
    '3 left'
    """

    __slots__ = ("arguments", "catalogue", "context", "key", "plural", "source")

    def __init__(
        self,
        catalogue: Catalogue,
        source: str,
        arguments: Mapping[str, Argument],
        *,
        plural: str = "",
        context: str = "",
        key: str = "",
    ) -> None:
        self.catalogue = catalogue
        self.source = source
        self.arguments = arguments
        self.plural = plural
        self.context = context
        self.key = key

    def __call__(self, **arguments: Argument) -> Text:
        return Text(
            self.catalogue, self.source, arguments, plural=self.plural, context=self.context, key=self.key
        )

    def __str__(self) -> str:
        return self.render("en")

    def __repr__(self) -> str:
        return f"Text({self.source!r}, {self.arguments!r})"

    @property
    def own_key(self) -> str:
        """A phrase's key without its catalogue's prefix."""
        return self.key.removeprefix(self.catalogue._prefix)

    def render(self, language: str) -> str:
        translations = self.catalogue.translations(language)
        if self.plural:
            count = self.arguments["n"]
            template = translations.ngettext(self.source, self.plural, count if type(count) is int else 2)
        elif self.context:
            template = translations.pgettext(self.context, self.source)
        else:
            template = translations.gettext(self.source)
        if "{" not in template and "}" not in template:
            return template
        return template.format_map({name: render(value, language) for name, value in self.arguments.items()})

    def stored(self) -> dict[str, object]:
        """The key and arguments as plain data. Only a phrase has a key."""
        if not self.key:
            raise TypeError(f"only a phrase can be stored, not {self!r}")
        return {"": self.key} | {name: stored(value) for name, value in self.arguments.items()}


Argument: TypeAlias = Text | str | int | float
Words: TypeAlias = Text | str
"""Something to show: a translatable text, or a string that stays as it is, such as a name."""


class Joined(Text):
    """Several texts with a separator between them."""

    __slots__ = ("parts",)

    def __init__(self, parts: Iterable[Argument], separator: str) -> None:
        super().__init__(_, separator, {})
        self.parts = [part for part in parts if part or not isinstance(part, Text | str)]

    def __bool__(self) -> bool:
        return bool(self.parts)

    def render(self, language: str) -> str:
        return self.source.join(render(part, language) for part in self.parts)

    def stored(self) -> dict[str, object]:
        return {"": _JOINED, "by": self.source, "parts": [stored(part) for part in self.parts]}


class Label(Text):
    """Words from a user's file, by language. They are no template, and the log stores them whole.

    >>> grit = Label({"en": "Grit {n}", "de": "Mumm"})
    >>> grit.render("de"), grit.render("ru")
    ('Mumm', 'Grit {n}')
    """

    __slots__ = ("spellings",)

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self.spellings = {language: words for language, words in spellings.items() if language and words}
        super().__init__(_, next(iter(self.spellings.values()), ""), {}, key=_LABEL)

    def __call__(self, **arguments: Argument) -> Text:
        return self

    def __bool__(self) -> bool:
        return bool(self.spellings)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Label) and (self.source, self.spellings) == (other.source, other.spellings)

    def __hash__(self) -> int:
        return hash(self.source)

    def render(self, language: str) -> str:
        return self.spellings.get(language, self.source)

    def stored(self) -> dict[str, object]:
        return {"": _LABEL, **self.spellings}


class Reworded(Text):
    """A phrase in a game's own words. It keeps its key, by which the core finds it in the log."""

    __slots__ = ("wording",)

    def __init__(self, key: str, wording: Text) -> None:
        super().__init__(wording.catalogue, wording.source, wording.arguments, key=key)
        self.wording = wording

    def __call__(self, **arguments: Argument) -> Text:
        return Reworded(self.key, self.wording(**arguments))

    def render(self, language: str) -> str:
        return self.wording.render(language)

    def stored(self) -> dict[str, object]:
        stored = self.wording.stored()
        return stored if self.wording.key == self.key else stored | {"": self.key, _WORDING: self.wording.key}


class Catalogue:
    """The translations in one package's ``locale`` folder. Bind it to ``_``, where Babel looks."""

    def __init__(self, package: str, prefix: str = "") -> None:
        self._package = package
        self._prefix = f"{prefix}." if prefix else ""
        self._loaded = {"en": gettext.NullTranslations()}

    def __call__(self, source: str, /, **arguments: Argument) -> Text:
        return Text(self, source, arguments)

    def plural(self, one: str, many: str, /, **arguments: Argument) -> Text:
        """A text whose form depends on the argument ``n``."""
        return Text(self, one, arguments, plural=many)

    def within(self, context: str, source: str, /, **arguments: Argument) -> Text:
        """A text that is spelled like another in English but translates differently."""
        return Text(self, source, arguments, context=context)

    def phrase(self, key: str, source: str, /) -> Text:
        """A text that the log can store. Saves hold its key and argument names, so those never change."""
        return self.plural_phrase(key, source, "")

    def plural_phrase(self, key: str, one: str, many: str, /) -> Text:
        text = Text(self, one, {}, plural=many, key=self._prefix + key)
        if _PHRASES.setdefault(text.key, text).source != one:
            raise ValueError(f"two phrases have the key {text.key}")
        return text

    def translations(self, language: str) -> gettext.NullTranslations:
        if language not in self._loaded:
            self._loaded[language] = _load_translations(self._package, language)
        return self._loaded[language]


def _load_translations(package: str, language: str) -> gettext.NullTranslations:
    """Read the compiled catalogue that the site ships, or compile the source that a checkout has."""
    module = sys.modules[package]
    stem = os.path.join(os.path.dirname(module.__file__ or ""), "locale", language)
    read = module.__loader__.get_data  # type: ignore[union-attr]
    try:
        return gettext.GNUTranslations(io.BytesIO(read(stem + ".mo")))
    except OSError:
        pass
    try:
        source = read(stem + ".po")
    except OSError:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source)))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


_ = Catalogue("scarbook")


def render(value: Argument, language: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Text):
        return value.render(language)
    digits = str(int(value) if value == int(value) else value).replace("-", "−")
    return digits if language in DECIMAL_POINT else digits.replace(".", ",")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def dotted(*parts: Argument) -> Text:
    """The parts that are not empty, with a dot between them."""
    return Joined(parts, _DOT)


def listed(parts: Iterable[Argument]) -> Text:
    return Joined(parts, ", ")


def some_of(names: Sequence[Argument], most: int = 10) -> Text:
    """The first few, and a sign that there are more."""
    return listed([*names[:most], "…" if len(names) > most else ""])


def bracketed(main: Argument, *asides: Argument) -> Text:
    """A thing, and in brackets what else is known of it. Empty parts are left out.

    >>> str(bracketed("Black eye", "Bruised", "", "Bashing")), str(bracketed("", "Bruised", "Bashing"))
    ('Black eye (Bruised, Bashing)', 'Bruised (Bashing)')
    """
    first, *others = Joined([main, *asides], "").parts or [""]
    return Joined([first, " (", listed(others), ")"] if others else [first], "")


def captioned(caption: Argument, words: Argument) -> Text:
    """Who or what it is about, a colon, and the words."""
    return Joined([caption, words], ": ")


class Sentences(Text):
    """Texts that each begin with a capital and end with a full stop. The log cannot store them.

    >>> str(Sentences("the limb is useless", "", "It heals.", dotted("6 points", "treated")))
    'The limb is useless. It heals. 6 points, treated.'
    """

    __slots__ = ("parts",)

    def __init__(self, *parts: Argument) -> None:
        super().__init__(_, "", {})
        self.parts = Joined(parts, "").parts

    def __bool__(self) -> bool:
        return bool(self.parts)

    def render(self, language: str) -> str:
        told = (render(undotted(part), language) for part in self.parts)
        return " ".join(with_full_stop(one[0].upper() + one[1:]) for one in told if one)


def with_full_stop(words: str) -> str:
    return words if not words or words[-1] in ".!?…" else f"{words}."


def undotted(words: Argument) -> Text:
    """With commas between the parts that ``dotted`` has joined."""
    if not isinstance(words, Joined):
        return listed([words])
    return Joined(map(undotted, words.parts), ", " if words.source == _DOT else words.source)


def keys_in(value: Argument) -> Iterator[str]:
    """The keys of all the phrases that a text is made of."""
    if isinstance(value, Text):
        yield value.key
        for part in value.parts if isinstance(value, Joined) else value.arguments.values():
            yield from keys_in(part)


def stored(value: Argument) -> object:
    return value.stored() if isinstance(value, Text) else value


def restored(data: object) -> Argument:
    """The opposite of ``Text.stored``. An unknown phrase shows as its key, so it never hides the log."""
    if isinstance(data, str | int | float):
        return data
    if not isinstance(data, dict):
        return "?"
    key = str(data.get(""))
    if key == _JOINED:
        parts = data.get("parts")
        return Joined(map(restored, parts if isinstance(parts, list) else ()), str(data.get("by")))
    if key == _LABEL:
        return Label({language: words for language, words in data.items() if isinstance(words, str)})
    if key not in _PHRASES and key.startswith(OF_FILES):
        import_module(FILE_PHRASES)
    if key not in _PHRASES:
        return key
    wording = _PHRASES.get(str(data.get(_WORDING)))
    phrase = _PHRASES[key] if wording is None else Reworded(key, wording)
    needed = re.findall(r"\{(\w+)\}", phrase.source + phrase.plural)
    return phrase(**{name: restored(data.get(name)) for name in needed})


def pick_language(wanted: Iterable[str]) -> str:
    """The first of a browser's language tags that Scarbook speaks, or English."""
    spoken = (tag.lower().partition("-")[0] for tag in wanted)
    return next((language for language in spoken if language in LANGUAGES), "en")

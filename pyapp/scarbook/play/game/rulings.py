"""Rulings: how a gap in a game's text was settled, and what a group may choose instead.

Each is declared once. The settings dialog, the rules screen and the docs are made from that.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from scarbook.play.forms.form import Form
from scarbook.play.party import AnyParty, Setting
from scarbook.words import Argument, Text, _, captioned

Origin: TypeAlias = Literal["text", "base", "ours"]

ORIGINS: dict[Origin, Text] = {
    "text": _.within("origin", "Source text"),
    "base": _.within("origin", "Base game"),
    "ours": _.within("origin", "Our choice"),
}
_ON = _.phrase("on", "on")
_OFF = _.phrase("off", "off")


@dataclass(frozen=True)
class Switch:
    key: str
    label: Text
    default: bool = False

    @classmethod
    def named(cls, label: Text) -> "Switch":
        """One that has the key of its label."""
        return cls(label.own_key, label)

    def of(self, party: AnyParty) -> bool:
        return bool(party.settings.get(self.key, self.default))

    def ask(self, form: Form, party: AnyParty) -> bool:
        return form.toggle(self.key, self.label, default=self.of(party))


@dataclass(frozen=True)
class Amount:
    key: str
    label: Text
    default: int
    low: int
    high: int

    def of(self, party: AnyParty) -> int:
        return int(party.settings.get(self.key, self.default))

    def ask(self, form: Form, party: AnyParty) -> int:
        return form.number(self.key, self.label, self.low, self.high, self.of(party))


@dataclass(frozen=True)
class Rate:
    key: str
    label: Text
    default: float
    low: float
    high: float

    def of(self, party: AnyParty) -> float:
        value = party.settings.get(self.key, self.default)
        return self.default if isinstance(value, str) else value

    def ask(self, form: Form, party: AnyParty) -> float:
        return form.decimal(self.key, self.label, self.low, self.high, 0.01, self.of(party))


@dataclass(frozen=True)
class Wording:
    """A setting that is typed. ``check`` raises ``BadInputError`` for a text that the game cannot use."""

    key: str
    label: Text
    default: str
    check: Callable[[str], object]

    def of(self, party: AnyParty) -> str:
        return str(party.settings.get(self.key, self.default))

    def ask(self, form: Form, party: AnyParty) -> str:
        return form.checked_text(self.key, self.label, self.of(party), self.check, limit=200)


Alternative: TypeAlias = Switch | Amount | Rate | Wording
"""A party setting. Its label is a phrase, since the log names it."""


class Ruling(NamedTuple):
    key: str
    question: Text
    answer: Text
    origin: Origin
    alternatives: tuple[Alternative, ...] = ()
    # The keys of the phrases that tell its results. The log links each to the ruling.
    shapes: tuple[str, ...] = ()
    # The answer describes a rule that is off until its switch is on.
    is_optional: bool = False
    # The answer in a party that has this switch on, where the usual one would be untrue.
    instead: tuple[Switch, Text] | None = None

    def own_answer(self, party: AnyParty) -> Text | None:
        """The answer that holds for this party in the place of the usual one, if any does."""
        return self.instead[1] if self.instead and self.instead[0].of(party) else None

    def choices(self, party: AnyParty) -> list[Text]:
        """How this party has set each of the alternatives."""
        return [captioned(one.label, setting_in_words(one.of(party))) for one in self.alternatives]


def setting_in_words(value: Setting) -> Argument:
    if isinstance(value, bool):
        return _ON if value else _OFF
    return "–" if value == "" else value

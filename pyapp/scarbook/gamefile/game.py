"""A file, read whole: every problem is found before anything is played."""

import re
from collections.abc import Mapping
from typing import Protocol, get_args
from zlib import crc32

from scarbook.gamefile import limits
from scarbook.gamefile.attacking import Attacking
from scarbook.gamefile.durations import UNITS
from scarbook.gamefile.formulas.formula import Formula
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.home import Home
from scarbook.gamefile.sheets import SECTIONS, Layout
from scarbook.gamefile.showcase import Showcase
from scarbook.gamefile.steps.reading import Act
from scarbook.gamefile.text.entries import Entry, Source
from scarbook.gamefile.text.parsing import parse, tidied
from scarbook.gamefile.text.problems import GameFileError, UnreadableError
from scarbook.gamefile.triggers import Triggers
from scarbook.gamefile.wiring import Wiring
from scarbook.gamefile.words import _
from scarbook.pack import DAY, LANGUAGES
from scarbook.play.game.looks import Accent
from scarbook.play.taken_names import CODED_GAMES

FORMAT = 1
_HEAD = ("format", "title", "key", "version", "summary", "credit", "author", "accent", "add_on")
_OF_A_WHOLE_GAME = ("round", "initiative", "attacks", "enemies", "sample")
_BODY = (
    "lists",
    "locations",
    "location_dice",
    "settings",
    *SECTIONS,
    "steps",
    "actions",
    "triggers",
    "rules",
    "examples",
    "translations",
)


class Ground(Protocol):
    """What an add-on stands on."""

    home: Home
    # The events that it can hear, each with the values that it hands on.
    heard: Mapping[str, Mapping[str, Formula]]

    def declare(self, names: Names, file: Entry) -> Formula:
        """Give the names that it can read. Returns the status below."""

    def read_step(self, entry: Entry, scope: Scope) -> Act | None:
        """For a step that aims at a part below."""


def opened(text: str) -> Entry:
    """Raises ``GameFileError`` for what is not TOML, or is of a later format."""
    try:
        data, lines = parse(tidied(text))
    except UnreadableError as error:
        raise GameFileError([error.problem]) from None
    file = Entry(Source(lines), data)
    if file["format"].whole(FORMAT, 1) > FORMAT:
        file["format"].complain(_("This file is for a newer Scarbook. Update the app, then open it again."))
        raise GameFileError(file.source.problems)
    file.allowing(*_HEAD, *_OF_A_WHOLE_GAME, *_BODY)
    for language, known in file["translations"].allowing(*LANGUAGES).items():
        file.source.translations[language] = dict(known.items(limits.FORMULA_PIECES))
    return file


class Game:
    """Raises ``GameFileError``."""

    def __init__(self, text: str, ground: Ground | None = None) -> None:
        file = opened(text)
        if file["add_on"].switch() and not ground:
            # Its other problems would only come from the missing game.
            file["add_on"].complain(_("This is an add-on. Add it to a campaign, under Rules."))
            raise GameFileError(file.source.problems)
        self.text, self.file, self.home = tidied(text), file, ground.home if ground else Home()
        self.title = file["title"].needed().as_name()
        self.key = key_of(file)
        self.version = file["version"].whole(1, 1)
        self.summary, self.credit, self.author = (
            file[key].label() for key in ("summary", "credit", "author")
        )
        self.accent: Accent = file["accent"].one_of(get_args(Accent)) or "gold"
        self.round_seconds = _read_round(file["round"])
        names = Names()
        self.layout = Layout(file, names, ground.declare(names, file) if ground else None)
        self.parts, self.status = self.layout.parts, self.layout.status
        wiring = (
            Wiring(file, self.layout, ground.heard, ground.read_step) if ground else Wiring(file, self.layout)
        )
        self.actions = wiring.actions
        self.attacking = Attacking(file["attacks"], self.layout)
        self.showcase = Showcase(file, self.layout, self.actions, self.attacking)
        order, self.initiative_label = file["initiative"], None
        if isinstance(order.value, dict):
            self.initiative_label = order.allowing("dice", "label")["label"].label() or None
            order = order["dice"].needed()
        self.initiative = Scope(names).number(order, dice=True) if order else None
        self._check_purpose(is_add_on=ground is not None)
        if file.source.problems:
            raise GameFileError(file.source.problems)
        self.values = names.public()
        self.triggers = Triggers(self.actions, self.parts, self.status, for_party=False)
        self.party_triggers = Triggers(self.actions, self.parts, self.status, for_party=True)

    def _check_purpose(self, *, is_add_on: bool) -> None:
        file = self.file
        if is_add_on:
            for key in filter(file.value.__contains__, _OF_A_WHOLE_GAME):
                file[key].complain(_("An add-on cannot have `{key}`.", key=key))
        elif "hit" not in self.actions and not file.source.problems:
            file.complain(_("A game needs something that can be hurt, such as a pool, or an action `hit`."))


FOR_PLAYERS = {*_HEAD, "round", "initiative", "attacks", *_BODY} - {"examples", "translations"}
"""What a link for the players carries, with its translations. The rest is the game master's."""


def key_of(file: Entry) -> str:
    """Without one of its own, a game is known by its title."""
    key = file["key"].word()
    if key and not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", key):
        file["key"].complain(_("A key is made of up to 40 small letters from a to z, digits and _."))
    elif key in CODED_GAMES:
        file["key"].complain_of_taken(key)
    return key or f"own_{crc32(str(file['title'].label()).casefold().encode()):08x}"


def _read_round(entry: Entry) -> int:
    match = re.fullmatch(r"([0-9]{1,5}) *(second|minute|hour)s?", entry.word("6 seconds").strip())
    if not match or not 1 <= int(match[1]) * UNITS[match[2]] <= DAY:
        entry.complain(_("Write a time as a number and a unit, such as `10 minutes`."))
        return 1
    return int(match[1]) * UNITS[match[2]]

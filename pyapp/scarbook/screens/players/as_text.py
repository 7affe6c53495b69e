"""A card as text for a forum post or a chat. It is read off the card's widgets, so it serves any game."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scarbook.play.clock.running import prompts
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.seen import Seen, card_for_players, seen_by
from scarbook.play.sight import rough_state
from scarbook.screens.party.card import card_body
from scarbook.screens.players.screen import subtitle
from scarbook.widgets.reading import lines_of
from scarbook.words import Joined, Words, _, bracketed, render


class Markup(NamedTuple):
    # Users' text has to stay text in each of these.
    escape: Callable[[str], str]
    bold: str
    item: str
    # What keeps one line from running into the next.
    line: str = "{}"


def _escape_plain(text: str) -> str:
    """A backslash does not stop a chat from pinging, so the at sign becomes its full-width form."""
    return text.replace("@", "＠")


def _escape_bbcode(text: str) -> str:
    """BBCode has no escape that all forums know. Brackets become full-width, and a smiley is split unseen."""
    text = _escape_plain(text).replace("[", "［").replace("]", "］")
    return re.sub(r"[8B](?=-?\))|[:;](?=[-^']?[^\s\d])|=(?=[()DP])|\?(?=\?\?)", "\\g<0>\u2060", text)


def _escape_markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]<>~|&#]|:(?=[^\s\d])", r"\\\g<0>", _escape_plain(text))
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped)


MARKUPS = {
    "text": Markup(_escape_plain, "{}", "  {}"),
    "bbcode": Markup(_escape_bbcode, "[b]{}[/b]", "• {}"),
    "markdown": Markup(_escape_markdown, "**{}**", "- {}", "- {}"),
}


class Writer:
    """Words in one of the ``MARKUPS`` and in one language."""

    def __init__(self, style: str, language: str) -> None:
        self._markup, self.language = MARKUPS[style], language

    def safe(self, words: Words) -> str:
        return self._markup.escape(" ".join(render(words, self.language).split()))

    def bold(self, words: Words) -> str:
        return self._markup.bold.format(self.safe(words))

    def line(self, words: Words) -> str:
        return self._markup.line.format(self.safe(words))

    def named(self, name: str, *state: Words) -> str:
        return ": ".join(filter(None, [self.bold(name), ", ".join(map(self.safe, state))]))

    def item(self, written: str) -> str:
        return self._markup.item.format(written)


def as_text(party: AnyParty, characters: Sequence[AnyCharacter], write: Writer, *, secrets: bool) -> str:
    """As the players may see them, unless it is with ``secrets``. Notes are left out either way."""
    blocks = []
    if len(characters) != 1:
        seen = seen_by(party)
        head = f"{write.bold(party.name)} · {write.safe(subtitle(seen))}"
        blocks.append([head, *map(write.line, table_lines(seen))])
    for character in characters:
        card = (party, character) if secrets else card_for_players(party, character)
        badges, lines = _card_words(*card) if card else ([rough_state(party, character)[0]], [])
        blocks.append([write.named(character.name, *badges), *(write.item(write.safe(one)) for one in lines)])
    return "\n\n".join(map("\n".join, blocks))


def _card_words(party: AnyParty, character: AnyCharacter) -> tuple[Iterable[Words], Iterable[Words]]:
    face = party.rules.face(party, character)
    pending = [bracketed(one.title, one.detail or "") for one in prompts(party, [character])]
    return lines_of(face.badges), [*lines_of(card_body(party, character, face)), *pending]


def table_lines(seen: Seen) -> list[Words]:
    """The pools, and the order of a fight."""
    fighters = [f"▸ {one.name}" if one.turn == "current" else one.name for one in seen.figures if one.turn]
    order = _("Order: {names}", names=Joined(fighters, " › ")) if seen.has_turns and fighters else ""
    return [line for line in (seen.pools, order) if line]

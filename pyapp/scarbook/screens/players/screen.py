"""The table as the players see it: on a second screen, or from a link on their own devices."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from scarbook.play.clock.running import prompts
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.seen import Figure, Seen
from scarbook.play.sight import ROUGHLY
from scarbook.play.spans import moment
from scarbook.saves.sharing.table_links import SharedTable
from scarbook.screens.dialogs.attacks import attack_tiles
from scarbook.screens.fight.board import ailment_of, modifier_of
from scarbook.screens.party.card import card_body
from scarbook.screens.players.story import Story
from scarbook.screens.time.triage import most_urgent
from scarbook.widgets import Widget, button, card, open_sheet, prompt, section, sides, stack, text, tile
from scarbook.widgets.board import cell, fighter, fighters
from scarbook.widgets.reading import lines_of, points_in, read_only
from scarbook.words import Argument, Joined, Text, Words, _, dotted, listed, undotted


def players_screen(table: SharedTable, *aside: Widget) -> list[Widget]:
    seen, party = table.seen, table.seen.party
    alerts = [prompt(one.title, one.detail, [], urgent=True) for one in prompts(party)]
    rows = [_row(seen, figure, place) for place, figure in enumerate(seen.figures, 1)]
    standing = Joined([whose_turn(seen), undotted(seen.pools)], ". ")
    main = [*([text(standing, "lead")] if standing else []), fighters(rows)]
    events = [text(Story(*_pieces(event))) for event in reversed(table.events)]
    more = [*([section(_("Latest events"), events)] if events else []), *aside]
    due = [*alerts, *read_only(most_urgent(party))]
    if seen.reader:
        own = _own_card(party, party.character(seen.reader))
        return [sides(stack([own]), stack([*due, *main, *more]), even=True)]
    return [*due, sides(stack(main), stack(more), even=True)]


def _pieces(event: Argument) -> Iterator[Argument]:
    """A link holds an event's facts as one text."""
    if isinstance(event, Joined):
        for part in event.parts:
            yield from _pieces(part)
    else:
        yield event


def subtitle(seen: Seen) -> Text:
    party = seen.party
    a_round = party.rules.round_words.name(round=seen.round) if seen.round else ""
    return dotted(moment(party.clock.reading), a_round, seen.status)


def whose_turn(seen: Seen) -> Words:
    if seen.round and not seen.has_turns:
        return _("All act at once")
    return next((_("Turn: {name}", name=one.name) for one in seen.figures if one.turn == "current"), "")


def _row(seen: Seen, figure: Figure, place: int) -> Widget:
    party, (ailment, tone) = seen.party, ROUGHLY[figure.looks]
    picture = modifier = details = shade = None
    if figure.key:
        character = party.character(figure.key)
        glance = party.rules.glance(party, character)
        ailment, shade = ailment_of(party, character, party.rules.face(party, character), glance)
        picture = glance.picture and cell("", "", None) | {"picture": glance.picture}
        label = modifier_of(party, character, glance)
        modifier = cell(label, glance.modifier_told(total=label), None) | {
            "idle": label == "0",
            "caption": glance.modifier_caption,
        }
        details = list(_details(party, character))
    icons: dict[str, Any] = {"current": "play", "acted": "check"}
    marks = {
        figure.turn: figure.turn in icons,
        "enemy": figure.side == "enemy",
        "down": figure.looks == "gone",
    }
    return fighter(
        place,
        figure.name,
        undotted(ailment),
        tone=shade if figure.key else tone,
        place=cell("", _("has acted") if figure.turn == "acted" else "", None, icons.get(figure.turn)),
        picture=picture,
        modifier=modifier,
        marks=[mark for mark, holds in marks.items() if holds],
        details=details,
    )


def _details(party: AnyParty, character: AnyCharacter) -> Iterator[Widget]:
    """Points, pools, and each wound with its timer."""
    body = card_body(party, character, party.rules.face(party, character))
    # The row's picture shows the boxes, so their caption is enough.
    boxes = (
        above if above["type"] == "text" else one
        for above, one in pairwise([*body[:1], *body])
        if one["type"] == "boxes"
    )
    if points := listed(lines_of([*points_in(body), *boxes])):
        yield text(points, "muted")
    wounds: list[Any] = [one for one in body if one["type"] == "tile"]
    yield from (tile(dotted(*lines_of([one])), icon=one.get("icon"), tone=one.get("tone")) for one in wounds)


def _own_card(party: AnyParty, own: AnyCharacter) -> Widget:
    face = party.rules.face(party, own)
    hinders = button(_("What hinders?"), open_sheet("what_hinders", who=own.id), "circle-question-mark")
    body = [*read_only([*card_body(party, own, face), *attack_tiles(party, own)]), hinders]
    spoken = dotted(_("Card"), own.name)
    return card(own.id, own.name, badges=face.badges, buttons=[], children=body) | {"spoken": spoken}

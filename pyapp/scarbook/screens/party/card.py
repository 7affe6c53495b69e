"""A character's card: the game's face, and what every game has around it."""

from scarbook.play import supplies
from scarbook.play.conditions.timing import condition_name, time_left
from scarbook.play.game.looks import Face
from scarbook.play.party import AnyCharacter, AnyParty, Supply
from scarbook.widgets import (
    Widget,
    badge,
    button,
    card,
    open_sheet,
    repeatable,
    run,
    text,
    tile,
)
from scarbook.words import _, dotted


def card_body(party: AnyParty, character: AnyCharacter, face: Face) -> list[Widget]:
    conditions = (
        tile(
            condition_name(condition),
            "" if condition.hit is None else party.rules.round_words.hurts_each,
            (condition.through and time_left(party, condition)) or "",
            key=condition.id,
            icon="tag",
            tone="accent",
            badge=None if condition.through else time_left(party, condition),
            action=open_sheet("edit_condition", who=character.id, condition=condition.id),
        )
        for condition in character.conditions
    )
    return [*face.body, *conditions, *(_supply(party, character, one) for one in character.supplies)]


def _supply(party: AnyParty, character: AnyCharacter, supply: Supply) -> Widget:
    left, asks = supply.most - supply.spent, {"who": character.id, "supply": supply.id}
    spend = repeatable(run(supplies.SPEND, **asks)) if left > 0 else None
    return tile(
        _("{what}: {left} of {most}", what=supply.name, left=left, most=supply.most),
        supplies.comes_back(party, supply),
        key=f"supply {supply.id}",
        icon="zap",
        action=open_sheet(supplies.EDIT, **asks),
        buttons=[button(_("Spend"), spend, spoken=dotted(_("Spend"), supply.name))],
    )


def character_card(
    party: AnyParty, character: AnyCharacter, *, folded: bool, current: bool, on_board: bool = False
) -> Widget:
    face = party.rules.face(party, character)
    if folded:
        face = _with_small_boxes(party, character, face)
    menu = open_sheet("character_menu", who=character.id)
    more = button(dotted(_("More"), character.name), menu, "ellipsis-vertical", style="icon")
    notes = [text(character.notes, "note")] if character.notes else []
    return card(
        character.id,
        character.name,
        badges=[*face.badges, badge(_("Hidden"))] if character.hidden else face.badges,
        buttons=[*filter(None, [face.button]), more | {"key": "more"}],
        children=[*card_body(party, character, face), *notes],
        compact=face.compact or folded,
        folded=folded and any(widget.get("extra") for widget in face.body),
        dimmed=party.rules.is_down(party, character),
        current=current,
    ) | ({"spoken": dotted(_("Card"), character.name)} if on_board else {})


def _with_small_boxes(party: AnyParty, character: AnyCharacter, face: Face) -> Face:
    """Rows of boxes are tall, so a folded card has the board's picture of them beside the name."""
    if not any(one["type"] == "boxes" for one in face.body):
        return face
    if (picture := party.rules.glance(party, character).picture) is None:
        return face
    body = [one | {"extra": True} if one["type"] in {"boxes", "text"} else one for one in face.body]
    return face._replace(badges=[picture, *face.badges], body=body)

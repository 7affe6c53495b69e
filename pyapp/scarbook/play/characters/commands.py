"""Adding, editing, ordering, copying and removing characters."""

from dataclasses import replace

from scarbook.play.characters.naming import newcomer, renamed_from
from scarbook.play.forms.form import RefusedError
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty, Character, Side
from scarbook.play.supplies import refilled
from scarbook.play.table import AnyTable, without
from scarbook.play.turns import enter, withdraw
from scarbook.words import Text, _, captioned

MOST_CHARACTERS = 200

SIDES: dict[Side, Text] = {"player": _("Player"), "enemy": _("Enemy")}
_ADDED = _.phrase("added", "Added: {name}")
_EDITED = _.phrase("edited", "Edited: {name}")
_RENAMED = _.phrase("renamed", "Renamed: {old} → {name}")
_MOVED = _.phrase("moved", "Moved in the list: {name}")
_COPIED = _.phrase("copied", "Copied: {original} → {name}")
_REMOVED = _.phrase("removed", "Removed: {name}")


def add_character(table: AnyTable) -> None:
    table.form.heading(_("New character"), _("Add"))
    character = ask_character(table, None)
    table.tell(_ADDED, insert(table, newcomer(table, character)))


def edit_character(table: AnyTable) -> None:
    before = table.who()
    table.form.heading(captioned(_("Edit"), before.name), _("Save"))
    after = ask_character(table, before)
    if after == before:
        return
    party_before = table.party
    table.set_character(after)
    if after.name != before.name:
        table.tell(_RENAMED(old=before.name), after)
    if replace(after, name=before.name, first_name=before.first_name, number=before.number) != before:
        table.tell(_EDITED, after)
    table.tell_figures(party_before, after)


def move_character(table: AnyTable) -> None:
    character = table.who()
    step = table.form.choice("by", _("Direction"), {-1: _("Move up"), 1: _("Move down")})
    table.form.check()
    other = neighbour(table.party, character, step)
    if other is None:
        raise RefusedError(_("The list ends there."))
    swap = {character.id: other, other.id: character}
    characters = tuple(swap.get(one.id, one) for one in table.party.characters)
    table.set_party(replace(table.party, characters=characters))
    table.tell(_MOVED, character)


def copy_character(table: AnyTable) -> None:
    original = table.who()
    copy = newcomer(table, unhurt_copy(table.party, original), table.party.characters, first_number=2)
    place = table.party.characters.index(original) + 1
    table.tell(_COPIED(original=original.name), insert(table, copy, place))


def unhurt_copy(party: AnyParty, original: AnyCharacter) -> AnyCharacter:
    sheet, supplies = party.rules.unhurt(original.sheet), tuple(map(refilled, original.supplies))
    return replace(original, sheet=sheet, conditions=(), supplies=supplies, origin=None)


def remove_character(table: AnyTable) -> None:
    character = table.who()
    table.tell(_REMOVED, character)
    take_off_stage(table, character)


def take_off_stage(table: AnyTable, character: AnyCharacter) -> None:
    withdraw(table, character.id)
    table.set_party(replace(table.party, characters=without(table.party.characters, character)))


def neighbour(party: AnyParty, character: AnyCharacter, step: int) -> AnyCharacter | None:
    """Who stands ``step`` places away in the same list: players and enemies are shown apart."""
    side = party.on_side(character.side)
    place = side.index(character) + step
    return side[place] if 0 <= place < len(side) else None


def ask_character(table: AnyTable, current: AnyCharacter | None, side: Side | None = None) -> AnyCharacter:
    form, party = table.form, table.party
    name = form.text("name", _("Name"), current.name if current else "", required=True)
    form.focus("name")
    if party.is_solo and "side" not in form.answers:
        side = side or "player"
    side = side or form.choice("side", _("Side"), SIDES, current.side if current else "player")
    sheet = party.rules.ask_sheet(form, party, side, current.sheet if current else None)
    notes = form.notes("notes", _("Notes"), current.notes if current else "")
    if current is None:
        hidden = side == "enemy" and form.toggle("hidden", _("Hidden from the players' view"))
        return Character(0, name, side, notes, sheet, hidden=hidden)
    number = current.number if name.endswith(f" {current.number}") else 0
    changed = replace(current, name=name, side=side, notes=notes, sheet=sheet, number=number)
    return renamed_from(changed, current.added_as)


def take_in(table: AnyTable, character: AnyCharacter) -> AnyCharacter:
    """Add a character from outside, under a name that is free."""
    return insert(table, newcomer(table, character, table.party.characters))


def insert(table: AnyTable, character: AnyCharacter, place: int = MOST_CHARACTERS) -> AnyCharacter:
    """Give a ``newcomer`` a place. Unless it is a hidden enemy it joins a fight, last for now."""
    put_on_stage(table, character, place)
    if table.party.fight and not (character.hidden and character.side == "enemy"):
        enter(table, character.id, len(table.party.fight.order))
    return character


def put_on_stage(table: AnyTable, character: AnyCharacter, place: int = MOST_CHARACTERS) -> AnyCharacter:
    if len(table.party.characters) >= MOST_CHARACTERS:
        raise RefusedError(_("The party is full. Characters allowed: {limit}.", limit=MOST_CHARACTERS))
    others = table.party.characters
    table.set_party(replace(table.party, characters=(*others[:place], character, *others[place:])))
    return character


COMMANDS = by_name(add_character, edit_character, move_character, copy_character, remove_character)

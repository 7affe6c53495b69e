"""Two states of a character or a party, as the lines in which they differ."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scarbook.play.characters.commands import SIDES
from scarbook.play.characters.encounters import line_up
from scarbook.play.clock.running import prompts
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.sight import rough_state
from scarbook.play.spans import moment
from scarbook.screens.party.card import card_body
from scarbook.widgets import Widget, text
from scarbook.widgets.reading import lines_of, tracks_in, widgets_in
from scarbook.words import Argument, Joined, Sentences, Words, _, bracketed, captioned, listed

_NO_LONGER = _("No longer: {what}")
_NOW = _("Now: {what}")


def compared(before: AnyParty, after: AnyParty) -> Iterator[Widget]:
    """Whoever ends up different, and then the table as a whole."""
    old, new = ({one.id: one for one in party.characters} for party in (before, after))
    for who, character in (old | new).items():
        if who not in old or who not in new:
            yield text(character.name, "strong")
            yield text(_("Is in the party") if who in new else _("Is not in the party"))
        elif old[who] != character:
            yield from _character_changes(before, old[who], after, character)
    yield from differences(after.name, _table_lines(before), _table_lines(after))


class _Outline(NamedTuple):
    looks: Words
    badges: list[Words]
    # Each in words and as a bare value, by its kind and label.
    numbers: dict[tuple[str, str], tuple[Words, Argument]]
    # Wounds, conditions and what else is either there or not.
    tiles: list[Words]


def _character_changes(
    before: AnyParty, old: AnyCharacter, after: AnyParty, new: AnyCharacter
) -> list[Widget]:
    """The state, the numbers and the wounds. The rest of a card is told only where none of those differs."""
    was, now = _outline(before, old), _outline(after, new)
    states = [
        listed(_only_in(one.badges, other.badges)) or one.looks for one, other in ((was, now), (now, was))
    ]
    moved = []
    if str(states[0]) != str(states[1]):
        moved.append(_("Now {new}, instead of {old}", old=states[0], new=states[1]))
    for key, (words, value) in was.numbers.items():
        new_value = now.numbers.get(key, (words, value))[1]
        # A game may list its state among the figures too.
        if str(new_value) not in (str(value), str(states[1])):
            moved.append(Joined([words, new_value], " → "))
    lines = [
        *([text(Sentences(*moved))] if moved else []),
        *(text(_NO_LONGER(what=line), "muted") for line in _only_in(was.tiles, now.tiles)),
        *(text(_NOW(what=line)) for line in _only_in(now.tiles, was.tiles)),
    ]
    if not lines or (old.name, old.notes) != (new.name, new.notes):
        return list(differences(new.name, card_lines(before, old), card_lines(after, new)))
    return [text(new.name, "strong"), *lines]


def _outline(party: AnyParty, character: AnyCharacter) -> _Outline:
    face = party.rules.face(party, character)
    body, numbers = card_body(party, character, face), {}
    for one in widgets_in(body, "stat", "track"):
        words = Joined([one["label"], one["value"]], " ") if "label" in one else one["spoken"]
        numbers[one["type"], str(one.get("label"))] = words, one["value"]
    shown = {label for _kind, label in numbers}
    for name, value in party.rules.figures(party, character.sheet).items():
        if str(name) not in shown:
            numbers["figure", str(name)] = Joined([name, value], " "), value
    tiles = list(lines_of(list(widgets_in(body, "tile"))))
    tiles += [
        SIDES[character.side],
        _("Hidden from the players' view") if character.hidden else "",
        _("The players see the numbers") if character.revealed else "",
    ]
    return _Outline(rough_state(party, character)[0], list(lines_of(face.badges)), numbers, tiles)


def differences(title: Words, old: Sequence[Words], new: Sequence[Words]) -> Iterator[Widget]:
    gone, come = _only_in(old, new), _only_in(new, old)
    if gone or come:
        yield text(title, "strong")
        yield from [text(_NO_LONGER(what=Joined(gone, "; ")), "muted")] if gone else []
        yield from [text(_NOW(what=Joined(come, "; ")))] if come else []


def card_lines(party: AnyParty, character: AnyCharacter, *, timeless: bool = False) -> list[Words]:
    """With ``timeless``, a wound that has a timer is told by its name alone."""
    face = party.rules.face(party, character)
    body = card_body(party, character, face)
    if timeless:
        body = [one | {"badge": "", "details": []} if "badge" in one else one for one in body]
    tracked = {str(track.get("label")) for track in tracks_in(body)}
    figures = party.rules.figures(party, character.sheet).items()
    return [
        character.name,
        *lines_of([*face.badges, *body], apart=True),
        *(Joined([name, value], " ") for name, value in figures if str(name) not in tracked),
        *(prompt.title for prompt in prompts(party, [character])),
        *character.notes.splitlines(),
    ]


def _table_lines(party: AnyParty) -> list[Words]:
    lines = [
        party.name,
        moment(party.clock.reading),
        party.rules.status(party),
        *lines_of(party.rules.tools(party)),
        _("Keep each player's numbers from the others") if party.private_numbers else "",
        *(bracketed(one.name, line_up(one)) for one in party.encounters),
        *(captioned(_("Your presets"), one.name) for one in party.presets),
        *(choice for ruling in party.rules.rulings for choice in ruling.choices(party)),
    ]
    if fight := party.fight:
        turn = _("Turn: {name}", name=party.character(fight.acting).name) if fight.acting else ""
        names = listed(party.character(who).name for who in fight.order)
        lines.append(listed([party.rules.round_words.name(round=fight.round), turn]))
        lines.append(_("{label}: {value}", label=_("Turn order"), value=names))
    return lines


def _only_in(lines: Sequence[Words], others: Sequence[Words]) -> list[Words]:
    left, own = Counter(map(str, others)), []
    for line in lines:
        left[str(line)] -= 1
        if left[str(line)] < 0 and str(line):
            own.append(line)
    return own

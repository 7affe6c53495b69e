"""The table as one reader may see it. It is built from what is allowed, never by striking out."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Literal, NamedTuple, TypeAlias

from scarbook.play.clock.running import owes_an_answer
from scarbook.play.fields import with_fields
from scarbook.play.game.looks import Hurt
from scarbook.play.party import AnyCharacter, AnyParty, Character, Clock, Fight, Party, Side
from scarbook.play.secrets.names import censor, offstage_names
from scarbook.play.secrets.sifting import reworded, visible_sheet
from scarbook.play.secrets.truth import has_a_true_card, has_true_pools, pools_of, without_secret_shared
from scarbook.play.sight import looks_of, sight_of
from scarbook.words import Words

Turn: TypeAlias = Literal["current", "acted", "waiting", ""]
"""It is empty outside the fight."""


@dataclass(frozen=True)
class Figure:
    """Someone at the table. ``key`` is their id in the reader's party, or 0 if their numbers are secret."""

    name: str
    side: Side
    looks: Hurt
    key: int
    turn: Turn
    has_to_roll: bool


class Seen(NamedTuple):
    """``party`` holds only those whose numbers may be known. ``figures`` are in the order of their turns."""

    party: AnyParty
    figures: list[Figure]
    # 0 between fights.
    round: int
    has_turns: bool
    # The id in ``party`` of the player whose own view this is.
    reader: int
    # False where they would be wrong without the secret fields of ``Shared``.
    has_pools: bool = True

    @property
    def pools(self) -> Words:
        return pools_of(self.party) if self.has_pools else ""

    @property
    def status(self) -> Words:
        return self.party.rules.status(self.party) if self.has_pools else ""


def is_open(party: AnyParty, character: AnyCharacter, reader: int = 0) -> bool:
    """Whether ``reader``, a player's id or 0 for the whole table, gets this character's card."""
    return sight_of(party, character, reader) == "open" and has_a_true_card(party, character)


def seen_by(party: AnyParty, reader: int = 0) -> Seen:
    fight = party.fight
    order = fight.order if fight else ()
    visible = [one for one in party.characters if not one.hidden or one.id == reader]
    visible.sort(key=lambda one: order.index(one.id) if one.id in order else len(order))
    # Ids are counted anew, since the party's own would tell how much else there is.
    keys = {one.id: key for key, one in enumerate((one for one in visible if is_open(party, one, reader)), 1)}
    characters = tuple(_allowed(party, one, keys[one.id], reader) for one in visible if one.id in keys)
    fighters = tuple(keys[who] for who in order if who in keys)
    known = Party(
        party.rules,
        party.name,
        without_secret_shared(party).shared,
        characters,
        dict(party.settings),
        Clock(party.now, party.clock.offset),
        Fight(fighters, style="none") if fighters else None,
        last_id=len(characters),
    )
    figures = [_figure(party, one, keys.get(one.id, 0)) for one in visible]
    number, has_turns = (fight.round, fight.style != "none") if fight else (0, False)
    return Seen(known, figures, number, has_turns, keys.get(reader, 0), has_true_pools(party))


def card_for_players(party: AnyParty, character: AnyCharacter) -> tuple[AnyParty, AnyCharacter] | None:
    """What to draw the card from, if the whole table may see it."""
    if not is_open(party, character):
        return None
    return without_secret_shared(party), character_seen(party, character)


def character_seen(party: AnyParty, character: AnyCharacter, reader: int = 0) -> AnyCharacter:
    """Their declared fields and conditions, without the names of those whom ``reader`` may not know of."""
    hidden = (one.name for one in party.characters if one.hidden)
    visible = (one.name for one in party.characters if not one.hidden or one.id == reader)
    censored = censor((*hidden, *offstage_names(party)), visible)
    sheet = visible_sheet(party.rules, character.sheet)
    return replace(
        character,
        sheet=reworded(sheet, party.rules.players.own_words, lambda words, _other: censored(words)),
        conditions=reworded(character.conditions, ("name", "hit.*"), lambda words, _other: censored(words)),
        supplies=tuple(replace(one, name=censored(one.name)) for one in character.supplies),
        attacks=character.attacks if character.side == "player" else (),
    )


def _allowed(party: AnyParty, character: AnyCharacter, key: int, reader: int) -> AnyCharacter:
    ids = count(1)

    def renumbered(name: str, value: Any) -> Any:
        return next(ids) if name in {"id", "turn_of"} and type(value) is int else value

    seen = character_seen(party, character, reader)
    sheet, conditions, supplies = with_fields((seen.sheet, seen.conditions, seen.supplies), renumbered)
    return Character(key, character.name, character.side, "", sheet, conditions, supplies=supplies)


def _figure(party: AnyParty, one: AnyCharacter, key: int) -> Figure:
    turn: Turn = ""
    if (fight := party.fight) and one.id in fight.order:
        turn = "current" if one.id == fight.acting else "acted" if one.id in fight.acted else "waiting"
    return Figure(one.name, one.side, looks_of(party, one), key, turn, owes_an_answer(party, one))

"""What games have in common about dying: a roll in each round, and death by the game master's word."""

from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.questions import put_off_since
from scarbook.play.table import AnyTable
from scarbook.widgets import Action, Widget, button, open_sheet
from scarbook.words import Text, _, captioned

_DECLARE_DEAD = _("Declare dead")


def is_due(party: AnyParty, roll_at: int | None) -> bool:
    return roll_at is not None and roll_at <= party.now


def next_roll_at(party: AnyParty, scheduled: int | None, *, suspended: bool) -> int | None:
    """When someone who has to roll for their life does so next. A roll that is made clears ``scheduled``.

    A suspension stops new rolls from coming due. One that was due already is still owed afterwards.
    """
    if suspended:
        return scheduled if is_due(party, scheduled) else None
    return party.now + party.rules.round_seconds(party) if scheduled is None else scheduled


def roll_after(party: AnyParty, who: int, do: str, scheduled: int | None) -> int | None:
    """What ``scheduled`` becomes once the roll ``do`` is made. If put off, each round since is owed."""
    since = put_off_since(party, who, do)
    if since is None or scheduled is None:
        return None
    return max(scheduled, since) + party.rules.round_seconds(party)


def ask_and_mark_dead(table: AnyTable, fact: Text) -> None:
    """The command ``declare_dead``, for a game whose sheet has the switch ``dead``."""
    character = table.who()
    table.form.heading(captioned(character.name, _DECLARE_DEAD), _DECLARE_DEAD, danger=True)
    table.change(character, dead=True)
    table.tell(fact, character, grave=True)


def declare_dead_button(character: AnyCharacter, action: Action | None = None) -> Widget:
    """It opens the command's dialog, unless given another action."""
    return button(_DECLARE_DEAD, action or open_sheet("declare_dead", who=character.id), "skull")

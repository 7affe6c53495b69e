"""One command applied to one party."""

from typing import Generic, NamedTuple

from scarbook.play import settings, supplies
from scarbook.play.attacks import commands as attacks
from scarbook.play.characters import commands as characters
from scarbook.play.characters import encounters, enemies, several
from scarbook.play.clock import commands as clock
from scarbook.play.clock import overruling
from scarbook.play.clock.running import run_clock
from scarbook.play.conditions import commands as conditions
from scarbook.play.conditions import kept, lingering
from scarbook.play.conditions.timing import keep_rounds
from scarbook.play.dice import Dice
from scarbook.play.fight import area, order, solo
from scarbook.play.fight import commands as fight
from scarbook.play.fight.attack import ATTACKS, attack
from scarbook.play.fight.initiative import place_newcomers
from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.forms.record import Record, Recording, Used
from scarbook.play.history.choices import chosen_answers
from scarbook.play.party import AnyParty, Party, Shared, Sheet
from scarbook.play.secrets import commands as secrets
from scarbook.play.table import Fact, Table
from scarbook.play.turns import carry_on
from scarbook.widgets import Command
from scarbook.words import Text, _

SHARED_COMMANDS = {
    name: handler
    for module in (
        characters,
        several,
        attacks,
        enemies,
        encounters,
        conditions,
        kept,
        lingering,
        supplies,
        overruling,
        area,
        settings,
        clock,
        fight,
        order,
        secrets,
        solo,
    )
    for name, handler in module.COMMANDS.items()
}


class Done(NamedTuple, Generic[Sheet, Shared]):
    """The command has applied: the new party, and what happened in order."""

    party: Party[Sheet, Shared]
    facts: list[Fact]
    form: Form


class Asked(NamedTuple):
    """The command needs the rolls or choices in ``form.missing``. ``facts`` is how far it got."""

    facts: list[Fact]
    form: Form


class Refused(NamedTuple):
    """The command cannot apply. If an answer is to blame, ``form.problems`` names its field."""

    reason: Text
    form: Form


def step(
    party: Party[Sheet, Shared], command: Command, dice: Dice | None = None
) -> Done[Sheet, Shared] | Asked | Refused:
    """Apply a command. ``party`` is left as it is, so a preview is this same call without dice.

    ``command["do"]`` names it and the other keys answer its form. ``dice`` throws the rolls answered with
    ``"roll"``. Afterwards the clock runs as far as it may. Bad input is a result, never an exception.

    >>> from scarbook.rules import scion
    >>> done = step(scion.RULES.new_party("Band"), {"do": "add_character", "name": "Asa"})
    >>> str(done.facts[0].text)
    'Added: Asa'
    >>> list(step(done.party, {"do": "set_momentum", "pool": ""}).form.missing)
    ['pool']
    >>> str(step(done.party, {"do": "hit", "who": "Ben"}).reason)
    'That character is no longer in the party.'
    """
    return apply(party, Form(command, dice))


def replay(
    party: Party[Sheet, Shared],
    record: Record,
    dice: Dice | None = None,
    used: Used | None = None,
    clock_dice: Dice | None = None,
) -> Done[Sheet, Shared] | Asked | Refused:
    """Apply a recorded command. On the party that it was played on, it gives the same and needs no dice.

    On another, ``dice`` throws what was not thrown then, and new ids and names avoid those ``used``.
    """
    return apply(party, Form(record.command, dice, Recording(record, used, clock_dice)))


def record_of(party: AnyParty, form: Form) -> Record:
    """Of the command that has just applied to ``party``."""
    always = party.rules.attack_fields if form.answers.get("do") in ATTACKS else ()
    recording = form.recording
    return Record(chosen_answers(party, form, always), recording.ids, recording.dice, recording.names)


def apply(party: Party[Sheet, Shared], form: Form) -> Done[Sheet, Shared] | Asked | Refused:
    """As ``step``, for a form that is ready."""
    table = Table(party, form)
    name = str(form.answers.get("do"))
    handler = SHARED_COMMANDS.get(name) or party.rules.commands.get(name)
    if handler is None:
        return Refused(_("This game has no command called “{name}”.", name=name[:40]), form)
    try:
        if name in ATTACKS:
            attack(table, handler)
        else:
            handler(table)
        form.check()
        supplies.hear_rests(table)
        place_newcomers(table, party)
        keep_rounds(table, party)
        run_clock(table, party)
        carry_on(table, party)
    except RefusedError as refusal:
        return Refused(refusal.reason, form)
    except UnansweredError:
        if form.problems:
            return Refused(next(iter(form.problems.values())), form)
        return Asked(table.facts, form)
    return Done(table.party, table.facts, form)

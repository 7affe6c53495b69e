"""Trying a command on a visit: for real, for a sheet's preview, or for the sheets that a view opens."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from scarbook.play.dice import Dice
from scarbook.play.form import Form, RefusedError, UnansweredError
from scarbook.play.step import Asked, Done, Refused, step
from scarbook.play.table import Fact
from scarbook.screens import device, exporting, importing
from scarbook.screens.sheet import sheet_view
from scarbook.screens.translating import Kept
from scarbook.screens.visit import Visit
from scarbook.widgets import Command
from scarbook.words import Text

_MOST_PREPARED_SHEETS = 60
DEVICE_COMMANDS = {one.__name__: one for one in (*device.COMMANDS, *exporting.COMMANDS, *importing.COMMANDS)}


class Outcome(NamedTuple):
    form: Form
    facts: list[Fact]
    refusal: Text | None = None


def attempt(visit: Visit, command: Command, dice: Dice | None) -> Outcome:
    """Apply a command to ``visit``, which the caller drops unless the outcome is complete and not refused."""
    form = Form(command, dice)
    try:
        if on_device := DEVICE_COMMANDS.get(str(command.get("do"))):
            on_device(visit, form)
            return Outcome(form, [])
        campaign = visit.campaign
    except RefusedError as refusal:
        return Outcome(form, [], refusal.reason)
    except UnansweredError:
        return Outcome(form, [])
    match step(campaign.party, command, dice):
        case Done(party, facts, form):
            if facts and dice:
                visit.save(campaign.after(party, facts))
            return Outcome(form, facts)
        case Asked(facts, form):
            return Outcome(form, facts)
        case Refused(reason, form):
            return Outcome(form, [], reason)


def draft(visit: Visit, command: Command, *, submitted: bool, lenient: bool = True) -> dict[str, object]:
    """A sheet and its preview. A choice that an earlier answer has ruled out falls back to its default."""
    dropped: list[str] = []
    while True:
        answers = {name: answer for name, answer in command.items() if name not in dropped}
        form, facts, refusal = attempt(visit.copy(), answers, None)
        outdated = [name for name in form.problems if name in answers and form.is_ruled_out(name)]
        if not (lenient and outdated):
            return {"sheet": sheet_view(form, facts, refusal, submitted=submitted), "dropped": dropped}
        dropped.append(outdated[0])


def prepared(visit: Visit) -> dict[str, object]:
    """A view and the sheets that it opens, for the shell to keep, so that both work while Python starts."""
    view = visit.view()
    commands = {json.dumps(command, separators=(",", ":")): command for command in _sheet_commands(view)}
    sheets = {
        key: draft(visit, command, submitted=False)["sheet"]
        for key, command in list(commands.items())[:_MOST_PREPARED_SHEETS]
    }
    return {"view": view, "sheets": sheets}


def _sheet_commands(part: object) -> Iterator[Command]:
    if isinstance(part, Kept):
        yield from _sheet_commands(part.widget)
    elif isinstance(part, dict):
        if "open" in part and isinstance(part["open"], dict):
            yield part["open"]
        else:
            yield from _sheet_commands(list(part.values()))
    elif isinstance(part, list | tuple):
        for child in part:
            yield from _sheet_commands(child)

"""Requests that change no party: a dialog with its preview, a throw, a view for the next start."""

import json
from collections.abc import Iterator

from scarbook.play.budget import one_budget
from scarbook.play.dice import Dice
from scarbook.requests.editing import is_for_the_editor
from scarbook.requests.playing.corrections import ways_to_correct
from scarbook.requests.playing.pad import offer_again
from scarbook.requests.reply import Reply
from scarbook.requests.request import Request
from scarbook.requests.running import attempt, dialog_of, fallen_already
from scarbook.requests.showing import view
from scarbook.screens.translating import Cached
from scarbook.widgets import Command, row

_MOST_PREPARED_DIALOGS = 60


def draft(request: Request, command: Command, *, submitted: bool) -> Reply:
    """A dialog and its preview. A choice that an earlier answer has ruled out falls back to its default."""
    dropped: list[str] = []
    rolled: dict[str, list[int]] = {}
    while True:
        answers = {name: answer for name, answer in command.items() if name not in dropped}
        outcome = attempt(request.copy(), answers, None)
        form = outcome.form
        outdated = [name for name in form.problems if name in answers and form.is_ruled_out(name)]
        if not outdated and (fallen := fallen_already(request, answers, form)):
            command, rolled = {**command, **fallen}, rolled | fallen
        elif outdated:
            dropped.append(outdated[0])
        else:
            dialog = dialog_of(request, answers, outcome, submitted=submitted)
            is_played = form.is_pad and not is_for_the_editor(answers.get("do"))
            if is_played and (again := offer_again(request.campaign, answers, form)):
                dialog["preview"].insert(0, again)
            if request.has_campaign and (ways := ways_to_correct(request.campaign, answers)):
                dialog["body"] = [*dialog["body"], row(*ways, fill=True)]
            reply: Reply = {"sheet": dialog, "dropped": dropped}
            return reply | {"rolled": rolled} if rolled else reply


def throw(request: Request, command: Command, dice: Dice) -> Reply:
    """The faces for the fields that are answered with "roll", for the shell to put into its draft."""
    tray = request.tray(dice)
    rolled = attempt(request.copy(), command, tray).form.rolled
    request.keep_tray(tray)
    return {"rolled": rolled}


@one_budget()
def prepared(request: Request) -> Reply:
    """A view and the dialogs that it opens, for the shell to keep, so that both work while Python starts."""
    shown = view(request)
    commands = {json.dumps(command, separators=(",", ":")): command for command in _dialog_commands(shown)}
    dialogs = {
        key: draft(request, command, submitted=False)["sheet"]
        for key, command in list(commands.items())[:_MOST_PREPARED_DIALOGS]
    }
    return {"view": shown, "dialogs": dialogs}


def _dialog_commands(part: object) -> Iterator[Command]:
    if isinstance(part, Cached):
        yield from _dialog_commands(part.widget)
    elif isinstance(part, dict):
        if "open" in part and isinstance(part["open"], dict):
            yield from [] if is_for_the_editor(part["open"].get("do")) else [part["open"]]
        else:
            yield from _dialog_commands(list(part.values()))
    elif isinstance(part, list | tuple):
        for child in part:
            yield from _dialog_commands(child)

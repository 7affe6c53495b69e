"""Telling one prompt from another, and which of them the game master has put off."""

from typing import Any

from scarbook.play.forms.form import ROLL
from scarbook.play.game.time import Prompt
from scarbook.play.party import AnyParty
from scarbook.widgets import Command, button
from scarbook.words import LANGUAGES, Label, Words, _, render

PUT_OFF = "put_off"
"""The answer with which a command that lets time pass puts off whatever holds it."""


def command_of(prompt: Prompt) -> dict[str, Any]:
    """The command that answers it, with only whom and what it is for. Empty if there is none."""
    action: Any = prompt.buttons[0].get("action", {}) if prompt.buttons else {}
    command: Command = prompt.by_dice or action.get("open") or action.get("run") or {}
    return {name: one for name, one in command.items() if name == "do" or type(one) is int}


def question_of(prompt: Prompt) -> str:
    """What tells it from the character's other prompts, whatever its wording is by now."""
    return " ".join(str(one) for name, one in command_of(prompt).items() if name != "who")


def title_for_the_log(prompt: Prompt) -> Label:
    """A title need not be a phrase, so the log keeps it in each language."""
    return Label({language: render(prompt.title, language) for language in LANGUAGES})


def put_off_since(party: AnyParty, who: int, question: str) -> int | None:
    """When a prompt was put off, if it was. ``question`` is its command's name, then any id but ``who``."""
    return next(
        (one.since for one in party.clock.put_off if (one.who, one.question) == (who, question)), None
    )


def is_put_off(party: AnyParty, who: int, prompt: Prompt) -> bool:
    return bool(party.clock.put_off) and put_off_since(party, who, question_of(prompt)) is not None


def stops(party: AnyParty, who: int, prompt: Prompt) -> str:
    """What it holds by now. A roll for a life that is put off still stops a skip."""
    if prompt.stops != "time" or not is_put_off(party, who, prompt):
        return prompt.stops
    return "skips" if prompt.lethal else "nothing"


def owed_roll(title: Words, detail: Words | None, enter: Words, command: Command, field: str) -> Prompt:
    """For a command that takes a roll as ``field``, or ``waive``. ``enter`` labels the way to type it."""
    by_dice = {**command, field: ROLL}
    buttons = [
        button(enter, {"open": command}, style="primary"),
        button(_("Roll"), {"run": by_dice}, "dices"),
    ]
    return Prompt(title, detail, buttons, by_dice=by_dice, waive={**command, "waive": True})

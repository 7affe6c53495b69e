"""What Python answers. ``web/protocol.js`` has the same shapes for the shell."""

from typing import NotRequired, TypedDict

from scarbook.screens.dialogs.dialog import Dialog
from scarbook.screens.view import View
from scarbook.widgets import Action, Widget, button, run, text
from scarbook.words import Words, _

UNDO = button(_("Undo"), run("undo"))


class Toast(TypedDict):
    lines: list[Widget]
    button: NotRequired[Widget | None]
    problem: NotRequired[bool]


class File(TypedDict):
    name: str
    type: str
    text: str
    share: bool
    # What to do once the device's share menu has really taken it.
    shared: Action


class Reply(TypedDict, total=False):
    applied: bool
    view: View
    # A route to go to, or to put in the place of the present one.
    go: str
    instead: str
    toast: Toast
    # The dialog, under the name that ``open_sheet`` has, and the choices that other answers have ruled out.
    sheet: Dialog
    dropped: list[str]
    dialogs: dict[str, Dialog]
    # The open party's rules, if they come from files: what ``warm_up`` takes.
    rules: str
    rolled: dict[str, list[int]]
    # What to do next and, if that opens a dialog, the dialog, so that one follows the other without a gap.
    then: Action
    following: Dialog
    file: File
    clipboard: str
    # The characters that a command was about.
    touched: list[int]
    # The keys among the writes that may fail unnoticed, and whether the others stand or fall together.
    spare: list[str]
    all_or_nothing: bool
    # The writes touch no party, so a tab that only follows may make them.
    needs_no_lock: bool
    # Nothing was done: the shell is to send the old blocks of history, and ask again.
    needs_history: bool
    # Nothing was done: the worker is to fetch this library, and ask again.
    needs_library: str
    error: str


def saying(words: Words, button: Widget | None = None) -> Reply:
    return {"toast": {"lines": [text(words, "strong")], "button": button}}


def warning(words: Words) -> Reply:
    return {"toast": {"lines": [text(words, "strong")], "problem": True}}

"""What a tap does."""

from collections.abc import Mapping
from typing import TypeAlias

Command: TypeAlias = Mapping[str, object]
"""``do`` names the command, ``who`` the character if there is one, and the rest answers its form."""

Action: TypeAlias = Mapping[str, object]


def run(do: str, **answers: object) -> Action:
    """Apply a command at once. Its sheet opens only if it needs more."""
    return {"run": {"do": do, **answers}}


def open_sheet(do: str, **answers: object) -> Action:
    """Open a command's sheet, with a preview."""
    return {"open": {"do": do, **answers}}


def go(route: str) -> Action:
    return {"go": route}

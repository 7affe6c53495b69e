"""The vocabulary that cards and screens are written in. The shell can draw these and nothing else."""

from scarbook.widgets.actions import Action, Command, fill, go, open_sheet, repeatable, roll, run
from scarbook.widgets.base import Tone, Widget
from scarbook.widgets.cards import box, boxes, card, counter, prompt, tile, track
from scarbook.widgets.layout import badge, button, columns, grid, row, section, table, text

__all__ = [
    "Action",
    "Command",
    "Tone",
    "Widget",
    "badge",
    "box",
    "boxes",
    "button",
    "card",
    "columns",
    "counter",
    "fill",
    "go",
    "grid",
    "open_sheet",
    "prompt",
    "repeatable",
    "roll",
    "row",
    "run",
    "section",
    "table",
    "text",
    "tile",
    "track",
]

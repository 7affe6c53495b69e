"""The vocabulary that cards and screens are written in. The shell can draw these and nothing else."""

from scarbook.widgets.actions import (
    Action,
    Command,
    copy,
    fill,
    go,
    open_sheet,
    repeatable,
    roll,
    run,
    submit,
)
from scarbook.widgets.base import Tone, Widget
from scarbook.widgets.cards import box, boxes, card, counter, prompt, tile, track
from scarbook.widgets.figures import Band, banded_boxes, diagram, meter, part, stat, stats
from scarbook.widgets.layout import badge, button, columns, grid, keys, row, section, table, text

__all__ = [
    "Action",
    "Band",
    "Command",
    "Tone",
    "Widget",
    "badge",
    "banded_boxes",
    "box",
    "boxes",
    "button",
    "card",
    "columns",
    "copy",
    "counter",
    "diagram",
    "fill",
    "go",
    "grid",
    "keys",
    "meter",
    "open_sheet",
    "part",
    "prompt",
    "repeatable",
    "roll",
    "row",
    "run",
    "section",
    "stat",
    "stats",
    "submit",
    "table",
    "text",
    "tile",
    "track",
]

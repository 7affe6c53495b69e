"""The vocabulary that cards and screens are written in. The shell can draw these and nothing else.

Each function returns plain data. Words may be translatable texts or plain strings. ``spoken`` is what a
screen reader says for a drawing, and an ``action`` of ``None`` leaves a control disabled.
"""

# mypy: implicit-reexport
# ruff: noqa: F401

from scarbook.widgets.actions import (
    CLOSE,
    PRINT,
    Action,
    Command,
    copy,
    fill,
    finish,
    go,
    new_window,
    open_sheet,
    repeatable,
    roll,
    run,
    submit,
)
from scarbook.widgets.base import Tone, Widget
from scarbook.widgets.board import bars, pips, silhouette
from scarbook.widgets.cards import box, boxes, card, counter, extra, prompt, tile, track
from scarbook.widgets.figures import Band, banded_boxes, diagram, meter, part, qr_code, stat, stats
from scarbook.widgets.icons import Icon
from scarbook.widgets.layout import (
    badge,
    button,
    columns,
    grid,
    heading,
    keys,
    menu,
    row,
    section,
    sides,
    stack,
    table,
    targets,
    text,
)

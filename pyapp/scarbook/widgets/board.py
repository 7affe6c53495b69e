"""The fight board, its rows, and the small pictures on them."""

from collections.abc import Iterable, Sequence

from scarbook.widgets.actions import Action
from scarbook.widgets.base import Tone, Widget, widget
from scarbook.widgets.icons import Icon
from scarbook.words import Words, dotted


def pips(boxes: Iterable[tuple[Tone, bool]], *below: Iterable[tuple[Tone, bool]]) -> Widget:
    """Small boxes for a glance, each with its tone and whether it is crossed. Further tracks go ``below``."""
    return widget("pips", boxes=list(boxes), below=[list(one) for one in below] or None)


def bars(gauges: Iterable[tuple[Icon | None, int, int, Tone]]) -> Widget:
    """Up to three small bars for a glance, each as an icon, a value, its maximum and a tone."""
    return widget(
        "bars",
        bars=[
            widget("bar", icon=icon, share=max(0, value) / max(1, maximum), figure=dotted(value), tone=tone)
            for icon, value, maximum, tone in gauges
        ],
    )


def silhouette(parts: Sequence[Widget]) -> Widget:
    """The ``part`` widgets of a diagram, small and without their marks."""
    kept = ("place", "tone", "hatched", "circle", "limb")
    return widget("silhouette", parts=[{name: one[name] for name in kept if name in one} for one in parts])


def cell(label: Words, spoken: Words, action: Action | None, icon: Icon | None = None) -> Widget:
    """A part of a fighter's row that can be tapped."""
    return widget("cell", label=label, spoken=spoken, action=action, icon=icon)


def fighter(
    key: int | None,
    name: Words,
    ailment: Words,
    *,
    tone: Tone | None,
    opens: Action | None = None,
    place: Widget,
    picture: Widget | None,
    modifier: Widget | None = None,
    button: Widget | None = None,
    marks: Sequence[str],
    details: Sequence[Widget] | None = None,
    defence: tuple[Words, int] | None = None,
) -> Widget:
    """A row. Its ``marks`` are any of "enemy", "acted", "current", "down" and "hidden"."""
    return widget(
        "fighter",
        key=key,
        title=name,
        ailment=ailment,
        tone=tone,
        action=opens,
        place=place,
        picture=picture,
        modifier=modifier,
        button=button,
        marks=marks,
        details=details,
        defence=defence and [defence[0], dotted(defence[1])],
    )


def fighters(rows: Sequence[Widget]) -> Widget:
    """Rows outside a board."""
    return widget("fighters", children=rows)


def alert(
    title: Words, detail: Words | None, action: Action, more: int, buttons: Sequence[Widget], *, urgent: bool
) -> Widget:
    """The most urgent prompt in one line. ``action`` shows it whole, with so many ``more``."""
    return widget(
        "alert", title=title, detail=detail, action=action, more=more, buttons=buttons, urgent=urgent
    )


def board(
    top: Widget, rows: Sequence[Widget], turn: Sequence[Widget], card: Widget | None, close: Widget | None
) -> Widget:
    """Only the rows scroll. ``card`` stands beside them, or on a phone covers them until ``close``."""
    return widget("board", top=top, rows=rows, turn=turn, card=card, close=close)

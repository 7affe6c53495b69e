"""Words, buttons and the ways to arrange them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from scarbook.widgets.actions import Action
from scarbook.widgets.base import Tone, Widget, widget
from scarbook.widgets.icons import Icon
from scarbook.words import Argument, Words, dotted


def text(
    content: Words,
    style: Literal["lead", "strong", "muted", "note", "verbatim", "struck"] | None = None,
    tone: Tone | None = None,
) -> Widget:
    """A paragraph. It is only ever set as text, never as markup."""
    return widget("text", text=content, style=style, tone=tone)


def badge(label: Words, tone: Tone | None = None) -> Widget:
    """A word or two in a pill, such as a state beside a name."""
    return widget("badge", label=label, tone=tone)


def button(
    label: Words,
    action: Action | None,
    icon: Icon | None = None,
    *,
    style: Literal["primary", "quiet", "danger", "icon", "link"] | None = None,
    spoken: Words | None = None,
    current: bool = False,
) -> Widget:
    """A button, disabled if it has no action. ``spoken`` is a fuller name for screen readers."""
    return widget(
        "button", label=label, action=action, icon=icon, style=style, spoken=spoken, current=current
    )


def row(*children: Widget, fill: bool = False) -> Widget:
    """Children side by side, wrapping. With ``fill`` they share the width."""
    return widget("row", children=children, fill=fill)


def keys(children: Iterable[Widget]) -> Widget:
    """Small buttons of equal width, as many to a line as fit."""
    return widget("keys", children=list(children))


def grid(children: Iterable[Widget]) -> Widget:
    """As many columns as the screen has room for."""
    return widget("grid", children=list(children))


def sides(main: Widget, aside: Widget, *, even: bool = False) -> Widget:
    """One above the other, or side by side on a wide screen. ``even`` halves fit an upright tablet too."""
    return widget("sides", children=[main, aside], even=even or None)


def columns(children: Iterable[Widget]) -> Widget:
    """Children of equal width that never wrap."""
    return widget("columns", children=list(children))


def section(
    title: Words, children: Iterable[Widget], *, folded: bool = False, opened: bool = False
) -> Widget:
    """A heading over its children. A folded section shows them on a tap, or when ``opened``."""
    return widget("section", title=title, children=list(children), folded=folded, opened=opened)


def table(head: Sequence[Words], rows: Iterable[Sequence[Argument]]) -> Widget:
    """Rows of words or numbers under their column heads."""
    return widget("table", head=head, rows=[[dotted(cell) for cell in cells] for cells in rows])


def heading(title: Words, *, minor: bool = False) -> Widget:
    """Over the widgets that follow it in the same list."""
    return widget("heading", title=title, minor=minor)


def stack(children: Iterable[Widget]) -> Widget:
    """One below the other, without a heading."""
    return widget("stack", children=list(children))


def targets(buttons: Iterable[Widget], *, low: bool = False) -> Widget:
    """Big buttons of equal size. Each has its icon above its label, unless they are ``low``."""
    return widget("targets", children=list(buttons), low=low)


def menu(*buttons: Widget) -> Widget:
    """Buttons that belong together, as a list in two columns."""
    return widget("menu", children=buttons)

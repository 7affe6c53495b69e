"""A draft as text, for all that the forms cannot say."""

from scarbook.editor.draft import Draft
from scarbook.editor.words import _
from scarbook.screens.route import Route
from scarbook.widgets import Widget, button
from scarbook.widgets.base import widget

TEXT = "text"


def way_to_the_text(route: Route) -> Widget:
    return button(_("Edit as text"), route.go(view=TEXT), "scroll-text", style="quiet")


def text_view(draft: Draft, route: Route) -> list[Widget]:
    source = widget(
        "source",
        text=draft.text,
        label=_("The game's file"),
        problems=[{"line": one.line, "text": one.text.words} for one in draft.problems],
        verdict=draft.problems[0].told if draft.problems else _("The text has no mistakes."),
        command={"do": "editor.write", "draft": draft.id},
    )
    return [button(_("Back to the forms"), route.go(view=""), "list-ordered"), source]

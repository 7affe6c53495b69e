"""The editor's page."""

from scarbook.editor.beside import beside
from scarbook.editor.draft import Draft
from scarbook.editor.keeping import open_draft
from scarbook.editor.outline import outline
from scarbook.editor.text_view import TEXT, text_view, way_to_the_text
from scarbook.editor.words import _
from scarbook.gamefile.head import head_of
from scarbook.requests.request import Request, route_to
from scarbook.screens.route import PARTIES, Route
from scarbook.screens.view import View
from scarbook.widgets import Widget, button, open_sheet, prompt, repeatable, run, sides, stack, text
from scarbook.words import render


def editor_view(request: Request) -> View:
    """Raises ``RefusedError`` if the draft is gone."""
    draft = open_draft(request)
    undo = run("editor.undo") if draft.undoable else None
    redo = run("editor.redo") if draft.redoable else None
    way_out = route_to(request.party_id).to("rules") if request.has_campaign else Route(screen=PARTIES)
    main = [*_way_to_play(request, draft), *outline(draft, request.language), way_to_the_text(request.route)]
    as_text = request.route.view == TEXT
    shown = text_view(draft, request.route) if as_text else main
    return {
        "route": str(request.route),
        "language": request.language,
        "accent": draft.rules.after.accent if draft.rules else "gold",
        "title": render(head_of(draft.playable).title or _("A game without a title"), request.language),
        "subtitle": _("Kept in My games") if draft.id in request.store.games else _("Nothing changed yet"),
        "menu": open_sheet("editor.about"),
        "tools": [
            button(_("Undo"), undo and repeatable(undo), "undo-2", style="icon"),
            button(_("Redo"), redo and repeatable(redo), "redo-2", style="icon"),
            button(_("Close the editor"), way_out.go(), "x", style="icon"),
        ],
        "prompts": [] if as_text else _problems(draft),
        "body": [sides(stack(shown), stack(beside(request, draft)), even=not as_text)],
        "shortcuts": {"undo": undo, "redo": redo},
        "make_room": open_sheet("storage.menu"),
        "own": True,
        "tabs": [],
    }


def _way_to_play(request: Request, draft: Draft) -> list[Widget]:
    if draft.problems:
        return []
    if request.has_campaign:
        label = _("Use in {party}", party=request.party.name)
        return [button(label, open_sheet("editor.use"), "play", style="primary")]
    if draft.below:
        return [text(_("To use this rule, open a party, tap its name, then “My games”."), "muted")]
    return [button(_("Play it"), run("editor.play"), "play", style="primary")]


def _problems(draft: Draft) -> list[Widget]:
    if not draft.problems:
        return []
    back = [button(_("Go back to what worked"), run("editor.go_back"))] if draft.playable else []
    return [prompt(_("The text has a mistake"), draft.problems[0].told, back, urgent=False)]

"""From the editor to the table: a new party, or a change of the running one's rules."""

from dataclasses import replace

from scarbook.editor.keeping import keep_draft, open_draft
from scarbook.editor.words import _
from scarbook.gamefile.head import head_of
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.step import Done, Refused
from scarbook.requests.games.library import MyGames
from scarbook.requests.reply import UNDO, Reply
from scarbook.requests.request import Request, route_to
from scarbook.screens.dialogs.results import toast_lines
from scarbook.widgets import open_sheet, text


def play(request: Request, form: Form) -> None:
    draft = open_draft(request)
    form.then = open_sheet("create_party", game=MyGames(request.store).save(draft.text, draft.id).offer_key)


def use(request: Request, form: Form) -> Reply:
    draft = open_draft(request)
    form.heading(_("What changes for {party}", party=request.party.name), _("Play by these rules"))
    reply = change_rules(request, form, draft.text, draft.replaces)
    form.show(*form.verdict)
    form.verdict = []
    if request.is_for_real:
        key = head_of(draft.text).key if draft.below else ""
        keep_draft(request, replace(draft, start=draft.text, replaces=key))
        request.route = route_to(request.party_id)
    return reply


def change_rules(request: Request, form: Form, written: str, replaces: str = "") -> Reply:
    """``rules.change`` as the end of another dialog, which gains its questions and its preview."""
    campaign = request.campaign
    places = {name: answer for name, answer in form.answers.items() if name.startswith("place_of_")}
    command = {"do": "rules.change", "text": written, **places} | ({"replaces": replaces} if replaces else {})
    result = campaign.step(command, form.dice)
    if isinstance(result, Refused):
        raise RefusedError(result.reason)
    form.show(*result.form.widgets)
    form.fields |= result.form.fields
    form.adopt(result.form)
    form.warnings += result.form.warnings
    form.verdict += [
        text(one.text, "strong", "grave") if one.grave else text(one.text) for one in result.facts
    ]
    form.check()
    if request.is_for_real and isinstance(result, Done):
        request.save(campaign.played(result, request.minute))
    return {"toast": {"lines": toast_lines(result.facts), "button": UNDO}}

"""The ways into the editor: from nothing, the shelf, My games or the running campaign."""

import tomllib
from dataclasses import replace

from scarbook.editor.draft import Below, Draft
from scarbook.editor.keeping import all_drafts, find_draft, keep_draft
from scarbook.editor.words import _
from scarbook.editor.writing import written
from scarbook.gamefile.add_ons.ruleset import AddedRules
from scarbook.gamefile.head import head_of
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.requests.games.library import MyGames
from scarbook.requests.request import Request, route_to
from scarbook.rules import GAMES, rule_set
from scarbook.rules.shelf import SHELF, game_text
from scarbook.saves.store import new_party_id
from scarbook.screens.home.listings import listings
from scarbook.screens.route import EDITOR, Route
from scarbook.words import Words

_NOTHING = "nothing"


def new(request: Request, form: Form) -> None:
    form.heading(_("Make your own game"), _("Begin"))
    title = form.text("title", _("Name of the game"), _("My game").render(request.language), required=True)
    sources: dict[str, Words] = {_NOTHING: _("Nothing"), **{key: listings()[key].title for key in SHELF}}
    source = form.choice("source", _("Start from"), sources, _NOTHING)
    form.check()
    if not request.is_for_real:
        return
    draft_id = new_party_id()
    if source == _NOTHING:
        hit_points = {"label": _("Hit points").render(request.language), "default": 10, "at_zero": "down"}
        pools = {"hp": hit_points | {"recovers": {"on": "rest"}}}
        text = written("", {"title": title, "key": f"own_{draft_id}", "initiative": "1d20", "pools": pools})
    else:
        text = _titled(game_text(source), title)
    MyGames(request.store).save(text, draft_id)
    _show(request, Draft(draft_id, text, text, text))


def edit(request: Request, form: Form) -> None:
    """One of My games. An added rule is always written for some game."""
    game = MyGames(request.store).get(form.answers.get("id"))
    draft = find_draft(request, game.id)
    below = None
    if game.is_add_on and not (draft and draft.below):
        form.heading(game.listing.title, _("Edit"))
        titles = {key: listings()[key].title for key in GAMES}
        chosen = form.choice("game", _("Which game is this rule for?"), titles)
        form.check()
        draft, below = None, Below.of(rule_set(chosen))
    _show(request, draft or _begun(game.id, game.text, below))


def house_rule(request: Request, _form: Form) -> None:
    rules = request.party.rules
    if not rules.files.game:
        raise RefusedError(_("{title} takes added rules only.", title=rules.title))
    _from_the_campaign(request, rules.files.game, None, "")


def edit_rule(request: Request, form: Form) -> None:
    added = added_rule(request.party.rules, form.answers.get("key"))
    _from_the_campaign(request, added.game.text, Below.of(added.inner), added.game.key)


def added_rule(rules: AnyRuleSet, key: object) -> AddedRules:
    while isinstance(rules, AddedRules):
        if rules.game.key == key:
            return rules
        rules = rules.inner
    raise RefusedError(_("This party has no such added rule."))


def _from_the_campaign(request: Request, text: str, below: Below | None, key: str) -> None:
    """A draft that was begun on these very rules goes on."""
    party, games = request.party_id, request.store.games
    begun = next((one for one in all_drafts(request) if (one.party, one.start) == (party, text)), None)
    kept = next((game_id for game_id, one in games.items() if one == text), None)
    draft = (begun and find_draft(request, begun.id)) or _begun(kept or new_party_id(), text, below)
    if draft.text in map(game_text, SHELF):
        # So that it can be told from the shelf's game.
        ours = _titled(text, _("{title}, our way", title=head_of(text).title).render(request.language))
        draft = replace(draft, text=ours, playable=ours, undoable=(), redoable=())
    _show(request, replace(draft, below=below, party=party, replaces=key))


def _titled(text: str, title: str) -> str:
    return written(text, tomllib.loads(text) | {"title": title})


def _begun(draft_id: str, text: str, below: Below | None) -> Draft:
    draft = Draft(draft_id, text, text, text, below)
    return replace(draft, start="", playable="") if draft.problems else draft


def _show(request: Request, draft: Draft) -> None:
    keep_draft(request, draft)
    request.route = route_to(draft.party, Route(screen=EDITOR, draft=draft.id))

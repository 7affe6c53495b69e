"""Starting a player's own character: the game, then a name and stats."""

from dataclasses import replace
from typing import Any

from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.settings import ask_setup
from scarbook.play.step import Done, Refused, step
from scarbook.requests.games.library import MyGames
from scarbook.requests.request import Handler, Request
from scarbook.saves.campaign import new_campaign
from scarbook.saves.store import new_party_id
from scarbook.screens.home.listings import listings
from scarbook.screens.route import Route
from scarbook.widgets import button, open_sheet, row, section, text
from scarbook.words import _, captioned

# The dialog also has the game's own fields, whose names have no dot.
_GAME, _SET_UP = "solo.game", "set_up."


def pick_game(request: Request, form: Form) -> None:
    form.heading(_("Which game do you play?"), None)
    games = MyGames(request.store).to_start() | listings()
    choices = (button(game.title, open_sheet("solo.create", **{_GAME: key})) for key, game in games.items())
    form.show(
        row(*choices, fill=True),
        text(_("Has your game master sent you a link or a file? It brings the game along."), "muted"),
        button(_("Import"), open_sheet("bring_in"), "upload", style="quiet"),
    )


def create(request: Request, form: Form) -> None:
    offer = MyGames(request.store).offer(str(form.answers.get(_GAME)))
    form.heading(captioned(_("My own character"), offer.title), _("Start"))
    # The set-up has a form of its own, since an option and a stat may have one name.
    setup = Form(form.answers_under(_SET_UP))
    party = ask_setup(setup, offer.new_party(_("Our party").render(request.language)), new=True)
    result = step(replace(party, solo=True), {**form.answers, "do": "add_character"}, form.dice)
    _take_over(form, result.form)
    _take_over(form, setup, _SET_UP)
    form.show(*result.form.widgets)
    if setup.widgets:
        is_open = not setup.complete or any(_SET_UP + name in form.answers for name in setup.fields)
        form.show(section(_("How your table plays"), setup.widgets, folded=True, opened=is_open))
    form.check()
    if isinstance(result, Refused):
        raise RefusedError(result.reason)
    if isinstance(result, Done):
        request.route = Route(new_party_id())
        request.save(new_campaign(replace(party, solo=True)).played(result, request.minute))


def _take_over(form: Form, part: Form, prefix: str = "") -> None:
    fields: dict[str, Any] = part.fields
    for name, field in fields.items():
        field["name"] = prefix + name
        if "resets" in field:
            field["resets"] = [prefix + other for other in field["resets"]]
        form.fields[prefix + name] = field
    form.adopt(part, lambda name: prefix + name)
    form.warnings += part.warnings


COMMANDS: dict[str, Handler] = {"solo.pick_game": pick_game, "solo.create": create}

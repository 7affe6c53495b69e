"""The dialogs of My games: the list, and what can be done with one."""

from scarbook.play.forms.form import Form
from scarbook.play.history.entries import compact_json
from scarbook.requests.games.library import MyGame, MyGames
from scarbook.requests.menus import offer_text
from scarbook.requests.reply import Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.requests.sharing.exporting import export_buttons, offer_file
from scarbook.saves.sharing.links import GAME, LONGEST_MESSAGE, pack
from scarbook.widgets import Widget, button, copy, open_sheet, run, text, tile
from scarbook.words import _, captioned, dotted


def mine(request: Request, form: Form) -> None:
    form.heading(_("My games"), None)
    games = MyGames(request.store).all()
    none = text(_("A game is a small text file. Those that you write or are sent are kept here."), "muted")
    form.show(*([_listed(one) for one in games] or [none]))
    form.show(button(_("Make your own game"), open_sheet("editor.new"), "pencil", style="primary"))
    form.show(button(_("Open a game file or link"), open_sheet("bring_in"), "upload"))


def _listed(game: MyGame) -> Widget:
    title, summary, picture, accent = game.listing
    badge = _("Added rule") if game.is_add_on else None
    return tile(title, summary, badge=badge, action=open_sheet("games.one", id=game.id)) | {
        "picture": picture,
        "accent": accent,
    }


def one(request: Request, form: Form) -> None:
    game = _named(request, form)
    form.heading(game.listing.title, None)
    form.show(text(game.listing.summary, "muted"), *_ways_to_play(request, game))
    form.show(button(_("Edit"), run("editor.edit", id=game.id), "pencil"))
    copy_link = button(_("Copy the link"), copy("games.link", id=game.id), "link")
    form.show(export_buttons(request, "games.export", copy_link, id=game.id))
    if len(_address(request, game)) > LONGEST_MESSAGE:
        form.show(text(_("The link is too long for some chats. Send the file there."), "muted"))
    form.show(button(_("Delete"), open_sheet("games.delete", id=game.id), "trash-2", style="danger"))


def _ways_to_play(request: Request, game: MyGame) -> list[Widget]:
    if not game.is_add_on:
        start = open_sheet("create_party", game=game.offer_key)
        return [button(_("Start a party"), start, "plus", style="primary")]
    if not request.has_campaign:
        return [text(_("To use this rule, open a party, tap its name, then “My games”."))]
    label = _("Add to {name}", name=request.party.name)
    return [button(label, open_sheet("rules.change", text=game.text), "plus", style="primary")]


def export(request: Request, form: Form) -> Reply:
    game = _named(request, form)
    return offer_file(request, form, dotted(game.listing.title).render(request.language), "toml", game.text)


def link(request: Request, form: Form) -> Reply:
    return offer_text(form, _address(request, _named(request, form)))


def _address(request: Request, game: MyGame) -> str:
    return request.device.address + GAME + pack(compact_json({"text": game.text}))


def delete(request: Request, form: Form) -> Reply:
    game = _named(request, form)
    form.heading(captioned(_("Delete"), game.listing.title), _("Delete"), danger=True)
    form.warn(_("This file will be gone from My games. Parties that play by it keep their own copy."))
    MyGames(request.store).delete(game.id)
    return saying(_("Deleted: {name}", name=game.listing.title))


def _named(request: Request, form: Form) -> MyGame:
    return MyGames(request.store).get(form.answers.get("id"))


COMMANDS: dict[str, Handler] = {f"games.{do.__name__}": do for do in (mine, one, export, link, delete)}

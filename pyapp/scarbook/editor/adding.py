"""One rule for the running campaign, without the editor's page."""

from zlib import crc32

from scarbook.editor.file import File
from scarbook.editor.kinds import KINDS, OF_A_RULE
from scarbook.editor.opening import added_rule
from scarbook.editor.playing import change_rules
from scarbook.editor.words import _
from scarbook.editor.writing import written
from scarbook.gamefile import read_add_on
from scarbook.gamefile.text.problems import GameFileError
from scarbook.play.forms.form import Form
from scarbook.requests.games.library import MyGame, MyGames
from scarbook.requests.reply import Reply
from scarbook.requests.request import Request
from scarbook.widgets import button, grid, open_sheet, run, section, tile


def add_rule(request: Request, form: Form) -> None:
    form.heading(_("Add a rule"), None)
    files = request.party.rules.files
    form.show(grid(KINDS[key].offered(open_sheet("editor.rule", of=key)) for key in OF_A_RULE))
    kept = [
        tile(one.listing.title, one.listing.summary, action=open_sheet("editor.add_kept", id=one.id))
        for one in MyGames(request.store).all()
        if one.is_add_on and one.text not in files.add_ons
    ]
    if kept:
        form.show(section(_("From My games"), [grid(kept)]))
    if files.game:
        form.show(button(_("House-rule this game"), run("editor.house_rule"), "pencil", style="quiet"))


def rule(request: Request, form: Form) -> Reply:
    rules, kind = request.party.rules, KINDS[form.peek("of", OF_A_RULE, "counters")]
    form.heading(kind.title, _("Add the rule"))
    file = File("add_on = true", rules, request.language)
    title = kind.fill_in(form, file).label
    form.check()
    key = f"rule_{crc32(repr((file.data, len(rules.files.add_ons))).encode()):08x}"
    text = written("", {"title": title, "key": key} | file.data)
    try:
        read_add_on(rules, text)
    except GameFileError as error:
        form.reject(_field_in(form, text, error.problems[0].line), error.problems[0].text.words)
        return {}
    reply = change_rules(request, form, text)
    if request.is_for_real:
        _kept(request, text)
    return reply


def _field_in(form: Form, text: str, line: int) -> str:
    """The last one whose answer stands in that line of the rule, or else the first."""
    written = text.splitlines()[line - 1]
    typed = (name for name in reversed(form.fields) if str(form.answers.get(name) or "\n") in written)
    return next(typed, next(iter(form.fields)))


def add_kept(request: Request, form: Form) -> Reply:
    game = MyGames(request.store).get(form.answers.get("id"))
    form.heading(game.listing.title, _("Add the rule"))
    return change_rules(request, form, game.text)


def share_rule(request: Request, form: Form) -> None:
    """Without a key, the game's own file."""
    rules = request.party.rules
    text = added_rule(rules, form.answers["key"]).game.text if "key" in form.answers else rules.files.game
    form.then = open_sheet("games.one", id=_kept(request, text).id)


def _kept(request: Request, text: str) -> MyGame:
    games = MyGames(request.store)
    return next((one for one in games.all() if one.text == text), None) or games.save(text)

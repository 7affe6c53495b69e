"""Taking in a game or an add-on, by itself or from a backup. None replaces another unasked."""

from collections.abc import Mapping

from scarbook.play.forms.form import Form, Option
from scarbook.play.forms.typed import BadInputError
from scarbook.requests.games.library import MyGames
from scarbook.requests.request import Request
from scarbook.rules.offers import Offer
from scarbook.screens.home.listings import sheet_of
from scarbook.widgets import open_sheet, section, text, tile
from scarbook.words import _, listed

_SECTIONS = {
    "stats": _("Stats: {names}"),
    "pools": _("Points: {names}"),
    "counters": _("Counters: {names}"),
    "boxes": _("Boxes: {names}"),
    "slots": _("Wounds: {names}"),
    "states": _("States: {names}"),
    "tables": _("Tables: {names}"),
    "actions": _("Actions: {names}"),
    "triggers": _("What happens by itself: {names}"),
}
_WAYS = {"both": Option(_("Keep both")), "replace": Option(_("Replace"), _("parties keep their rules"))}
_MOST_IN_A_BACKUP = 500


def take_game(request: Request, form: Form, written: str) -> None:
    from scarbook.gamefile import read_game
    from scarbook.gamefile.head import head_of
    from scarbook.gamefile.text.parsing import tidied
    from scarbook.gamefile.text.problems import GameFileError

    written = tidied(written)
    head = head_of(written)
    try:
        if head.is_add_on and head.problems:
            raise GameFileError(head.problems)
        sheet = [] if head.is_add_on else sheet_of(Offer(read_game(written)), request.language)
    except GameFileError as error:
        first, *others = (one.told for one in error.problems)
        if others:
            form.show(
                section(_("Further problems in the file"), [text(one, tone="serious") for one in others])
            )
        raise BadInputError(first) from None
    author = _("By {author}", author=head.author) if head.author else ""
    parts = [_SECTIONS[name](names=listed(labels)) for name, labels in head.parts if name in _SECTIONS]
    badge = _("Added rule") if head.is_add_on else None
    form.show(tile(head.title, author, head.summary, *parts, icon="book-open", badge=badge))
    games = MyGames(request.store)
    twins = [one for one in games.all() if one.key == head.key]
    game = next((one for one in twins if one.text.strip() == written.strip()), None)
    way = "both"
    if twins and not game:
        way = form.choice("twin", _("You have another version of this already"), _WAYS, "both")
    if way == "replace" and len(twins) > 1:
        about = _("{title} ({n} lines)")
        versions = {one.id: about(title=one.listing.title, n=len(one.text.splitlines())) for one in twins}
        twins = [games.get(form.choice("replaced", _("Which one?"), versions))]
    form.show(*sheet)
    form.check()
    told = _("Kept in My games: {title}") if request.is_for_real else _("To be kept in My games: {title}")
    form.verdict = [text((_("Already in My games: {title}") if game else told)(title=head.title), "strong")]
    if request.is_for_real:
        game = game or games.save(written, twins[0].id if way == "replace" else "")
        form.then = open_sheet("games.one", id=game.id)


def restore_games(request: Request, texts: Mapping[str, str]) -> int:
    """From a backup: how many this device lacks. They are kept beside its own."""
    if len(texts) > _MOST_IN_A_BACKUP:
        raise BadInputError(_("The export holds too many games. The limit is {n}.", n=_MOST_IN_A_BACKUP))
    present = set(request.store.games.values())
    lacking = [one for one in dict.fromkeys(texts.values()) if one not in present]
    for written in lacking if request.is_for_real else ():
        MyGames(request.store).save(written)
    return len(lacking)

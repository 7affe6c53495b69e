"""A table link on a player's device: the table, how old it is, and for a player's own link the rules."""

from time import localtime, strftime

from scarbook.play.spans import MINUTE, span
from scarbook.saves.sharing.table_links import SharedTable
from scarbook.screens.party.rules import rules_screen
from scarbook.screens.route import PARTIES, TABLE, TABLE_RULES, Route
from scarbook.screens.view import View, players_view
from scarbook.widgets import Icon, Widget, button, open_sheet, prompt, run, text, tile
from scarbook.widgets.reading import read_only
from scarbook.words import Sentences, Text, _, dotted

_TABS: dict[str, tuple[Text, Icon]] = {
    TABLE: (_.within("tab", "Table"), "users"),
    TABLE_RULES: (_.within("tab", "Rules"), "book-open"),
}


def reader_view(
    table: SharedTable, screen: str, language: str, now: float, notice: Text | None = None
) -> View:
    seen, route = table.seen, Route(table.key, screen if table.seen.reader else TABLE)
    forget = button(_("Remove from this device"), run("table.forget"), "trash-2", style="quiet")
    view = players_view(table, route, language, forget)
    if route.screen == TABLE_RULES:
        view["body"] = read_only(rules_screen(seen.party))
    view["tools"] = [
        # On an iPhone a link opens in Safari, so the copy on the home screen gets each one by pasting.
        button(_("Paste a link"), open_sheet("bring_in"), "link", style="icon"),
        button(_("All parties"), Route(screen=PARTIES).go(), "library", style="icon"),
    ]
    view["prompts"] = [
        *([prompt(notice, None, [], urgent=False)] if notice else []),
        text(Sentences(_age(table, now), _("It changes only with a new link")), "muted"),
    ]
    if seen.reader:
        view["tabs"] = [
            button(label, route.go(screen=tab), icon, current=route.screen == tab)
            for tab, (label, icon) in _TABS.items()
        ]
    return view


def followed_table(table: SharedTable, now: float) -> Widget:
    party = table.seen.party
    reader = party.character(table.seen.reader).name if table.seen.reader else ""
    return tile(
        dotted(party.name, reader), _age(table, now), icon="monitor", action=Route(table.key, TABLE).go()
    )


def _age(table: SharedTable, now: float) -> Text:
    if table.made_at is None:
        return _("As of the game time above")
    made = strftime("%Y-%m-%d %H:%M", localtime(table.made_at))
    age = int(now - table.made_at) // MINUTE * MINUTE
    return _("Made {time}, {age} ago", time=made, age=span(age) if age > 0 else _("under a minute"))

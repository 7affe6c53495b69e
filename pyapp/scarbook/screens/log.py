"""The log screen: what happened, newest first."""

from scarbook.play.history import Entry, History
from scarbook.play.spans import moment
from scarbook.screens.route import Route
from scarbook.widgets import Widget, button, go, row, text, tile
from scarbook.words import _, dotted

_PAGE = 50


def log_screen(history: History, route: Route) -> list[Widget]:
    if not history.log:
        return [text(_("Nothing has happened yet. Every hit and every roll will be written here."), "lead")]
    newest_first = history.log[::-1]
    shown = newest_first[(route.page - 1) * _PAGE : route.page * _PAGE]
    turners = []
    if route.page > 1:
        turners.append(button(_("Newer"), go(str(route._replace(page=route.page - 1))), "arrow-up"))
    if len(newest_first) > route.page * _PAGE:
        turners.append(button(_("Older"), go(str(route._replace(page=route.page + 1))), "arrow-down"))
    return [*map(_entry, shown), row(*turners, fill=True)]


def _entry(entry: Entry) -> Widget:
    first, *more = entry.facts
    lines = [dotted("" if fact.at == first.at else moment(fact.at), fact.text) for fact in more]
    grave = any(fact.grave for fact in entry.facts)
    return tile(first.text, *lines, overline=moment(first.at), tone="grave" if grave else None)

"""The rules: how a flame is dimmed, recovers and is lit again."""

from dataclasses import replace

from scarbook.pack import HOUR, Pool, RefusedError
from scarbook_wick.model import Bearer, WickTable
from scarbook_wick.rulings import HOURS_TO_REKINDLE
from scarbook_wick.words import _

GUST = Pool(1, 6)

_DIMMED = _.phrase("dimmed", "{name} · flame {old} → {new}")
_OUT = _.phrase("out", "{name} · the flame is out")
_RELIT = _.phrase("relit", "{name} · lit again")
_BRIGHTER = _.phrase("brighter", "a brighter flame")


def hit(table: WickTable) -> None:
    bearer, form = table.who(), table.form
    form.heading(_("A gust"))
    gust = form.roll("gust", _("Strength"), GUST).total
    if form.toggle("sheltered", _("Sheltered: half the strength")):
        gust //= 2
    old = bearer.sheet.flame
    sheet = replace(bearer.sheet, dimmed=bearer.sheet.dimmed + min(gust, old))
    table.tell(_DIMMED(old=old, new=sheet.flame), table.set_sheet(bearer, sheet))
    if not sheet.flame:
        table.tell(_OUT, bearer, grave=True)


def relight(table: WickTable) -> None:
    bearer = table.who()
    if bearer.sheet.flame:
        raise RefusedError(_("That flame is still burning."))
    table.tell(_RELIT, table.set_sheet(bearer, replace(bearer.sheet, dimmed=bearer.sheet.wick - 1)))


def rekindle(table: WickTable, bearer: Bearer) -> None:
    """Give back the point that is due, and keep a timer running for as long as there is more to give."""
    sheet = bearer.sheet
    if sheet.flame and sheet.dimmed and sheet.rekindles_at == table.now:
        sheet = replace(sheet, dimmed=sheet.dimmed - 1, rekindles_at=None)
        table.note_change(bearer, _BRIGHTER, better=True)
    if not (sheet.flame and sheet.dimmed):
        sheet = replace(sheet, rekindles_at=None)
    elif sheet.rekindles_at is None:
        sheet = replace(sheet, rekindles_at=table.now + HOURS_TO_REKINDLE.of(table.party) * HOUR)
    if sheet != bearer.sheet:
        table.set_sheet(bearer, sheet)

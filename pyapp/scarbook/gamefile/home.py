"""Where a file's values are kept. A whole game has the sheet to itself."""

from collections import deque
from dataclasses import fields, replace
from typing import Any, NamedTuple

from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.view import Known, View

_MOST_REMEMBERED = 1000
_SHEETS_IN_A_COMMAND = 6
# Stands for the sheet in a view of the party.
_NOBODYS = Sheet()


class _Entry(NamedTuple):
    """It holds its sheet, so that no other object can get that id."""

    sheet: Sheet
    besides: object
    known: Known


class Home:
    def __init__(self) -> None:
        self._remembered: dict[int, _Entry] = {}
        self._latest: deque[_Entry] = deque(maxlen=_SHEETS_IN_A_COMMAND)

    def within(self, data: Any) -> Sheet:
        """Of a character's sheet, or of what the party shares."""
        sheet: Sheet = data
        return sheet

    def placed(self, data: Any, own: Sheet) -> Any:
        return replace(data, **{one.name: getattr(own, one.name) for one in fields(Sheet)})

    def sheet_of(self, character: Someone) -> Sheet:
        return self.within(character.sheet)

    def shared_of(self, party: AnyParty) -> Sheet:
        return self.within(party.shared)

    def set_sheet(self, table: AnyTable, character: Someone, sheet: Sheet) -> Someone:
        return table.set_sheet(character, sheet)

    def set_shared(self, table: AnyTable, shared: Sheet) -> None:
        table.set_shared(shared)

    def view(self, party: AnyParty, character: Someone | None = None) -> View:
        sheet, shared = self.within(character.sheet) if character else _NOBODYS, self.within(party.shared)
        return View(party, character, sheet, shared, self.known_of(party, character, sheet, shared))

    def known_of(
        self, party: AnyParty, character: Someone | None, sheet: Sheet, shared: Sheet, *, keep: bool = True
    ) -> Known:
        """Most taps change one sheet, so what has been worked out for the others still holds.

        ``besides`` has to be all that a formula can read besides the sheet. What a command only passes
        through is not to ``keep``, since it would push out what is known of the party as it stands.
        """
        fight = party.fight
        besides = (
            shared,
            party.settings,
            character and character.side,
            fight and (not character or character.id in fight.order),
        )
        found = self._remembered.get(id(sheet))
        if found is None or found.besides != besides:
            found = _Entry(sheet, besides, self._known_lately(sheet, besides))
            if keep:
                if len(self._remembered) >= _MOST_REMEMBERED:
                    self._remembered.clear()
                self._remembered[id(sheet)] = found
        return found.known

    def _known_lately(self, sheet: Sheet, besides: object) -> Known:
        """A command makes the same sheets as its preview, and the last is read back from the save at once."""
        for one in self._latest:
            if one.sheet == sheet and one.besides == besides:
                return one.known
        self._latest.appendleft(_Entry(sheet, besides, {}))
        return self._latest[0].known

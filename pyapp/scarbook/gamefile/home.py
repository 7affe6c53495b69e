"""Where a file's values are kept. A whole game has the sheet to itself."""

from dataclasses import fields, replace
from typing import Any

from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.view import View

_MOST_REMEMBERED = 1000
# Stands for the sheet in a view of the party.
_NOBODYS = Sheet()


class Home:
    def __init__(self) -> None:
        # Each sheet is held beside its values, so that no other object can get its id.
        self._remembered: dict[int, tuple[Sheet, object, dict[object, Any]]] = {}
        self._latest: tuple[Sheet, object, dict[object, Any]] = Sheet(), None, {}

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
        sheet = self.within(character.sheet) if character else _NOBODYS
        view = View(party, character, sheet, self.within(party.shared))
        view.known = self.known_of(view, character)
        return view

    def known_of(self, view: View, character: Someone | None) -> dict[object, Any]:
        """Most taps change one sheet, so what has been worked out for the others still holds.

        ``besides`` has to be all that a formula can read besides the sheet.
        """
        party, sheet = view.party, view.sheet
        besides = (
            view.shared,
            party.settings,
            character and character.side,
            party.fight and (not character or character.id in party.fight.order),
        )
        found = self._remembered.get(id(sheet))
        if found is None or found[1] != besides:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            # A changed sheet is read back from its save at once, and the copy need not be worked out again.
            known = self._latest[2] if self._latest[:2] == (sheet, besides) else {}
            found = self._latest = self._remembered[id(sheet)] = sheet, besides, known
        return found[2]

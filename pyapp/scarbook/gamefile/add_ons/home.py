"""Where an add-on's values are kept: under its key, in a field that the game below leaves alone."""

from dataclasses import replace
from typing import Any

from scarbook.gamefile.home import Home
from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.view import Known
from scarbook.pack import extended

FIELD = "add_ons"
_UNTOUCHED = Sheet()


def with_room(kind: Any) -> Any:
    return kind if FIELD in kind.__dataclass_fields__ else extended(kind, FIELD, dict[str, Sheet])


class AddOnHome(Home):
    def __init__(self, key: str) -> None:
        self.key = key

    def known_of(
        self, party: AnyParty, character: Someone | None, sheet: Sheet, shared: Sheet, *, keep: bool = True
    ) -> Known:
        """The game below may rest on anything, so nothing is remembered."""
        return {}

    def within(self, data: Any) -> Sheet:
        """A game may ask about a sheet of its own making, which has no such field."""
        return getattr(data, FIELD, {}).get(self.key, _UNTOUCHED)  # type: ignore[no-any-return]

    def placed(self, data: Any, own: Sheet) -> Any:
        others = {key: one for key, one in getattr(data, FIELD).items() if key != self.key}
        return replace(data, **{FIELD: others if own == _UNTOUCHED else others | {self.key: own}})

    def set_sheet(self, table: AnyTable, character: Someone, sheet: Sheet) -> Someone:
        return table.set_sheet(character, self.placed(character.sheet, sheet))

    def set_shared(self, table: AnyTable, shared: Sheet) -> None:
        table.set_shared(self.placed(table.party.shared, shared))

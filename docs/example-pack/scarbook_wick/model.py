"""What is saved of a character, and how an older save becomes that."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from scarbook.pack import Character, Migration, NothingShared, Party, Table


@dataclass(frozen=True)
class Sheet:
    wick: int = 8
    """The flame at its brightest."""
    dimmed: int = 0
    rekindles_at: int | None = None

    @property
    def flame(self) -> int:
        return max(0, self.wick - self.dimmed)


Bearer: TypeAlias = Character[Sheet]
Company: TypeAlias = Party[Sheet, NothingShared]
WickTable: TypeAlias = Table[Sheet, NothingShared]


def _store_the_loss(sheet: dict[str, Any]) -> dict[str, Any]:
    """The first format held the flame that was left, so a longer wick looked like a wound."""
    sheet["dimmed"] = sheet["wick"] - sheet.pop("flame")
    return sheet


MIGRATIONS = (Migration(sheet=_store_the_loss),)

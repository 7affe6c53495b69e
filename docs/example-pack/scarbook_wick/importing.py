"""Characters from a spreadsheet, or from a file such as {"lantern": {"bearer": "Ida", "wick": 9}}."""

from scarbook.pack import Arrival, Column, Given, Importer, NothingShared, arrive_named
from scarbook_wick.model import Company, Sheet
from scarbook_wick.words import _

_COLUMNS = {"wick": Column(_("Wick"), essential=True)}


class WickImporter(Importer[Sheet, NothingShared]):
    columns = _COLUMNS

    def row(self, party: Company, sheet: Sheet) -> dict[str, int]:
        return {"wick": sheet.wick}

    def recognises(self, file: Given) -> bool:
        return file.at("lantern").found

    def read_foreign(self, file: Given, party: Company) -> Arrival:
        lantern = file.at("lantern")
        return arrive_named(party, "player", lantern.at("bearer").label, {"wick": lantern.at("wick")})

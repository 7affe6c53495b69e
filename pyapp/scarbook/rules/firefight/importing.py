"""Fighters from rosters."""

from scarbook.pack import Column, Form, Importer, NothingShared, Side, Stat

from . import creation, foundry
from .charts import LOCATIONS, STAT_NAMES
from .model import STATS, Crew, Sheet
from .presets import OPPONENTS, OUTFITS
from .rulings import INITIATIVE_BONUS, NO_STRESS
from .words import _

_STAT_ALIASES = {
    "int": ("Intelligence", "Intelligenz", "ИНТ", "Интеллект"),
    "ref": ("Reflexes", "Reflexe", "РЕФ", "Рефлексы"),
    "cool": ("CL", "Coolness", "КРУТ", "Крутость", "Хладнокровие"),
    "ma": ("Move", "Movement", "Bewegung", "СКО", "Скорость", "Движение"),
    "body": ("BOD", "BT", "Body type", "Körper", "Konstitution", "ТЕЛ", "Тело", "Телосложение"),
}
_COLUMNS = {
    **{str(stat): Column(STAT_NAMES[stat], _STAT_ALIASES[stat], essential=True) for stat in STATS},
    "firefights": Column(_("Firefights so far"), ("Firefights", "Feuergefechte", "Перестрелки")),
    **{
        f"sp_{location}": Column(_("SP {location}", location=place.name), (place.name,))
        for location, place in LOCATIONS.items()
    },
    "initiative_bonus": Column(_("Initiative bonus"), ("Combat Sense",), is_extra=True),
    "outfit": Column(_("Armour"), ("Rüstung",), "choice", {key: (one.name,) for key, one in OUTFITS.items()}),
    "preset": Column(_("Preset"), (), "choice", {key: (one.name,) for key, one in OPPONENTS.items()}),
}


class FirefightImporter(Importer[Sheet, NothingShared]):
    columns = _COLUMNS

    def row(self, party: Crew, sheet: Sheet) -> dict[str, Stat]:
        found: dict[str, Stat] = {stat: sheet.stats[stat] for stat in STATS}
        if sheet.firefights or not NO_STRESS.of(party):
            found["firefights"] = sheet.firefights
        if sheet.initiative_bonus or INITIATIVE_BONUS.of(party):
            found["initiative_bonus"] = sheet.initiative_bonus
        return found | {f"sp_{location}": sheet.armour_on(location).full for location in LOCATIONS}

    def ask_row(self, form: Form, party: Crew, side: Side) -> Sheet:
        """Only a row that names a preset gets one: an enemy's empty cells are not a ganger's leathers."""
        return creation.ask_sheet(form, party, "enemy" if "preset" in form.answers else "player", None)

    recognises = staticmethod(foundry.recognises)
    read_foreign = staticmethod(foundry.read_actor)

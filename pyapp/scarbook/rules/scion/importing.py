"""Scion characters from rosters and from Foundry."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from scarbook.pack import (
    Arrival,
    Column,
    Form,
    Given,
    Importer,
    Side,
    Stat,
    Text,
    actor_items,
    actor_system,
    arrive_named,
    listed,
    read_whole,
)

from . import creation
from .charts import LEVELS, MOST_ARMOUR
from .injuries import healing_time
from .model import Band, Injury, Level, Shared, Sheet
from .presets import ARCHETYPES
from .rulings import ENEMY_POOLS
from .words import _

_MOST_INJURIES = 50
_BY_DIFFICULTY: dict[int, Level] = {severity.difficulty: level for level, severity in LEVELS.items()}

_COLUMNS = {
    "stamina": Column(_("Stamina"), ("Sta", "Widerstandsfähigkeit"), essential=True),
    "scale": Column(_("Scale")),
    "armour": Column(
        _("Hard armour boxes"),
        ("Armour", "Hard armour", "Rüstung", "Harte Rüstung", "Броня", "Жёсткая броня"),
    ),
    "mortal": Column(_("Mortal"), ("Смертный", "Смертная"), "switch"),
    "health": Column(_("Health"), essential=True, is_maximum=True),
    **{
        key: Column(name, ("Defense",) if key == "defence" else (key,), is_extra=True)
        for key, name in creation.POOLS.items()
    },
    "preset": Column(
        _("Preset"),
        ("Archetype", "Archetyp", "Архетип"),
        "choice",
        {key: (archetype.name,) for key, archetype in ARCHETYPES.items()},
    ),
}


class ScionImporter(Importer[Sheet, Shared]):
    columns = _COLUMNS

    def row(self, party: Band, sheet: Sheet) -> dict[str, Stat]:
        pools = dict.fromkeys(creation.POOLS if ENEMY_POOLS.of(party) else (), "") | sheet.pools
        if sheet.health is not None:
            return {"health": sheet.health, **pools}
        return pools | {key: getattr(sheet, key) for key in ("stamina", "scale", "armour", "mortal")}

    def ask_row(self, form: Form, party: Band, side: Side) -> Sheet:
        """Which cells an enemy has filled tells whether it has Health or injury boxes."""
        if form.answers.keys() & {"health", "preset", "stamina"}:
            form.answers = {**form.answers, "full_boxes": not form.answers.keys() & {"health", "preset"}}
        # The form offers the armour boxes as a choice between numbers, where a cell holds text.
        armour = form.read("armour", 0, partial(read_whole, low=0, high=MOST_ARMOUR))
        form.answers = {**form.answers, "armour": armour or 0}
        return creation.ask_sheet(form, party, side, None)

    def side_of(self, filled: Container[str]) -> Side | None:
        return "enemy" if "stamina" not in filled and ("health" in filled or "preset" in filled) else None

    def recognises(self, file: Given) -> bool:
        system = actor_system(file)
        if file.at("type").value == "npc" and system.at("health", "levels").found:
            return any(system.at(*path).found for path in (["scale"], ["pools"], ["health", "bashing"]))
        return system.at("attributes", "stamina", "value").found

    def read_foreign(self, file: Given, party: Band) -> Arrival:
        system, name = actor_system(file), file.at("name").label
        is_npc = file.at("type").value == "npc"
        if is_npc and system.at("health", "levels").found:
            return _read_npc(system, name, party)
        stats = {"stamina": system.at("attributes", "stamina", "value"), "scale": system.at("scale", "value")}
        character, remarks, _last_id = arrive_named(party, "enemy" if is_npc else "player", name, stats)
        injuries, on_injuries = _read_injuries(file, party)
        character = replace(character, sheet=replace(character.sheet, injuries=injuries))
        armour = [
            item.at("name").label or "?" for kind in ("armor", "armour") for item in actor_items(file, kind)
        ]
        if armour:
            on_injuries.append(_("Left out, so set the armour boxes by hand: {items}", items=listed(armour)))
        return Arrival(character, [*remarks, *on_injuries], len(injuries))


def _read_npc(system: Given, name: str, band: Band) -> Arrival:
    stats, scale = {"health": system.at("health", "levels")}, system.at("scale", "value")
    if scale.found and scale.value not in (0, "0"):
        stats["scale"] = scale
    stats |= {pool: system.at("pools", pool, "value") for pool in ("primary", "secondary", "desperation")}
    for spelling in ("defense", "defence"):
        defence = system.at(spelling)
        if defence.found:
            stats["defence"] = defence.at("value") if isinstance(defence.value, dict) else defence
    arrival = arrive_named(band, "enemy", name, stats)
    return arrival._replace(remarks=[*arrival.remarks, _("Arrives with full Health.")])


def _read_injuries(actor: Given, band: Band) -> tuple[tuple[Injury, ...], list[Text]]:
    boxes = [box for box in actor_items(actor, "health") if actor_system(box).at("wounded").is_on]
    if len(boxes) > _MOST_INJURIES:
        raise actor.at("items").refused(_("Injuries allowed: {limit}.", limit=_MOST_INJURIES))
    injuries: list[Injury] = []
    unplaced = []
    for box in boxes:
        name = box.at("name").label
        level = _BY_DIFFICULTY.get(actor_system(box).at("level").whole(0, 99))
        if level is None:
            unplaced.append(name or "?")
            continue
        slot = sum(injury.level == level for injury in injuries)
        heals_at = band.now + healing_time(band, level)
        injury = Injury(len(injuries) + 1, level, slot, "bashing", heals_at, taken_at=band.now)
        # A box that was never renamed is called after its level.
        injuries.append(injury if name.casefold() == level else replace(injury, description=name))
    remarks = [_("Injuries count as bashing, and start to heal now.")] if injuries else []
    if unplaced:
        remarks.append(_("Not Bruised, Injured or Maimed, so left out: {boxes}", boxes=listed(unplaced)))
    return tuple(injuries), remarks

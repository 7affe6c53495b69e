"""A fighter from Foundry's Cyberpunk 2020."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scarbook.pack import (
    Arrival,
    Extras,
    Given,
    Joined,
    Side,
    Text,
    Words,
    actor_items,
    actor_system,
    arrive_named,
    dotted,
    listed,
    signed,
)

from .charts import STAT_NAMES, wound_name
from .creation import MOST_STAT
from .formulas import TRACK_BOXES, layered, track_level
from .gear import MOST_SP
from .model import Armour, Crew, Location, Stat, Wound
from .rulings import INITIATIVE_BONUS, NO_STRESS
from .words import _

_STATS: dict[Stat, str] = {"int": "int", "ref": "ref", "cool": "cool", "ma": "ma", "body": "bt"}
_LOCATIONS: dict[Location, str] = {
    "head": "Head",
    "torso": "Torso",
    "right_arm": "rArm",
    "left_arm": "lArm",
    "right_leg": "rLeg",
    "left_leg": "lLeg",
}
_MOST_CHANGE = 99


def recognises(file: Given) -> bool:
    stats = actor_system(file).at("stats")
    # Cyberpunk RED shares most names, but has no ``base`` and no ``bt``.
    return stats.at("bt").found or any(stats.at(stat, "base").found for stat in ("ref", "cool"))


def read_actor(file: Given, party: Crew) -> Arrival:
    system, extras = actor_system(file), Extras()
    cyberware = [one for one in actor_items(file, "cyberware") if _is_working(one)]
    given, on_stats = _read_stats(system, cyberware, extras)
    armour = _read_armour(file, cyberware, extras)
    given |= {f"sp_{location}": Given(worn.full, file.at("items").place) for location, worn in armour.items()}
    bonus = _initiative_bonus(file, cyberware, extras)
    if bonus:
        given["initiative_bonus"] = Given(bonus, file.at("items").place)
    side: Side = "enemy" if file.at("type").value == "npc" else "player"
    character, remarks, _last_id = arrive_named(party, side, file.at("name").label, given)
    remarks = [*remarks, *on_stats, *_left_out(file, extras), *extras.remarks]
    if bonus and not INITIATIVE_BONUS.of(party):
        remarks.append(
            _("Initiative {n} counts only once this party keeps a bonus to initiative.", n=signed(bonus))
        )
    if not NO_STRESS.of(party):
        remarks.append(_("Foundry does not count firefights, so there are none so far."))
    boxes = system.at("damage").whole(0, TRACK_BOXES)
    # Treated, so that importing a character never starts a countdown or Death Saves.
    wounds = (
        (Wound(1, "torso", level, boxes, party.now, treated=True),) if (level := track_level(boxes)) else ()
    )
    remark = _("Foundry keeps no single wounds. Its boxes ({boxes}) become one treated wound: {wound}")
    remarks += [remark(boxes=wound.points, wound=wound_name(wound)) for wound in wounds]
    sheet = replace(character.sheet, armour=armour, wounds=wounds)
    return Arrival(replace(character, sheet=sheet), remarks, len(wounds))


def _is_working(implant: Given) -> bool:
    system = actor_system(implant)
    is_always_on = system.at("EffectMode").value != "Activatable"
    return system.at("equipped").is_on and (is_always_on or system.at("EffectActive").is_on)


def _effect(implant: Given, *keys: str) -> Given:
    return actor_system(implant).at("CyberWorkType", *keys)


def _change(given: Given, extras: Extras) -> int:
    return extras.whole(given, -_MOST_CHANGE, _MOST_CHANGE)


def _read_stats(
    system: Given, cyberware: Sequence[Given], extras: Extras
) -> tuple[dict[str, Given], list[Text]]:
    given: dict[str, Given] = {}
    remarks = []
    for stat, theirs in _STATS.items():
        base = given[stat] = system.at("stats", theirs, "base")
        sources: list[tuple[Words, Given]] = [
            (_("temporary"), system.at("stats", theirs, "tempMod")),
            *((one.at("name").label, _effect(one, "Stat", theirs)) for one in cyberware),
        ]
        changes = [(source, change) for source, one in sources if (change := _change(one, extras))]
        if changes and base.found:
            total = base.whole(0, MOST_STAT) + sum(change for _source, change in changes)
            kept = max(1, min(total, MOST_STAT))
            given[stat] = base._replace(value=kept)
            added = listed(Joined([source, signed(change)], " ") for source, change in changes)
            remarks.append(_("{stat} includes: {changes}", stat=STAT_NAMES[stat], changes=added))
            if kept != total:
                remark = _("{stat} would be {total}, and stops at {n}.")
                remarks.append(remark(stat=STAT_NAMES[stat], total=total, n=kept))
    return given, remarks


def _initiative_bonus(actor: Given, cyberware: Sequence[Given], extras: Extras) -> int:
    sense = [
        one for one in actor_items(actor, "skill") if one.at("name").label.replace(" ", "") == "CombatSense"
    ]
    parts = [
        actor_system(actor).at("initiativeMod"),
        *(actor_system(one).at("level") for one in sense),
        *(_effect(one, "Checks", "Initiative") for one in cyberware),
    ]
    return sum(_change(one, extras) for one in parts)


def _read_armour(actor: Given, cyberware: Sequence[Given], extras: Extras) -> dict[Location, Armour]:
    worn = [item for item in map(actor_system, actor_items(actor, "armor")) if item.at("equipped").is_on]
    armour = {}
    for location, theirs in _LOCATIONS.items():
        layers = [item.at("coverage", theirs) for item in worn]
        implanted = [extras.whole(_effect(one, "Locations", theirs), 0, MOST_SP) for one in cyberware]
        full = [layer.at("stoppingPower").whole(0, MOST_SP) for layer in layers]
        left = [sp - layer.at("ablation").whole(0, MOST_SP) for sp, layer in zip(full, layers, strict=True)]
        if total := layered([*full, *implanted]):
            armour[location] = Armour(min(layered([*left, *implanted]), total), total)
    return armour


def _left_out(actor: Given, extras: Extras) -> Iterator[Text]:
    armour = actor_items(actor, "armor")
    implants = actor_items(actor, "cyberware")
    relevant = (one for one in implants if _effect(one, "Stat").value or _effect(one, "Locations").value)
    idle = [one for one in armour if not actor_system(one).at("equipped").is_on]
    idle += [one for one in relevant if not _is_working(one)]
    if idle:
        names = listed(one.at("name").label or "?" for one in idle)
        yield _("Not worn or not switched on, so left out: {items}", items=names)
    heavy = [
        dotted(one.at("name").label, signed(-weight))
        for one in armour
        if one not in idle and (weight := _change(actor_system(one).at("encumbrance"), extras))
    ]
    if heavy:
        yield _("Encumbrance is not taken off REF: {items}", items=listed(heavy))

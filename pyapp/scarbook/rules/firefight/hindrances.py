"""Which wounds get in the way of which roll, and how hurt a fighter is."""

from collections.abc import Iterator

from scarbook.pack import EVERYTHING, PHYSICAL, Activity, Hindrance, Hurt, Outlook, bracketed, listed

from .charts import EFFECTS, LOCATIONS, STAT_NAMES, harm_name
from .condition import (
    RIB_PENALTY,
    effects,
    eyes_lost,
    is_under_fire,
    stat_now,
    state,
    stress,
    suffers,
    useless_limbs,
)
from .dying import aid_buttons, peril
from .model import Crew, Effect, Fighter, Location, Sheet, Stat
from .recovery import healed_at
from .rulings import STABILISING_ROLL
from .stun import is_stunned
from .words import _

_ROLLED_ON: dict[Activity, Stat] = {
    "shoot": "ref",
    "fight": "ref",
    "defend": "ref",
    "fine": "ref",
    "move": "ma",
    "strength": "body",
    "think": "int",
    "notice": "int",
    "talk": "cool",
}
# An arm, an eye or a memory matters to some rolls of a kind and not to others, so those are offered unticked.
_FORBIDS: dict[Effect, tuple[Activity, ...]] = {
    "lung": ("move",),
    "groin": PHYSICAL,
    "blind": ("shoot",),
    "broken": (),
    "amputation": (),
}
_NEEDS_ONE_OF: dict[tuple[Location, Location], tuple[Activity, ...]] = {
    ("right_leg", "left_leg"): ("move",),
    ("right_arm", "left_arm"): ("shoot", "fine"),
}


def hindrances(crew: Crew, fighter: Fighter, activity: Activity) -> Iterator[Hindrance]:
    sheet = fighter.sheet
    if sheet.dead:
        yield Hindrance("dead", _("Dead"), forbids=True)
    if is_stunned(crew, sheet):
        yield Hindrance("stunned", _("Stunned"), forbids=True)
    if penalty := stress(crew, sheet):
        hinders = EVERYTHING if is_under_fire(crew, fighter) else ()
        yield Hindrance("stress", _("Stress under fire"), -penalty, hinders)
    if suffers(sheet, "rib"):
        yield Hindrance("rib", EFFECTS["rib"].name, RIB_PENALTY)
    stat = _ROLLED_ON[activity]
    value, causes = stat_now(crew, sheet, stat)
    if value != sheet.stats[stat]:
        lowered = _("{stat} {value}, not {base}", stat=STAT_NAMES[stat], value=value, base=sheet.stats[stat])
        yield Hindrance("stat", bracketed(lowered, listed(causes)), value - sheet.stats[stat])
    yield from _of_effects(sheet)


def _of_effects(sheet: Sheet) -> Iterator[Hindrance]:
    useless = set(useless_limbs(sheet))
    for effect, location in dict.fromkeys(effects(sheet)):
        key, cause = f"{effect}_{location}", bracketed(EFFECTS[effect].name, LOCATIONS[location].name)
        if effect == "eye" and eyes_lost(sheet) < 2:
            yield Hindrance(key, EFFECTS[effect].name, 0, ())
        elif effect == "eye":
            yield Hindrance(key, _("Cannot see"), 0, _FORBIDS["blind"], forbids=True)
        elif effect in _FORBIDS:
            pairs = (
                needs for pair, needs in _NEEDS_ONE_OF.items() if location in pair and useless >= {*pair}
            )
            yield Hindrance(key, cause, 0, next(pairs, _FORBIDS[effect]), forbids=True)
        elif effect == "amnesia":
            yield Hindrance(key, bracketed(EFFECTS[effect].name, EFFECTS[effect].meaning), 0, ("think",))
    if suffers(sheet, "groin"):
        yield Hindrance("speech", _("Can barely speak"), 0, ("talk",))


def is_down(crew: Crew, fighter: Fighter) -> bool:
    return fighter.sheet.dead or suffers(fighter.sheet, "groin") or is_stunned(crew, fighter.sheet)


def hurt(crew: Crew, fighter: Fighter) -> Hurt:
    if fighter.sheet.dead:
        return "gone"
    severity = state(crew, fighter.sheet)
    return "unhurt" if severity is None else "badly" if severity in {"critical", "mortal"} else "hurt"


def outlook(crew: Crew, fighter: Fighter) -> Outlook:
    sheet = fighter.sheet
    stays = [harm_name(harm) for harm in sheet.harms]
    if not sheet.needs_surgery:
        return Outlook(stays=stays, fit_at=healed_at(crew, sheet), peril=peril(crew, fighter))
    advice = _("Needs stabilising") if STABILISING_ROLL.of(crew) else _("Needs surgery before anything heals")
    return Outlook(advice, aid_buttons(crew, fighter)[0], stays, peril=peril(crew, fighter))

"""An incoming effect on its way through the five defences."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from scarbook.pack import Announced, Form, RefusedError, Text, bracketed, listed
from scarbook.widgets import Widget, button, fill, finish, keys

from .health import take_damage
from .ladder import Ladder, Rank
from .model import Sheet, War, WarTable
from .rulings import RANK_DEFENCE_BOTH, STRICT_RESISTANCE, ladder_of
from .words import _

Kind: TypeAlias = Literal["physical", "magic"]

RANK_DEFENCE = _.phrase("rank_defence", "Rank defence")
MAGIC_DEFENCE = _.phrase("magic_defence", "Magic defence")
PHYSICAL_DEFENCE = _.phrase("physical_defence", "Physical defence")
RESISTANCES: dict[Kind, Text] = {
    "physical": _.phrase("physical_resistance", "Physical resistance"),
    "magic": _.phrase("magic_resistance", "Magic resistance"),
}
_ALL_FIVE = (RANK_DEFENCE, MAGIC_DEFENCE, *RESISTANCES.values(), PHYSICAL_DEFENCE)
_KINDS: dict[Kind, Text] = {"physical": _.phrase("physical", "Physical"), "magic": _.phrase("magic", "Magic")}

_EFFECT = _.phrase("effect", "{name}: {effect}")
_RANK = _.phrase("rank", "rank {rank}")
_WELCOME = _.phrase("welcome", "welcome")
_STOPPED = _.phrase("stopped", "stopped by: {defence}")
_LANDS = _.phrase("lands", "takes effect")
_LANDS_AT = _.phrase("lands_at", "takes effect at rank {rank}")
_DAMAGE = _.phrase("damage", "{damage} damage")
_LOWERS = _.phrase("lowers", "{defence} {ranks}: {old} → {new}")
_NOTHING_LEFT = _.phrase("nothing_left", "{defence} {ranks}: {old} falls off the ladder")
_RESISTS = _.phrase("resists", "{defence} {resistance} stops {rank}")
_OVERCOME = _.phrase("overcome", "{defence} {resistance} does not stop {rank}")
_SUBTRACTS = _.phrase("subtracts", "{defence}: {damage} − {points} → {left}")
_BELOW_THE_LADDER = _.phrase("below_the_ladder", "a rank below the ladder")
_NO_PART = _.phrase("no_part", "These made no difference: {defences}")


DAMAGE_AT = "damage_at_"


EVENTS = {
    "hit": Announced(
        _("Incoming effect"), choices={"kind": {str(key): label for key, label in _KINDS.items()}}
    )
}


class AttackFields:
    """What all targets of one effect share, which includes the damage at each rank."""

    def __contains__(self, name: object) -> bool:
        return name in ("kind", "rank", "damage") or str(name).startswith(DAMAGE_AT)


class _Passage(NamedTuple):
    """How far an effect has come: what each defence did to it, and which one stopped it."""

    rank: Rank | None
    steps: dict[Text, Text]
    stopped_by: Text | None = None


def resistance_of(ladder: Ladder, sheet: Sheet, kind: Kind) -> Rank | None:
    """Every Servant resists the lowest physical rank. A rank that the ladder has lost counts as none."""
    name = sheet.physical_resistance if kind == "physical" else sheet.magic_resistance
    rank = ladder.rank(name) if ladder.knows(name) else None
    if sheet.servant and kind == "physical" and (rank is None or rank.height < 0):
        return ladder.at(0)
    return rank


def hit(table: WarTable) -> None:
    hero, form, war = table.open_dialog(_("Incoming effect")), table.form, table.party
    sheet, ladder = hero.sheet, ladder_of(war)
    if sheet.dead:
        raise RefusedError(_("{name} is dead.", name=hero.name))
    kind = form.choice("kind", _("Kind"), _KINDS, "physical")
    if kind == "physical":
        form.also = button(_("As magic"), finish(kind="magic"))
    rank, damage = _ask_rank_and_damage(form, ladder)
    welcome = form.toggle("welcome", _("The character welcomes it"))

    passage = _Passage(None, {}) if rank is None else _test_rank(war, sheet, kind, rank, welcome=welcome)
    if rank and passage.rank and not passage.stopped_by:
        damage = _damage_at(table, kind, rank, passage.rank, damage)
    left = damage = form.dealt(damage)
    if damage and kind == "physical" and sheet.physical_defence and not passage.stopped_by:
        left = max(0, damage - sheet.physical_defence)
        step = _SUBTRACTS(defence=PHYSICAL_DEFENCE, damage=damage, points=sheet.physical_defence, left=left)
        passage.steps[PHYSICAL_DEFENCE] = step
        passage = passage._replace(stopped_by=None if left else PHYSICAL_DEFENCE)

    described = bracketed(_KINDS[kind], _RANK(rank=rank.name) if rank else "", _WELCOME if welcome else "")
    table.tell(_EFFECT(effect=listed([described, _outcome(passage, left)])), hero)
    for step in passage.steps.values():
        table.tell(step, concerning=hero, arithmetic=True)
    if left and not passage.stopped_by:
        take_damage(table, hero, left)
    table.announce("hit", hero, kind=kind, amount=damage)
    idle = listed(one for one in _ALL_FIVE if one not in passage.steps)
    table.tell(_NO_PART(defences=idle), concerning=hero, arithmetic=True)


def _damage_at(table: WarTable, kind: Kind, rank: Rank, landed: Rank, damage: int) -> int:
    """``damage`` is for the highest rank that reaches any target. Each other rank has a damage of its own."""
    form, war = table.form, table.party
    targets = form.answers.get("targets")
    several = targets if isinstance(targets, list) and len(targets) > 1 else []
    passages = (
        _test_rank(war, one.sheet, kind, rank, welcome=form.answers.get(f"{one.id}_welcome") is True)
        for one in war.characters
        if one.id in several
    )
    heights = (one.rank.height for one in passages if one.rank and not one.stopped_by)
    highest = max(heights, default=landed.height)
    if landed.height == highest:
        if landed != rank:
            form.hint("damage", _("At its new rank, {rank}", rank=landed.name))
        return damage
    name = f"{DAMAGE_AT}{ladder_of(war).at(landed.height).name}"
    label = _("Damage at rank {rank}", rank=landed.name)
    return (form.number(name, label, 0, 9999) if damage else form.optional_number(name, label, 0, 9999)) or 0


def _ask_rank_and_damage(form: Form, ladder: Ladder) -> tuple[Rank | None, int]:
    with form.folded(_("Type a rank")):
        rank = ladder.rank(form.checked_text("rank", _("Rank, if any"), "", ladder.rank))
    form.show(keys(_rank_keys(ladder, rank)))
    damage = form.optional_number("damage", _("Damage, if any"), 0, 9999)
    form.focus("damage")
    if rank is None and damage is None and form.complete:
        form.missing["damage"] = _("Enter a rank, damage, or both.")
    return rank, damage or 0


def _rank_keys(ladder: Ladder, rank: Rank | None) -> Iterator[Widget]:
    """A second tap on a rank gives it a plus, and a third takes it off."""
    for name in ladder.names:
        is_picked = rank is not None and rank.name.rstrip("+−") == name
        shown = rank.name if rank and is_picked else name
        then = name if not is_picked else f"{name}+" if shown == name else ""
        yield button(shown, fill(rank=then), current=is_picked)


def _test_rank(war: War, sheet: Sheet, kind: Kind, rank: Rank, *, welcome: bool) -> _Passage:
    ladder = ladder_of(war)
    lowering = {
        RANK_DEFENCE: sheet.rank_defence if kind == "physical" or RANK_DEFENCE_BOTH.of(war) else 0,
        MAGIC_DEFENCE: sheet.magic_defence if kind == "magic" else 0,
    }
    steps = {}
    for defence, ranks in lowering.items():
        if welcome or not ranks:
            continue
        if rank.height < ranks:
            steps[defence] = _NOTHING_LEFT(defence=defence, ranks=ranks, old=rank.name)
            return _Passage(None, steps, defence)
        old, rank = rank, ladder.at(rank.height - ranks)
        steps[defence] = _LOWERS(defence=defence, ranks=ranks, old=old.name, new=rank.name)
    if rank.height < 0:
        return _Passage(None, steps, _BELOW_THE_LADDER)
    resistance, defence = resistance_of(ladder, sheet, kind), RESISTANCES[kind]
    if resistance is None:
        return _Passage(rank, steps)
    margin = resistance.height - rank.height
    resisted = margin > 0 if STRICT_RESISTANCE.of(war) else margin >= 0
    told = _RESISTS if resisted else _OVERCOME
    steps[defence] = told(defence=defence, resistance=resistance.name, rank=rank.name)
    return _Passage(rank, steps, defence if resisted else None)


def _outcome(passage: _Passage, damage: int) -> Text:
    if passage.stopped_by:
        return _STOPPED(defence=passage.stopped_by)
    if damage:
        return _DAMAGE(damage=damage)
    return _LANDS if passage.rank is None else _LANDS_AT(rank=passage.rank.name)

"""A hit: its damage, and whether it wounds."""

from typing import Any, Literal, NamedTuple, TypeAlias

from scarbook.pack import D100, Announced, Form, Joined, Pool, Text, ask_damage, captioned, listed
from scarbook.widgets import Widget, button, fill, keys, open_sheet, stack, text
from scarbook.widgets import table as table_widget

from .formulas import fixed_damage, rolled_damage, wound_for_roll, wound_thresholds
from .model import DamageEntry, FreshWound, Group, GroupTable, Hero, Scale, ends
from .points import ROLLED, change_points, refuse_if_gone, scale_names
from .rulings import CRITICAL_DOUBLES, STRICTLY_UNDER
from .scales import SCALES
from .words import _

Source: TypeAlias = Literal["usual", "more", "less", "never", "always"]

DAMAGE_ENTRIES: dict[DamageEntry, Text] = {
    "fixed": _("1 to 5"),
    "number": _("Any number"),
    "weapon": _("Weapon dice"),
    "rolled": _("Rolled damage"),
}
_SOURCES: dict[Source, Text] = {
    "usual": _("As usual"),
    "more": _("More often"),
    "less": _("Less often"),
    "never": _("Never"),
    "always": _("Always"),
}
_PERCENT: dict[Source, int] = {"more": 200, "less": 50}
_MOST_DAMAGE = 9999

_MISS = _.phrase("miss", "{name} is missed: {roll} is above the skill of {skill}")
_BY_WEAPON = _.phrase("by_weapon", "{dice}, one point for every two dice, rounded up: {points}")
_BY_ROLL = _.phrase("by_roll", "Rolled {total}, one point for every 20, rounded up: {points}")
_DOUBLED = _.phrase("doubled", "Critical: {single} × 2 = {double}")
_WOUNDED = _.phrase("wounded", "{comparison}: {wound}")
_UNWOUNDED = _.phrase("unwounded", "No wound: the d100 is too high ({comparison})")
_CRITICAL = _.phrase("critical", "Critical")
_ALWAYS = _.phrase("always", "This source always wounds")
_SECOND = _.phrase("second", "A second temporary one on this scale: {wound}")


EVENTS = {
    "hit": Announced(_("Hit"), choices={"scale": {key: one.name for key, one in SCALES.items()}}),
    "heal": Announced(_("Care"), ("amount",)),
    "rest": Announced(_("Sleep")),
}


class _Attack(NamedTuple):
    """What decides about a wound. With no d100 there is none."""

    d100: int | None
    critical: bool
    source: Source
    skill: int | None


def hit(table: GroupTable) -> None:
    hero, form, party = table.who(), table.form, table.party
    setup = party.shared
    form.heading(_("{name} is hit", name=hero.name))
    refuse_if_gone(setup, hero)
    scale = setup.scales[0]
    if len(setup.scales) > 1:
        scale = form.choice("scale", _("Scale"), scale_names(setup.scales), scale)
    # These two shape the fields above them, so they are read here and asked for further down.
    entry = form.peek("entry", DAMAGE_ENTRIES, _usual_entry(party, scale))
    source = form.peek("source", _SOURCES, "usual")
    amount, arithmetic = _ask_amount(form, party, scale, entry)
    if form.is_pad and len(setup.scales) > 1:
        _as_a_grid(form, party, scale)
    attack = _ask_attack(form, party, scale, source)

    if attack.skill is not None and attack.d100 is not None and attack.d100 > attack.skill:
        table.tell(_MISS(roll=attack.d100, skill=attack.skill), hero)
        return
    points, steps = _damage(party, scale, entry, amount, critical=attack.critical)
    # Rolled damage has been halved as it was entered.
    points = points if form.portion.has_been_asked else form.dealt(points)
    hero = change_points(table, hero, scale, -points)
    table.announce("hit", hero, scale=scale, amount=points, critical=attack.critical)
    for step in (*arithmetic, *steps):
        table.tell(step, concerning=hero, arithmetic=True)
    if points and attack.d100 is not None and not ends(setup, hero.sheet):
        _wound(table, hero, scale, attack, attack.d100)


def regain(table: GroupTable) -> None:
    """Points come back by the game master's word. It takes what has been entered for a hit."""
    hero, form, setup = table.open_dialog(_("Heal"), _("Heal")), table.form, table.party.shared
    refuse_if_gone(setup, hero)
    form.is_pad = True
    scale = form.choice("scale", _("Scale"), scale_names(setup.scales), setup.scales[0])
    name = next((one for one in ("damage", "points") if form.answers.get(one)), "amount")
    points = ask_damage(form, _("Points regained"), _MOST_DAMAGE, name).total
    change_points(table, hero, scale, points)
    table.announce("heal", hero, amount=points)


def _as_a_grid(form: Form, party: Group, picked: Scale) -> None:
    """One key picks both the scale and its damage."""
    rows, amounts = [], form.fields.get("amount")
    for scale in party.shared.scales:
        entry = form.peek("entry", DAMAGE_ENTRIES, _usual_entry(party, scale))
        has_keys = entry == "fixed" and not party.shared.is_base_life(scale)
        name, is_picked = SCALES[scale].name, scale == picked
        row = [button(name, fill(scale=scale), style="quiet", current=is_picked and not has_keys)]
        for amount in range(1, len(SCALES[scale].damage) + 1) if has_keys else ():
            current = is_picked and amount == form.answers.get("amount", 1)
            spoken = Joined([name, amount], " ")
            row.append(button(str(amount), fill(scale=scale, amount=amount), spoken=spoken, current=current))
        rows.append(keys(row) | {"named": True})
    hints: list[Any] = [amounts["hint"]] if amounts else []
    others = (one for one in form.widgets if one.get("name") not in ("scale", "amount"))
    form.widgets = [stack([*rows, *(text(one, "muted") for one in hints)]), *others]


def can_wound(party: Group, scale: Scale) -> bool:
    setup = party.shared
    return setup.wounds and not setup.is_base_life(scale) and (scale != "sanity" or setup.mental_illness)


def _usual_entry(party: Group, scale: Scale) -> DamageEntry:
    """A slander has no weapon dice, so the party's habit holds for Life alone."""
    return party.shared.damage_entry if scale == "life" else "fixed"


def _ask_amount(form: Form, party: Group, scale: Scale, entry: DamageEntry) -> tuple[int, list[Text]]:
    """Points, a number of dice or a rolled total, and the faces of that roll if the app made it."""
    if entry == "rolled" or party.shared.is_base_life(scale):
        roll = ask_damage(form, _("Rolled damage"), _MOST_DAMAGE)
        return roll.total, [ROLLED(total=roll.arithmetic)] if roll.faces else []
    if entry == "number":
        return form.number("points", _("Damage"), 0, _MOST_DAMAGE), []
    if entry == "weapon":
        return form.number("d10s", _("The weapon's number of d10"), 1, 100), []
    examples = SCALES[scale].damage
    amounts = {amount: str(amount) for amount in range(1, len(examples) + 1)}
    amount = form.choice("amount", _("Damage"), amounts, 1)
    form.hint("amount", captioned(amount, examples[amount - 1]))
    return amount, []


def _ask_attack(form: Form, party: Group, scale: Scale, source: Source) -> _Attack:
    setup = party.shared
    wounding = can_wound(party, scale)
    d100 = skill = None
    if wounding and source != "never":
        temporary, permanent = wound_thresholds(setup.mortality, _PERCENT.get(source, 100))
        sign = "<" if STRICTLY_UNDER.of(party) else "≤"
        worse = _("permanent {sign} {n}", sign=sign, n=permanent) if permanent else ""
        hint = listed([_("Temporary {sign} {n}", sign=sign, n=temporary), worse])
        label = _("Wound roll") if setup.separate_wound_roll else _("Attack roll")
        d100 = form.roll("d100", label, D100, hint).total
    critical = form.toggle("critical", _("Critical hit"))
    if setup.is_base_life(scale):
        return _Attack(None, critical, source, None)
    with form.folded(_("Examples, dice and special sources")):
        form.choice("entry", _("Enter damage as"), DAMAGE_ENTRIES, _usual_entry(party, scale))
        if wounding:
            form.choice("source", _("This source wounds"), _SOURCES, "usual")
        if d100 is not None and not setup.separate_wound_roll:
            hint = _("A roll above it is a miss. Leave it empty if the attack has hit.")
            skill = form.optional_number("skill", _("The attacker's skill"), 0, 999, hint=hint)
        form.show(damage_table(scale))
    return _Attack(d100, critical, source, skill)


def damage_table(scale: Scale) -> Widget:
    return table_widget([_("Damage"), _("For example")], enumerate(SCALES[scale].damage, 1))


def _damage(
    party: Group, scale: Scale, entry: DamageEntry, amount: int, *, critical: bool
) -> tuple[int, list[Text]]:
    """The points lost, and the steps that lead there."""
    steps = []
    base_life = party.shared.is_base_life(scale)
    rolled = base_life or entry == "rolled"
    if entry == "weapon" and not base_life:
        steps.append(_BY_WEAPON(dice=Pool(amount, 10).notation, points=fixed_damage(amount)))
        amount = fixed_damage(amount)
    if critical and (rolled or CRITICAL_DOUBLES.of(party)):
        steps.append(_DOUBLED(single=amount, double=2 * amount))
        amount *= 2
    if rolled and not base_life:
        steps.append(_BY_ROLL(total=amount, points=rolled_damage(amount)))
        amount = rolled_damage(amount)
    return amount, steps


def _wound(table: GroupTable, hero: Hero, scale: Scale, attack: _Attack, d100: int) -> None:
    party, words = table.party, SCALES[scale]
    strict, percent = STRICTLY_UNDER.of(party), _PERCENT.get(attack.source, 100)
    duration = wound_for_roll(party.shared.mortality, d100, strict=strict, percent=percent)
    temporary_at, permanent_at = wound_thresholds(party.shared.mortality, percent)
    under, over = ("<", "≥") if strict else ("≤", ">")
    threshold = permanent_at if duration == "permanent" else temporary_at
    reason: Text | str = f"{d100} {under if duration else over} {threshold}"
    if duration is None and (attack.critical or attack.source == "always"):
        duration, reason = "temporary", _CRITICAL if attack.critical else _ALWAYS
    if duration is None:
        table.tell(_UNWOUNDED(comparison=reason), concerning=hero, arithmetic=True)
        return
    permanent = duration == "permanent"
    table.tell(_WOUNDED(comparison=reason, wound=words.wound(permanent=permanent)), concerning=hero)
    if not permanent and has_temporary_wound(hero, scale):
        permanent = True
        table.tell(_SECOND(wound=words.permanent), concerning=hero)
    fresh = FreshWound(table.new_id(), scale, permanent)
    table.change(hero, fresh_wounds=(*hero.sheet.fresh_wounds, fresh))
    table.form.then = open_sheet("settle_wound", who=hero.id, wound=fresh.id)


def has_temporary_wound(hero: Hero, scale: Scale) -> bool:
    settled = any(wound.scale == scale and wound.ends_at is not None for wound in hero.sheet.wounds)
    return settled or any(fresh.scale == scale and not fresh.permanent for fresh in hero.sheet.fresh_wounds)

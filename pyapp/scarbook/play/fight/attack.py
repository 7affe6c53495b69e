"""What a hit has in every game: a pad, and in a fight an attacker."""

from contextlib import suppress
from typing import cast

from scarbook.play.attacks.landing import CHECK, LANDS, Blow, answered_with, is_typed, strike
from scarbook.play.fight.area import hit_each
from scarbook.play.forms.form import UnansweredError
from scarbook.play.game.ruleset import Handler
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.table import AnyTable
from scarbook.widgets import Command
from scarbook.words import Words, _

ATTACKS = ("hit", "hit_several")
NOBODY = BY_HAND = 0
WITH_ATTACK = "with_attack"
ATTACKER = _.phrase("attacker", "Attacker: {attacker}")


def attack(table: AnyTable, hit: Handler) -> None:
    """Run one of ``ATTACKS``. Whoever has the turn is the attacker unless another is picked."""
    form, party = table.form, table.party
    form.is_pad = form.answers["do"] == "hit"
    target = table.who() if form.is_pad else None
    usual = _usual_attacker(party, target)
    blow = _ask_blow(table, usual)
    with suppress(UnansweredError), answered_with(form, blow.attack.answers if blow else {}):
        if target:
            strike(table, hit, blow)
        else:
            hit_each(table, blow)
    # A pack's own field of that name is its own business.
    if party.fight is None or party.is_solo or "attacker" in form.fields:
        return
    fighters = party.names(party.fight.order)
    with form.folded(_("Attacker")):
        attacker = table.pick("attacker", _("Attacker"), {**fighters, NOBODY: _("Nobody")}, usual)
    form.resets("attacker", WITH_ATTACK, LANDS, CHECK)
    form.answers = {**form.answers, "attacker": attacker}
    if form.then and (following := cast(Command, form.then.get("open", {}))).get("do") == "hit":
        form.then = {"open": {**following, "attacker": attacker}}
    if attacker != NOBODY:
        title = _("{attacker} hits {name}") if target else _("{attacker} hits several")
        form.title = title(attacker=fighters[attacker], name=target.name if target else "")
        if table.facts:
            # The id is for telling who may know of this.
            table.tell(ATTACKER(attacker=fighters[attacker], id=attacker), concerning=target)


def _usual_attacker(party: AnyParty, target: AnyCharacter | None) -> int:
    if party.fight is None:
        return NOBODY
    acting, fighters = party.fight.acting, set(party.fight.order)
    if acting is None and len(fighters) == 2 and target and target.id in fighters:
        [acting] = fighters - {target.id}
    return NOBODY if acting is None or (target and acting == target.id) else acting


def _ask_blow(table: AnyTable, usual: int) -> Blow | None:
    """A pad offers the attacks as buttons, and has this field only once one is picked."""
    form, party = table.form, table.party
    attacker = party.find(form.answers.get("attacker", usual))
    attacks = {one.name: one for one in attacker.attacks} if attacker else {}
    if WITH_ATTACK not in form.answers and (form.is_pad or not attacks):
        return None
    names: dict[str | int, Words] = {name: name for name in attacks}
    picked = form.choice(WITH_ATTACK, _("Attack"), names | {BY_HAND: _.within("attack", "Other")}, BY_HAND)
    rolls = (name for name, one in form.answers.items() if isinstance(one, list) and name != "targets")
    form.resets(WITH_ATTACK, *rolls, LANDS, CHECK)
    if attacker is None or picked not in attacks:
        return None
    return Blow(attacker, attacks[str(picked)], is_typed(party, form))

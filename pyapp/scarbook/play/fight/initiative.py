"""Initiative: asking for it, and the place in the order that it gives."""

import re
from collections.abc import Sequence

from scarbook.play.dice import Pool, Roll
from scarbook.play.forms.form import ROLL, Form
from scarbook.play.party import AnyCharacter, AnyParty, Fight
from scarbook.play.table import AnyTable
from scarbook.play.turns import current_fight, enter, reordered, set_fight
from scarbook.widgets import button, roll, submit
from scarbook.words import Words, _, captioned, signed

INITIATIVE = _.phrase("initiative", "{name} has initiative {score}")
TOTALS = (-999, 999)


def _has_dice(party: AnyParty, fighter: AnyCharacter) -> bool:
    pool = party.rules.initiative(party, fighter)
    return pool is not None and bool(pool.dice)


def ask_for_faces(form: Form, party: AnyParty, fighters: Sequence[AnyCharacter]) -> bool:
    """Whether a typed number is what the die shows. It starts off, since a record without it holds totals."""
    has_dice = any(_has_dice(party, fighter) for fighter in fighters)
    hint = _("Off: enter totals, with everything added")
    return has_dice and form.toggle("faces", _("Enter what the die shows"), hint=hint)


def ask_initiative(
    form: Form, name: str, label: Words, party: AnyParty, fighter: AnyCharacter, *, faces: bool = False
) -> Roll:
    pool = party.rules.initiative(party, fighter)
    if pool is None:
        return Roll(form.number(name, label, *TOTALS))
    if not pool.dice:
        if form.answers.get(name) == ROLL:
            form.answers = {**form.answers, name: pool.bonus}
        return Roll(form.number(name, label, *TOTALS, pool.bonus))
    # A file's dice need not be added up, and then have no bonus to leave out.
    if faces and type(pool) is Pool:
        die = form.roll(name, label, pool._replace(bonus=0))
        score = Roll(die.total + pool.bonus, die.faces or (die.total,))
        is_known = name not in form.missing and name not in form.problems
        form.hint(name, score.arithmetic if is_known else signed(pool.bonus))
    else:
        score = form.roll(name, label, pool, totals=TOTALS)
    # A row of faces for each of nine fighters would not fit a phone.
    form.fields[name]["typed"] = True
    return score


def _kind(fighter: AnyCharacter) -> int | str:
    """Enemies are alike if their names differ only in a number at the end."""
    return re.sub(r"(?<=.)( [0-9]+)+$", "", fighter.name) if fighter.side == "enemy" else fighter.id


def groups_of(fighters: Sequence[AnyCharacter]) -> list[list[AnyCharacter]]:
    groups: dict[int | str, list[AnyCharacter]] = {}
    for one in fighters:
        groups.setdefault(_kind(one), []).append(one)
    return list(groups.values())


def ask_everyone(
    form: Form, party: AnyParty, fighters: Sequence[AnyCharacter], in_one_tap: Words, *, together: bool
) -> dict[int, Roll]:
    """A group answers as the first of them to have been added, and its members follow each other."""
    faces, top = ask_for_faces(form, party, fighters), len(form.widgets)
    scores: dict[int, Roll] = {}
    groups = groups_of(fighters) if together else [[one] for one in fighters]
    for pair in (groups[first : first + 2] for first in range(0, len(groups), 2)):
        with form.side_by_side():
            for group in pair:
                one = min(group, key=lambda member: member.id)
                label = f"{_kind(one)} ×{len(group)}" if len(group) > 1 else one.name
                score = ask_initiative(form, f"initiative_{one.id}", label, party, one, faces=faces)
                scores |= {member.id: score for member in group}
    if empty := form.missing_rolls:
        form.widgets.insert(top, button(_("Roll for everyone"), roll(*empty), "dices"))
        form.also = button(in_one_tap, submit(**dict.fromkeys(empty, ROLL)), "dices")
    return scores


def place_for(fight: Fight, order: Sequence[int], score: int) -> int:
    """Highest first. On a tie, whoever was there before."""
    lower = (place for place, who in enumerate(order) if fight.scores.get(str(who), score - 1) < score)
    return next(lower, len(order))


def place_newcomers(table: AnyTable, before: AnyParty) -> None:
    """After any command: whoever has come into a fight with scores takes a place by initiative."""
    form, party = table.form, table.party
    if not (before.fight and party.fight and party.fight.scores) or party.fight.order == before.fight.order:
        return
    known = {one.id for one in before.characters}
    newcomers = [party.character(who) for who in party.fight.order if who not in known]
    if not newcomers or form.toggle("act_last", _("Last in the order, without initiative")):
        return
    # Where groups share a score, one that is in the fight already takes its like in.
    kind = _kind if party.fight.together else lambda one: one.id
    scored = ((one, party.fight.scores.get(str(one.id))) for one in party.characters if one.id in known)
    scores = {kind(one): Roll(score) for one, score in scored if score is not None}
    for one in newcomers:
        if kind(one) not in scores:
            scores[kind(one)] = _ask_newcomer(form, party, one)
    for fighter in newcomers:
        score = scores[kind(fighter)]
        table.tell(INITIATIVE(score=score.arithmetic), fighter)
        fight = current_fight(table.party)
        others = [who for who in fight.order if who != fighter.id]
        place = place_for(fight, others, score.total)
        alike = [
            at for at, who in enumerate(others[:place], 1) if kind(party.character(who)) == kind(fighter)
        ]
        set_fight(table, reordered(fight, others))
        enter(table, fighter.id, max(alike, default=place), score.total)


def _ask_newcomer(form: Form, party: AnyParty, fighter: AnyCharacter) -> Roll:
    """Where the game has dice for it, no answer leaves the roll to the app."""
    name = f"initiative_{fighter.id}"
    is_left_open = _has_dice(party, fighter) and form.answers.get(name) in (None, "")
    if is_left_open:
        form.answers = {**form.answers, name: ROLL}
    score = ask_initiative(form, name, captioned(fighter.name, _("Initiative")), party, fighter)
    if is_left_open:
        form.hint(name, _("A total. Left empty, the app rolls"))
    return score

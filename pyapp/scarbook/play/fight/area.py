"""One hit on several targets. The game's own ``hit`` runs for each, on a form that shares the attack."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

from scarbook.play.attacks.landing import CHECK, LANDS, Blow, strike
from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.party import AnyCharacter
from scarbook.play.table import AnyTable, Table
from scarbook.widgets import Widget, button, columns, roll, section
from scarbook.words import _, listed

_HEADLINE = _.phrase("hit_several", "One hit on: {names}")


def hit_each(table: AnyTable, blow: Blow | None = None) -> None:
    form, party = table.form, table.party
    form.heading(_("Hit several"))
    standing = {one.id: one.name for one in party.characters if party.rules.face(party, one).button}
    if not standing or "hit" not in party.rules.commands:
        raise RefusedError(_("There is nobody left to hit."))
    targets = [party.character(who) for who in form.several("targets", _("Targets"), standing)]
    table.tell(_HEADLINE(names=listed(target.name for target in targets)))

    landings, per_target = [], []
    for target in targets:
        fields = {one["name"]: one for one in _hit(table, target, [one.id for one in targets], blow)}
        check = fields.get(f"{target.id}_{CHECK}", {})
        landings.append(fields.pop(f"{target.id}_{LANDS}"))
        landings[-1] |= {"label": target.name, "in_line": True}
        if check and check["name"] not in form.missing:
            landings[-1]["hint"] = check.get("hint")
        if fields:
            needs_attention = any(
                name in form.problems
                or (one is not check and (one["type"] == "roll" or name in form.missing))
                for name, one in fields.items()
            )
            per_target.append(section(target.name, fields.values(), folded=True, opened=needs_attention))
    _tidy(form, landings)
    if form.missing_rolls:
        form.show(button(_("Roll what is missing"), roll(*form.missing_rolls), "dices"))
    form.show(*per_target)


def _tidy(form: Form, landings: list[Widget]) -> None:
    """The dice stand beside their total, the targets below the attack, and all that is folded in one fold."""
    shown: list[Any] = [one for one in form.widgets if not one.get("folded")]
    rare: list[Any] = [one for one in form.widgets if one.get("folded")]
    names = [one.get("name") for one in shown]
    if "formula" in names[:-1]:
        place = names.index("formula")
        shown[place : place + 2] = [columns(shown[place : place + 2])]
    form.widgets = [*shown, *landings]
    if inside := [field for fold in rare for field in fold["children"]]:
        opened = any(one["name"] in form.missing | form.problems for one in inside)
        title = rare[0]["title"] if len({str(fold["title"]) for fold in rare}) == 1 else _("More")
        form.show(section(title, inside, folded=True, opened=opened))


def _hit(table: AnyTable, target: AnyCharacter, targets: list[int], blow: Blow | None) -> list[Widget]:
    """Apply the hit to one target. Shared fields join the form once; the target's own are returned."""
    form, shared = table.form, table.party.rules.attack_fields

    def outer(name: str) -> str:
        return name if name in shared else f"{target.id}_{name}"

    # A shared roll falls once: later targets get its faces.
    known = {**form.answers, **form.rolled}
    inner_names = (name.removeprefix(f"{target.id}_") for name in known)
    answers = {name: known[outer(name)] for name in inner_names if outer(name) in known}
    # What was chosen for the other targets stays readable, as ``<id>_<field>``.
    answers |= {name: answer for name, answer in known.items() if name.partition("_")[0].isdigit()}
    inner = form.part(target.id, answers | {"do": "hit", "who": target.id, "targets": targets})
    # Which dice are needed is not known while an earlier target waits for an answer.
    inner.rolls_the_rest &= form.complete
    own_table = Table(table.party, inner)
    with suppress(UnansweredError):
        strike(own_table, table.party.rules.commands["hit"], blow, is_one_of_several=True)
    table.party = own_table.party
    table.facts += own_table.facts

    form.adopt(inner, outer)
    form.warnings += [one for one in inner.warnings if str(one) not in map(str, form.warnings)]
    form.left_alone.update(map(outer, inner.left_alone))
    fields: list[Widget] = []
    folds: list[Any] = [one for one in inner.widgets if one.get("folded")]
    folded = {field.get("name"): fold for fold in folds for field in fold["children"]}
    for name, field in inner.fields.items():
        if outer(name) not in form.fields:
            renamed = form.fields[outer(name)] = field | {"name": outer(name), "focus": False}
            renamed["resets"] = [outer(other) for other in cast(Sequence[str], field.get("resets", ()))]
            if name in shared:
                form.show(folded[name] | {"children": [renamed]} if name in folded else renamed)
            else:
                fields.append(renamed)
    return fields


COMMANDS = {"hit_several": hit_each}

"""A party's name, its options, its choices among the rulings, and its house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from scarbook.play.book import rulings_of
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.ruleset import by_name
from scarbook.play.game.rulings import ORIGINS, Ruling, setting_in_words
from scarbook.play.party import AnyParty
from scarbook.play.table import AnyTable
from scarbook.widgets import tile
from scarbook.words import _

_BY_SIDE = "turns_by_side"
_RENAMED = _.phrase("party_renamed", "Party renamed: {old} → {new}")
_CHANGED = _.phrase("ruling_changed", "The ruling “{label}” changes from {old} to {new}")


def rename_party(table: AnyTable) -> None:
    table.form.heading(_("Rename the party"), _("Save"))
    old = table.party.name
    new = table.form.text("name", _("Name of the party"), old, required=True)
    if new != old:
        table.set_party(replace(table.party, name=new))
        table.tell(_RENAMED(old=old, new=new))


def change_ruling(table: AnyTable) -> None:
    before, form = table.party, table.form
    ruling = next((one for one in before.rules.rulings if one.key == form.answers.get("ruling")), None)
    if ruling is None:
        raise RefusedError(_("This game has no such ruling."))
    form.heading(ruling.question, _("Save"))
    own = ruling.own_answer(before)
    title = _("In this party") if own else _("When switched on") if ruling.is_optional else _("By default")
    form.show(tile(title, own or ruling.answer, badge=ORIGINS[ruling.origin]))
    _apply(table, _ask_alternatives(form, before, [ruling]))


def set_up(table: AnyTable) -> None:
    table.form.heading(_("Party set-up"), _("Save"))
    _apply(table, ask_setup(table.form, table.party, new=False))


def ask_setup(form: Form, party: AnyParty, *, new: bool) -> AnyParty:
    """The party with the game's options and all its rulings as answered."""
    shared = party.rules.ask_setup(form, party.shared, new=new)
    with form.folded(_("Rulings")):
        ruled = _ask_alternatives(form, party, rulings_of(party), headed=True)
    return replace(ruled, shared=shared)


def _ask_alternatives(
    form: Form, party: AnyParty, rulings: Sequence[Ruling], *, headed: bool = False
) -> AnyParty:
    settings = dict(party.settings)
    for ruling in rulings:
        if headed and ruling.alternatives:
            about = ruling.answer if ruling.is_optional else _("By default: {answer}", answer=ruling.answer)
            form.show(tile(ruling.question, ruling.own_answer(party) or about))
        for alternative in ruling.alternatives:
            answer = alternative.ask(form, party)
            if answer != alternative.of(party):
                settings[alternative.key] = answer
    ruled = replace(party, settings=settings)
    if (by_side := bool(settings.get(_BY_SIDE))) != bool(party.settings.get(_BY_SIDE)):
        ruled = replace(ruled, fight_habit=replace(party.fight_habit, by_side=by_side))
    return ruled


def _apply(table: AnyTable, after: AnyParty) -> None:
    before = table.party
    table.set_party(after)
    for alternative in (one for ruling in before.rules.rulings for one in ruling.alternatives):
        old, new = alternative.of(before), alternative.of(after)
        if new != old:
            table.tell(
                _CHANGED(label=alternative.label, old=setting_in_words(old), new=setting_in_words(new))
            )
    before.rules.settings_changed(table, before)
    for character in table.party.characters:
        table.tell_figures(before, character)


def _from_the_engine(name: str, table: AnyTable) -> None:
    """The code that changes a party's rules comes with the engine, which is loaded on demand."""
    getattr(import_module("scarbook.gamefile.changing.commands"), name)(table)


COMMANDS = by_name(rename_party, change_ruling, set_up) | {
    f"rules.{name}": partial(_from_the_engine, name) for name in ("change", "remove_add_on")
}

"""A party's name and its choices among the rulings."""

from dataclasses import replace

from scarbook.play.form import RefusedError
from scarbook.play.ruleset import by_name
from scarbook.play.rulings import ORIGINS, setting_in_words
from scarbook.play.table import AnyTable
from scarbook.widgets import tile
from scarbook.words import _

_RENAMED = _.phrase("party_renamed", "Party renamed: {old} → {new}")
_CHANGED = _.phrase("ruling_changed", "Ruling changed · {label}: {old} → {new}")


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
    form.show(tile(_("By default"), ruling.answer, badge=ORIGINS[ruling.origin]))
    answers = [(alternative, alternative.ask(form, before)) for alternative in ruling.alternatives]
    for alternative, new in answers:
        old = alternative.of(before)
        if new != old:
            table.set_party(replace(table.party, settings={**table.party.settings, alternative.key: new}))
            table.tell(
                _CHANGED(label=alternative.label, old=setting_in_words(old), new=setting_in_words(new))
            )
    before.rules.settings_changed(table, before)


COMMANDS = by_name(rename_party, change_ruling)

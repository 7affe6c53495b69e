"""Conditions that a party keeps for reuse. Each is the answers that fill its dialog."""

from dataclasses import replace
from typing import Any

from scarbook.play.conditions.lingering import PREFIX
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.party import AnyParty, Condition
from scarbook.play.table import AnyTable
from scarbook.widgets import button, fill, open_sheet, row
from scarbook.words import _, listed

FORGET = "condition.forget"
_MOST = 60
_BLANK = {"modifier": "", "lasts": "time", "left": "", "unit": "rounds", "hurts": False}
_FORGOTTEN = _.phrase("conditions_forgotten", "No longer kept: {names}")


def offer(form: Form, party: AnyParty) -> None:
    """A tap on one also takes back what another has put into the fields of the hit."""
    if not party.kept_conditions:
        return
    blank = _BLANK | {name: None for one in party.kept_conditions for name in one if name.startswith(PREFIX)}
    buttons = [
        button(str(one.get("name")), fill(**blank | one), current=one.get("name") == form.answers.get("name"))
        for one in party.kept_conditions
    ]
    form.show(row(*buttons, button(_("Forget some"), open_sheet(FORGET), "trash-2", style="icon")))


def keep(table: AnyTable, condition: Condition) -> None:
    """It takes the place of one with that name."""
    form, party = table.form, table.party
    answers: dict[str, Any] = {"name": condition.name, "modifier": str(condition.modifier or "")}
    if condition.through:
        answers["lasts"] = condition.through
    elif condition.ends_at is not None:
        answers |= {
            name: str(form.answers.get(name, form.fields[name]["value"])) for name in ("left", "unit")
        }
    if condition.hit is not None:
        answers |= {"hurts": True, **{PREFIX + name: one for name, one in condition.hit.items()}}
    kept = {str(one.get("name")).casefold(): one for one in (*party.kept_conditions, answers)}
    if len(kept) > _MOST:
        form.warn(_("It is not kept for next time. Conditions that can be kept: {limit}.", limit=_MOST))
    else:
        table.set_party(replace(party, kept_conditions=tuple(kept[name] for name in sorted(kept))))


def forget(table: AnyTable) -> None:
    party = table.party
    table.form.heading(_("Forget some"), _("Remove"))
    if not (names := {str(one.get("name")): str(one.get("name")) for one in party.kept_conditions}):
        raise RefusedError(_("That is no longer there. It may have healed or been removed."))
    gone = table.form.several("names", _("Own conditions"), names)
    kept = tuple(one for one in party.kept_conditions if one.get("name") not in gone)
    table.set_party(replace(party, kept_conditions=kept))
    table.tell(_FORGOTTEN(names=listed(gone)))


COMMANDS = {FORGET: forget}

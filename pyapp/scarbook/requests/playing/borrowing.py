"""Copying presets and encounters from the device's other parties of the same game."""

from collections.abc import Sequence
from dataclasses import replace

from scarbook.play.characters.commands import unhurt_copy
from scarbook.play.characters.encounters import add_encounter, line_up
from scarbook.play.characters.enemies import add_preset
from scarbook.play.characters.naming import newcomer
from scarbook.play.forms.form import Form, Option
from scarbook.play.party import AnyCharacter, AnyEncounter, AnyParty, Character, Encounter
from scarbook.play.table import Table
from scarbook.requests.reply import UNDO, Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.widgets import text
from scarbook.words import _, captioned, listed

_BORROWED = _.phrase("borrowed", "Copied from other parties: {names}")


def borrow(request: Request, form: Form) -> Reply | None:
    campaign = request.campaign
    party = campaign.party
    on_offer: dict[str, AnyCharacter | AnyEncounter] = {}
    options = {}
    for party_id, other in request.store.campaigns().items():
        if party_id != request.party_id and other.party.rules.key == party.rules.key and not other.deleted:
            things: list[AnyCharacter | AnyEncounter] = _kept_by(other.party, party)
            for one in things:
                about = party.rules.in_brief(party, one) if isinstance(one, Character) else line_up(one)
                on_offer[f"{party_id}:{one.id}"] = one
                options[f"{party_id}:{one.id}"] = Option(one.name, captioned(other.party.name, about))
    form.heading(_("From your other parties"), _("Copy") if options else None)
    if not options:
        form.show(
            text(_("No other party of this game on this device has a preset or an encounter."), "muted")
        )
        return None
    picked = [on_offer[key] for key in form.several("picked", _("Encounters and presets"), options)]
    table = Table(party, form)
    table.tell(_BORROWED(names=listed(one.name for one in picked)))
    for one in picked:
        if isinstance(one, Character):
            add_preset(table, one)
        else:
            enemies = tuple(newcomer(table, unhurt_copy(party, enemy)) for enemy in one.enemies)
            add_encounter(table, Encounter(table.new_id(), one.name, enemies))
    request.save(campaign.after(table.party, table.facts, request.minute))
    return saying(table.facts[0].text, UNDO)


def _kept_by(other: AnyParty, party: AnyParty) -> list[AnyCharacter | AnyEncounter]:
    """Its encounters and presets, with sheets for the add-ons that ``party`` has."""
    if other.rules.files == party.rules.files:
        return [*other.encounters, *other.presets]
    from scarbook.gamefile.changing.visiting import fitted

    def fit(characters: Sequence[AnyCharacter]) -> tuple[AnyCharacter, ...]:
        return tuple(fitted(one, other, party, None) for one in characters)

    return [*(replace(one, enemies=fit(one.enemies)) for one in other.encounters), *fit(other.presets)]


COMMANDS: dict[str, Handler] = {"party.borrow": borrow}

"""Encounters: named groups of enemies who wait offstage, prepared in advance or kept from a fight."""

from collections import Counter
from dataclasses import replace

from scarbook.play.characters.commands import ask_character, put_on_stage, take_off_stage, unhurt_copy
from scarbook.play.characters.naming import newcomer, returning
from scarbook.play.clock.shifting import shifted
from scarbook.play.forms.form import RefusedError
from scarbook.play.party import AnyCharacter, AnyEncounter, AnyParty, Encounter
from scarbook.play.table import AnyTable, swapped, without
from scarbook.play.turns import enter
from scarbook.widgets import Action, button, open_sheet, row, run, text, tile
from scarbook.words import Text, _, bracketed, captioned, dotted, listed

MOST_ENCOUNTERS = 60
MOST_IN_AN_ENCOUNTER = 40
_SAVED = _.phrase("encounter_saved", "Encounter prepared: {encounter}")
_REMOVED = _.phrase("encounter_removed", "Encounter removed: {encounter}")
_PLAYED = _.phrase("encounter_played", "{encounter} begins, with {names}")
_KEPT = _.phrase("enemy_kept", "{name} is kept offstage for another day")


def create(table: AnyTable) -> None:
    form = table.form
    form.heading(_("New encounter"), _("Pick its enemies"))
    name = form.text("name", _.within("of a thing", "Name"), required=True, example=_("Ambush at the docks"))
    form.focus("name")
    encounter = add_encounter(table, Encounter(table.new_id(), name))
    table.tell(_SAVED(encounter=name))
    form.then = open_sheet("add_enemies", encounter=encounter.id)


def edit(table: AnyTable) -> None:
    form, party, encounter = table.form, table.party, named_encounter(table)
    form.heading(encounter.name, _("Save"))
    name = form.text("name", _.within("of a thing", "Name"), encounter.name, required=True)
    for enemy in encounter.enemies:
        about = {"encounter": encounter.id, "enemy": enemy.id}
        drop = button(
            dotted(_("Remove"), enemy.name), run("encounter.remove_enemy", **about), "trash-2", style="icon"
        )
        change = open_sheet("encounter.edit_enemy", **about)
        form.show(
            tile(enemy.name, party.rules.in_brief(party, enemy), key=enemy.id, action=change, buttons=[drop])
        )
    if not encounter.enemies:
        form.show(text(_("It has no enemies yet."), "muted"))
    buttons = [button(_("Add enemies"), open_sheet("add_enemies", encounter=encounter.id), "plus")]
    if encounter.kept_at is not None and encounter.enemies:
        buttons.append(button(_("Play it unhurt"), play_action(party, encounter, fresh=True), "rotate-ccw"))
    remove_it = button(
        _("Remove the encounter"), run("encounter.remove", encounter=encounter.id), "trash-2", style="danger"
    )
    form.show(row(*buttons, remove_it, fill=True))
    if name != encounter.name:
        _save(table, replace(encounter, name=name))


def edit_enemy(table: AnyTable) -> None:
    """With no ``enemy``, a new one."""
    encounter = named_encounter(table)
    old = table.which("enemy", encounter.enemies) if "enemy" in table.form.answers else None
    table.form.heading(captioned(encounter.name, old.name if old else _("New character")), _("Save"))
    new = ask_character(table, old, "enemy")
    if old is None:
        prepare(table, encounter, [newcomer(table, new)])
    elif new != old:
        save_and_show(table, replace(encounter, enemies=swapped(encounter.enemies, new)))


def remove_enemy(table: AnyTable) -> None:
    encounter = named_encounter(table)
    enemies = without(encounter.enemies, table.which("enemy", encounter.enemies))
    save_and_show(table, replace(encounter, enemies=enemies))


def remove(table: AnyTable) -> None:
    encounter = named_encounter(table)
    table.set_party(replace(table.party, encounters=without(table.party.encounters, encounter)))
    table.tell(_REMOVED(encounter=encounter.name))


def play(table: AnyTable) -> None:
    """Onto the stage, and into the fight if one is on."""
    table.form.heading(named_encounter(table).name)
    for enemy in take_the_stage(table):
        if table.party.fight:
            enter(table, enemy.id, len(table.party.fight.order))


def keep(table: AnyTable) -> None:
    enemy = table.who()
    if enemy.side != "enemy":
        raise RefusedError(_("Only enemies wait offstage."))
    keep_offstage(table, enemy)


def keep_offstage(table: AnyTable, enemy: AnyCharacter) -> None:
    table.tell(_KEPT, enemy)
    take_off_stage(table, enemy)
    add_encounter(table, Encounter(table.new_id(f"keeps {enemy.id}"), enemy.name, (enemy,), table.now))


def take_the_stage(table: AnyTable) -> list[AnyCharacter]:
    """A prepared encounter sends copies, and can be played again. Kept enemies come themselves."""
    party, encounter = table.party, named_encounter(table)
    if not encounter.enemies:
        raise RefusedError(_("The encounter “{name}” has no enemies yet.", name=encounter.name))
    kept_at = None if table.form.answers.get("fresh") is True else encounter.kept_at
    if kept_at is not None:
        table.set_party(replace(party, encounters=without(party.encounters, encounter)))
    staged = []
    for enemy in encounter.enemies:
        if kept_at is None:
            one = newcomer(table, unhurt_copy(party, enemy), table.party.characters, source=f"of {enemy.id}")
        else:
            one = returning(table, shifted(enemy, replace(party.clock, now=kept_at), party.clock))
        staged.append(put_on_stage(table, one))
    table.tell(_PLAYED(encounter=encounter.name, names=listed(one.name for one in staged)))
    return staged


def prepare(table: AnyTable, encounter: AnyEncounter, enemies: list[AnyCharacter]) -> None:
    if len(encounter.enemies) + len(enemies) > MOST_IN_AN_ENCOUNTER:
        raise RefusedError(_("Enemies allowed in one encounter: {limit}.", limit=MOST_IN_AN_ENCOUNTER))
    save_and_show(table, replace(encounter, enemies=(*encounter.enemies, *enemies)))


def add_encounter(table: AnyTable, encounter: AnyEncounter) -> AnyEncounter:
    if len(table.party.encounters) >= MOST_ENCOUNTERS:
        raise RefusedError(_("Encounters allowed: {limit}. Remove one first.", limit=MOST_ENCOUNTERS))
    table.set_party(replace(table.party, encounters=(*table.party.encounters, encounter)))
    return encounter


def named_encounter(table: AnyTable) -> AnyEncounter:
    answer = table.form.answers.get("encounter")
    for encounter in table.party.encounters:
        if answer in (encounter.id, encounter.name):
            table.form.answers = {**table.form.answers, "encounter": encounter.id}
            return encounter
    raise RefusedError(_("There is no such encounter."))


def save_and_show(table: AnyTable, encounter: AnyEncounter) -> None:
    _save(table, encounter)
    table.form.then = open_sheet("encounter.edit", encounter=encounter.id)


def _save(table: AnyTable, encounter: AnyEncounter) -> None:
    table.set_party(replace(table.party, encounters=swapped(table.party.encounters, encounter)))
    table.tell(_SAVED(encounter=bracketed(encounter.name, line_up(encounter))))


def line_up(encounter: AnyEncounter) -> Text:
    """Such as "3 × Ganger, Solo"."""
    counts = Counter(one.stem for one in encounter.enemies)
    return listed(f"{count} × {name}" if count > 1 else name for name, count in counts.items())


def start_action(**answers: object) -> Action:
    """At the table, a typed initiative is what the die shows."""
    return open_sheet("start_fight", faces=True, **answers)


def play_action(party: AnyParty, encounter: AnyEncounter, **answers: object) -> Action:
    if party.fight:
        return run("encounter.play", encounter=encounter.id, **answers)
    return start_action(encounter=encounter.id, **answers)


COMMANDS = {
    f"encounter.{command.__name__}": command
    for command in (create, edit, edit_enemy, remove_enemy, remove, play, keep)
}

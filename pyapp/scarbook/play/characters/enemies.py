"""Enemies by the handful: from the game's presets, the party's own, or a creature that the command holds."""

from dataclasses import replace
from typing import Any

from scarbook.play.attacks.commands import ask_attack
from scarbook.play.characters.commands import insert
from scarbook.play.characters.creatures import Creature, built, hit_points_in, read_creature, stats_of
from scarbook.play.characters.encounters import named_encounter, prepare
from scarbook.play.characters.naming import newcomer
from scarbook.play.forms.form import ROLL, Form, RefusedError
from scarbook.play.forms.notation import read_pool
from scarbook.play.forms.typed import BadInputError
from scarbook.play.game.fights import EnemyPreset
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty, Attack, Character
from scarbook.play.supplies import refilled
from scarbook.play.table import AnyTable, without
from scarbook.words import Joined, _, captioned, listed, render

_MOST_AT_ONCE = 10
_MOST_PRESETS = 40

_ADDED = _.phrase("enemies_added", "Enemies added: {names}")
_SAVED = _.phrase("preset_saved", "Saved as a preset: {name}")
_FORGOTTEN = _.phrase("preset_removed", "Preset removed: {preset}")


def add_enemies(table: AnyTable) -> None:
    """A button carries all that it adds, and a preset's names in the language on screen.

    Until one is picked, the page shows the bestiary below these fields.
    """
    party, form = table.party, table.form
    encounter = named_encounter(table) if "encounter" in form.answers else None
    form.heading(
        captioned(_("Add enemies"), encounter.name if encounter else ""),
        _("Add") if is_picked(form) else None,
    )
    count = form.choice("count", _("How many?"), {n: str(n) for n in range(1, _MOST_AT_ONCE + 1)}, 1)
    hidden = form.toggle("hidden", _("Hidden from the players' view"))
    if not is_picked(form):
        return
    form.answers = {key: answer for key, answer in form.answers.items() if key != "search"}
    template, hit_dice = picked_enemy(party, form)
    new: list[AnyCharacter] = []
    for sheet in _sheets(party, form, template, hit_dice, count):
        among = [*(encounter.enemies if encounter else party.characters), *new]
        enemy = replace(template, sheet=sheet, hidden=hidden)
        new.append(newcomer(table, enemy, among, first_number=1 if count > 1 else None))
    if encounter:
        prepare(table, encounter, new)
    else:
        table.tell(_ADDED(names=listed(enemy.name for enemy in new)))
        for enemy in new:
            insert(table, enemy)


def is_picked(form: Form) -> bool:
    return "preset" in form.answers or "creature" in form.answers


def ask_whether_rolled(form: Form) -> bool:
    return form.toggle("rolled", _("Roll their hit points"))


def picked_enemy(party: AnyParty, form: Form) -> tuple[AnyCharacter, str]:
    """With its hit dice, if it has any."""
    if "creature" not in form.answers:
        preset = party.rules.enemies.get(str(form.answers["preset"]))
        return _template(party, form), preset.hit_dice if preset else ""
    try:
        creature = read_creature(form.answers["creature"])
    except BadInputError as error:
        raise RefusedError(error.reason) from error
    enemy, remarks = built(party, creature)
    form.warnings += remarks
    return enemy, creature.hit_dice


def _sheets(party: AnyParty, form: Form, enemy: AnyCharacter, hit_dice: str, count: int) -> list[object]:
    stats = stats_of(party, enemy.sheet) if hit_dice else {}
    if not ((key := hit_points_in(stats)) and ask_whether_rolled(form)):
        return [enemy.sheet] * count
    names = [f"hit_points_{number}" for number in range(1, count + 1)]
    form.answers = {**dict.fromkeys(names, ROLL), **form.answers}
    totals = [form.roll(name, _("Hit points"), read_pool(hit_dice)).total for name in names]
    made = [built(party, Creature(enemy.name, stats | {key: max(1, total)})) for total in totals]
    # A total that these rules refuse gives way to the average.
    return [enemy.sheet if remarks else one.sheet for one, remarks in made]


def _template(party: AnyParty, form: Form) -> AnyCharacter:
    key = form.answers["preset"]
    for own in party.presets:
        if own.id == key:
            return own
    preset = party.rules.enemies.get(str(key))
    if preset is None:
        raise RefusedError(_("There is no such preset."))
    enemy = from_game(party, preset)
    name = Form(form.answers).text("name", "", enemy.name) or enemy.name
    form.answers = {**form.answers, "name": name}
    attacks: list[Attack] = []
    for (key, usual), answers in zip(attack_names(preset).items(), preset.attacks, strict=True):
        called = Form(form.answers).text(key, "") or str(usual)
        attack = ask_attack(described := Form({**answers, "name": called}), party)
        # One that this party's set-up has no place for is left out.
        attacks += [attack] if described.complete and called not in [one.name for one in attacks] else []
    return replace(enemy, name=name, attacks=tuple(attacks))


def attack_names(preset: EnemyPreset) -> dict[str, Any]:
    return {f"attack_{place}": one["name"] for place, one in enumerate(preset.attacks, 1)}


def preset_answers(party: AnyParty, key: object, language: str) -> dict[str, object]:
    """Those that add a preset. One of the game's gets its name and its attacks' in this language."""
    preset = party.rules.enemies.get(str(key))
    names = {"name": preset.name, **attack_names(preset)} if preset else {}
    return {"preset": key} | {field: render(name, language) for field, name in names.items()}


def from_game(party: AnyParty, preset: EnemyPreset) -> AnyCharacter:
    """Refuses one whose file has a value that the sheet does not take."""
    form = Form(preset.answers)
    sheet = party.rules.ask_sheet(form, party, "enemy", None)
    for field, problem in form.problems.items():
        raise RefusedError(Joined([field, problem], ": "))
    return Character(0, str(preset.name), "enemy", "", sheet)


def save_preset(table: AnyTable) -> None:
    character = table.who()
    table.form.heading(_("Save as a preset"), _("Save"))
    name = table.form.text("name", _("Name"), character.name, required=True)
    add_preset(table, replace(character, name=name))


def add_preset(table: AnyTable, enemy: AnyCharacter) -> None:
    party = table.party
    others = tuple(preset for preset in party.presets if preset.name != enemy.name)
    if len(others) < len(party.presets):
        table.form.warn(_("This replaces the preset of that name."))
    if len(others) >= _MOST_PRESETS:
        raise RefusedError(_("Presets allowed: {limit}. Remove one first.", limit=_MOST_PRESETS))
    sheet, supplies = party.rules.unhurt(enemy.sheet), tuple(map(refilled, enemy.supplies))
    preset = Character(
        table.new_id(), enemy.name, "enemy", enemy.notes, sheet, supplies=supplies, attacks=enemy.attacks
    )
    table.set_party(replace(table.party, presets=(*others, preset)))
    table.tell(_SAVED(name=enemy.name))


def remove_preset(table: AnyTable) -> None:
    preset = table.which("preset", table.party.presets)
    table.set_party(replace(table.party, presets=without(table.party.presets, preset)))
    table.tell(_FORGOTTEN(preset=preset.name))


COMMANDS = by_name(add_enemies, save_preset, remove_preset)

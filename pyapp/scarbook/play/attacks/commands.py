"""Adding, editing and removing a character's attacks."""

from dataclasses import replace

from scarbook.play.attacks.describing import SAVE_RESULTS, ask_pad_answers
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.party import AnyCharacter, AnyParty, Attack
from scarbook.play.table import AnyTable
from scarbook.widgets import button, open_sheet, run
from scarbook.words import Words, _, captioned

MOST_ATTACKS = 20
_NO_SAVE = "none"

_ADDED = _.phrase("attack_added", "{name} has a new attack: {attack}")
_EDITED = _.phrase("attack_edited", "{name}: the attack “{attack}” is changed")
_REMOVED = _.phrase("attack_removed", "{name}: the attack “{attack}” is removed")


def add_attack(table: AnyTable) -> None:
    character, form = table.who(), table.form
    form.heading(captioned(character.name, _("New attack")), _("Save"))
    if len(character.attacks) >= MOST_ATTACKS:
        raise RefusedError(_("Attacks allowed: {limit}. Remove one first.", limit=MOST_ATTACKS))
    attack = _ask_named(table, character, None)
    table.set_character(replace(character, attacks=(*character.attacks, attack)))
    table.tell(_ADDED(attack=attack.name), character)
    if type(target := form.answers.get("back_to")) is int:
        form.then = open_sheet("hit", who=target, attacker=character.id)


def edit_attack(table: AnyTable) -> None:
    character, form = table.who(), table.form
    before = _named(table, character)
    form.heading(captioned(character.name, before.name), _("Save"))
    remove = run("attack.remove", who=character.id, attack=before.name)
    form.also = button(_("Remove"), remove, "trash-2", style="danger")
    after = _ask_named(table, character, before)
    alike = [
        one
        for one in table.party.on_side("enemy")
        if one.id != character.id and one.stem == character.stem and before in one.attacks
    ]
    is_unrolled = before.to_hit is None and not before.save
    label = _("Change it for the others of this kind too")
    for_all = alike and form.toggle("for_all", label, default=is_unrolled and after.name == before.name)
    for owner in [character, *(alike if for_all else [])] if after != before else []:
        if all(one == before or one.name != after.name for one in owner.attacks):
            attacks = tuple(after if one == before else one for one in owner.attacks)
            table.set_character(replace(owner, attacks=attacks))
            table.tell(_EDITED(attack=after.name), owner)


def remove_attack(table: AnyTable) -> None:
    character = table.who()
    gone = _named(table, character)
    table.set_character(
        replace(character, attacks=tuple(one for one in character.attacks if one is not gone))
    )
    table.tell(_REMOVED(attack=gone.name), character)


def _named(table: AnyTable, character: AnyCharacter) -> Attack:
    for attack in character.attacks:
        if attack.name == table.form.answers.get("attack"):
            return attack
    raise RefusedError(_("{name} has no such attack.", name=character.name))


def _ask_named(table: AnyTable, character: AnyCharacter, current: Attack | None) -> Attack:
    attack = ask_attack(table.form, table.party, current)
    if any(one.name == attack.name and one is not current for one in character.attacks):
        table.form.reject("name", _("{name} has an attack of that name already.", name=character.name))
    return attack


def ask_attack(form: Form, party: AnyParty, current: Attack | None = None) -> Attack:
    """``form.complete`` tells whether the answers were good."""
    rules, old = party.rules, current or Attack("")
    name = form.text("name", _.within("of a thing", "Name"), old.name, required=True)
    form.focus("name")
    attack = Attack(name)
    if roll := rules.attack_roll:
        saves: dict[str, Words] = {_NO_SAVE: _("No save"), **rules.saves}
        usual = old.save if old.save in rules.saves else _NO_SAVE
        if form.peek("save", saves, usual) == _NO_SAVE:
            label = _("Skill to hit") if roll.under else _("Bonus to hit")
            hint = _("Leave it empty if the table decides whether it hits.")
            attack = Attack(name, to_hit=form.optional_number("to_hit", label, -99, 999, old.to_hit, hint))
    answers = ask_pad_answers(form, party, old.answers)
    save = form.choice("save", _("The target's save"), saves, usual) if roll and rules.saves else _NO_SAVE
    if save != _NO_SAVE:
        difficulty = form.number("save_difficulty", _("Difficulty"), 0, 999, old.save_difficulty or None)
        on_save = form.choice("on_save", _("If the save is made"), SAVE_RESULTS, old.on_save)
        attack = Attack(name, save=save, save_difficulty=difficulty, on_save=on_save)
    return replace(attack, answers=answers)


COMMANDS = {"attack.add": add_attack, "attack.edit": edit_attack, "attack.remove": remove_attack}

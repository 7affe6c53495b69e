"""Saving an enemy to the bestiary, and changing, deleting and downloading what is there."""

from scarbook.play.attacks.commands import MOST_ATTACKS, ask_attack
from scarbook.play.attacks.describing import summary
from scarbook.play.characters.creatures import (
    Creature,
    answers_of,
    built,
    creature_of,
    fitted_attack,
    hit_points_in,
    stats_of,
)
from scarbook.play.characters.enemies import picked_enemy, preset_answers
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.forms.notation import read_optional_pool
from scarbook.requests.bestiary.library import Bestiary, beside, bestiary_of
from scarbook.requests.bestiary.listing import WAY_BACK
from scarbook.requests.reply import Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.requests.sharing.exporting import offer_file
from scarbook.saves.sharing.export import write_export
from scarbook.widgets import button, open_sheet, run, section, submit, tile
from scarbook.words import _, captioned, dotted, render

_KEPT = _("Kept in the bestiary: {name}")
_NEW = -1


def save(request: Request, form: Form) -> Reply:
    party, bestiary = request.party, bestiary_of(request)
    creature = creature_of(party, request.who(form))
    form.heading(_("Save to the bestiary"), _("Save"))
    name = form.text("name", _("Name"), creature.name, required=True)
    form.hint("name", _("It is kept unhurt, for all parties of this game on this device."))
    known = bestiary.find(creature.name)
    creature = creature._replace(name=name, hit_dice=known.hit_dice if known else "")
    return saying(_KEPT(name=_keep(form, bestiary, creature).name))


def edit(request: Request, form: Form) -> Reply | None:
    """An edited preset or published creature becomes an entry of the user's own."""
    party, bestiary = request.party, bestiary_of(request)
    old = _addressed(request, form)
    enemy, remarks = built(party, old)
    form.heading(captioned(_("Bestiary"), old.name), _("Save"))
    form.warnings += remarks
    name = form.text("name", _("Name"), old.name, required=True)
    _show_attacks(request, form, old)
    sheet = party.rules.ask_sheet(form, party, "enemy", enemy.sheet)
    # Stats of a rule that another party has added stay as they are.
    stats = {**old.stats, **stats_of(party, sheet)} if form.complete and sheet != enemy.sheet else old.stats
    hit_dice = old.hit_dice
    if hit_points_in(stats):
        hit_dice = form.checked_text("hit_dice", _("Hit dice"), hit_dice, read_optional_pool, example="2d8+2")
    new = Creature(name, stats, old.attacks, hit_dice, form.notes("notes", _("Notes"), old.notes))
    _offer_to_delete(request, form, old)
    is_own = "entry" in form.answers and bestiary.get(old.name) is not None
    if new != old or "preset" in form.answers:
        new = _keep(form, bestiary, new, old.name if is_own else "")
    form.check()
    if type(place := form.answers.get("then_attack")) is int:
        form.then = open_sheet("bestiary.attack", entry=new.name, place=place, **form.given(*WAY_BACK))
        return None
    form.then = open_sheet("add_enemies", **form.given(*WAY_BACK))
    return saying(_KEPT(name=new.name)) if bestiary.get(new.name) else None


def _show_attacks(request: Request, form: Form, creature: Creature) -> None:
    """A tap saves what has been changed so far, since the attack's dialog takes this one's place."""
    party = request.party
    attacks = [
        tile(one["name"], summary(party, fitted_attack(party, one)[0]), action=submit(then_attack=place))
        for place, one in enumerate(creature.attacks)
    ]
    if len(attacks) < MOST_ATTACKS:
        attacks.append(button(_("New attack"), submit(then_attack=_NEW), "plus", style="quiet"))
    form.show(section(_("Attacks"), attacks))


def _offer_to_delete(request: Request, form: Form, creature: Creature) -> None:
    if type(preset := form.answers.get("preset")) is int:
        form.also = button(_("Remove"), run("remove_preset", preset=preset), "trash-2", style="danger")
    elif preset is None and bestiary_of(request).get(creature.name):
        asking = open_sheet("bestiary.delete", entry=creature.name, **form.given(*WAY_BACK))
        form.also = button(_("Delete"), asking, "trash-2", style="danger")


def attack(request: Request, form: Form) -> None:
    party, creature, place = request.party, _addressed(request, form), form.answers.get("place")
    attacks = list(creature.attacks)
    at = place if type(place) is int and 0 <= place < len(attacks) else len(attacks)
    if at >= MOST_ATTACKS:
        raise RefusedError(_("Attacks allowed: {limit}. Remove one first.", limit=MOST_ATTACKS))
    old = fitted_attack(party, attacks.pop(at))[0] if at < len(attacks) else None
    form.heading(captioned(creature.name, old.name if old else _("New attack")), _("Save"))
    if form.answers.get("remove") is not True:
        new = ask_attack(form, party, old)
        if any(one["name"] == new.name for one in attacks):
            form.reject("name", _("{name} has an attack of that name already.", name=creature.name))
        attacks.insert(at, answers_of(new))
    if old:
        form.also = button(_("Remove"), submit(remove=True), "trash-2", style="danger")
    form.check()
    bestiary_of(request).keep([creature._replace(attacks=tuple(attacks))])
    form.then = open_sheet("bestiary.edit", entry=creature.name, **form.given(*WAY_BACK))


def delete(request: Request, form: Form) -> Reply:
    name = _addressed(request, form).name
    form.heading(captioned(_("Delete"), name), _("Delete"), danger=True)
    form.warn(_("Your entry will be gone from the bestiary. Enemies who are in a party stay there."))
    bestiary_of(request).keep([], without=name)
    form.then = open_sheet("add_enemies", **form.given(*WAY_BACK))
    return saying(_("Deleted: {name}", name=name))


def export(request: Request, form: Form) -> Reply:
    bestiary = bestiary_of(request)
    if not bestiary.text:
        raise RefusedError(_("The bestiary has no entry of your own yet."))
    title = render(dotted(_("Bestiary"), request.party.rules.title), request.language)
    written = write_export("parties", {}, bestiaries={bestiary.game: bestiary.text})
    return offer_file(request, form, title, "json", written)


def _addressed(request: Request, form: Form) -> Creature:
    if "preset" in form.answers:
        answers = preset_answers(request.party, form.answers["preset"], request.language)
        return creature_of(request.party, *picked_enemy(request.party, Form(answers)))
    if found := bestiary_of(request).find(str(form.answers.get("entry"))):
        return found
    raise RefusedError(_("That enemy is no longer in the bestiary."))


def _keep(form: Form, bestiary: Bestiary, creature: Creature, formerly: str = "") -> Creature:
    present = bestiary.get(creature.name)
    if present and present != creature and creature.name.casefold() != formerly.casefold():
        ways = {"both": _("Keep both"), "replace": _("Replace")}
        if form.choice("namesake", _("The bestiary has an enemy of this name"), ways, "both") == "both":
            creature = beside(creature, bestiary.own)
    form.check()
    bestiary.keep([creature], without=formerly)
    return creature


COMMANDS: dict[str, Handler] = {f"bestiary.{do.__name__}": do for do in (save, edit, attack, delete, export)}

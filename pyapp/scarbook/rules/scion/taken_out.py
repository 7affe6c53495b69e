"""Being Taken Out, conceding, and the scenes that both are measured in."""

from dataclasses import replace

from scarbook.pack import HOUR, RefusedError, Text
from scarbook.widgets import Widget, button, row, run, text

from .charts import HINDERED_MOMENTUM, TAKEN_OUT_DIFFICULTY, TAKEN_OUT_MOMENTUM
from .model import Band, BandTable, Hero, Sheet, TakenOut, is_down, is_out
from .momentum import earn
from .words import _

TAKEN_OUT = _.phrase("taken_out", "{name} is Taken Out")
_OUT_AGAIN = _.phrase("out_again", "{name} is Taken Out again, since it still lingered. No box is filled")
_CONCEDED = _.phrase("conceded", "{name} concedes and is Taken Out; no box is filled")
_ABSENCE = _.phrase("absence", "{name} is out, and that hurts the others")
_RESOLVED = _.phrase(
    "resolved", "{name}: Taken Out hinders an action, difficulty +{difficulty}, and is resolved"
)
_LIFTED = _.phrase("lifted", "{name}: Taken Out removed by hand")
_NOTED = _.phrase("noted", "{name} gets a note: {note}")
_SCENE = _.phrase("scene", "Scene {scene} begins")
_BACK = _.phrase("back", "{name} can act again; Taken Out lingers")
_ARMOUR_EMPTIED = _.phrase("armour_emptied", "{name}: armour boxes are free again")


def take_out(table: BandTable, hero: Hero) -> None:
    lingering = hero.sheet.taken_out
    table.change(hero, taken_out=TakenOut(table.party.shared.scene))
    table.tell(_OUT_AGAIN if lingering else TAKEN_OUT, hero, grave=True)
    if not lingering:
        earn(table, hero, TAKEN_OUT_MOMENTUM)


def concede(table: BandTable) -> None:
    hero, form = table.open_dialog(_("Concede"), _("Concede")), table.form
    lingering = hero.sheet.taken_out
    if is_down(table.party, hero):
        raise RefusedError(_("{name} is already out of this scene.", name=hero.name))
    if hero.sheet.health is not None:
        raise RefusedError(_("Only a character with injury boxes can concede."))
    note = form.notes("note", _("How does losing turn the story?"), lingering.note if lingering else "")
    table.change(hero, taken_out=TakenOut(table.party.shared.scene, conceded=True, note=note))
    table.tell(_CONCEDED, hero, grave=True)
    if note:
        table.tell(_NOTED(note=note), hero)
    if not lingering:
        earn(table, hero, TAKEN_OUT_MOMENTUM)


def absence_hurts(table: BandTable) -> None:
    hero = table.who()
    if not is_out(table.party, hero.sheet):
        raise RefusedError(_("{name} is not out of this scene.", name=hero.name))
    table.tell(_ABSENCE, hero)
    earn(table, hero, TAKEN_OUT_MOMENTUM)


def resolve_taken_out(table: BandTable) -> None:
    hero = table.who()
    if _condition(hero).scene == table.party.shared.scene:
        raise RefusedError(_("Taken Out is resolved in a later scene. End this one first."))
    table.change(hero, taken_out=None)
    table.tell(_RESOLVED(difficulty=TAKEN_OUT_DIFFICULTY), hero)
    earn(table, hero, HINDERED_MOMENTUM)


def edit_taken_out(table: BandTable) -> None:
    hero, form = table.open_dialog(_("Taken Out"), _("Save")), table.form
    condition = _condition(hero)
    out_now = is_out(table.party, hero.sheet)
    remove = button(_("Remove"), run("remove_taken_out", who=hero.id), "trash-2")
    form.show(text(what_it_means(out_now=out_now), "muted"))
    form.show(row(*moves(hero, out_now=out_now), remove, fill=True))
    note = form.notes("note", _("Note"), condition.note)
    if note != condition.note:
        table.change(hero, taken_out=replace(condition, note=note))
        table.tell(_NOTED(note=note or "–"), hero)


def remove_taken_out(table: BandTable) -> None:
    hero = table.who()
    _condition(hero)
    table.change(hero, taken_out=None)
    table.tell(_LIFTED, hero)


def end_scene(table: BandTable) -> None:
    ended = table.party
    table.set_shared(replace(ended.shared, scene=ended.shared.scene + 1, skipped=0))
    table.tell(_SCENE(scene=ended.shared.scene + 1))
    for hero in ended.characters:
        sheet = hero.sheet
        if sheet.taken_out and sheet.taken_out.scene == ended.shared.scene and not sheet.dead:
            table.tell(_BACK, hero)
        if sheet.armour_filled:
            table.change(hero, armour_filled=0)
            table.tell(_ARMOUR_EMPTIED, hero)


def scene_matters(band: Band) -> bool:
    """Whether ending the scene would change anything for anyone."""
    sheets = (hero.sheet for hero in band.characters if not hero.sheet.dead)
    return any(sheet.armour_filled or (sheet.taken_out and is_out(band, sheet)) for sheet in sheets)


def offer_to_end_scene(table: BandTable) -> None:
    hint = _("Whoever is Taken Out can act again, and armour boxes are emptied")
    if table.form.toggle("end_scene", _("End the scene too"), default=True, hint=hint):
        end_scene(table)


def skip_begins(table: BandTable, seconds: int) -> None:
    """Each skipped hour may end the scene, in however many pieces it passes."""
    if scene_matters(table.party):
        hours, skipped = divmod(table.party.shared.skipped + seconds, HOUR)
        table.set_shared(replace(table.party.shared, skipped=skipped))
        if hours:
            offer_to_end_scene(table)


def arrived(sheet: Sheet, source: Band, target: Band) -> Sheet:
    scenes = target.shared.scene - source.shared.scene
    now, before = (
        condition and replace(condition, scene=condition.scene + scenes)
        for condition in (sheet.taken_out, sheet.taken_out_before)
    )
    return replace(sheet, taken_out=now, taken_out_before=before)


def what_it_means(*, out_now: bool) -> Text:
    if out_now:
        return _("No actions this scene. Can speak, but not persuade.")
    return _("Any hit takes out again, until this adds +3 difficulty to an action.")


def moves(hero: Hero, *, out_now: bool) -> list[Widget]:
    """What the table can do with the condition as it stands."""
    if not out_now:
        return [button(_("Hinders: resolve"), run("resolve_taken_out", who=hero.id), "zap")]
    if hero.side == "enemy":
        return []
    return [button(_("Absence hurts"), run("absence_hurts", who=hero.id), "zap")]


def _condition(hero: Hero) -> TakenOut:
    if hero.sheet.taken_out is None:
        raise RefusedError(_("{name} is not Taken Out.", name=hero.name))
    return hero.sheet.taken_out

"""A wound's life: its d6, its countdown, treatment and worsening."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import (
    D6,
    MINUTE,
    ROLL,
    Deadline,
    Prompt,
    RefusedError,
    Text,
    captioned,
    dotted,
    rounds_in,
    span,
    swapped,
)
from scarbook.widgets import Widget, button, open_sheet, run

from .charts import (
    D6_EFFECTS,
    EFFECTS,
    GRADES,
    LOCATION_NAMES,
    LOCATIONS,
    WORSE,
    effect_for,
    region,
    wound_name,
)
from .condition import can_lose
from .dying import is_dying
from .formulas import TRACK_BOXES, halved, least_damage
from .model import Crew, CrewTable, Fighter, Harm, Severity, Sheet, Wound
from .recovery import start_recovering
from .rulings import BRAIN_ON_LOW, NO_EFFECTS, NO_WORSENING, ROUND_SECONDS, STABILISING_ROLL, TRACK
from .words import _

_EFFECT = _.phrase("effect", "The {die} shows {roll}: {effect}")
_NO_EFFECT = _.phrase("no_effect", "no extra effect")
_SKULL = _.phrase("skull_loss", "The {die} shows {roll}, halved: INT and REF −{loss} for good")
_COUNTDOWN = _.phrase("countdown", "Untreated, it becomes {worse} in {span} ({rounds})")
_DYING = _.phrase("dying", "{name} is dying: a Death Save every round, until surgery")
_DYING_UNTIL_STABLE = _.phrase(
    "dying_until_stable", "{name} is dying: a Death Save every round, until stabilised"
)
_WORSENED_ALONE = _.phrase("worsened_alone", "{name}: a wound worsens from {old} to {new} ({location})")
_WORSENED = _.phrase(
    "worsened", "{name}: a wound worsens from {old} to {new} ({location}), damage {before} → {after}"
)
_TREATED = _.phrase("treated", "{name} is treated: {wound}")
_DATED_BACK = _.phrase("dated_back", "Dated back: {span}")


def least_points(crew: Crew, sheet: Sheet, severity: Severity, instead_of: Wound | None = None) -> int:
    """What a further wound, or one in the place of another, needs in order to have this severity."""
    begins = least_damage(sheet.stats["body"], track=TRACK.of(crew))[severity]
    return begins - sheet.damage + (instead_of.points if instead_of else 0) if TRACK.of(crew) else begins


def warn_of_overfull_track(table: CrewTable, fighter: Fighter) -> None:
    """Only a hit kills: neither a change of rulings nor a correction rewrites what has happened."""
    if TRACK.of(table.party) and not fighter.sheet.dead and fighter.sheet.damage > TRACK_BOXES:
        warning = _("{name} has {points} points of damage. The track shows {all}, and the next wound kills.")
        table.form.warn(warning(name=fighter.name, points=fighter.sheet.damage, all=TRACK_BOXES))


def reach_severity(table: CrewTable, fighter: Fighter, wound: Wound) -> None:
    """Roll the d6 of a wound that is new or has worsened, start its timer, and put it on the sheet."""
    crew, sheet, grade = table.party, fighter.sheet, GRADES[wound.severity]
    was_dying = is_dying(sheet)
    if (region(wound.location), wound.severity) in D6_EFFECTS and not NO_EFFECTS.of(crew):
        sheet, wound = _roll_effect(table, fighter, wound)
    is_new = all(other.id != wound.id for other in sheet.wounds)
    worsens_after = None if is_new and NO_WORSENING.of(crew) else grade.worsens_after
    wound = replace(wound, worsens_at=worsens_after and wound.reached_at + worsens_after)
    wounds = (*sheet.wounds, wound) if is_new else swapped(sheet.wounds, wound)
    stabilised = sheet.stabilised and not is_new and wound.severity != "mortal"
    suspended = sheet.saves_suspended and wound.severity != "mortal"
    if sheet.stabilised and not stabilised:
        # The stabilising has held, so a new wound starts the saves afresh.
        sheet = replace(sheet, next_save_at=None)
    sheet = replace(sheet, wounds=wounds, stabilised=stabilised, saves_suspended=suspended)
    table.set_sheet(fighter, sheet)
    if worsens_after:
        rounds = rounds_in(worsens_after, ROUND_SECONDS.of(crew))
        worse = GRADES[WORSE[wound.severity]].name
        table.tell(_COUNTDOWN(worse=worse, span=span(worsens_after), rounds=rounds), concerning=fighter)
    if is_dying(sheet) and not was_dying:
        table.tell(_DYING_UNTIL_STABLE if STABILISING_ROLL.of(crew) else _DYING, fighter, grave=True)


def _roll_effect(table: CrewTable, fighter: Fighter, wound: Wound) -> tuple[Sheet, Wound]:
    form, sheet = table.form, fighter.sheet
    d6 = form.roll("d6", _("Effect"), D6).total
    effect = effect_for(wound.location, wound.severity, d6, brain_on_low=BRAIN_ON_LOW.of(table.party))
    name = EFFECTS[effect].name if effect else _NO_EFFECT
    table.tell(_EFFECT(die=D6.notation, roll=d6, effect=name), concerning=fighter)
    if effect is None:
        return sheet, wound
    form.hint("d6", captioned(name, EFFECTS[effect].meaning))
    if not EFFECTS[effect].lasting:
        return sheet, replace(wound, effects=tuple(dict.fromkeys((*wound.effects, effect))))
    if not can_lose(sheet, effect, wound.location):
        return sheet, wound
    loss = 0
    if effect == "skull":
        roll = form.roll("skull_d6", _("INT and REF lost, halved"), D6).total
        loss = halved(roll)
        table.tell(_SKULL(die=D6.notation, roll=roll, loss=loss), concerning=fighter)
    return replace(sheet, harms=(*sheet.harms, Harm(table.new_id(), effect, wound.location, loss))), wound


def worsen(table: CrewTable) -> None:
    wound = table.which("wound", table.who().sheet.ticking)
    fighter, severity = table.open_dialog(_("It worsens")), WORSE[wound.severity]
    points = max(wound.points, least_points(table.party, fighter.sheet, severity, instead_of=wound))
    told = _WORSENED if points != wound.points else _WORSENED_ALONE
    old, new, location = GRADES[wound.severity].name, GRADES[severity].name, LOCATION_NAMES[wound.location]
    table.tell(
        told(location=location, old=old, new=new, before=wound.points, after=points), fighter, grave=True
    )
    reached_at = min(table.now, wound.worsens_at or table.now)
    worse = replace(wound, severity=severity, points=points, reached_at=reached_at)
    reach_severity(table, fighter, worse)
    table.note_change(fighter, wound_name(worse), better=False)


def treat(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Treat"), _("Treat")), table.form
    names = {wound.id: wound_name(wound) for wound in fighter.sheet.ticking}
    if not names:
        raise RefusedError(_("{name} has no wound that waits for treatment.", name=fighter.name))
    keys = form.several("wounds", _("Which wounds?"), names, list(names))
    picked = [wound for wound in fighter.sheet.wounds if wound.id in keys]
    longest = (table.now - max((wound.reached_at for wound in picked), default=table.now)) // MINUTE
    ago = MINUTE * form.number("minutes_ago", _("How many minutes ago?"), 0, longest, 0) if longest else 0
    sheet = fighter.sheet
    for wound in picked:
        sheet = replace(sheet, wounds=swapped(sheet.wounds, replace(wound, treated=True, worsens_at=None)))
        table.tell(_TREATED(wound=wound_name(wound)), fighter)
    if ago:
        table.tell(_DATED_BACK(span=span(ago)), concerning=fighter)
    table.set_sheet(fighter, start_recovering(table.party, sheet, table.now - ago))


def treat_button(fighter: Fighter, wound: Wound, *, icon_only: bool = False) -> Widget:
    spoken = dotted(_("Treat"), fighter.name, wound_name(wound))
    action = run("treat", who=fighter.id, wounds=[wound.id])
    if icon_only:
        return button(spoken, action, "stethoscope", style="icon")
    return button(_("Treat"), action, "stethoscope", style="primary", spoken=spoken)


def what_looms(wound: Wound) -> Text:
    location, worse = LOCATIONS[wound.location].name, GRADES[WORSE[wound.severity]].name
    return _("{location} becomes {worse}", location=location, worse=worse)


def countdowns(fighter: Fighter) -> Iterator[Deadline]:
    for wound in fighter.sheet.ticking:
        yield Deadline(
            wound.worsens_at or 0, what_looms(wound), crisis=True, remedy=treat_button(fighter, wound)
        )


def worsening_prompts(crew: Crew, fighter: Fighter) -> Iterator[Prompt]:
    for wound in fighter.sheet.ticking:
        if (wound.worsens_at or 0) <= crew.now:
            let_it = button(_("Nobody helps"), open_sheet("worsen", who=fighter.id, wound=wound.id))
            yield Prompt(
                captioned(fighter.name, what_looms(wound)),
                _("Time is up. Treatment now is still in time."),
                [treat_button(fighter, wound), let_it],
                by_dice={"do": "worsen", "who": fighter.id, "wound": wound.id, "d6": ROLL, "skull_d6": ROLL},
                waive={"do": "treat", "who": fighter.id, "wounds": [wound.id]},
            )

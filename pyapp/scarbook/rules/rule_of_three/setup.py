"""Setting a party up: mortality, scales, wounds, and what the group agrees to."""

from dataclasses import replace

from scarbook.pack import Form, Text, bracketed, listed
from scarbook.widgets import text

from .creation import budget, unspent, warn_of_last_point
from .formulas import MORTALITY, sleep_points
from .hits import DAMAGE_ENTRIES
from .model import (
    BaseLife,
    Display,
    Group,
    GroupTable,
    Hero,
    Setup,
    Sheet,
    ends,
    following_base_life,
    share_of,
    would_look_unhurt,
)
from .points import points_of, scale_names, tell_ends
from .scales import SCALES
from .words import _
from .wound_charts import ENTRIES, wound_chart

_DISPLAYS: dict[Display, Text] = {"advised": _("By mortality"), "slots": _("Slots"), "numbers": _("Numbers")}

_MORTALITY = _.phrase("mortality", "Mortality {old} → {new}")
_CHANGED = _.phrase("setup_changed", "The party's set-up has changed")
_TO_SPEND = _.phrase("to_spend", "{name} has points to spend: {n}")
_TO_GIVE_BACK = _.phrase("to_give_back", "{name} has points to give back: {n}")


def mortality_in_words(mortality: int) -> Text:
    blows = _.plural(
        "An average character falls to {n} sword blow",
        "An average character falls to {n} sword blows",
        n=mortality,
    )
    usual = _("as in the base game") if mortality == Setup().mortality else ""
    return listed([bracketed(blows, usual), _("a night restores {n}", n=sleep_points(mortality))])


def ask_setup(form: Form, old: Setup, *, new: bool) -> Setup:
    scales = form.several("scales", _("Scales"), scale_names(tuple(SCALES)), old.scales) or old.scales
    label = _("Life keeps its 100 points, as in How to be a Hero")
    base_life = "life" in scales and form.toggle("base_life", label, default=old.base_life)
    setup = replace(old, scales=scales, base_life=base_life)
    if not setup.module_scales:
        return setup
    levels = {level: str(level) for level in MORTALITY}
    setup = replace(setup, mortality=form.choice("mortality", _("Mortality"), levels, old.mortality))
    form.hint("mortality", mortality_in_words(setup.mortality))
    hint = _("Hard hits leave wounds, derangements and defamations")
    setup = replace(setup, wounds=form.toggle("wounds", _("Wounds"), default=old.wounds, hint=hint))
    if setup.wounds:
        had_wounds = old.wounds and old.module_scales
        sanity_is_new = "sanity" in scales and "sanity" not in old.scales
        setup = _ask_consent(form, setup, unasked=new or not had_wounds or sanity_is_new)
    with form.folded(_("More options")):
        display = form.choice("display", _("Show points as"), _DISPLAYS, old.display)
        form.hint("display", _("By mortality: slots up to 4, numbers above"))
        entry = form.choice("damage_entry", _("Enter damage as"), DAMAGE_ENTRIES, old.damage_entry)
        setup = replace(setup, display=display, damage_entry=entry)
        if setup.wounds:
            label = _("Roll for a wound separately, after damage")
            separate = form.toggle("separate_wound_roll", label, default=old.separate_wound_roll)
            setup = replace(setup, separate_wound_roll=separate)
    return setup


def _ask_consent(form: Form, setup: Setup, *, unasked: bool) -> Setup:
    """The first time, these questions have no default: somebody has to have asked the table."""

    def agreed(name: str, question: Text, *, so_far: bool) -> bool:
        default = None if unasked else "yes" if so_far else "no"
        return form.choice(name, question, {"yes": _("Yes"), "no": _("No, leave it out")}, default) == "yes"

    advice = _(
        "Ask everyone first. Someone at your table may live with what these tables name, "
        "and a character belongs to its player."
    )
    form.show(text(advice, "strong"))
    if "sanity" in setup.scales:
        question = _("May mental illness be part of the story?")
        setup = replace(setup, mental_illness=agreed("mental_illness", question, so_far=setup.mental_illness))
    question = _("May a wound change a character drastically and for good, such as by a lost limb?")
    drastic = agreed("drastic_changes", question, so_far=setup.drastic_changes)
    label = _("The game master names the event, and the player decides its effect")
    player_decides = form.toggle("player_decides", label, default=setup.player_decides)
    left_out: list[str] = []
    with form.folded(_("Leave out single entries")):
        for scale, words in SCALES.items():
            keys = wound_chart(scale, permanent=False) + wound_chart(scale, permanent=True)
            entries = {key: ENTRIES[key].name for key in keys}
            picked = tuple(key for key in entries if key in setup.left_out)
            if scale in setup.scales:
                picked = form.several(f"left_out_{scale}", words.name, entries, picked, required=False)
            left_out += picked
    return replace(setup, drastic_changes=drastic, player_decides=player_decides, left_out=tuple(left_out))


def tell_changes(table: GroupTable, before: Group) -> None:
    old, new = before.shared, table.party.shared
    if new.mortality != old.mortality:
        table.tell(_MORTALITY(old=old.mortality, new=new.mortality))
    if replace(new, mortality=old.mortality) != old:
        table.tell(_CHANGED)
    for hero in table.party.characters:
        sheet = _with_life_carried_over(hero.sheet, old, new)
        tell_ends(table, table.set_sheet(hero, sheet), ends(old, hero.sheet), ends(new, sheet))
    if (new.mortality, new.module_scales) != (old.mortality, old.module_scales):
        for hero in table.party.on_side("player"):
            _tell_balance(table, hero, old)


def _with_life_carried_over(sheet: Sheet, old: Setup, new: Setup) -> Sheet:
    """Moving Life to or from the base game keeps the share that is left, rounded up."""
    if old.base_life == new.base_life:
        return sheet
    here, there = points_of(old, sheet, "life"), points_of(new, sheet, "life")
    # On the way back with nothing changed, rounding up a second time would heal.
    if share_of(here[1], *there) == here[0]:
        return sheet
    # Whoever has stayed in play at 0 is barely alive by the base game, where 0 is death.
    stays_at_zero = not sheet.life.points and not sheet.life.left_play
    if stays_at_zero and sheet.base_life.points == 1:
        return sheet
    carried = share_of(there[1], *here)
    if new.base_life:
        life, points = sheet.base_life, 1 if stays_at_zero else carried
        knocked_out = life.knocked_out and points <= life.points
        return replace(sheet, base_life=BaseLife(points, life.maximum, knocked_out))
    gauge = replace(sheet.life.at(carried), left_play=not carried, follows_base_life=here[0] < here[1])
    return replace(sheet, life=gauge)


def _tell_balance(table: GroupTable, hero: Hero, before: Setup) -> None:
    """One scale alone follows the mortality at once, since there is nothing to choose."""
    setup = table.party.shared
    left = unspent(setup, hero.sheet)
    if not left:
        return
    is_in_balance = not unspent(before, hero.sheet) and before.module_scales == setup.module_scales
    scale, *others = setup.module_scales
    old = hero.sheet.gauge(scale)
    new = old.resized_to(replace(old, spent=budget(setup)))
    if others or not is_in_balance or would_look_unhurt(new.maximum, old):
        table.tell((_TO_SPEND if left > 0 else _TO_GIVE_BACK)(n=abs(left)), hero)
    else:
        warn_of_last_point(table.form, scale, new.maximum, old)
        table.set_sheet(hero, following_base_life(hero.sheet.with_gauge(scale, new), setup))

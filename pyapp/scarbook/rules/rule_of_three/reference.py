"""The module in brief, with its tables at the party's mortality."""

from collections.abc import Iterator

from scarbook.pack import Argument, Sentences, Text, bracketed, captioned, listed
from scarbook.widgets import Widget, section, table, text

from .creation import budget
from .formulas import care_points, max_spread, sleep_points, wound_thresholds
from .hits import can_wound, damage_table
from .model import Group, Scale, Setup
from .rulings import SLEEP_BY_TOTAL, SPREAD_BY_FORMULA, STRICTLY_UNDER
from .scales import CARE, SCALES
from .setup import mortality_in_words
from .words import _
from .wound_charts import ENTRIES, is_left_out, penalty_in_words, wound_chart

_BASE_GAME = (
    (SCALES["life"].name, _("100 points. Dead at 0")),
    (_("Unconscious"), _("Under 10, or after more than 60 in one hit, until given medical care")),
    (_("Damage"), _("A number or so many d10, doubled on a critical")),
    (_("Heal"), _("A number or dice, as the game master decides")),
    (_("Initiative"), _("A d10 plus the Action talent")),
    (_("Geistesblitz points"), _("Kept by category, and refilled for a new adventure")),
)


def reference(party: Group) -> list[Widget]:
    return list(_sections(party))


def _sections(party: Group) -> Iterator[Widget]:
    setup, scales, heads = party.shared, party.shared.module_scales, [_("Rule"), _("At your table")]
    if setup.base_life:
        yield section(_("Life on the 100-point scale"), [table(heads, _BASE_GAME)])
    if not scales:
        return
    meaning = text(mortality_in_words(setup.mortality), "muted")
    yield section(_("Mortality {n}", n=setup.mortality), [meaning, table(heads, _figures(party))])
    for scale in scales:
        yield section(captioned(_("Damage"), SCALES[scale].name), [damage_table(scale)], folded=True)
    yield section(_("Care"), [_care_table(setup)], folded=True)
    for scale in scales:
        if can_wound(party, scale):
            yield from _wound_tables(setup, scale)
    note = _("This module replaces the base game's Sanity module, and may clash with armour modules.")
    yield text(note, "muted")


def _figures(party: Group) -> Iterator[tuple[Text, Argument]]:
    setup, mortality = party.shared, party.shared.mortality
    yield _("A scale's base"), _("Its category's GBP + 1")
    yield _("Points to add to the bases"), budget(setup)
    if len(setup.module_scales) == len(SCALES):
        yield _("Largest spread advised"), max_spread(mortality, by_formula=SPREAD_BY_FORMULA.of(party))
    yield _("Damage"), _("1 point for every 2d10 of the weapon, or for every 20 rolled, rounded up")
    share = _("{n}% of the character's total", n=10 * mortality)
    yield _("Six hours of sleep restore"), share if SLEEP_BY_TOTAL.of(party) else sleep_points(mortality)
    yield _("Levelling"), _("9 life points of the base game make 1 point")
    if setup.wounds:
        temporary, permanent = wound_thresholds(mortality)
        sign = "<" if STRICTLY_UNDER.of(party) else "≤"
        lasts = _("d100 {sign} {n} or a critical; lasts d10 / 2 hours", sign=sign, n=temporary)
        yield _("A temporary wound"), lasts
        by_roll = _("d100 {sign} {n}", sign=sign, n=permanent) if permanent else ""
        ends = _("ends only by full treatment, with a scar")
        yield _("A permanent wound"), Sentences(by_roll, _("the second temporary one on a scale"), ends)
        yield (
            _("The trade"),
            _("Make a temporary wound permanent to gain 1 GBP, or pay 1 GBP for the opposite"),
        )


def _care_table(setup: Setup) -> Widget:
    rows = []
    for level, name in CARE.items():
        examples = listed(SCALES[scale].care[level] for scale in setup.module_scales)
        rows.append((name, care_points(setup.mortality, level), examples))
    return table([_("Care"), _("Points"), _("For example")], rows)


def _wound_tables(setup: Setup, scale: Scale) -> list[Widget]:
    def rows(permanent: bool) -> Widget:
        cells = [
            (face, _("Left out"), "")
            if is_left_out(setup, key, permanent=permanent)
            else (face, entry.name, bracketed(entry.effect, penalty_in_words(entry.penalty, entry.checks)))
            for face, key in enumerate(wound_chart(scale, permanent=permanent), 1)
            for entry in [ENTRIES[key]]
        ]
        return table([_.within("table", "Roll"), _("What"), _("Effect")], cells)

    if scale == "prestige":
        note = _("Any of these may act in the story alone, or as −20 on social checks with its group.")
        return [section(_("Defamations"), [rows(permanent=False), text(note, "muted")], folded=True)]
    return [section(SCALES[scale].wound(permanent=kind), [rows(kind)], folded=True) for kind in (False, True)]

"""The module in brief, with its tables at the party's mortality."""

from scarbook.pack import Argument, Text, bracketed, captioned, listed
from scarbook.widgets import Widget, section, table, text
from scarbook.words import Sentences

from .creation import budget
from .formulas import care_points, max_spread, sleep_points, wound_thresholds
from .hits import can_wound, damage_table
from .model import Group, Scale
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
    setup = party.shared
    scales = setup.module_scales
    base_game = [
        section(_("Life on the 100-point scale"), [table([_("Rule"), _("At your table")], _BASE_GAME)])
    ]
    if not scales:
        return base_game
    return [
        *(base_game if setup.base_life else []),
        section(
            _("Mortality {n}", n=setup.mortality),
            [
                text(mortality_in_words(setup.mortality), "muted"),
                table([_("Rule"), _("At your table")], _figures(party)),
            ],
        ),
        *(
            section(captioned(_("Damage"), SCALES[scale].name), [damage_table(scale)], folded=True)
            for scale in scales
        ),
        section(_("Care"), [_care_table(party)], folded=True),
        *(widget for scale in scales if can_wound(party, scale) for widget in _wound_tables(party, scale)),
        text(
            _("This module replaces the base game's Sanity module, and may clash with armour modules."),
            "muted",
        ),
    ]


def _figures(party: Group) -> list[tuple[Text, Argument]]:
    setup, mortality = party.shared, party.shared.mortality
    share = _("{n}% of the character's total", n=10 * mortality)
    figures: list[tuple[Text, Argument]] = [
        (_("A scale's base"), _("Its category's GBP + 1")),
        (_("Points to add to the bases"), budget(setup)),
        (_("Largest spread advised"), max_spread(mortality, by_formula=SPREAD_BY_FORMULA.of(party))),
        (_("Damage"), _("1 per started 2d10 of the weapon, or per started 20 rolled")),
        (_("Six hours of sleep restore"), share if SLEEP_BY_TOTAL.of(party) else sleep_points(mortality)),
        (_("Levelling"), _("9 life points of the base game make 1 point")),
    ]
    if len(setup.module_scales) < len(SCALES):
        del figures[2]
    if setup.wounds:
        temporary, permanent = wound_thresholds(mortality)
        sign = "<" if STRICTLY_UNDER.of(party) else "≤"
        figures += [
            (
                _("A temporary wound"),
                _("d100 {sign} {n} or a critical; lasts d10 / 2 hours", sign=sign, n=temporary),
            ),
            (
                _("A permanent wound"),
                Sentences(
                    _("d100 {sign} {n}", sign=sign, n=permanent) if permanent else "",
                    _("the second temporary one on a scale"),
                    _("ends only by full treatment, with a scar"),
                ),
            ),
            (_("The trade"), _("Take temporary as permanent for 1 GBP, or pay 1 GBP for the opposite")),
        ]
    return figures


def _care_table(party: Group) -> Widget:
    setup = party.shared
    rows = (
        (
            name,
            care_points(setup.mortality, level),
            listed(SCALES[scale].care[level] for scale in setup.module_scales),
        )
        for level, name in CARE.items()
    )
    return table([_("Care"), _("Points"), _("For example")], rows)


def _wound_tables(party: Group, scale: Scale) -> list[Widget]:
    def rows(permanent: bool) -> Widget:
        cells = [
            (face, _("Left out"), "")
            if is_left_out(party.shared, key, permanent=permanent)
            else (face, entry.name, bracketed(entry.effect, penalty_in_words(entry.penalty, entry.checks)))
            for face, key in enumerate(wound_chart(scale, permanent=permanent), 1)
            for entry in [ENTRIES[key]]
        ]
        return table([_.within("table", "Roll"), _("What"), _("Effect")], cells)

    if scale == "prestige":
        note = text(
            _("Any of these may act in the story alone, or as −20 on social checks with its group."), "muted"
        )
        return [section(_("Defamations"), [rows(permanent=False), note], folded=True)]
    return [section(SCALES[scale].wound(permanent=kind), [rows(kind)], folded=True) for kind in (False, True)]

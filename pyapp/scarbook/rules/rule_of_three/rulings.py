"""Where the text leaves room or contradicts itself, and what was decided."""

from scarbook.pack import Ruling, Switch

from .words import _

SPREAD_BY_FORMULA = Switch.named(_.phrase("spread_by_formula", "Allow a spread of 9, as the formula does"))
SLEEP_BY_TOTAL = Switch.named(
    _.phrase("sleep_by_total", "Sleep restores mortality × 10% of the character's own total")
)
STRICTLY_UNDER = Switch.named(_.phrase("strictly_under", "A roll has to be below the threshold to wound"))
CRITICAL_DOUBLES = Switch.named(_.phrase("critical_doubles", "A critical doubles fixed damage too"))
STAYS_AT_ZERO = Switch.named(
    _.phrase("stays_at_zero", "A player stays in play, and loses competence in that area for good")
)

RULINGS = (
    Ruling(
        "spread",
        _("The spread at mortality 3"),
        _(
            "The highest and lowest scale should be at most 6 apart, as the table says; the formula gives"
            " 9. More brings only a warning, and only with three scales."
        ),
        "text",
        (SPREAD_BY_FORMULA,),
    ),
    Ruling(
        "recovery_tables",
        _("Sleep and care: table or formula"),
        _("The tables hold wherever they differ from their formulas."),
        "text",
        (SLEEP_BY_TOTAL,),
        shapes=("rested", "short"),
    ),
    Ruling(
        "dividing_sleep",
        _("Dividing a night's points"),
        _("The player is asked only if the points fall short and more than one scale needs them."),
        "ours",
    ),
    Ruling(
        "skipped_days",
        _("Skipped days"),
        _("Each includes a night's sleep, unless that is switched off. Sleep counts once a game day."),
        "ours",
    ),
    Ruling(
        "care_once",
        _("Care once a day"),
        _(
            "Each patient gets care once a game day, on one scale. Care worth 0 leaves the day's care "
            "unused. The app warns of more, but allows it."
        ),
        "ours",
    ),
    Ruling(
        "roll_under",
        _("Rolling under the threshold"),
        _(
            "A roll that equals the threshold wounds, as in the text's example. A permanent wound is "
            "tested first. Only a hit can wound."
        ),
        "text",
        (STRICTLY_UNDER,),
        shapes=("wounded", "unwounded"),
    ),
    Ruling(
        "critical",
        _("A critical hit"),
        _(
            "It causes at least a temporary wound. Fixed damage stays the same; rolled damage is doubled "
            "first, as in How to be a Hero."
        ),
        "ours",
        (CRITICAL_DOUBLES,),
        shapes=("critical", "doubled"),
    ),
    Ruling(
        "wounding_sources",
        _("Sources that wound more or less"),
        _(
            "“More often” doubles both thresholds, and “Less often” halves them. “Always” causes at least"
            " a temporary wound."
        ),
        "ours",
    ),
    Ruling(
        "second_temporary",
        _("The second temporary wound"),
        _("It is permanent even at mortality 10. The first keeps its timer."),
        "ours",
    ),
    Ruling(
        "trades",
        _("Trading a wound for a GBP"),
        _(
            "A player may trade once, on receiving the wound. A wound that the rules make permanent earns"
            " no GBP, but can be bought down."
        ),
        "ours",
    ),
    Ruling(
        "spent_gbp",
        _("Spent GBP"),
        _("Spending never shrinks a scale. A new adventure sets the points back to their rating."),
        "base",
    ),
    Ruling(
        "rolled_damage",
        _("The bands of rolled damage"),
        _("They overlap and leave a gap, so it is one point for every 20, rounded up, with no upper limit."),
        "ours",
    ),
    Ruling(
        "eleven_rows",
        _("The table with 11 rows"),
        _("The app rolls 1 to 11. With real dice, take a d12 and roll a 12 again."),
        "ours",
    ),
    Ruling(
        "defamations",
        _("One table of defamations"),
        _("It serves temporary and permanent ones alike, and each names the group that it applies to."),
        "ours",
    ),
    Ruling(
        "bleeding",
        _("Bleeding"),
        _("Its rule is in another module, so there is a reminder each round, with one tap to lose a point."),
        "ours",
    ),
    Ruling("penalties", _("Penalties of different wounds"), _("They add up."), "ours"),
    Ruling(
        "at_zero",
        _("A scale at 0"),
        _("A scale stops at 0. The character leaves play, and stays out even after sleep or care."),
        "text",
        (STAYS_AT_ZERO,),
        shapes=("leaves", "incompetent"),
    ),
    Ruling(
        "maximum",
        _("A changed maximum"),
        _(
            "As many points stay missing: 8 of 14 becomes 11 of 17, or 1 of 5. That is remembered until the "
            "points next change."
        ),
        "ours",
    ),
    Ruling(
        "base_life",
        _("Life on the 100-point scale"),
        _(
            "Dead at 0. Unconscious under 10, or after more than 60 in one hit. Medical care heals a number "
            "or dice."
        ),
        "base",
    ),
    Ruling(
        "initiative",
        _("Initiative"),
        _("A d10 plus the Action talent. Where that is not entered, 10 times the Action GBP rating."),
        "base",
    ),
)

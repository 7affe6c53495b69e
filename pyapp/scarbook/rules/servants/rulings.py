"""Where the forum's rules are silent or slip, and what was decided."""

from scarbook.pack import Ruling, Switch, Wording, read_optional_pool

from .ladder import USUAL_LADDER, Ladder, read_ladder
from .model import War
from .words import _

TOWARD_ZERO = Switch.named(_.phrase("toward_zero", "Round toward zero: difficulty 8 to 13"))
CHECK_DICE = Wording(
    "check_dice",
    _.phrase("check_dice", "Dice to add to Endurance, such as 2d6; a tie passes"),
    "",
    read_optional_pool,
)
STRICT_RESISTANCE = Switch.named(_.phrase("strict_resistance", "Resistance stops only lower ranks"))
LADDER = Wording("ladder", _.phrase("ladder", "The ranks, lowest first"), USUAL_LADDER, read_ladder)
RANK_DEFENCE_BOTH = Switch.named(
    _.phrase("rank_defence_both", "Rank defence works against magic too, added to magic defence")
)


def ladder_of(war: War) -> Ladder:
    return read_ladder(LADDER.of(war))


RULINGS = (
    Ruling(
        "death",
        _("Where death begins"),
        _(
            "A character dies below −5 × maximum HP, and is still alive at exactly that. One line of the "
            "text drops the minus."
        ),
        "text",
    ),
    Ruling(
        "rounding",
        _("Rounding HP / Max below 0"),
        _("It rounds down, so the difficulty runs from 9 to 13."),
        "text",
        (TOWARD_ZERO,),
        shapes=("checked",),
    ),
    Ruling(
        "check",
        _("The dice of the dying check"),
        _(
            "The text names no dice, so the app shows the difficulty and asks whether the check passed. "
            "After a pass, the checks go on."
        ),
        "ours",
        (CHECK_DICE,),
        shapes=("checked",),
    ),
    Ruling("endurance", _("Endurance"), _("It may be negative or a half. Max rounds down."), "ours"),
    Ruling(
        "weekly_step",
        _("A week of rest"),
        _(
            "HP rise to the next even number, up to the maximum. Rest works from 0 HP up, and weeks count"
            " from when it begins or HP reach 0."
        ),
        "ours",
    ),
    Ruling(
        "broken_rest",
        _("Broken rest"),
        _("That week is lost, and a new one begins when rest resumes. Taking damage ends the rest."),
        "ours",
    ),
    Ruling(
        "emergency_aid",
        _("Emergency aid"),
        _("It stops the checks until new damage. Only intensive care raises HP."),
        "ours",
    ),
    Ruling(
        "exact_multiple",
        _("Intensive care from an exact multiple of −Max"),
        _("A day of care raises HP to the next multiple."),
        "text",
    ),
    Ruling(
        "resistance",
        _("Resistance against its own rank"),
        _("It stops that rank too, as the text's example of F against F shows."),
        "text",
        (STRICT_RESISTANCE,),
        shapes=("resists", "overcome"),
    ),
    Ruling(
        "ladder",
        _("The rank ladder"),
        _("F, E, D, C, B, A, EX. A plus is half a rank, defences may be halves, and below F is no effect."),
        "ours",
        (LADDER,),
        shapes=("lowers", "nothing_left"),
    ),
    Ruling(
        "order",
        _("The order of the defences"),
        _("Lower the rank, test resistance, then subtract physical defence, never below 0."),
        "ours",
    ),
    Ruling(
        "rank_defence",
        _("What rank defence is for"),
        _("Physical effects. Magic defence does the same against magic."),
        "ours",
        (RANK_DEFENCE_BOTH,),
        shapes=("lowers",),
    ),
    Ruling(
        "lowered_damage",
        _("Damage of a lowered effect"),
        _("The app shows the new rank, and the game master enters the damage."),
        "ours",
    ),
    Ruling("no_rank", _("Damage with no rank"), _("Only physical defence applies."), "ours"),
    Ruling("welcome", _("A welcome effect"), _("It ignores rank defence and magic defence."), "text"),
    Ruling(
        "fatigue",
        _("Fatigue"),
        _(
            "Fatigue is a counter that you reset by hand. Each turn adds to it once, even if revised. The"
            " modifier applies only in a turn with actions."
        ),
        "ours",
    ),
    Ruling("responses", _("Responses"), _("They count as actions."), "text"),
    Ruling(
        "endurance_changes",
        _("When Endurance changes"),
        _(
            "HP stay as they are, up to the new Max. At 10 HP, a Max of 8 and then of 12 gives 8 and then 10 "
            "again, unless HP change in between."
        ),
        "ours",
    ),
)

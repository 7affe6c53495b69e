"""Where the text leaves room, and what was decided."""

from scarbook.pack import Amount, Ruling, Switch

from .charts import LEVELS
from .words import _

PUBLISHED_BOXES = Switch.named(
    _.phrase("published_boxes", "Count as the published game does: half of Stamina, rounded up")
)
EFFECTS_ALWAYS = Switch.named(_.phrase("effects_always", "Effects always count"))
DIFFICULTIES_ADD = Switch.named(_.phrase("difficulties_add", "Their difficulties add up"))
MOMENTUM_CAP = Switch.named(
    _.phrase("momentum_cap", "Cap it at twice the number of players, as the base game does")
)
MAIMED_DAYS = Amount(
    "maimed_days", _.phrase("maimed_days", "Days for Maimed to heal"), LEVELS["maimed"].days_to_heal, 1, 3650
)
ENEMY_INJURIES = Switch.named(_.phrase("enemy_injuries", "New enemies start with full injury boxes"))

ENEMY_POOLS = Switch.named(_.phrase("enemy_pools", "Enemies have a Defence and three pools"))
TURNS_BY_SIDE = Switch.named(_.phrase("turns_by_side", "Fights begin with turns by side"))

RULINGS = (
    Ruling(
        "even_stamina",
        _("Bruised boxes at even Stamina"),
        _("Stamina 1 gives one box, 2 or 3 gives two, and 4 or 5 gives three."),
        "text",
        (PUBLISHED_BOXES,),
        shapes=("bruised_boxes",),
    ),
    Ruling(
        "taken_out",
        _("When Taken Out comes"),
        _("With the hit after the last box is filled. A critical with one box left fills it and takes out."),
        "text",
    ),
    Ruling(
        "effects",
        _("Effects such as −2 Defence"),
        _("They are always shown, and count when the injury hinders an action."),
        "text",
        (EFFECTS_ALWAYS,),
        shapes=("effect_counts",),
    ),
    Ruling(
        "several_injuries",
        _("Several injuries hinder one action"),
        _("Only the worst counts."),
        "ours",
        (DIFFICULTIES_ADD,),
        shapes=("worst_of", "added_up"),
    ),
    Ruling(
        "hindering_momentum",
        _("Momentum for hindering or resolving"),
        _("The pool gains 1."),
        "base",
    ),
    Ruling(
        "momentum_pool",
        _("The Momentum pool"),
        _(
            "It starts at 0, which is also its lowest, and can grow without limit. Spend it and set it by"
            " hand."
        ),
        "ours",
        (MOMENTUM_CAP,),
        shapes=("momentum_capped",),
    ),
    Ruling(
        "hindering_time",
        _("When an injury can hinder"),
        _("In any scene, until it heals."),
        "ours",
    ),
    Ruling(
        "conceding",
        _("Conceding"),
        _("It earns 3 Momentum in all, not 6, and lingers like any Taken Out."),
        "text",
    ),
    Ruling(
        "lingering_hit",
        _("A hit while Taken Out lingers"),
        _("It takes the character out again and fills no box."),
        "ours",
    ),
    Ruling(
        "first_momentum",
        _("The 3 Momentum for being Taken Out"),
        _("They come once. They can be earned again after the condition has been resolved."),
        "text",
    ),
    Ruling(
        "healing",
        _("Healing times"),
        _("Injuries heal side by side, each from its own moment: Bruised in 2 days, the others in 14."),
        "ours",
        (MAIMED_DAYS,),
        shapes=("maimed",),
    ),
    Ruling(
        "persistent",
        _("Persistent injuries"),
        _("They stay until you remove them by hand."),
        "base",
    ),
    Ruling(
        "armour",
        _("Hard armour"),
        _("Up to 2 extra boxes with no penalty, emptied when the scene ends."),
        "base",
    ),
    Ruling(
        "enemies",
        _("Enemies"),
        _(
            "They have plain Health boxes, are out when the last is filled, and earn no Momentum. "
            "Any enemy can be given full injury boxes instead."
        ),
        "base",
        (ENEMY_INJURIES,),
        shapes=("health",),
    ),
    Ruling(
        "enemy_pools",
        _("An enemy's pools"),
        _(
            "Its row shows its Defence and its primary pool. Its card adds the secondary and "
            "desperation pools."
        ),
        "base",
        (ENEMY_POOLS,),
        shapes=("defence", "primary"),
        is_optional=True,
    ),
    Ruling(
        "turns_by_side",
        _("Initiative"),
        _("Each turn belongs to one side. Anyone on it who has yet to act this round can take the turn."),
        "base",
        (TURNS_BY_SIDE,),
        shapes=("turns_by_side",),
        is_optional=True,
    ),
    Ruling(
        "scene_ends",
        _("When a scene ends"),
        _(
            "When the game master says so. The end of a fight, and a skip of an hour or more, offer to end "
            "it."
        ),
        "ours",
    ),
)

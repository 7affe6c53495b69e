"""Where the house rules are silent, and what was decided."""

from scarbook.pack import Amount, Rate, Ruling, Switch, Text

from .words import _

TRACK = Switch.named(_.phrase("track", "Add all damage up on the 40 boxes of Cyberpunk 2020"))
HEAD_FIRST = Switch.named(_.phrase("head_first", "Double head damage before armour"))
STRESS_SLOWLY = Switch.named(_.phrase("stress_slowly", "Stress falls with every second firefight"))
STRESS_ON_SAVES = Switch.named(_.phrase("stress_on_saves", "Stress counts on Death Saves in a fight"))
BRAIN_ON_LOW = Switch.named(_.phrase("brain_on_low", "Only a 1 or 2 on the d6 injures the brain"))
STRICT_SAVES = Switch.named(_.phrase("strict_saves", "A d10 that equals the target fails"))
STABILISING = Switch.named(
    _.phrase("stabilising", "Stabilising in the field suspends the saves until the next wound")
)
ROUND_SECONDS = Amount("round_seconds", _.phrase("round_seconds", "Seconds in a round"), 3, 1, 600)
POINTS_A_DAY = Rate("points_a_day", _.phrase("points_a_day", "Points healed in a day"), 1, 0.01, 100)

NO_STRESS = Switch.named(_.phrase("no_stress", "Leave out stress under fire"))
NO_EFFECTS = Switch.named(_.phrase("no_effects", "Leave out the d6 for a wound's effect"))
NO_WORSENING = Switch.named(_.phrase("no_worsening", "New wounds keep their severity and heal by themselves"))
BOOK_LOADS = Switch.named(_.phrase("book_loads", "Carry and lift as in the published game"))
STUN_SAVES = Switch.named(_.phrase("stun_saves", "Use Stun saves"))
WOUND_PENALTIES = Switch.named(_.phrase("wound_penalties", "Use the wound penalties"))
LIMB_LOSS = Switch.named(_.phrase("limb_loss", "A heavy hit costs the limb"))
STABILISING_ROLL = Switch.named(
    _.phrase("stabilising_roll", "Stabilising takes a roll, and replaces surgery")
)
BLADES = Switch.named(_.phrase("blades", "A hit can be marked as a blade's"))
INITIATIVE_BONUS = Switch.named(_.phrase("initiative_bonus", "Keep a bonus to initiative on the sheet"))
LAYERS = Switch.named(_.phrase("layers", "Armour can be worn in layers"))
COVER_SP = Switch("cover_sp", _.phrase("cover_has_sp", "Cover can be shot through"))
NO_WEAR = Switch.named(_.phrase("no_wear", "Armour and cover keep their full SP"))


def _by_the_book(switch: Switch, question: Text, answer: Text, *shapes: str) -> Ruling:
    return Ruling(switch.key, question, answer, "base", (switch,), shapes, is_optional=True)


_BY_THE_BOOK = (
    _by_the_book(
        STUN_SAVES,
        _("The Stun save"),
        _(
            "After each hit that does damage: a d10 at or under BODY, less 1 for each level above Light. "
            "Whoever fails is down, and rolls again on each later turn."
        ),
        "stun_passed",
        "stun_failed",
    ),
    Ruling(
        "stunned",
        _("While stunned"),
        _(
            "The stunned roll once on each turn, however often they are hit. Outside turns they roll each"
            " round, and a skipped minute ends the stun. The app settles a save whose result is certain."
        ),
        "ours",
    ),
    _by_the_book(
        WOUND_PENALTIES,
        _("Wound penalties"),
        _(
            "Serious: REF −2. Critical: REF, INT and COOL halved. Mortal: a third. Rounded up, at least 1, "
            "and only the worst counts."
        ),
        "stats_now",
    ),
    _by_the_book(
        LIMB_LOSS,
        _("A lost limb"),
        _(
            "More than 8 points in one hit, after armour and BODY, cost the limb and call for a Death Save "
            "at Mortal 0. To the head they kill."
        ),
        "limb_lost",
        "head_lost",
    ),
    _by_the_book(
        STABILISING_ROLL,
        _("Stabilising"),
        _(
            "TECH + medical skill + d10 has to reach the points taken. That ends the Death Saves, and "
            "recovery begins."
        ),
        "stabilised_by_roll",
        "not_stabilised",
    ),
    _by_the_book(
        BLADES,
        _("Blades"),
        _("Against armour that they cut, SP is halved and rounded down. What gets through is not halved."),
        "blade",
    ),
    _by_the_book(
        INITIATIVE_BONUS,
        _("Initiative"),
        _(
            "A d10 + REF as it is now + a bonus, such as Combat Sense. A fight can ask for it anew each "
            "round."
        ),
        "initiative_bonus_figure",
    ),
    _by_the_book(
        LAYERS,
        _("Layers of armour"),
        _(
            "The higher SP gains 5, 4, 3, 2, 1 or 0 for a difference of up to 4, 8, 14, 20, 26 or more. "
            "Pick further layers, or type 14+10."
        ),
        "sp",
    ),
    _by_the_book(
        COVER_SP,
        _("Cover with an SP"),
        _(
            "Cover counts as a further layer of armour for the parts behind it. It loses 1 SP to each hit "
            "that exceeds its own SP. Cover without an SP still makes a hit a miss."
        ),
        "cover_added",
        "cover_worn",
    ),
    _by_the_book(BOOK_LOADS, _("Loads"), _("Carry BODY × 10 kg, lift BODY × 40 kg"), "book_loads"),
    _by_the_book(
        NO_STRESS,
        _("Stress in the published game"),
        _("Stress under fire is a house rule. In the published game, fighters roll without it."),
        "no_stress",
    ),
    _by_the_book(
        NO_EFFECTS,
        _("Wound effects in the published game"),
        _("The d6 for a wound's effect is a house rule. In the published game, only the damage counts."),
        "no_effects",
    ),
    _by_the_book(
        NO_WORSENING,
        _("Untreated wounds in the published game"),
        _("A new wound keeps its severity, and heals by itself. Timers that already run go on."),
        "no_worsening",
    ),
)

RULINGS = (
    Ruling(
        "severity",
        _("From damage to severity"),
        _(
            "Each hit is looked up by itself, on the 2013 edition's BODY table. You can always pick a "
            "severity instead."
        ),
        "base",
        (TRACK,),
        shapes=("by_table", "by_track"),
        instead=(
            TRACK,
            _(
                "Each hit, less BODY's reduction, fills boxes on the track, and the total gives the level. "
                "A severity can always be picked directly."
            ),
        ),
    ),
    Ruling(
        "order",
        _("The order of a hit"),
        _("Cover, then armour and armour-piercing, then the head's × 2, then the track's BODY reduction."),
        "base",
        (HEAD_FIRST,),
        shapes=("doubled",),
    ),
    Ruling(
        "penetration",
        _("Penetration"),
        _("Damage has to exceed SP. That location then loses 1 SP, bullet by bullet, down to 0."),
        "base",
        (NO_WEAR,),
        shapes=("penetrated", "penetrated_unworn"),
    ),
    Ruling(
        "stress",
        _("Stress"),
        _(
            "Stress is worked out from COOL before any wounds, and is at least 0. Saves ignore it. It "
            "falls when a firefight ends, for those who took part."
        ),
        "ours",
        (STRESS_SLOWLY, STRESS_ON_SAVES),
        shapes=("hardened", "save_stress"),
    ),
    Ruling(
        "serious_head",
        _("A Serious head wound"),
        _("A 3 on the d6 costs an eye. Every other result is a brain injury."),
        "text",
        (BRAIN_ON_LOW,),
        shapes=("brain",),
    ),
    Ruling(
        "unlisted_face",
        _("A d6 result that is not listed"),
        _("No extra effect. The timer still runs."),
        "text",
    ),
    Ruling(
        "halving",
        _("Halving"),
        _(
            "A stat is halved only once, and rounded up. An effect that sets it to 1 comes first, and 1 "
            "is the lowest. Broken ribs cost −2 in all."
        ),
        "ours",
    ),
    Ruling(
        "skull",
        _("A broken skull"),
        _("One d6, halved and rounded up, comes off both stats for good, before any halving."),
        "ours",
    ),
    Ruling(
        "worsening",
        _("Worsening"),
        _("Old effects stay and a new d6 is rolled. The next timer starts at the deadline."),
        "ours",
    ),
    Ruling(
        "points",
        _("Points of a picked or worsened wound"),
        _(
            "It gets the fewest points that give its severity. On the track, it gets enough to bring the "
            "total to that level, and a picked wound at least 1."
        ),
        "ours",
    ),
    Ruling(
        "deadline", _("On the deadline"), _("The clock stops there, and treatment is still in time."), "ours"
    ),
    Ruling(
        "treatment",
        _("Treatment"),
        _(
            "Each wound is treated by itself. That stops its timer; healing takes time. Until the wound "
            "worsens, a treatment can be dated back."
        ),
        "ours",
    ),
    Ruling(
        "death_save",
        _("The Death Save"),
        _(
            "A d10 at or under BODY, less the Mortal level on the track. "
            "One per character and round, from the round after turning Mortal."
        ),
        "base",
        (STRICT_SAVES,),
        shapes=("save_passed", "save_failed"),
    ),
    Ruling(
        "ending_saves",
        _("What ends the saves"),
        _("Only surgery, which recovery needs in any case."),
        "text",
        (STABILISING,),
        shapes=("surgery", "stabilised"),
        instead=(STABILISING_ROLL, _("Stabilising or surgery. Either lets recovery begin.")),
    ),
    Ruling("round", _("A round"), _("It lasts 3 seconds."), "base", (ROUND_SECONDS,), shapes=("countdown",)),
    Ruling(
        "recovery",
        _("Recovery"),
        _("1 point a day, from the oldest treated or Light wound. At 0 it closes and its effects end."),
        "base",
        (POINTS_A_DAY,),
        shapes=("points_healed", "healing"),
        instead=(NO_WORSENING, _("Point by point, from the oldest wound that has no timer. At 0 it closes.")),
    ),
    Ruling(
        "lasting_harm",
        _("Lasting harm"),
        _("A lost eye or limb, blindness and a skull's loss stay until removed. Armour is repaired by hand."),
        "ours",
    ),
    *_BY_THE_BOOK,
)

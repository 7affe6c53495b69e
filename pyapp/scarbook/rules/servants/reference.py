"""The forum's rules in brief, with their tables at the party's settings."""

from functools import partial

from scarbook.pack import listed, signed
from scarbook.widgets import Widget, section, table, text

from .defences import MAGIC_DEFENCE, PHYSICAL_DEFENCE, RANK_DEFENCE, RESISTANCES
from .formulas import DYING_BANDS, action_modifier, dying_difficulty
from .model import War
from .rulings import RANK_DEFENCE_BOTH, STRICT_RESISTANCE, TOWARD_ZERO, ladder_of
from .words import _

_BRIEF = {
    _("Max HP"): _("(Endurance + 4) × 2, at least 1"),
    _("0 HP or more"): _("Acts at full strength"),
    _("Below 0"): _("Cannot act. Each turn an Endurance check against 8 − [HP / Max]; failing costs 1 HP"),
    _("Below −5 × Max"): _("Dead"),
    _("Intensive care"): _("Each day raises HP to the next multiple of Max, up to 0"),
    _("Resting"): _("Each unbroken week raises HP to the next even number"),
    _("Actions"): _("Each adds 1 fatigue, and each after the first takes 1 off all rolls of that turn"),
}


def reference(war: War) -> list[Widget]:
    counts = range(1, 7)
    modifiers = (signed(action_modifier(n)) for n in counts)
    actions = table([_("Actions"), *map(str, counts)], [[_("Rolls"), *modifiers]])
    return [
        section(_("In brief"), [table([_("Rule"), _("At your table")], _BRIEF.items())]),
        section(_("The five defences"), _defences(war), folded=True),
        section(_("Dying check"), [_difficulties(war)], folded=True),
        section(_("Actions"), [actions], folded=True),
    ]


def _defences(war: War) -> list[Widget]:
    lowers = _("Lowers the rank of any harmful effect")
    if not RANK_DEFENCE_BOTH.of(war):
        lowers = _("Lowers the rank of a harmful physical effect")
    ignores = _("Ignores effects of its kind up to its rank, and does nothing against stronger ones")
    if STRICT_RESISTANCE.of(war):
        ignores = _("Ignores effects of its kind below its rank, and does nothing against others")
    rows = [
        (RANK_DEFENCE, lowers),
        (MAGIC_DEFENCE, _("Lowers the rank of harmful magic")),
        (listed(RESISTANCES.values()), ignores),
        (PHYSICAL_DEFENCE, _("Comes off physical damage. Magic has nothing like it")),
    ]
    return [table([_("Defence"), _("What it does")], rows), text(" < ".join(ladder_of(war).names), "strong")]


def _difficulties(war: War) -> Widget:
    """With a Max of 2, each band has one value inside it and one on its lower edge."""
    difficulty = partial(dying_difficulty, max_hp=2, toward_zero=TOWARD_ZERO.of(war))
    bands = range(1, DYING_BANDS + 1)
    rows = [(_("−{n} × Max", n=band), difficulty(1 - 2 * band), difficulty(-2 * band)) for band in bands]
    return table([_("HP down to"), _("Difficulty above it"), _("Exactly on it")], rows)

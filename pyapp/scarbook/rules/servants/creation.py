"""The form for a character, from the presets for a human and a Servant."""

from dataclasses import replace

from scarbook.pack import Argument, Form, Side, Text

from .defences import MAGIC_DEFENCE, PHYSICAL_DEFENCE, RANK_DEFENCE, RESISTANCES, resistance_of
from .formulas import is_alive, max_hp
from .health import HP, state_of
from .ladder import Ladder
from .model import Sheet, War
from .rulings import ladder_of
from .words import _

KINDS = {"human": _("Human"), "servant": _("Servant")}
_PRESETS = {"human": Sheet(endurance=0), "servant": Sheet(endurance=4, servant=True)}
_MOST_RANKS = 20

_ENDURANCE = _.phrase("endurance", "Endurance")
_STATE = _.phrase("state", "State")
_MAXIMUM = _.phrase("maximum", "Max HP")


def unhurt(sheet: Sheet) -> Sheet:
    return Sheet(
        sheet.endurance,
        sheet.maximum,
        sheet.servant,
        sheet.physical_defence,
        sheet.rank_defence,
        sheet.magic_defence,
        sheet.physical_resistance,
        sheet.magic_resistance,
    )


def defences_of(war: War, sheet: Sheet) -> dict[Text, Argument]:
    """All five as they count on this party's ladder: 0 or a dash for none."""
    ladder = ladder_of(war)
    ranks = {name: resistance_of(ladder, sheet, kind) for kind, name in RESISTANCES.items()}
    return {
        PHYSICAL_DEFENCE: sheet.physical_defence,
        RANK_DEFENCE: sheet.rank_defence,
        MAGIC_DEFENCE: sheet.magic_defence,
        **{name: rank.name if rank else "–" for name, rank in ranks.items()},
    }


def figures(war: War, sheet: Sheet) -> dict[Text, Argument]:
    return {
        _ENDURANCE: sheet.endurance,
        _MAXIMUM: sheet.maximum,
        HP: sheet.hp,
        _STATE: state_of(sheet).name,
        **defences_of(war, sheet),
    }


def ask_sheet(form: Form, war: War, _side: Side, current: Sheet | None) -> Sheet:
    kind = "servant" if current and current.servant else "human"
    preset = _PRESETS[form.choice("preset", _("Type"), KINDS, kind)]
    if preset.servant:
        form.hint("preset", _("Every Servant has physical resistance {rank}", rank=ladder_of(war).names[0]))
    if current is None:
        form.resets("preset", "endurance")
    old = current or preset
    endurance = form.decimal("endurance", _ENDURANCE, -20, 500, 0.5, old.endurance)
    maximum = max_hp(endurance)
    form.hint("endurance", _("Max HP: ({endurance} + 4) × 2 → {hp}", endurance=endurance, hp=maximum))
    had = old.hp if old.hp_before is None else old.hp_before
    hp, hp_before = min(had, maximum) if current else maximum, old.hp_before
    if current and maximum != old.maximum:
        hp_before = had if had >= maximum or not is_alive(had, maximum) else None
    sheet = replace(old, endurance=endurance, hp=hp, hp_before=hp_before, servant=preset.servant)
    sheet = _ask_defences(form, ladder_of(war), sheet)
    if sheet.dead and not old.dead:
        form.warn(_("With this Max, {hp} HP means death.", hp=hp))
    return sheet


def _ask_defences(form: Form, ladder: Ladder, sheet: Sheet) -> Sheet:
    def ask_resistance(name: str, label: Text, current: str) -> str:
        def check(typed: str) -> object:
            """A rank that the ladder has lost may stay, in case it comes back."""
            return typed == current or ladder.rank(typed)

        typed = form.checked_text(name, label, current, check, example=f"{ladder.names[1]}+")
        rank = None if typed == current else ladder.rank(typed)
        return rank.name if rank else typed

    def ask_ranks(name: str, label: Text, current: float) -> float:
        return form.decimal(name, label, 0, _MOST_RANKS, 0.5, current, _("In ranks"))

    hint = _("Off physical damage")
    points = form.number("physical_defence", PHYSICAL_DEFENCE, 0, 999, sheet.physical_defence, hint)
    with form.side_by_side():
        rank = ask_ranks("rank_defence", RANK_DEFENCE, sheet.rank_defence)
        magic = ask_ranks("magic_defence", MAGIC_DEFENCE, sheet.magic_defence)
    sheet = replace(sheet, physical_defence=points, rank_defence=rank, magic_defence=magic)
    with form.side_by_side():
        physical = ask_resistance("physical_resistance", RESISTANCES["physical"], sheet.physical_resistance)
        magical = ask_resistance("magic_resistance", RESISTANCES["magic"], sheet.magic_resistance)
    return replace(sheet, physical_resistance=physical, magic_resistance=magical)

"""Actions per turn, the fatigue that they cost, and exchanges between two characters."""

from collections.abc import Iterable, Iterator

from scarbook.pack import Form, RefusedError, Words, captioned, signed
from scarbook.widgets import button, open_sheet, text

from .formulas import action_modifier
from .model import Hero, Sheet, War, WarTable
from .words import _

MOST_ACTIONS = 9

_ACTS = _.phrase("acts", "{name} acts {actions}×, with {modifier} on each roll. Fatigue {old} → {new}")
_ACTS_ALONE = _.phrase("acts_alone", "{name} acts {actions}×, with {modifier} on each roll. Fatigue is {new}")
_WITH_OWN = _.phrase("with_own", "{total} ({actions} for actions, {own} for own conditions)")
_UNANSWERED = _.phrase(
    "unanswered", "{name} acts unopposed in {n} of the actions. For those, the target counts as motionless"
)
_ALL_ANSWERED = _.phrase("all_answered", "Every action is answered")
_FATIGUE = _.phrase("fatigue", "{name}: fatigue {old} → {new}")


def actions_now(war: War, sheet: Sheet) -> int:
    """A turn is a round of the clock, so the count lapses as soon as time passes."""
    return sheet.actions if sheet.acted_at == war.now else 0


def roll_modifier(hero: Hero, actions: int) -> Words:
    by_actions, own = action_modifier(actions), hero.own_modifier
    if not own:
        return signed(by_actions)
    return _WITH_OWN(total=signed(by_actions + own), actions=signed(by_actions), own=signed(own))


def opponents(war: War, hero: Hero) -> Iterator[Hero]:
    return (other for other in war.characters if other.id != hero.id and not other.sheet.dead)


def act(table: WarTable) -> None:
    hero = table.open_dialog(_("Actions"))
    so_far = actions_now(table.party, hero.sheet)
    _declare(table, hero, _ask_count(table.form, "actions", _("Actions this turn"), so_far))
    if any(opponents(table.party, hero)):
        table.form.show(button(_("Exchange"), open_sheet("exchange", who=hero.id), style="quiet"))


def exchange(table: WarTable) -> None:
    hero, form, war = table.open_dialog(_("Exchange")), table.form, table.party
    others = {other.id: other.name for other in opponents(war, hero)}
    if not others:
        raise RefusedError(_("An exchange takes two."))
    foes = (who for who in others if war.character(who).side != hero.side)
    opponent = war.character(form.choice("opponent", _("Opponent"), others, next(foes, next(iter(others)))))
    form.resets("opponent", "responses")
    label = _("Actions in all this turn")
    actions = _ask_count(form, "actions", captioned(hero.name, label), actions_now(war, hero.sheet) or 1)
    declared = actions_now(war, opponent.sheet) or int(opponent.sheet.hp >= 0)
    responses = _ask_count(form, "responses", captioned(opponent.name, label), declared)
    form.hint("responses", _("The opponent may add responses before the rolls"))
    form.show(
        text(_("The game master may refuse two of a kind, or a series that needs several turns."), "muted")
    )
    _declare(table, hero, actions)
    _declare(table, opponent, responses)
    if actions == responses:
        table.tell(_ALL_ANSWERED, concerning=hero)
    else:
        table.tell(_UNANSWERED(n=abs(actions - responses)), hero if actions > responses else opponent)


def end_turns(table: WarTable, heroes: Iterable[Hero]) -> None:
    """A fight begins and ends without the clock moving, and its turns must not revise those around it."""
    for hero in heroes:
        table.change(hero, actions=0, acted_at=None)


def set_fatigue(table: WarTable) -> None:
    hero, form = table.open_dialog(_("Fatigue"), _("Save")), table.form
    fatigue = form.number("fatigue", _("Fatigue"), 0, 99_999, 0, _("Now: {n}", n=hero.sheet.fatigue))
    if fatigue != hero.sheet.fatigue:
        table.change(hero, fatigue=fatigue)
        table.tell(_FATIGUE(old=hero.sheet.fatigue, new=fatigue), hero)


def _ask_count(form: Form, name: str, label: Words, default: int) -> int:
    return form.choice(name, label, {count: str(count) for count in range(MOST_ACTIONS + 1)}, default)


def _declare(table: WarTable, hero: Hero, actions: int) -> None:
    """Revising a turn's count refunds what the earlier count had cost."""
    sheet = hero.sheet
    if actions and sheet.hp < 0:
        table.form.warn(_("{name} is below 0 HP and cannot act.", name=hero.name))
    elif actions and sheet.resting:
        table.form.warn(_("{name} is resting. If this breaks the rest, mark it on the card.", name=hero.name))
    fatigue = max(0, sheet.fatigue - actions_now(table.party, sheet)) + actions
    table.change(hero, actions=actions, acted_at=table.now, fatigue=fatigue)
    told = _ACTS if fatigue != sheet.fatigue else _ACTS_ALONE
    table.tell(
        told(actions=actions, modifier=roll_modifier(hero, actions), old=sheet.fatigue, new=fatigue), hero
    )

"""What gets in the way of a roll, and how hurt a character is."""

from collections.abc import Iterator

from scarbook.play.hindrance import Hindrance
from scarbook.play.ruleset import Hurt
from scarbook.rules.servants.actions import actions_now
from scarbook.rules.servants.formulas import action_modifier
from scarbook.rules.servants.health import state_of
from scarbook.rules.servants.model import Sheet, War
from scarbook.rules.servants.words import _


def hindrances(war: War, sheet: Sheet) -> Iterator[Hindrance]:
    if sheet.hp < 0:
        yield Hindrance("down", state_of(sheet).name, forbids=True)
    actions = actions_now(war, sheet)
    if modifier := action_modifier(actions):
        yield Hindrance("actions", _("Actions: {n}", n=actions), modifier)


def hurt(sheet: Sheet) -> Hurt:
    if sheet.dead:
        return "gone"
    return "unhurt" if sheet.hp == sheet.maximum else "badly" if 2 * sheet.hp <= sheet.maximum else "hurt"

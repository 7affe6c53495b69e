"""What gets in the way of a roll, and how hurt a character is."""

from collections.abc import Iterator

from scarbook.pack import Activity, Hindrance, Hurt, Outlook, dotted
from scarbook.widgets import button, run

from .actions import actions_now
from .formulas import action_modifier
from .healing import care_button, is_healing, whole_at
from .health import state_of
from .model import Hero, War
from .odds import peril
from .words import _

_REST = _.within("in bed", "Rest")


def hindrances(war: War, hero: Hero, _activity: Activity) -> Iterator[Hindrance]:
    sheet = hero.sheet
    if sheet.hp < 0:
        yield Hindrance("down", state_of(sheet).name, forbids=True)
    actions = actions_now(war, sheet)
    if modifier := action_modifier(actions):
        yield Hindrance("actions", _("Actions: {n}", n=actions), modifier)


def hurt(_war: War, hero: Hero) -> Hurt:
    sheet = hero.sheet
    if sheet.dead:
        return "gone"
    return "unhurt" if sheet.hp == sheet.maximum else "badly" if 2 * sheet.hp <= sheet.maximum else "hurt"


def outlook(war: War, hero: Hero) -> Outlook:
    sheet, who = hero.sheet, hero.id
    if is_healing(sheet) and sheet.resting:
        return Outlook(fit_at=whole_at(sheet, war.now), peril=peril(war, hero))
    if sheet.hp < 0:
        return Outlook(_("Needs intensive care"), care_button(hero), peril=peril(war, hero))
    rest = button(_REST, run("rest", who=who), "bed", spoken=dotted(_REST, hero.name))
    return Outlook(_("Heals only while resting"), rest)

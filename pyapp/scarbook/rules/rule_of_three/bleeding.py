"""Bleeding: a reminder for each round, which the table answers. It never stops the clock."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import Prompt, captioned, swapped
from scarbook.widgets import button, repeatable, run

from .model import Group, GroupTable, Hero, Setup, Sheet, ends
from .points import change_points
from .words import _
from .wound_charts import wound_name

_NOT_BLED = _.phrase("not_bled", "{name} loses nothing to bleeding for now")
_BLED = _.phrase("bled", "Cause: bleeding")


def bleeding_prompts(party: Group, hero: Hero) -> Iterator[Prompt]:
    for wound in hero.sheet.wounds:
        if wound.bled_at is None or wound.bled_at >= party.now or "life" not in party.shared.scales:
            continue
        rounds = -((wound.bled_at - party.now) // party.rules.round_seconds(party))
        action, question = run("bleed", who=hero.id, wound=wound.id), _("Does it cost Life this round?")
        if rounds > 1:
            action, question = repeatable(action), _("Rounds that may each cost Life: {n}", n=rounds)
        lose = button(_("Lose 1 Life"), action, "droplet")
        spare = button(_("Not now"), run("bleed", who=hero.id, wound=wound.id, lose=False))
        waive = {"do": "bleed", "who": hero.id, "wound": wound.id, "lose": False}
        yield Prompt(captioned(hero.name, wound_name(wound)), question, [lose, spare], "nothing", waive=waive)


def is_bleeding(setup: Setup, sheet: Sheet) -> bool:
    return "life" in setup.scales and any(wound.bled_at is not None for wound in sheet.wounds)


def warn_of_bleeding(table: GroupTable, seconds: int) -> None:
    party, warning = (
        table.party,
        _("{name} is bleeding. Skipped time takes no Life for that: see to it first."),
    )
    for hero in party.characters if seconds > party.rules.round_seconds(party) else ():
        if is_bleeding(party.shared, hero.sheet) and not ends(party.shared, hero.sheet):
            table.form.warn(warning(name=hero.name))


def bleed(table: GroupTable) -> None:
    """A lost point answers for one round. Declining answers for all that have passed."""
    hero, party = table.who(), table.party
    wound = table.which("wound", (wound for wound in hero.sheet.wounds if wound.bled_at is not None))
    lose = table.form.toggle("lose", _("Lose 1 Life"), default=True)
    round_ends = (wound.bled_at or 0) + party.rules.round_seconds(party)
    wound = replace(wound, bled_at=min(round_ends, party.now) if lose else party.now)
    hero = table.change(hero, wounds=swapped(hero.sheet.wounds, wound))
    if lose:
        change_points(table, hero, "life", -1)
        table.tell(_BLED, concerning=hero)
    else:
        table.tell(_NOT_BLED, hero)

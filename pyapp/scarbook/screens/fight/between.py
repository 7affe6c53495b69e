"""The Fight tab while no fight is on: the ways to start one."""

from scarbook.play.characters.encounters import start_action
from scarbook.play.party import AnyParty
from scarbook.screens.fight.menus import encounters
from scarbook.screens.party.screen import enemy_buttons
from scarbook.widgets import Widget, button, row, text
from scarbook.words import _


def between_fights(party: AnyParty) -> list[Widget]:
    body = [
        text(party.rules.round_words.no_fight, "lead"),
        text(party.rules.round_words.length(n=party.rules.round_seconds(party)), "muted"),
        button(_("Start a fight"), start_action() if party.characters else None, "swords", style="primary"),
    ]
    if not party.characters:
        body.append(text(_("Add players on the Party tab first, or enemies here."), "muted"))
    return [*body, row(*enemy_buttons(party), fill=True), encounters(party)]

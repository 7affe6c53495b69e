"""The cards of the party screen."""

from typing import get_args

from scarbook.play.party import AnyCharacter, AnyParty, Side
from scarbook.screens.party.card import character_card
from scarbook.screens.reusing import Reused
from scarbook.widgets import Widget, grid, section, sides
from scarbook.words import _

# With more enemies than this, their cards fold so that a whole fight fits on a tablet.
_MOST_UNFOLDED_ENEMIES = 2
_cache = Reused()


def cards(party: AnyParty) -> Widget:
    crowded = len(party.on_side("enemy")) > _MOST_UNFOLDED_ENEMIES
    turn = party.fight and party.fight.acting
    _cache.begin(party)

    def card(one: AnyCharacter) -> Widget:
        folded, current = crowded and one.side == "enemy", one.id == turn
        return _cache.widget(
            one, (folded, current), lambda seen: character_card(seen, one, folded=folded, current=current)
        )

    players, enemies = ([card(one) for one in party.on_side(side)] for side in get_args(Side))
    return sides(grid(players), section(_("Enemies"), [grid(enemies)])) if enemies else grid(players)

"""The picture on the page of scars, for a game with hit locations."""

from collections.abc import Mapping, Sequence

from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.parts.effects import TONES
from scarbook.gamefile.words import _
from scarbook.pack import captioned
from scarbook.widgets import Tone, Widget, diagram, part, text


def scar_picture(game: Game, places: Mapping[str, Sequence[Tone]]) -> Widget | None:
    locations = game.layout.locations
    if locations is None:
        return None
    there = [one for one in game.parts.values() if one.over == LOCATION]
    drawn = []
    for key, label in locations.labels.items():
        names = (key, *(str(one.titles[key]) for one in there))
        tones = [tone for name in names for tone in places.get(name, ())]
        drawn.append(
            part(
                captioned(label, _.plural("{n} wound", "{n} wounds", n=len(tones))),
                None,
                locations.places[key],
                str(len(tones) or ""),
                tone=min(tones, key=TONES.index, default=None),
                limb=locations.limbs.get(key),
            )
        )
    about = text(_("Wounds on each part, in the colour of the worst"), "muted")
    return diagram(drawn, [about]) if any("tone" in one for one in drawn) else None

"""An import has no record to run again. What it added is carried into the corrected past as it came."""

from dataclasses import replace

from scarbook.play.fight.initiative import place_for
from scarbook.play.forms.form import Form
from scarbook.play.party import AnyParty
from scarbook.play.table import Table
from scarbook.play.turns import enter


def with_additions(party: AnyParty, before: AnyParty, after: AnyParty) -> AnyParty:
    """``party`` with the characters, presets and encounters that ``after`` has beyond ``before``."""
    known = {one.id for one in (*before.characters, *before.presets)} | {one.id for one in before.encounters}
    characters, presets = (
        [one for one in part if one.id not in known] for part in (after.characters, after.presets)
    )
    replaced = {one.id for one in before.presets} - {one.id for one in after.presets}
    grown = replace(
        party,
        characters=(*party.characters, *characters),
        presets=(*(one for one in party.presets if one.id not in replaced), *presets),
        encounters=(*party.encounters, *(one for one in after.encounters if one.id not in known)),
        last_id=max(party.last_id, after.last_id),
    )
    table = Table(grown, Form({}))
    for one in characters:
        if (fight := table.party.fight) and after.fight and one.id in after.fight.order:
            score = after.fight.scores.get(str(one.id))
            place = len(fight.order) if score is None else place_for(fight, fight.order, score)
            enter(table, one.id, place, score)
    return table.party

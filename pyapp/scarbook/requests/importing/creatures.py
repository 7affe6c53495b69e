"""Bringing in creatures that have been read from a stat block or another tool's file."""

from collections.abc import Sequence

from scarbook.importing.found import Found, Reading
from scarbook.play.attacks.describing import summary
from scarbook.play.characters.commands import SIDES
from scarbook.play.characters.creatures import built
from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import Arrival
from scarbook.play.party import AnyParty
from scarbook.requests.bestiary.receiving import goes_to_the_bestiary, keep_creatures
from scarbook.requests.importing.characters import add_arrivals, ask_party
from scarbook.requests.request import Request
from scarbook.rules import rule_set
from scarbook.widgets import section, text
from scarbook.words import Joined, _, captioned

_MOST_SHOWN = 20
_MOST_FOR_A_PARTY = 10


def take_found(request: Request, form: Form, found: Found) -> None:
    rules = rule_set(found.game)
    fresh = rules.new_party(rules.title.render(request.language))
    if goes_to_the_bestiary(form, usually=len(found.readings) > _MOST_FOR_A_PARTY):
        ticked = _ask_which(form, fresh, found)
        keep_creatures(request, form, found.game, [one.creature for one in ticked])
        return
    party_id, campaign = ask_party(request, form, fresh)
    if len(found.readings) == 1:
        side = form.choice("side", _("Side"), SIDES, found.readings[0].side)
        found = found._replace(readings=[found.readings[0]._replace(side=side)])
    ticked = _ask_which(form, campaign.party, found)
    arrivals = (Arrival(*built(campaign.party, one.creature, one.side)) for one in ticked)
    add_arrivals(request, form, party_id, campaign, arrivals)


def _ask_which(form: Form, party: AnyParty, found: Found) -> Sequence[Reading]:
    """Of a long list the first can be unticked. The others are shown only for what is doubtful in them."""
    form.show(*(text(problem, "strong", "serious") for problem in found.problems))
    ticked = []
    for place, reading in enumerate(found.readings[:_MOST_SHOWN]):
        character, misfits = built(party, reading.creature, reading.side)
        if not form.toggle(f"skip_{place}", character.name):
            ticked.append(reading)
        attacks = (Joined([one.name, summary(party, one)], ": ") for one in character.attacks)
        details = [party.rules.in_brief(party, character), *attacks]
        form.as_tick(f"skip_{place}", details, [*misfits, *reading.remarks])
    if further := found.readings[_MOST_SHOWN:]:
        form.show(text(_("Further creatures: {n}", n=len(further)), "strong"))
        if doubts := [
            text(captioned(one.creature.name, Joined(one.doubts, "; "))) for one in further if one.doubts
        ]:
            form.show(section(_("What could not be read in them"), doubts, folded=True))
    if not ticked and not further:
        raise BadInputError(_("Pick at least one."))
    return [*ticked, *further]

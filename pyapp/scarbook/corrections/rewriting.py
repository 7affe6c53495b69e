"""A correction that has been worked out, and how it enters the history."""

from dataclasses import replace
from typing import Any, NamedTuple

from scarbook.corrections.past import rolls_of
from scarbook.play.dice.tray import Fallen
from scarbook.play.history.entries import Entry, Fate, stored_facts
from scarbook.play.history.images import image_of
from scarbook.play.history.marks import marks_of
from scarbook.play.party import AnyParty
from scarbook.play.step import Done
from scarbook.play.table import Fact
from scarbook.saves.campaign import Campaign, new_entry
from scarbook.saves.format.rule_texts import with_names
from scarbook.saves.format.state import Encoded, encode
from scarbook.saves.log.blocks import pack_entries
from scarbook.words import Text, _

_CORRECTED = _.phrase("corrected", "Corrected: {old} ⇒ {new}")
_STRUCK = _.phrase("struck", "Struck out: {step}")
_DROPPED = _.phrase("dropped", "No longer applies: {step}")
_WENT_ALONG = _.phrase("went_along", "Goes with the hit to its new target: {step}")


class Outcome(NamedTuple):
    """What has become of an entry, and the party after it. Without a ``done`` it was not run again.

    One that is ``added`` is a new step, for what the correction has raised or moved.
    """

    old: Entry
    party: AnyParty
    done: Done[Any, Any] | None = None
    fate: Fate | None = None
    added: bool = False
    went_along: bool = False


class Correction(NamedTuple):
    """``start`` is the party before the changed step."""

    campaign: Campaign
    place: int
    start: Encoded
    outcomes: list[Outcome]

    @property
    def party(self) -> AnyParty:
        return self.outcomes[-1].party

    @property
    def dropped(self) -> list[Text]:
        """A "Next turn" that is no longer needed is no loss."""
        lost = (one.old for one in self.outcomes if one.fate == "dropped" and one.old.happened)
        return [entry.label for entry in lost if entry.do != "next_turn"]

    @property
    def moved(self) -> list[Text]:
        return [_WENT_ALONG(step=one.old.label) for one in self.outcomes if one.went_along]

    @property
    def freed_rolls(self) -> Fallen:
        """Those of the steps that are struck or no longer apply."""
        own = enumerate((one for one in self.outcomes if not one.added), self.place)
        return rolls_of(self.campaign, [place for place, one in own if one.old.happened and not one.done])

    @property
    def run_again(self) -> int:
        return sum(one.done is not None and not one.added for one in self.outcomes[1:])

    def applied(self, when: int | None = None) -> Campaign:
        campaign = self.campaign
        log, end = self._rewritten()
        old, new = campaign.history.log[self.place], log[self.place]
        headline = (
            _STRUCK(step=old.label) if new.fate == "struck" else _CORRECTED(old=old.label, new=new.label)
        )
        at = end.party.clock.reading
        notes = (*self.moved, *(_DROPPED(step=one) for one in self.dropped))
        marker = Entry(
            stored_facts([Fact(at, headline, new.facts[0].who), *(Fact(at, one) for one in notes)]),
            image_of(campaign.encoded.state, end.state),
            fight=log[-1].fight if end.party.fight else None,
            span=len(self.outcomes),
            replaced=pack_entries(campaign.history.log[self.place :]),
            **campaign.dated(when),
        )
        return campaign.with_log(end, (*log, marker))

    def _rewritten(self) -> tuple[list[Entry], Encoded]:
        log, here, added = list(self.campaign.history.log[: self.place]), self.start, 0
        for old, party, done, fate, is_added, _went_along in self.outcomes:
            added += is_added
            there = here if party is here.party else encode(party, here)
            if done:
                entry = new_entry(here, there, done.facts, done, log[-1] if log else None)
                log.append(replace(entry, when=old.when, evening=old.evening, fate=fate))
            else:
                image, marks = image_of(here.state, there.state), marks_of(here.party, party) or None
                span = old.span and old.span + added
                named = with_names(old, there.texts)
                log.append(replace(named, image=image, marks=marks, fate=fate, replaced=None, span=span))
            here = there
        return log, here

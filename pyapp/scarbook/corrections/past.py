"""The recent past as it stands, and how far into it a correction can reach."""

from collections.abc import Sequence
from functools import lru_cache

from scarbook.play.dice.tray import Fallen
from scarbook.play.history.entries import Entry
from scarbook.play.history.images import Image, with_image
from scarbook.play.same import Same
from scarbook.play.step import replay
from scarbook.saves.campaign import Campaign, refusing_damage
from scarbook.saves.format.state import Encoded, decode
from scarbook.words import Text, _

_TOO_OLD = _("This lies further back than undo reaches, so what followed cannot be run again.")


def parties_since(campaign: Campaign, place: int) -> list[Encoded]:
    """Before the entry at this place in the recent log, and after it and each later one.

    A correction's image leads to another past, and the entries before it lead to this one.
    """
    found = [campaign.encoded]
    with refusing_damage():
        for entry in reversed(campaign.history.log[place:]):
            later = found[-1]
            if entry.image and not entry.span:
                later = _before(Same(later), Same(entry.image))
            found.append(later)
    return found[::-1]


@lru_cache(maxsize=512)
def _before(later: Same[Encoded], image: Same[Image]) -> Encoded:
    """Each key that is pressed in a correction's dialog goes back the same way."""
    return decode(later.value.party.rules, with_image(later.value.state, image.value), later.value)


def rolls_of(campaign: Campaign, places: Sequence[int]) -> Fallen:
    """The faces that the entries at these places in the recent log have used, the oldest first."""
    records = {place: campaign.history.log[place].record for place in sorted(places)}
    rolled = {
        place: record
        for place, record in records.items()
        if record and (record.dice or any(isinstance(one, list) for one in record.command.values()))
    }
    first = min(rolled, default=0)
    past = parties_since(campaign, first) if rolled else []
    replays = (replay(past[place - first].party, record) for place, record in rolled.items())
    return [roll for one in replays for roll in one.form.recording.fallen]


def out_of_reach(campaign: Campaign, place: int) -> Text | None:
    """Why the entry at this place in the recent log cannot be corrected, if it cannot."""
    log = campaign.history.log
    if not 0 <= place < len(log) or log[place].image is None:
        return _TOO_OLD
    if log[place].span:
        return _("This line tells of a correction. Correct the step itself, or undo this.")
    if log[place].record is None:
        return _("This came from an import or from an older save, so there is no record of what was chosen.")
    if blocker := next(filter(_blocks, log[place:]), None):
        return _(
            "A later step came from another device, a script or an older save, and cannot be run again: "
            "{step}",
            step=blocker.label,
        )
    return None


def _blocks(entry: Entry) -> bool:
    """A step without a record does, unless it has only brought things in from outside."""
    return entry.record is None and entry.happened and not (entry.told("imported") or entry.told("borrowed"))

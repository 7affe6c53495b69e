"""What a year of play writes and takes in the store, from its first few hundred commands."""

import json
from itertools import islice

import pytest

from scarbook.saves.store import Store
from scarbook_site.bench.keeping import A_TAP, COMMANDS, THE_STORE, save_into, size_of
from scarbook_site.bench.year import year_of


def opened(stored):
    store = Store()
    store.take_in(stored, {})
    return store.open("bench")


# The one in Python whose log grows fastest, and the longest file.
@pytest.fixture(scope="module", params=["firefight", "pathfinder2"])
def played(request):
    stored, campaigns = {}, list(islice(year_of(request.param, house_rules=True), 730))
    _setting_up, *written = save_into(stored, campaigns)
    return stored, written, campaigns


def test_a_tap_stays_light_and_five_years_fit(played):
    stored, written, _campaigns = played
    blocks = {key: text for key, text in stored.items() if key.startswith("log:")}
    to_come = COMMANDS // 200 - len(blocks)
    names = to_come * len('"0123456789abcdef:200",')
    assert max(written) + names < A_TAP
    assert 5 * (size_of(stored) + 2 * names + to_come * size_of(blocks) / len(blocks)) < THE_STORE


def test_every_line_is_read_back(played):
    stored, _written, campaigns = played
    facts = [entry.stored_facts for _number, entry in opened(stored).backwards()]
    assert len(facts) == campaigns[-1].lines
    assert facts[len(campaigns) - 1 :: -1] == json.loads(
        json.dumps([one.history.log[-1].stored_facts for one in campaigns])
    )


def test_a_long_undo_stays_light_and_can_be_redone_after_a_reload(played):
    stored, campaigns = dict(played[0]), played[2]
    undone = [campaigns[-1]]
    for _ in range(120):
        undone.append(undone[-1].undo())
    assert max(save_into(stored, undone)) < A_TAP
    campaign = opened(stored)
    for _ in range(120):
        campaign = campaign.redo()
    assert campaign.party == campaigns[-1].party

    head = json.loads(stored["party:bench"])
    name, size = head["undone_chunks"][0].split(":")
    del stored[f"undo:{name}"]
    assert len(opened(stored).history.undone) == 120 - int(size)

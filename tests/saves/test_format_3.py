"""A frozen export and frozen links, with all that format 3 has brought."""

from collections import Counter

import pytest

from scarbook.script import read_export, values
from tests.saves.test_migrations import FROZEN
from tests.support.device import Device, words

EXPORT = (FROZEN / "format-3" / "export.json").read_text("utf-8")
HAND_OVER, TABLE, GAME = (FROZEN / "format-3" / "links.txt").read_text("utf-8").split()
# Ann was hit once: for 2, but for 1 in Fate, moderate harm in Blades and 9 in Savage Worlds.
ANN = {
    "fifth_edition": {"hp": 8},
    "pathfinder2": {"hp": 13},
    "cthulhu7": {"hp": 8},
    "fate_core": {"physical": [True, False]},
    "blades": {"moderate": ["Cut hand"]},
    "cairn": {"hp": 2},
    "savage_worlds": {"wounds": 1, "shaken": True},
    "vampire5": {"health_superficial": 1},
    "plain": {"hp": 8},
}


@pytest.fixture(scope="module")
def campaigns():
    return {one.party.title: one for one in read_export(EXPORT)}


@pytest.mark.parametrize("game", ANN)
def test_a_campaign_opens_under_the_file_that_it_carries(campaigns, game):
    campaign = campaigns[f"Table for {game}"]
    assert ANN[game].items() <= values(campaign.party, "Ann").items()
    assert not ANN[game].items() <= values(campaign.undo().party, "Ann").items()


def assert_is_the_mill(party):
    bree, cy, *thugs = party.characters
    assert [(one.name, one.to_hit, one.answers) for one in bree.attacks] == [
        ("Rapier", 5, {"formula": "1d8+3"})
    ]
    assert [(one.name, one.most, one.spent, one.back) for one in bree.supplies] == [("Slots", 3, 1, "day")]
    assert [(one.name, one.hit) for one in bree.conditions] == [("Burning", {"amount": 2})]
    assert [one["name"] for one in party.kept_conditions] == ["Burning"]
    assert [one.who for one in party.clock.put_off] == [cy.id]
    assert [(one.number, party.fight.scores[str(one.id)]) for one in thugs] == [(1, 8), (2, 8)]
    assert party.fight.together


def test_the_state_and_the_old_log_are_whole(campaigns):
    mill = campaigns["The mill"]
    assert_is_the_mill(mill.party)
    lines = [str(entry.label) for _number, entry in mill.backwards()]
    assert (mill.archived_lines, len(lines), lines[-1]) == (200, 331, "Added: Bree")
    assert campaigns["Mara"].party.is_solo


def test_the_app_takes_the_parties_the_own_game_and_the_bestiary():
    device = Device()
    device.do("bring_in", pasted=EXPORT)
    kinds = Counter(key.partition(":")[0] for key in device.store)
    assert (kinds["party"], kinds["game"]) == (11, 1)
    assert "Mill thug" in device.store["bestiary:fifth_edition"]


def test_the_links_open():
    assert_is_the_mill(read_export(HAND_OVER)[0].party)
    assert all(part in Device(TABLE).shown for part in ("The mill", "Burning", "Dying", "Thug 2"))
    assert "Grit" in words(Device().draft("bring_in", take=GAME)["sheet"])

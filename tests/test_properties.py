"""A monkey taps whatever the app offers, in every game, and answers dialogs as a hurried player might."""

import json
import random
from unittest import mock

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scarbook.rules.offers import offers
from scarbook.rules.shelf import SHELF
from scarbook.saves.format.envelope import read_save, write_save
from scarbook.saves.format.state import encode
from scarbook.screens import standing
from scarbook.screens.fight import board
from scarbook.screens.party import card_cache
from scarbook.screens.reusing import Reused
from tests.support.device import Device
from tests.support.monkey import tap_something


@pytest.mark.parametrize("game", [key for key in offers() if key not in SHELF])
@settings(max_examples=10, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32), language=st.sampled_from(["en", "de", "ru"]))
def test_whatever_is_offered_works_is_undone_exactly_and_survives_saving(game, seed, language):
    play_at_random(game, seed, language)


@pytest.mark.parametrize("game", SHELF)
@pytest.mark.parametrize(("seed", "language"), [(0, "en"), (1, "de"), (2, "ru")])
def test_so_it_is_on_the_shelf(game, seed, language):
    play_at_random(game, seed, language)


def play_at_random(game, seed, language):
    chance = random.Random(seed)
    device = Device(f"#demo={game}", languages=[language], dice=lambda sides: chance.randint(1, sides))
    checked = None
    for _ in range(40):
        before, log = device.save, device.campaign.history.log
        command = tap_something(device, game, chance)
        after = device.save

        if chance.random() < 0.2:
            kept = device.send("refresh")["view"]
            with (
                mock.patch.object(card_cache, "_cache", Reused()),
                mock.patch.object(board, "_rows", Reused()),
                mock.patch.object(standing, "_known", Reused()),
            ):
                assert device.send("refresh")["view"] == kept

        if after != checked:
            campaign, checked = device.campaign, after
            written = write_save(campaign)
            assert write_save(read_save(written)) == written
            assert json.loads(json.dumps(encode(campaign.party).state)) == after["party"]

        if after != before and command["do"] not in {"undo", "redo"}:
            if chance.random() < 0.2:
                device.reload()
            # A hit and the rolls that follow it in the same tap are a step each.
            steps = after["revision"] - before["revision"] if command.get("roll_what_follows") else 1
            device.do("undo", steps=steps)
            assert (device.save["party"], device.campaign.history.log) == (before["party"], log)
            for _step in range(steps):
                device.do("redo")
            assert device.save["party"] == after["party"]

"""What the engine remembers of a sheet must never change what it does or shows."""

import random
from unittest import mock

import pytest

from scarbook.gamefile.home import Home
from scarbook.rules.shelf import SHELF
from tests.gamefile.games import Played
from tests.support.device import Device
from tests.support.monkey import tap_something


def evening(game):
    chance = random.Random(3)
    device = Device(f"#demo={game}", dice=lambda sides: chance.randint(1, sides))
    for _tap in range(20):
        tap_something(device, game, chance)
        for screen in ("party", "fight"):
            device.go(f"#demo={game}&screen={screen}")
            yield device.save["party"], device.view["body"]


@pytest.mark.parametrize("game", SHELF)
def test_random_play_is_the_same_if_nothing_is_remembered(game):
    usual = list(evening(game))
    with mock.patch.object(Home, "known_of", side_effect=lambda *_of, **_how: {}):
        assert list(evening(game)) == usual


@pytest.mark.parametrize(
    "lasting",
    [
        'states.dazed = { lasts = "10 minutes" }\nactions.hit = [{ start = "dazed" }]',
        'tables.harm = { dice = "1", rows = [{ roll = 1, text = "Dazed", lasts = "10 minutes" }] }\n'
        'actions.hit = [{ roll_on = "harm" }]',
    ],
)
def test_a_card_counts_down_while_its_sheet_stays_the_same(lasting):
    game = Played(lasting).act("hit")
    sheet = game.sheet("Mara")
    assert "10 min" in game.card("Mara")
    game.skip(3, "minutes")
    assert game.sheet("Mara") is sheet
    assert "7 min" in game.card("Mara")


def test_a_card_follows_its_name_though_the_sheet_is_like_anothers():
    game = Played("")
    game.add("Jonas")
    buttons = [game.party.rules.face(game.party, one).button for one in game.party.characters]
    assert [one["action"]["open"]["who"] for one in buttons] == [1, 2]
    game.do("edit_character", "Mara", name="Mira")
    assert "Mira" in str(game.party.rules.face(game.party, game.party.character("Mira")).button["spoken"])


def test_a_tool_for_the_group_comes_and_goes_with_whoever_can_use_it():
    game = Played(
        'actions.camp = { group = true, when = "hp < 10 and not in_fight", steps = [{ clear = "hp" }] }'
    )

    def is_offered():
        return any(str(one["label"]) == "Camp" for one in game.party.rules.tools(game.party))

    assert not is_offered()
    game.hit(1)
    assert is_offered()
    game.fight()
    assert not is_offered()

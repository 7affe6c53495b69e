import pytest

from tests.support.device import Device, parts, words


@pytest.fixture
def device():
    return Device("#demo=scion&screen=log")


def test_the_log_is_filtered_by_character_down_to_the_line(device):
    device.do("hit_several", targets=[1, 3])
    device.go("#demo=scion&screen=log&who=3")
    entries = words([one for one in device.view["body"] if one["type"] == "tile"])
    assert "Cleo: Bruised" in entries
    assert "Added: Cleo" in entries
    assert "Asa:" not in entries


def test_undoing_back_to_a_line_names_the_steps_and_each_can_be_redone(device):
    before = device.save["party"]
    device.do("concede", who=1)
    device.do("end_scene")
    device.do("end_scene")
    [undo] = parts(
        device.view, lambda one: one.get("label", "").startswith("Undo back to here · Asa concedes")
    )
    command = undo["action"]["open"]
    assert len(device.draft(**command)["sheet"]["preview"]) == 3
    device.do(**command)
    assert device.save["party"] == before
    assert "Asa concedes" in words(device.do("redo")["toast"])


def test_a_line_beyond_the_undo_history_offers_no_undo(device):
    for _ in range(320 - len(device.campaign.history.log)):
        device.do("change_momentum", by=1)
    device.go("#demo=scion&screen=log&page=3")
    tiles = [one for one in device.view["body"] if one["type"] == "tile"]
    assert ["Undo back to here" in words(one) for one in tiles[19:21]] == [True, False]


def test_the_log_is_copied_oldest_first_with_its_times(device):
    assert device.do("log_as_text", who=2)["clipboard"].splitlines() == [
        "Day 1, 08:00 · Added: Ben",
        "Day 3, 21:40 · Ben's armour takes the hit. Armour boxes left: 0",
    ]


def test_a_result_links_to_the_switchable_ruling_that_it_rests_on(device):
    injuries = [one["id"] for one in device.save["party"]["characters"]["1"]["sheet"]["injuries"]]
    device.do("hinder", who=1, injuries=injuries)
    links = next(one for one in device.view["body"] if one["type"] == "tile")["links"]
    assert [link["action"]["open"]["ruling"] for link in links] == ["effects", "several_injuries"]

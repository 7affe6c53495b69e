"""Screens say who, what changed and what to do."""

import tomllib
from pathlib import Path

import pytest

from scarbook.rules import GAMES, shelf
from scarbook.script import post
from tests.support.device import Device, parts, words
from tests.support.monkey import offered


def wounded_vik(**hit):
    device = Device()
    device.do("create_party", name="Crew", rules="firefight")
    device.do("add_character", name="Vik", **dict.fromkeys(("int", "ref", "cool", "ma", "body"), 6))
    device.do("hit", who=1, location="torso", **hit)
    return device


def test_a_skip_sums_up_a_number_from_its_first_value_to_its_last():
    device = wounded_vik(damage=3)
    # A point heals each day.
    assert "Vik gets better: damage 3 → 1" in words(device.do("skip", amount=2, unit="days")["toast"])
    told = words(device.do("skip", amount=2, unit="days")["toast"])
    assert "Vik gets better: damage 1 → 0, no more Light wound (Torso)" in told


def test_a_second_skip_is_told_that_the_first_still_waits():
    device = wounded_vik(severity="serious", d6=6)
    device.do("skip", amount=2, unit="days")
    assert "An earlier skip has stopped" in words(device.run("skip", amount=1, unit="days"))


def test_nobody_gets_better_by_dying():
    told = words(Device("#demo=cairn").do("skip", amount=3, unit="days")["toast"])
    assert "Wenna gets worse" in told
    assert "Wenna gets better" not in told


@pytest.mark.parametrize("game", GAMES)
def test_the_players_read_no_fragments_and_no_bare_modifier(game):
    body = Device(f"#demo={game}&screen=players").view["body"]
    (events,) = parts(body, lambda one: one.get("title") == "Latest events")
    rows = list(parts(body, lambda one: one.get("type") == "fighter"))
    assert " · " not in words([events, rows])
    assert all(row["modifier"]["caption"] for row in rows if "modifier" in row)


@pytest.mark.parametrize("game", GAMES)
def test_no_dialog_has_a_dot_in_its_title_or_preview(game):
    device = Device(f"#demo={game}&screen=party")
    waiting, sheets = offered(device.view), {}
    for verb, command in waiting:
        if verb == "open" and command["do"] not in sheets:
            sheets[command["do"]] = sheet = device.draft(**command)["sheet"]
            waiting += offered(sheet)
    assert {"hit", "edit_character"} <= sheets.keys()
    assert " · " not in words([[sheet["title"], sheet["preview"]] for sheet in sheets.values()])


def test_a_pad_says_who_hits_whom():
    assert Device("#demo=fifth_edition").draft("hit", who="Brenna")["sheet"]["title"] == "Ogre hits Brenna"
    assert Device("#demo=plain").draft("hit", who="Mara")["sheet"]["title"] == "Mara is hit"


@pytest.mark.parametrize(
    ("game", "language", "command", "told"),
    [
        ("plain", "en", {"do": "hit", "who": 1, "amount": 3}, "Mara is hit for 3 damage"),
        ("plain", "de", {"do": "heal", "who": 1, "amount": 2}, "Mara wird um 2 geheilt"),
        ("plain", "ru", {"do": "rest", "who": 1}, "Мара отдыхает"),
        ("cthulhu7", "en", {"do": "lose_sanity", "who": "Edith", "amount": 1}, "Edith loses 1 Sanity"),
        ("blades", "en", {"do": "hit", "who": "Wren", "level": 2, "name": "Cut"}, "Wren is hit (Moderate)"),
    ],
)
def test_a_game_file_tells_an_action_as_a_sentence(game, language, command, told):
    toast = Device(f"#demo={game}", languages=[language]).do(**command)["toast"]
    assert toast["lines"][0]["text"] == told


def test_a_post_says_who_is_down_and_names_a_state_once():
    told = post(Device("#demo=savage_worlds").campaign, "text", last=20)
    assert "Ruby attacks Lookout. Lookout: Down." in told
    assert "  Elias: Wounds 1 of 3, Bennies 3 of 3, Shaken, Parry 7" in told


def test_the_players_are_told_of_a_recovery_once():
    device = Device("#demo=fifth_edition")
    device.do("heal", who="Pip", amount=21)
    device.do("end_fight")
    device.do("skip", amount=2, unit="days")
    assert words(device.go("#demo=fifth_edition&screen=players")["view"]["body"]).count("24 → 31") == 1


@pytest.mark.parametrize("game", [game for game in shelf.SHELF if game != "plain"])
def test_no_russian_state_is_a_masculine_participle(game):
    """It stands beside any name: "Илира: Ослеплён" would be wrong."""
    file = tomllib.loads(Path(shelf.__file__).with_name(f"{game}.toml").read_text("utf-8"))
    states = [*file.get("states", {}).values(), *file.get("counters", {}).values()]
    names = [file["translations"]["ru"].get(one.get("label"), "") for one in states if "hidden" not in one]
    assert not [name for name in names if name.endswith(("ён", "ен", "ан", "ян"))]

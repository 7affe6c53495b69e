import doctest
import importlib
import json
import pkgutil

import pytest

import scarbook
from scarbook.app import App, first_screens
from scarbook.play.dice import scripted_dice
from scarbook.rules import scion
from tests.support.device import Device, problems, words

ASA = 1


@pytest.fixture
def device():
    return Device("#demo=scion")


def test_a_command_comes_back_with_its_save_and_a_named_undo(device):
    reply = device.do("hit", who=ASA, box="maimed")
    assert list(reply["writes"]) == ["party:sample-scion"]
    assert device.view["tools"][1]["label"] == "Undo: Asa: Maimed (Bashing, heals in 14 days)"


def test_an_id_applies_once(device):
    for _ in range(2):
        assert device.send("run", id="same", command={"do": "change_momentum", "by": 1})["applied"]
    assert device.save["party"]["shared"]["momentum"] == 8


def test_an_id_that_was_refused_can_be_sent_again(device):
    device.send("run", id="same", command={"do": "set_momentum", "pool": "x"})
    device.send("run", id="same", command={"do": "set_momentum", "pool": "2"})
    assert device.save["party"]["shared"]["momentum"] == 2


def test_a_preview_tells_the_result_and_keeps_nothing(device):
    store = dict(device.store)
    assert "Momentum +3: 7 → 10" in words(device.draft("concede", who=ASA)["sheet"]["preview"])
    device.send("prepare")
    assert device.store == store


@pytest.mark.parametrize("op", ["draft", "prepare"])
def test_a_preview_never_rolls(op):
    thrown = []
    device = Device("#demo=firefight", dice=lambda sides: thrown.append(sides) or 1)
    reply = device.send(op, command={"do": "hit", "who": 1, "d10": "roll", "damage": 30}, submitted=True)
    assert thrown == []
    assert op == "prepare" or problems(reply) == {"location": "Pick one, or roll."}
    device.send("roll", command={"do": "hit", "who": 1, "d10": "roll"})
    assert thrown == [10]


def test_a_choice_that_an_earlier_answer_rules_out_is_dropped_from_a_draft_but_never_from_a_command(device):
    answers = {"who": ASA, "damage": "aggravated", "box": "maimed", "example": "internal_bleeding"}
    reply = device.draft("hit", **answers)
    assert (reply["dropped"], problems(reply)) == (["example"], {})
    assert problems(device.run("hit", **answers)) == {"example": "That is not one of the choices here."}


def test_every_bad_field_gets_its_own_message(device):
    store = dict(device.store)
    assert problems(device.run("add_character", name="", stamina="abc", scale="1e9")) == {
        "name": "This cannot be empty.",
        "stamina": "Enter a whole number from 0 to 30.",
        "scale": "Enter a whole number from 0 to 10.",
    }
    assert device.store == store


def test_an_empty_field_is_no_problem_before_the_sheet_is_submitted(device):
    assert problems(device.draft("add_character")) == {}


@pytest.mark.parametrize("broken", ["catch_up", "face"])
def test_an_unexpected_error_leaves_the_save_as_it_was_and_the_app_usable(device, monkeypatch, broken):
    store = dict(device.store)
    with monkeypatch.context() as patch:
        patch.setattr(scion.RULES, broken, lambda *_: 1 / 0)
        reply = device.send("run", may_fail=True, id="a", command={"do": "concede", "who": ASA})
    assert "Nothing was changed" in words(reply["toast"])
    assert "ZeroDivisionError" in reply["error"]
    assert device.store == store
    device.do("change_momentum", by=1)
    assert device.save["party"]["shared"]["momentum"] == 8


@pytest.mark.parametrize("request_json", ["", "[]", "{}", '{"op": "dance"}', '{"op": "run", "command": 3}'])
def test_the_door_never_raises(request_json):
    reply = json.loads(App().handle(request_json))
    assert reply["toast"]["problem"]
    assert "writes" not in reply


def test_what_another_tab_stored_is_built_on(device):
    other = Device("#demo=scion", device.store)
    other.do("change_momentum", by=1)
    device.send("run", id="a", stored=other.store, command={"do": "change_momentum", "by": 1})
    assert device.save["party"]["shared"]["momentum"] == 9


def test_roll_returns_every_face_and_applies_nothing():
    device = Device("#demo=rule_of_three", dice=scripted_dice([6, 2, 3]))
    store = dict(device.store)
    command = {"do": "hit", "who": 1, "entry": "rolled", "formula": "3d6+2", "damage": "roll", "d100": 50}
    assert device.send("roll", command=command)["rolled"] == {"damage": [6, 2, 3]}
    assert {key: text for key, text in device.store.items() if not key.startswith("thrown:")} == store


def test_dice_that_have_fallen_are_kept_while_the_rest_is_filled_in():
    device = Device("#demo=rule_of_three", dice=scripted_dice([7]))
    reply = device.run("add_wound", who=1, row="roll")
    assert (reply["rolled"], list(problems(reply))) == ({"row": [7]}, ["duration"])


def test_the_first_screens_are_in_three_languages_with_their_sheets():
    screens = first_screens()
    assert len({screens[code]["words"]["about"] for code in ("en", "de", "ru")}) == 3
    assert screens["en"]["dialogs"]['{"do":"create_party"}']["title"] == "New party"


def test_the_examples_in_docstrings_hold():
    names = [module.name for module in pkgutil.walk_packages(scarbook.__path__, "scarbook.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0

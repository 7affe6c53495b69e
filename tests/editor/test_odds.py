"""“What happens?” against cases that are worked out by hand."""

from math import sqrt

import pytest

from scarbook.editor.odds import counting
from scarbook.editor.odds.counting import odds_of
from scarbook.editor.odds.plots import losses, marks, outcomes, percent
from scarbook.play.forms.form import RefusedError
from scarbook.play.progress import listening
from scarbook.rules import GAMES, rule_set
from scarbook.script import read_game, step
from tests.support.device import Device, parts, words

GRIT = """title = "Grit"
[stats]
armour = 0
[pools.grit]
default = 6
at_zero = "down"
[actions.hit]
steps = [{ hurt = "grit", by = "max(0, amount - armour)" }]
"""
SAVE_OR_TABLE = """title = "Saves"
[pools.grit]
default = 3
at_zero = [{ ask = "save" }]
[triggers.save]
roll = "1d20"
steps = [{ roll_on = "injury", when = "roll > 15" }]
[tables.injury]
dice = "1d6"
rows = [
  "1-3 Scar",
  { roll = "4-5", text = "Knocked out", status = "down" },
  { roll = 6, text = "Slain", status = "dead" },
]
"""


def odds(rules, sheet=None, **hit):
    party = step(rules.new_party("Band"), {"do": "add_character", "name": "Asa", **(sheet or {})}).party
    return odds_of(party, {"do": "hit", "who": 1, **hit})


def shares(found):
    return {name: share for name, share in outcomes(found, "en").items() if share}


def test_a_d6_against_six_points():
    found = odds(read_game(GRIT), formula="1d6")
    assert shares(found) == pytest.approx({"up": 5 / 6, "down": 1 / 6})
    assert losses(found, "en") == pytest.approx({"Grit": 3.5})
    # n dice stay below 6 in C(5, n) of 6^n ways.
    standing = [1, 5 / 6, 10 / 36, 10 / 216, 5 / 1296, 1 / 7776, 0, 0]
    assert found.falls[:7] == pytest.approx([standing[n] - standing[n + 1] for n in range(7)])
    assert (found.one_hit_runs, found.falls_runs) == (0, 0)


@pytest.mark.parametrize("formula", ["2d6", "1d6+1d6", "1d6+2+1d6-2"])
def test_two_dice_against_armour(formula):
    # 2 or 3 is stopped: 1 + 2 ways. 9 to 12 takes all 6 points: 4 + 3 + 2 + 1 ways.
    found = odds(read_game(GRIT), {"armour": 3}, formula=formula)
    assert shares(found) == pytest.approx({"unharmed": 3 / 36, "up": 23 / 36, "down": 10 / 36})


def test_a_save_and_the_table_behind_it_are_rolled_through():
    # 3 or 4 on the d4 empties the pool, and 16 to 20 fails the save: 1/2 * 1/4 = 1/8 reach the table.
    found = odds(read_game(SAVE_OR_TABLE), formula="1d4")
    assert shares(found) == pytest.approx({"up": 1 - 3 / 48, "down": 2 / 48, "dead": 1 / 48})
    assert marks(found, "en")["Scar"] == pytest.approx(3 / 48)


def test_cairn_calls_for_a_save_against_what_is_left_of_strength():
    # 5 and 6 go past 4 HP, and leave STR 9 and 8. A d20 is above those in 11 and 12 cases.
    found = odds(rule_set("cairn"), {"max_hp": 4, "str": 10}, formula="1d6")
    assert shares(found)["dying"] == pytest.approx((11 / 20 + 12 / 20) / 6)


def test_dice_that_are_counted_keep_their_faces():
    steps = '[{ count = { sixes = "6" }, dice = 3, sides = 6 }, { hurt = "grit", by = "3 * sixes" }]'
    found = odds(read_game(GRIT[: GRIT.index("steps")] + f"steps = {steps}"))
    # No six: 5^3 ways. One: 3 * 5^2. The other 16 of 216 take 6 points or more.
    assert shares(found) == pytest.approx({"unharmed": 125 / 216, "up": 75 / 216, "down": 16 / 216})


def test_a_game_in_python_rolls_its_location(monkeypatch):
    monkeypatch.setattr(counting, "MOST_HITS", 1)
    # One face of the d10 is the head, and three are the torso.
    left = marks(odds(rule_set("firefight"), damage=2), "en")
    places = {place: sum(left[one] for one in left if place in one) for place in ("Head", "Torso")}
    assert places == pytest.approx({"Head": 0.1, "Torso": 0.3})


def test_what_cannot_be_counted_is_simulated_and_comes_close(monkeypatch):
    monkeypatch.setattr(counting, "STEPS_TO_COUNT", 3)
    found = odds(read_game(GRIT), formula="1d6")
    assert found.one_hit_runs == found.falls_runs == 2000
    assert found.falls[:3] == pytest.approx([1 / 6, 20 / 36, 50 / 216], abs=1 / sqrt(2000))
    assert found.falls == odds(read_game(GRIT), formula="1d6").falls


def test_the_work_is_bounded_and_reported(monkeypatch):
    monkeypatch.setattr("scarbook.play.progress._SILENT_SECONDS", 0)
    monkeypatch.setattr("scarbook.play.progress._SECONDS_BETWEEN", 0)
    told = []
    with listening(told.append):
        found = odds(read_game(GRIT), {"grit": 9000}, formula="20d100")
    assert 0 < found.falls_runs < 2000
    assert 1000 < len(told) < 3100


def test_a_prompt_that_never_ends_is_refused():
    text = SAVE_OR_TABLE.replace('{ roll_on = "injury", when = "roll > 15" }', '{ ask = "save" }')
    with pytest.raises(RefusedError, match="keeps asking"):
        odds(read_game(text), amount=3)


def test_only_what_is_certain_or_impossible_reads_so():
    told = [str(percent(share)) for share in (0, 0.001, 0.125, 0.999, 1)]
    assert told == ["0%", "<1%", "13%", ">99%", "100%"]


def plotted(device, **question):
    sheet = device.do("editor.what_happens", **question)["following"]
    rows = parts(sheet, lambda one: "bars" in one)
    return {one["label"]: [bar["told"] for bar in one["bars"]] for one in rows}, words(sheet)


def test_a_character_of_the_campaign_before_and_after_the_change():
    device = Device()
    device.do("editor.new")
    device.do("editor.write", text=GRIT)
    device.do(**device.do("editor.play")["then"]["open"], names="Mara")
    device.do("edit_character", who=1, armour=1)
    device.do("editor.house_rule")
    device.do("editor.write", text=GRIT.replace("- armour", "- 2 * armour"))
    saved = device.save
    rows, said = plotted(device, **{"odds.target": "who 1", "formula": "1d10"})
    # 7 to 10 felled her, and now 8 to 10 do.
    assert (rows["No harm"], rows["Out of the fight"]) == (["10%", "20%"], ["40%", "30%"])
    assert "exact" in said
    assert device.save == saved


def test_a_saved_attack_has_to_hit_first():
    device = Device("#demo=fifth_edition")
    device.do("add_character", name="Ada", max_hp=5, armor_class=15)
    ada = device.campaign.party.character("Ada").id
    device.do("attack.add", who=ada, name="Pike", formula="1d4", to_hit=4)
    device.do("editor.house_rule")
    rows, _said = plotted(device, **{"odds.target": f"who {ada}", "odds.attack": "Pike (Ada)"})
    # 1 to 10 on the d20 stays below 15.
    assert rows["No harm"] == ["50%"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_gives_odds_that_add_up(game, monkeypatch):
    monkeypatch.setattr(counting, "STEPS_TO_COUNT", 60)
    monkeypatch.setattr(counting, "STEPS_TO_SIMULATE", 60)
    without_dice = {"servants": {"damage": 5}, "fate_core": {"amount": 2}, "vampire5": {"amount": 2}}
    found = odds(rule_set(game), **without_dice.get(game, {"formula": "2d6"}))
    assert sum(shares(found).values()) == pytest.approx(1)
    assert shares(found).keys() - {"unharmed"}

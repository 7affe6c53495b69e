"""How a file's parts and answers are offered, drawn and told."""

import pytest

from tests.gamefile.games import Played, problems_of, written
from tests.support.device import parts

WEIGHED = """
[actions.hit]
fields.weight = { buttons = { 1 = "Light", 3 = "Heavy" } }
fields.times = { min = 1, max = 3, default = 1, buttons = true }
fields.unasked = { default = 7, when = "hp < 0" }
steps = [{ hurt = "hp", by = "weight * times" }]
"""


def test_a_number_is_picked_from_buttons_and_told_by_its_label():
    game = Played(WEIGHED)
    assert game.asked("hit", "Mara") == ["weight"]
    assert len(game.options("times", "hit", "Mara")) == 3
    assert game.refused("hit", "Mara", weight=2)
    assert game.act("hit", weight=3, times=2)["hp"] == 4
    assert game.told[0] == "Mara is hit (Heavy, Times 2)"


@pytest.mark.parametrize(
    "field", ["buttons = true", 'buttons = { one = "One" }', 'max = 2, buttons = { 3 = "Three" }']
)
def test_buttons_are_a_few_numbers_within_the_limits(field):
    assert [one.line for one in problems_of(written(f"[stats]\nrank = {{ {field} }}"))] == [3]


def test_a_character_whose_top_is_0_does_without_the_part():
    body = "[pools]\nhp = 5\nmana = { default = 3, show = true }"
    assert "Mana" in Played(body).card("Mara")
    assert "Mana" not in Played(body, mana=0).card("Mara")


def test_points_without_a_top_are_spent_with_one_tap():
    game = Played("[pools]\nhp = 5\nluck = { start = 3 }")
    face = game.party.rules.face(game.party, game.party.character("Mara"))
    (tally,) = parts(list(face.body), lambda one: one.get("type") == "counter")
    game.do(**tally["less"]["action"]["run"])
    assert game["luck"] == 2


def test_a_wound_without_a_name_says_what_it_is():
    game = Played("[slots.injury.rows]\nlight = {}").hit(1)
    assert game.told[-1] == "Mara: Injury: Light"


def test_the_board_has_a_row_for_each_track_and_leads_with_the_first_figure():
    game = Played("""
        stats.guard = { default = 4, show = "board" }
        slots.injury.rows = { light = {}, heavy = {} }
        actions.hit = { fields.name.kind = "text", steps = [{ hurt = "injury", name = "name" }] }
        [boxes]
        nerve = 3
    """).hit(2, name="Gash")
    line, picture = game.party.rules.glance(game.party, game.party.character("Mara"))[:2]
    assert str(line) == "Guard 4 · Gash"
    assert [[crossed for _tone, crossed in track] for track in (picture["boxes"], *picture["below"])] == [
        [False, True],
        [False] * 3,
    ]


def test_triage_names_the_ending_that_heals():
    game = Played('[pools.hp]\nmax = 5\nrecovers = { on = "scene_end" }').hit(1)
    outlook = game.party.rules.outlook(game.party, game.party.character("Mara"))
    assert str(outlook.advice) == "What helps: New scene, Heal"

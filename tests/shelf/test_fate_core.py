"""Fate Core: the rules beyond the file's own examples."""

import pytest

from scarbook.rules import rule_set
from scarbook.script import post, sample_campaign, values
from tests.support.game import Game


def table(settings=None, **sheet):
    game = Game(rule_set("fate_core"))
    game.do("set_up", **settings or {})
    return game.add("Ada", **sheet)


def has(game, *names):
    return tuple(values(game.party, "Ada")[name] for name in names)


def ways(game, amount, **answers):
    return game.options("way", "hit", "Ada", amount=amount, **answers)


@pytest.mark.parametrize(("condensed", "sizes"), [(False, [2, 3, 3, 4, 4, 4]), (True, [3, 4, 4, 6, 6, 6])])
@pytest.mark.parametrize(("skill", "track"), [("physique", "physical"), ("will", "mental")])
def test_a_skill_adds_boxes(condensed, sizes, skill, track):
    games = (table({"condensed": condensed}, **{skill: rating}) for rating in range(6))
    assert [len(has(game, track)[0]) for game in games] == sizes


def test_the_player_is_offered_each_way_the_cheapest_first():
    game = table(physique=1)
    assert game.asked("hit", "Ada", amount=3) == ["way"]
    assert ways(game, 3) == ["3", "1+mild", "2+mild", "moderate", "severe", "none"]


@pytest.mark.parametrize(("physique", "box", "looks"), [(0, 1, "hurt"), (1, 2, "hurt"), (1, 3, "badly")])
def test_how_hurt_someone_is_goes_by_the_worth_of_the_marked_boxes(physique, box, looks):
    game = table(physique=physique)
    game.do("hit", "Ada", amount=box, way=str(box))
    assert game.party.rules.hurt(game.party, game.party.character("Ada")) == looks


def test_only_one_box_takes_a_hit():
    assert "1" in table().refused("hit", "Ada", amount=3, box=[1, 2])


def test_both_tracks_share_the_consequences():
    game = table()
    game.do("hit", "Ada", amount=2, mild="Winded")
    assert "taken" in game.refused("hit", "Ada", amount=2, track="mental", mild="Rattled")


def test_a_superb_skill_adds_a_mild_consequence_to_its_own_track():
    game = table(physique=5)
    game.do("hit", "Ada", amount=2, track="mental", mild="Rattled")
    assert "taken" in game.refused("hit", "Ada", amount=2, track="mental", mild="Shaken")
    game.do("hit", "Ada", amount=2, mild="Winded")
    assert has(game, "mild", "mild_physical") == ("Rattled", "Winded")


def test_what_cannot_be_absorbed_takes_out():
    game = table()
    assert ways(game, 14) == ["2+mild+moderate+severe", "none"]
    game.do("hit", "Ada", amount=15)
    assert has(game, "status", "mild") == ("down", "")


def test_the_extreme_consequence_absorbs_8():
    game = table({"extreme_allowed": True})
    game.do("hit", "Ada", amount=8, extreme="One-eyed")
    assert has(game, "status", "extreme") == ("up", "One-eyed")


def test_condensed_marks_a_box_for_each_shift():
    game = table({"condensed": True}, physique=1)
    game.do("hit", "Ada", amount=3, way=ways(game, 3)[0])
    assert has(game, "physical") == ([True, True, True, False],)


def test_the_nameless_take_no_consequences_and_stay_out():
    game = table(side="enemy", nameless=True, few_boxes=1)
    assert ways(game, 1) == ["1", "none"]
    game.do("hit", "Ada", amount=2)
    game.do("new_scene")
    assert has(game, "status") == ("down",)


def test_conceding_pays_for_this_conflict_whose_end_clears_stress():
    game = table().add("Ben")
    game.do("hit", "Ada", amount=4, moderate="Old cut")
    game.do("new_scene")
    game.do("start_fight")
    game.do("hit", "Ada", amount=3, box=1, mild="Winded")
    game.do("concede", "Ada")
    assert has(game, "status", "fate_points") == ("down", 5)
    game.do("end_fight")
    assert has(game, "status", "physical", "mild") == ("up", [False, False], "Winded")


def test_a_consequence_clears_only_after_its_treatment_and_its_time():
    game, rows = table(), ("mild", "moderate", "severe")
    periods = ("new_scene", "new_session", "new_scenario")
    game.do("hit", "Ada", amount=12, mild="Winded", moderate="Cut", severe="Broken leg")
    for period in periods:
        game.do(period)
    for row in rows:
        game.do("treat", "Ada", wound=row, name="Mending")
    for cleared, period in enumerate(periods, 1):
        game.do(period)
        # That only ends the one in which it was treated.
        assert has(game, rows[cleared - 1]) == ("Mending",)
        game.do(period)
        assert has(game, *rows) == ("",) * cleared + ("Mending",) * (3 - cleared)


def test_a_session_keeps_spare_fate_points_and_a_scenario_does_not():
    game = table()
    game.do("concede", "Ada")
    game.do("new_session")
    assert has(game, "fate_points") == (4,)
    game.do("new_scenario")
    assert has(game, "fate_points") == (3,)


def test_a_post_names_each_track_and_the_fate_points():
    told = post(sample_campaign(rule_set("fate_core"), "en"), "text", last=0)
    assert "Fate points 3, Physical stress ☐1 ☐2 ☒3 ☒4, Mental stress ☐1 ☐2" in told


def test_a_treatment_is_named_as_the_hit_was():
    game = table()
    game.do("hit", "Ada", amount=6, mild="Winded", moderate="Cut")
    game.do("treat", "Ada", moderate="Stitched")
    assert has(game, "mild", "moderate") == ("Winded", "Stitched")


def test_healing_frees_the_largest_boxes_that_it_covers():
    game = table(physique=1)
    for box in (1, 2, 3):
        game.do("hit", "Ada", amount=box, box=box)
    game.do("heal", "Ada", amount=4)
    assert has(game, "physical") == ([False, True, False],)

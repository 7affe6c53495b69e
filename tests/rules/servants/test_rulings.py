"""One test or more per ruling, named after its key."""

import pytest

from scarbook.rules import servants


def test_death_comes_below_five_times_max_not_on_it():
    assert [servants.is_alive(hp, 16) for hp in (15, -80, -81)] == [True, True, False]


@pytest.mark.parametrize(("toward_zero", "difficulty"), [(False, 10), (True, 9)])
def test_rounding(war, toward_zero, difficulty):
    war.rule("rounding", toward_zero=toward_zero)
    war.hit("Shiro", damage=23)
    war.skip(1, "rounds")
    assert war.prompts() == [f"Shiro: Endurance check, difficulty {difficulty}"]


def test_check_asks_for_the_result_and_a_pass_does_not_stabilise(war):
    war.hit("Shiro", damage=11)
    war.check("Shiro", result="pass")
    war.skip(1, "rounds", app_rolls=True, dice=[])
    assert (war.hp("Shiro"), war.asked("dying_check", "Shiro")) == (-1, ["result"])


def test_check_with_the_groups_dice_adds_endurance_and_passes_on_a_tie(war):
    war.rule("check", check_dice="2к6")
    war.hit("Shiro", damage=11)
    war.skip(2, "rounds", app_rolls=True, dice=[4, 4, 4, 3])
    assert war.told[1:] == [
        "Shiro rolls the dying check: (4 + 4 = 8) + 1 passed at difficulty 9, "
        "(4 + 3 = 7) + 1 failed at difficulty 9, HP −2"
    ]


def test_check_that_cannot_fail_is_not_rolled(war):
    war.rule("check", check_dice="2d6+6")
    war.hit("Shiro", damage=11)
    war.skip(9, "rounds")
    assert war.party.now == 45


def test_check_dice_have_to_be_dice(war):
    assert "Write dice like this" in war.refused("change_ruling", ruling="check", check_dice="two")


def test_endurance_may_be_negative_or_a_half(war):
    assert [servants.max_hp(endurance) for endurance in (-9, -4, -3.5, -1, 0.5, 0.75)] == [1, 1, 1, 6, 9, 9]
    assert war.add("Ghost", endurance="−1,5").hp("Ghost") == 5
    assert "steps of 0.5" in war.refused("add_character", name="Odd", endurance="1.3")


def test_weekly_step_goes_to_the_next_even_number():
    assert [servants.after_week(hp, 9) for hp in (-3, 0, 1, 2, 7, 8, 9)] == [-3, 2, 2, 4, 8, 9, 9]


def test_weekly_step_counts_from_when_rest_begins(war):
    war.hit("Shiro", damage=5)
    assert war.hp_after(30, "Shiro") == 5
    war.do("rest")
    assert [war.hp_after(days, "Shiro") for days in (6, 1)] == [5, 6]


def test_broken_rest_loses_the_week_until_rest_resumes(war):
    war.hit("Shiro", damage=5)
    war.do("rest", "Shiro")
    war.skip(6, "days")
    war.do("stop_healing", "Shiro")
    war.skip(3, "days")
    war.do("rest", "Shiro")
    assert [war.hp_after(days, "Shiro") for days in (6, 1)] == [5, 6]


def test_broken_rest_by_damage(war):
    war.hit("Shiro", damage=5)
    war.do("rest", "Shiro")
    war.hit("Shiro", damage=1)
    assert war.hp_after(14, "Shiro") == 4


def test_emergency_aid_stops_the_checks_until_new_damage_and_heals_nothing(war):
    war.hit("Shiro", damage=15)
    war.do("emergency_aid", "Shiro")
    assert (war.hp_after(30, "Shiro"), war.prompts()) == (-5, [])
    war.hit("Shiro", damage=1)
    war.check("Shiro", result="fail")
    assert war.hp("Shiro") == -7


def test_exact_multiple_moves_on(war):
    war.hit("Shiro", damage=30)
    war.do("intensive_care", "Shiro")
    assert war.hp_after(1, "Shiro") == -10


@pytest.mark.parametrize(
    ("strict", "rank", "hp"), [(False, "B", 16), (False, "B+", 11), (True, "C+", 16), (True, "B", 11)]
)
def test_resistance(war, strict, rank, hp):
    war.rule("resistance", strict_resistance=strict)
    war.hit("Saber", rank, 5, kind="magic")
    assert war.hp("Saber") == hp


def test_ladder_counts_pluses_as_halves_and_ends_below_f(war):
    war.add("Ward", rank_defence=1.5)
    outcomes = [war.hit("Ward", rank) for rank in ("EX+", "A++", "D", "E+", "E")]
    assert outcomes == [
        *(f"takes effect at rank {rank}" for rank in ("A", "B+", "F+", "F")),
        "stopped by: Rank defence",
    ]


def test_ladder_of_the_groups_own(war):
    war.rule("ladder", ladder="E D C B A S SS")
    assert "Saber: Physical resistance F → E" in war.told
    assert war.hit("Saber", "ss", kind="magic") == "takes effect at rank S"
    assert war.hit("Saber", "B", kind="magic") == "stopped by: Magic resistance"


def test_ladder_that_loses_a_rank_in_use_says_so_and_keeps_it_for_later(war):
    war.rule("ladder", ladder="low, high")
    assert "Saber: Magic resistance C → –" in war.told
    war.rule("ladder", ladder="D, C")
    assert "Magic resistance C" in war.card("Saber")


@pytest.mark.parametrize(
    ("ladder", "cause"), {"": "List 2 to", "A": "List 2 to", "A, А": "twice", "A, A+": "no plus"}.items()
)
def test_ladder_has_to_make_sense(war, ladder, cause):
    assert cause in war.refused("change_ruling", ruling="ladder", ladder=ladder)


def test_order_lowers_then_resists_then_subtracts(war):
    war.do("edit_character", "Saber", rank_defence=1)
    assert war.hit("Saber", "E", 9) == "stopped by: Physical resistance"
    assert (war.hit("Saber", "D", 2), war.hp("Saber")) == ("stopped by: Physical defence", 16)


@pytest.mark.parametrize(("both", "rank"), [(False, "A"), (True, "B")])
def test_rank_defence_against_magic(war, both, rank):
    war.rule("rank_defence", rank_defence_both=both)
    war.do("edit_character", "Saber", rank_defence=1)
    assert war.hit("Saber", "EX", kind="magic") == f"takes effect at rank {rank}"
    assert war.hit("Saber", "EX") == "takes effect at rank A"


def test_lowered_damage_is_the_game_masters_to_enter(war):
    result = war.do("hit", "Saber", kind="magic", rank="A", damage=5)
    assert (str(result.form.fields["damage"]["hint"]), war.hp("Saber")) == ("At its new rank, B", 11)


def test_no_rank_meets_only_physical_defence(war):
    assert [war.hit("Saber", damage=5, kind=kind) for kind in ("physical", "magic")] == [
        "2 damage",
        "5 damage",
    ]


def test_welcome_effects_are_not_lowered_but_are_resisted(war):
    assert war.hit("Saber", "B", kind="magic", welcome=True) == "takes effect at rank B"
    assert war.hit("Saber", "C", kind="magic", welcome=True) == "stopped by: Magic resistance"


def test_fatigue_is_charged_once_a_turn_and_reset_by_hand(war):
    for actions in (3, 5, 2):
        war.do("act", "Saber", actions=actions)
    war.skip(1, "rounds")
    assert "No action yet. Fatigue 2" in war.card("Saber")
    war.do("act", "Saber", actions=1)
    war.skip(1, "weeks")
    assert war.sheet("Saber").fatigue == 3
    war.do("set_fatigue", "Saber")
    assert war.sheet("Saber").fatigue == 0
    assert [servants.action_modifier(actions) for actions in range(4)] == [0, 0, -1, -2]


def test_responses_count_as_actions(war):
    war.do("exchange", "Saber", actions=3, responses=3)
    assert war.told[1:] == ["Shiro acts 3×, with −2 on each roll. Fatigue 0 → 3", "Every action is answered"]


def test_endurance_changes_keep_hp_up_to_the_new_max(war):
    for endurance, hp in ((4, 10), (0, 8), (0.5, 9), (4, 10)):
        war.do("edit_character", "Shiro", endurance=endurance)
        assert war.hp("Shiro") == hp


def test_endurance_changes_that_kill_are_announced(war):
    war.hit("Shiro", damage=30)
    assert war.warnings("edit_character", "Shiro", endurance=-3) == ["With this Max, −20 HP means death."]

import pytest

from scarbook.play.spans import DAY


def test_the_preview_accounts_for_all_five_defences(war):
    war.do("edit_character", "Saber", rank_defence="0,5")
    war.hit("Saber", "D", 9)
    assert war.told == [
        "Saber: Physical (rank D), 6 damage",
        "Rank defence 0.5: D → E+",
        "Physical resistance F does not stop E+",
        "Physical defence: 9 − 3 → 6",
        "Saber: HP 16 → 10",
        "These made no difference: Magic defence, Magic resistance",
    ]


def test_no_weapon_below_f_plus_hurts_a_servant(war):
    assert war.hit("Saber", "F", 99) == "stopped by: Physical resistance"
    assert war.hit("Saber", "F+", 4) == "1 damage"
    assert war.hit("Shiro", "F", 4) == "4 damage"


def test_an_effect_may_have_a_rank_and_no_damage_but_not_neither(war):
    assert war.hit("Saber", "EX", kind="magic") == "takes effect at rank A"
    assert (war.hp("Saber"), war.asked("hit", "Saber")) == (16, ["damage"])


@pytest.mark.parametrize(
    ("typed", "rank"), {"А": "A", "в+": "B+", "С": "C", "е": "E", "ЕХ": "EX", " a ++": "A++"}.items()
)
def test_ranks_may_be_typed_in_cyrillic_look_alikes(war, typed, rank):
    war.do("edit_character", "Shiro", magic_resistance=typed)
    assert war.sheet("Shiro").magic_resistance == rank
    war.hit("Shiro", typed)
    assert f"(rank {rank})" in war.told[0]


@pytest.mark.parametrize("typed", ["G", "+", "A+-", "3"])
def test_what_is_not_a_rank_is_answered_with_the_ladder(war, typed):
    assert war.refused("hit", "Saber", rank=typed).endswith("F, E, D, C, B, A, EX")


def test_the_dying_check_cannot_be_skipped_over(war):
    war.hit("Shiro", damage=11)
    war.skip(1, "days")
    assert (war.party.now, war.prompts()) == (0, ["Shiro: dying; a check next turn"])
    war.skip(3, "rounds")
    assert war.party.now == 5
    war.do("suspend_checks", "Shiro")
    assert (war.party.now, war.hp("Shiro")) == (DAY, -1)


def test_the_groups_own_modifiers_count_on_the_rolls(war):
    war.do("add_condition", "Saber", name="Command seal", modifier="+3")
    war.do("act", "Saber", actions=2)
    assert "+2 (−1 for actions, +3 for own conditions) on each roll" in war.card("Saber")


@pytest.mark.parametrize("hp", [-50, -15, -10, -1, 0, 1, 8, 9])
def test_the_day_of_being_whole_is_the_day_that_the_clock_gives(war, hp):
    war.do("set_hp", "Shiro", hp=hp)
    promised = int(war.card("Shiro").partition("whole on day ")[2].split()[0])
    war.do("intensive_care" if hp < 0 else "rest", "Shiro")
    while war.hp_after(1, "Shiro") < 10:
        assert f"Whole on day {promised}" in war.card("Shiro")
    assert war.party.clock.day == promised


def test_a_second_fight_in_the_same_moment_refunds_no_fatigue(war):
    for actions in (3, 1):
        war.do("start_fight")
        war.do("act", "Saber", actions=actions)
        war.do("end_fight")
    assert war.sheet("Saber").fatigue == 4


def test_own_modifiers_count_on_a_dying_check_with_dice(war):
    war.rule("check", check_dice="2d6")
    war.hit("Shiro", damage=11)
    war.do("add_condition", "Shiro", name="Avalon", modifier=3)
    war.check("Shiro", roll=5)
    assert war.told == ["Shiro rolls the dying check: 5 + 4 passed at difficulty 9"]


def test_a_rank_that_the_ladder_has_lost_does_not_block_an_edit(war):
    war.rule("ladder", ladder="E, D, B, A")
    war.do("edit_character", "Saber", notes="Hungry")
    assert war.sheet("Saber").magic_resistance == "C"


def test_a_death_by_editing_is_in_the_log(war):
    war.hit("Shiro", damage=55)
    war.do("edit_character", "Shiro", endurance=0)
    assert "Shiro: State Dying → Dead" in war.told


@pytest.mark.parametrize("days", [0, 1])
def test_a_check_that_was_due_is_still_owed_after_a_suspension(war, days):
    war.hit("Shiro", damage=23)
    war.skip(1, "rounds")
    war.do("suspend_checks", "Shiro")
    if days:
        war.skip(days, "days")
    assert (war.party.now, war.prompts()) == (5 + days * DAY, [])
    war.do("resume_checks", "Shiro")
    assert war.prompts() == ["Shiro: Endurance check, difficulty 10"]
    war.do("dying_check", "Shiro", result="fail")
    assert (war.hp("Shiro"), war.prompts()) == (-14, ["Shiro: dying; a check next turn"])


def test_aid_settles_a_check_that_a_suspension_had_left_owed(war):
    war.hit("Shiro", damage=23)
    war.skip(1, "rounds")
    war.do("suspend_checks", "Shiro")
    war.do("emergency_aid", "Shiro")
    war.hit("Shiro", damage=1)
    assert war.prompts() == ["Shiro: dying; a check next turn"]


@pytest.mark.parametrize(("rank", "as_high"), [("B++", "A"), ("C+++", "B+"), ("B−", "C+")])
def test_a_rank_keeps_its_name_though_another_is_as_high(war, rank, as_high):
    assert war.hit("Shiro", rank) == f"takes effect at rank {rank}"
    war.do("edit_character", "Shiro", physical_resistance=rank)
    assert f"Physical resistance {rank}" in war.card("Shiro")
    war.hit("Shiro", as_high)
    assert f"Physical resistance {rank} stops {as_high}" in war.told


def test_a_lowered_rank_is_told_from_the_name_that_it_had(war):
    war.hit("Saber", "B++", kind="magic")
    assert "Magic defence 1: B++ → B" in war.told

import pytest

from scarbook.play.forms.form import ROLL, Form
from scarbook.play.settings import ask_setup
from scarbook.play.spans import HOUR


def test_a_new_character_is_split_evenly_unless_told_otherwise(empty):
    assert empty.add("Johan", life_gbp=3, sanity_gbp=1).maxima() == (12, 11, 11)


def test_overspending_is_only_a_warning(empty):
    answers = {"life": 10, "sanity": 10, "prestige": 10}
    assert empty.warnings("add_character", name="Johan", **answers) == ["Points to give back: 3"]
    assert "Points to give back: 3" in empty.add("Johan", **answers).card("Johan")


@pytest.mark.parametrize(("mortality", "told"), [(5, "points to spend: 9"), (2, "points to give back: 18")])
def test_changing_mortality_shows_what_each_player_owes_and_moves_no_points(group, mortality, told):
    group.add("Foe", side="enemy").do("set_up", mortality=mortality)
    assert group.told == [f"Mortality 4 → {mortality}", f"Johan has {told}"]
    assert group.points() == (12, 11, 11)


def test_with_one_scale_the_points_are_simply_added(empty):
    empty.do("set_up", scales=["sanity"])
    assert empty.add("Johan", sanity_gbp=2).maxima()[1] == 3 + 9
    empty.do("set_up", mortality=6)
    assert empty.maxima()[1] == 3 + 15


def test_a_shrinking_maximum_keeps_damage_and_wounds_and_kills_nobody(group):
    group.hit("life", 5, d100=1)
    wound = group.settle()
    group.do("edit_character", "Johan", life=6)
    assert (group.points()[0], group.maxima()[0]) == (5, 10)
    group.do("edit_character", "Johan", life=0)
    assert (group.points()[0], group.sheet("Johan").wounds) == (1, (wound,))


@pytest.mark.parametrize(
    ("setup", "slots"),
    [
        ({}, True),
        ({"mortality": 5}, False),
        ({"mortality": 5, "display": "slots"}, True),
        ({"display": "numbers"}, False),
    ],
)
def test_slots_up_to_mortality_four_and_numbers_above_unless_chosen(group, setup, slots):
    group.do("set_up", **setup)
    tracks = group.party.rules.face(group.party, group.party.character("Johan")).body[0]["children"]
    assert [track.get("slots", False) for track in tracks] == [slots] * 3


def test_damage_from_weapon_dice_shows_its_arithmetic(group):
    group.do("hit", "Johan", entry="weapon", d10s=7, d100=90)
    assert group.told == [
        "Johan: Life 12 → 8 (−4)",
        "7d10, one point for every two dice, rounded up: 4",
        "No wound: the d100 is too high (90 > 25)",
    ]


def test_the_app_can_roll_the_damage(group):
    group.do("hit", "Johan", entry="rolled", formula="3W10+5", damage=ROLL, dice=[9, 8, 1], d100=90)
    assert group.told[:2] == ["Johan: Life 12 → 10 (−2)", "Rolled 9 + 8 + 1 + 5 = 23"]


def test_without_wounds_no_d100_is_asked(group):
    assert group.asked("hit", "Johan") == ["d100"]
    group.do("set_up", wounds=False)
    group.do("hit", "Johan", critical=True)
    assert group.fresh() == []


def test_a_separate_wound_roll_cannot_miss(group):
    group.do("set_up", separate_wound_roll=True)
    group.hit("life", 1, d100=20, skill=10)
    assert group.fresh() == ["temporary"]


def test_double_zero_is_a_hundred(group):
    group.hit("life", 1, d100="00")
    assert group.told[1] == "No wound: the d100 is too high (100 > 25)"


def test_no_time_passes_until_a_fresh_wound_is_settled(group):
    group.hit("life", 1, d100=20)
    assert "Temporary wound" in group.refused("sleep")
    group.do("waive_wound", "Johan", wound=group.sheet("Johan").fresh_wounds[0].id)
    assert (group.prompts(), group.sheet("Johan").wounds) == ([], ())


def test_a_temporary_wound_ends_on_the_hour_and_leaves_no_scar(group):
    group.wound("life", "weak", duration=3)
    group.skip(119, "minutes")
    assert group.sheet("Johan").wounds
    group.skip(1, "minutes")
    assert group.sheet("Johan").wounds == group.sheet("Johan").scars == ()


def test_a_permanent_wound_ends_only_by_treatment_and_leaves_a_scar(group):
    wound = group.wound("life", "sprain", permanent=True)
    group.skip(52, "weeks")
    assert "−10" in group.card("Johan")
    group.do("treat_wound", "Johan", wound=wound.id)
    assert "Sprain\nScar" in group.card("Johan")
    assert "−10" not in group.card("Johan")


def test_a_wound_can_be_written_and_then_changed_in_every_way(group):
    group.hit("life", 1, d100=1)
    wound = group.settle(way="write", description="Split lip")
    answers = {"penalty": 15, "checks": "social", "permanent": False, "left": 2, "unit": "hours"}
    group.do("edit_wound", "Johan", wound=wound.id, **answers)
    assert "Split lip\n−15 on social checks\n2 h" in group.card("Johan")


def test_amnesia_rolls_the_hours_lost(group):
    assert group.asked("add_wound", "Johan", scale="sanity", row=7, duration=2) == ["forgotten"]
    assert group.wound("sanity", "amnesia", forgotten=9).hours_forgotten == 9


def test_a_new_party_is_asked_for_consent(empty):
    form = Form({})
    ask_setup(form, empty.party, new=True)
    assert list(form.missing) == ["mental_illness", "drastic_changes"]


def test_switching_wounds_on_later_asks_for_consent_too(empty):
    empty.do("set_up", wounds=False)
    assert empty.asked("set_up", wounds=True) == ["mental_illness", "drastic_changes"]


def test_without_consent_to_mental_illness_sanity_is_lost_but_no_derangement_comes(group):
    group.do("set_up", mental_illness="no")
    group.hit("sanity", 2, d100=1, critical=True)
    assert (group.points(), group.fresh()) == ((12, 9, 11), [])


def test_what_is_left_out_is_neither_offered_nor_rolled(group):
    group.do("set_up", drastic_changes="no", left_out_life=["fracture"])
    group.hit("life", 1, d100=1)
    offered = group.options("entry", **group.settling(way="pick"))
    assert offered == ["flesh_wound", "breathless", "blood_pressure", "strain", "sprain"]
    assert "left this one out" in group.refused(**group.settling(row=7))
    assert group.settle(row=ROLL, dice=[7, 3, 8]).entry == "strain"


def test_a_table_with_everything_left_out_can_still_be_written(group):
    everything = ["too_good", "bad_name", "ignored", "not_believed", "despised", "talk_of_town"]
    group.do("set_up", left_out_prestige=everything)
    group.hit("prestige", 1, d100=1)
    assert group.options("way", **group.settling()) == ["write"]


def test_a_roll_alone_never_amputates(group):
    group.hit("life", 1, d100=1)
    assert "never takes a limb" in group.refused(**group.settling(row=10))
    assert group.settle(row=ROLL, dice=[10, 9]).entry == "sprain"


def test_where_players_decide_no_penalty_is_imposed(group):
    group.do("set_up", player_decides=True)
    assert group.wound("life", "weak").penalty == 0
    assert group.wound("life", "weak", effect="table").penalty == -20


def test_whoever_keeps_watch_regains_nothing(group):
    group.add("Gerda").set("Gerda", life=1)
    group.set(life=1)
    group.do("sleep", watch=[group.party.character("Gerda").id])
    assert (group.points()[0], group.points("Gerda")[0], group.party.now) == (12, 1, 6 * HOUR)


def test_sleep_needs_six_hours_and_a_short_skip_is_no_sleep(group):
    group.set(life=1)
    assert group.refused("sleep", hours=5) == "Enter a whole number from 6 to 23."
    group.skip(8, "hours")
    assert group.points()[0] == 1


def test_a_split_cannot_exceed_the_night(group):
    group.set(life=1, sanity=1)
    group.do("sleep")
    assert group.refused("divide_sleep", "Johan", life=11, sanity=3) == "Too many in all: 1"


def test_levelling_keeps_the_remainder_across_scales(group):
    group.do("level_up", "Johan", scale="life", bought=22)
    group.do("level_up", "Johan", scale="prestige", bought=5)
    assert (group.maxima(), group.sheet("Johan").remainder) == ((14, 11, 12), 0)
    assert "Points to" not in group.card("Johan")


def test_enemies_come_from_presets_and_are_never_asked_to_divide(group):
    group.add("Rival", side="enemy", preset="rival").set("Rival", life=1, sanity=1)
    assert group.maxima("Rival") == (12, 12, 12)
    group.do("sleep")
    assert (group.points("Rival"), group.prompts()) == ((8, 7, 12), [])


def test_the_reference_has_the_partys_own_figures(group):
    group.do("set_up", mortality=7)
    reference = group.reference()
    for line in ("Six hours of sleep restore\n42", "d100 ≤ 9 or a critical", "Much\n28", "Sanity module"):
        assert line in reference


@pytest.mark.parametrize(("life", "base_life"), [(0, 0), (3, 25), (5, 42), (12, 100)])
def test_moving_life_to_the_base_game_neither_heals_nor_revives(group, life, base_life):
    group.set(life=life)
    group.do("set_up", base_life=True)
    assert (group.sheet("Johan").base_life.points, group.is_down()) == (base_life, life == 0)
    group.do("set_up", base_life=False)
    assert (group.points()[0], group.is_down()) == (life, life == 0)


def test_dropping_the_scale_that_ended_a_character_announces_the_return(group):
    group.set(sanity=0)
    group.do("set_up", scales=["life", "prestige"])
    assert "Johan is back in play" in group.told


def test_adding_sanity_later_asks_for_consent(empty):
    empty.do("set_up", scales=["life"])
    assert "mental_illness" in empty.asked("set_up", scales=["life", "sanity"])


def test_withdrawn_consent_closes_the_table_for_a_derangement_that_is_still_pending(group):
    group.hit("sanity", 1, d100=5)
    group.do("set_up", mental_illness="no")
    assert group.options("way", **group.settling()) == ["write"]


@pytest.mark.parametrize(("points", "life", "fresh"), [(0, 12, []), (6, 6, ["permanent"])])
def test_any_damage_can_be_entered_and_only_some_damage_wounds(group, points, life, fresh):
    group.do("hit", "Johan", entry="number", points=points, d100=1)
    assert (group.points()[0], group.fresh()) == (life, fresh)


def test_a_habit_of_weapon_dice_does_not_reach_a_slander(group):
    group.do("set_up", damage_entry="weapon")
    assert group.asked("hit", "Johan", scale="life", d100=50) == ["d10s"]
    assert group.options("amount", "hit", "Johan", scale="prestige") == [1, 2, 3, 4, 5]


def test_the_app_can_divide_every_night_of_a_long_skip(group):
    group.set(life=1, sanity=1, prestige=1)
    group.skip(1, "weeks", app_rolls=True, dice=[])
    assert (group.points(), group.party.clock.skip) == ((12, 11, 11), None)


def test_healing_ends_a_knockout(empty):
    empty.do("set_up", base_life=True)
    empty.add("Johan").do("hit", "Johan", damage=100)
    empty.set(life=50)
    assert not empty.is_down()

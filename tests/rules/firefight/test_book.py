"""Cyberpunk 2020 by the book. The figures are the specification's."""

import pytest

from scarbook.play.book import book_party
from scarbook.rules import firefight
from scarbook.rules.firefight import stun_save, wounded_stats
from scarbook.rules.firefight.condition import stat_now
from tests.rules.firefight.conftest import Crew


@pytest.fixture
def book():
    crew = Crew(firefight.RULES)
    crew.party = book_party(firefight.RULES, "Test")
    return crew.add("Vik", body=8, ref=7, int=6, cool=5, sp_torso=10).add("Bo")


def stats(crew):
    return tuple(stat_now(crew.party, crew.sheet("Vik"), stat)[0] for stat in ("int", "ref", "cool"))


def is_down(crew):
    return firefight.RULES.is_down(crew.party, crew.party.character("Vik"))


def test_the_worked_example(book):
    book.hit("torso", 19)
    assert (book.wounds(), stats(book), book.sp()) == ([("serious", 6)], (6, 5, 5), 9)
    book.do("stun_save", "Vik", d10=7)
    assert book.told == ["Vik passes the Stun save with 7 (d10 ≤ BODY 8 − 1 = 7)"]

    book.hit("torso", 19)
    assert (book.sheet("Vik").damage, stats(book)) == (13, (2, 3, 2))
    assert "Mortal 0" in book.card("Vik")
    book.do("stun_save", "Vik", d10=5)
    assert book.told == ["Vik passes the Stun save with 5 (d10 ≤ BODY 8 − 3 = 5)"]
    assert [book.survives(8), book.survives(9)] == [True, False]

    book.add("Cy", sp_torso=14).hit("torso", 12, "Cy", edged=True)
    assert "12 − SP 7 = 5; SP now 13" in book.told


@pytest.mark.parametrize(
    ("points", "less", "lowered"),
    [
        (0, 0, (6, 7, 5)),
        (4, 0, (6, 7, 5)),
        (5, 1, (6, 5, 5)),
        (8, 1, (6, 5, 5)),
        (9, 2, (3, 4, 3)),
        (12, 2, (3, 4, 3)),
        (13, 3, (2, 3, 2)),
        (17, 4, (2, 3, 2)),
        (37, 9, (2, 3, 2)),
        (40, 9, (2, 3, 2)),
    ],
)
def test_the_formulas_at_each_edge_of_the_track(points, less, lowered):
    assert (stun_save(8, points), wounded_stats(points, 6, 7, 5)) == (8 - less, lowered)
    assert wounded_stats(points, 1, 1, 1) == (1, 1, 1)


def test_stun_saves_follow_each_hit_that_does_damage_and_come_again_on_each_turn(book):
    book.do("start_fight", order="listed", fighters=[1, 2])
    book.do("next_turn")
    assert book.hit("torso", 10).form.then is None
    assert book.hit("torso", 11).form.then == {"open": {"do": "stun_save", "who": 1}}
    book.do("stun_save", "Vik", d10=9)
    assert (is_down(book), book.prompts()) == (True, [])
    for d10, down in ((9, True), (8, False)):
        book.do("next_turn")
        assert (book.party.fight.acting, book.prompts()) == (1, ["Vik: Stun save"])
        book.do("stun_save", "Vik", d10=d10)
        book.do("next_turn")
        assert (is_down(book), book.prompts()) == (down, [])


def test_stun_saves_are_one_for_each_bullet_and_can_be_had_with_the_house_rules(crew):
    crew.rule("stun_saves", stun_saves=True)
    crew.hit("left_arm", 5)
    crew.hit("left_arm", 1)
    assert crew.do("stun_save", "Vik", d10=5).form.then == {"open": {"do": "stun_save", "who": 1}}
    crew.do("stun_save", "Vik", d10=6)
    assert is_down(crew)


def test_stunned_without_turns_rolls_each_round_and_a_skip_or_the_wounds_end_ends_it(book):
    book.hit("torso", 11)
    book.do("stun_save", "Vik", d10=10)
    down = book.party
    book.hit("torso", 11)
    assert book.prompts() == []
    book.skip(1, "rounds")
    assert book.prompts() == ["Vik: Stun save"]
    for command in (
        {"do": "skip", "amount": 1, "unit": "minutes"},
        {"do": "remove_wound", "who": "Vik", "wound": 3},
    ):
        book.party = down
        book.do(**command)
        assert (is_down(book), book.prompts()) == (False, [])


def test_stunned_needs_no_roll_where_the_save_is_certain(book):
    book.add("Tank", body=10).add("Frail", body=2)
    book.hit("torso", 5, "Tank")
    book.hit("torso", 9, "Frail")
    assert (book.prompts(), book.sheet("Tank").stunned, book.sheet("Frail").stunned) == ([], False, True)


def test_wound_penalties_follow_the_boxes_as_they_heal_and_lower_initiative(book):
    book.hit("torso", 22)
    book.do("stun_save", "Vik", d10=1)
    assert (stats(book), firefight.RULES.initiative(book.party, book.party.character("Vik")).bonus) == (
        (3, 4, 3),
        4,
    )
    book.skip(1, "days")
    assert (stats(book), book.card("Vik").splitlines()[0]) == ((6, 5, 5), "Serious")
    book.rule("wound_penalties", wound_penalties=False)
    assert stats(book) == (6, 7, 5)


@pytest.mark.parametrize(("damage", "lost"), [(11, False), (12, True)])
def test_limb_loss_takes_more_than_8_points_and_calls_for_a_death_save_at_once(book, damage, lost):
    then = book.hit("left_arm", damage).form.then["open"]["do"]
    assert (book.effects(), then) == ((["amputation"], "death_save") if lost else ([], "stun_save"))
    if lost:
        assert book.attempt("death_save", "Vik", d10=9).party.character("Vik").sheet.dead
        assert book.do("death_save", "Vik", d10=8).form.then["open"]["do"] == "stun_save"
        book.do("stun_save", "Vik", d10=1)
        book.skip(2, "rounds")
        assert book.prompts() == []


@pytest.mark.parametrize(("damage", "is_on", "dead"), [(5, True, False), (6, True, True), (6, False, False)])
def test_limb_loss_to_the_head_kills_after_doubling(book, damage, is_on, dead):
    book.rule("limb_loss", limb_loss=is_on)
    book.hit("head", damage)
    assert book.sheet("Vik").dead == dead


def test_limb_loss_is_saved_against_at_mortal_0_however_full_the_track(book):
    book.hit("torso", 33)
    book.hit("right_leg", 12)
    book.do("death_save", "Vik", d10=8)
    assert book.told == ["Vik passes the Death Save with 8 (d10 ≤ BODY 8)"]


def test_stabilising_roll_shows_the_points_and_recovery_needs_no_surgery(book):
    book.hit("torso", 27)
    book.do("stun_save", "Vik", d10=1)
    assert "has to reach 14" in str(book.attempt("stabilise", "Vik").form.widgets[0]["text"])
    book.do("stabilise", "Vik", result="fail")
    assert book.prompts() == ["Vik is dying"]
    book.do("stabilise", "Vik", result="pass")
    stable = book.party
    book.hit("torso", 11)
    assert "Vik is dying" in book.prompts()

    book.party = stable
    book.skip(10, "days")
    book.hit("torso", 11)
    assert (book.sheet("Vik").damage, book.prompts()) == (5, ["Vik: Stun save"])
    book.rule("stabilising_roll", stabilising_roll=False)


def test_removing_an_earlier_wound_ends_the_death_saves_with_the_mortal_boxes(book):
    book.hit("torso", 19)
    book.hit("torso", 19)
    book.do("remove_wound", "Vik", wound=book.wound().id)
    assert "Vik is dying" not in book.prompts()


def test_blades_halve_sp_rounding_down_and_not_what_gets_through(crew):
    crew.rule("blades", blades=True)
    crew.do("edit_character", "Vik", sp_torso=15)
    crew.hit("torso", 12, edged=True)
    assert crew.wounds() == [("serious", 5)]


def test_initiative_bonus_is_added_and_a_fight_can_roll_anew_each_round(book):
    book.do("edit_character", "Vik", initiative_bonus=3)
    book.do("start_fight", order="initiative", faces=True, anew=True, initiative_1=2, initiative_2=5)
    assert book.party.fight.scores == {"1": 12, "2": 11}
    book.do("next_turn")
    assert book.do("next_turn").form.then["open"]["do"] == "fight.roll_anew"
    book.do("fight.roll_anew", faces=True, initiative_1=1, initiative_2=9)
    assert (book.party.fight.round, book.party.fight.order, book.party.fight.acting) == (2, (2, 1), 2)
    book.do("next_turn")
    book.do("fight.roll_anew", initiative_1=1, initiative_2=20)
    assert (book.party.fight.round, book.party.fight.acting) == (2, 1)


def test_layers_combine_by_the_table_whether_picked_or_typed(book):
    book.rule("layers", layers=True)
    book.add("Picked", outfit="jacket", layers=["vest"]).add("Typed", sp_torso="14 + 10", sp_head="30+3")
    assert (book.sp(who="Picked"), book.sp("left_arm", "Picked")) == (19, 14)
    assert (book.sp(who="Typed"), book.sp("head", "Typed")) == (19, 30)


def test_book_loads(crew):
    crew.rule("book_loads", book_loads=True)
    assert "Carries 60 kg, lifts 240 kg" in crew.card("Vik")


def test_no_stress(crew):
    crew.rule("no_stress", no_stress=True)
    assert (crew.stress(), "Stress" in crew.card("Vik")) == (0, False)


def test_no_effects(crew):
    crew.rule("no_effects", no_effects=True)
    crew.do("hit", "Vik", location="head", severity="serious")
    assert crew.effects() == []


def test_no_worsening_leaves_a_wound_to_heal(crew):
    crew.rule("no_worsening", no_worsening=True)
    crew.hit("left_arm", 6)
    crew.skip(2, "days")
    assert crew.wounds() == [("serious", 4)]


@pytest.mark.parametrize(
    ("formula", "faces", "points"), [("3D6 AP", [6, 6, 5], 5), ("4d6+1d4/2", [6, 6, 2, 1, 3], 2)]
)
def test_a_weapon_lists_dice_are_rolled_and_its_mark_sets_armour_piercing(crew, formula, faces, points):
    crew.hit("torso", "roll", formula=formula, dice=faces)
    assert crew.wound().points == points


def test_each_bullet_of_a_burst_has_the_stun_save_of_its_own_level(book):
    book.add("Cy", body=8).hit("torso", 4, "Cy")
    book.hit("torso", 14, "Cy")
    book.do("stun_save", "Cy", d10=8)
    assert book.told == ["Cy passes the Stun save with 8 (d10 ≤ BODY 8)"]
    book.do("stun_save", "Cy", d10=7)
    assert book.told == ["Cy fails the Stun save with 7 (d10 ≤ BODY 8 − 2 = 6) and goes down"]


def test_only_the_save_for_a_lost_limb_is_at_mortal_0_and_it_goes_with_its_wound(book):
    book.add("Cy", body=8).hit("torso", 25, "Cy")
    book.hit("left_arm", 12, "Cy")
    chances = firefight.RULES.outlook(book.party, book.party.character("Cy")).peril.chances
    assert [chances[1], chances[5]] == pytest.approx([0.8, 0.8 * 0.4**4])
    book.do("remove_wound", "Cy", wound=book.wound(1, "Cy").id)
    assert "Cy: Death Save" not in book.prompts()


@pytest.fixture
def stunned(book):
    book.do("start_fight", order="initiative", anew=True, initiative_1=15, initiative_2=10)
    book.hit("torso", 19)
    book.do("stun_save", "Vik", d10=10)
    return book


def test_rounds_played_in_one_go_ask_for_the_stun_saves_of_their_turns(stunned):
    stunned.skip(40, "rounds", app_rolls=True, dice=[10, 9, 1])
    assert not is_down(stunned)


def test_a_new_order_moves_the_stun_save_to_the_new_turn(stunned):
    stunned.do("next_turn")
    stunned.do("next_turn")
    stunned.do("fight.roll_anew", initiative_1=6, initiative_2=15)
    assert stunned.prompts() == []
    stunned.do("next_turn")
    assert stunned.prompts() == ["Vik: Stun save"]


def test_a_stun_ends_with_time_even_while_its_rule_is_off(stunned):
    stunned.rule("stun_saves", stun_saves=False)
    stunned.skip(1, "hours")
    stunned.rule("stun_saves", stun_saves=True)
    assert (is_down(stunned), stunned.prompts()) == (False, [])


@pytest.mark.parametrize("has_failed", [False, True])
@pytest.mark.parametrize("goes_on", [False, True])
def test_stun_saves_switched_off_in_a_waiting_skip_lapse_only_once_it_goes_on(book, has_failed, goes_on):
    book.pick("torso", "mortal", "Bo")
    book.do("end_stun", "Bo")
    book.skip(1, "hours")
    book.hit("torso", 19)
    if has_failed:
        book.do("stun_save", "Vik", d10=10)
    book.rule("stun_saves", stun_saves=False)
    if goes_on:
        book.do("surgery", "Bo")
    book.rule("stun_saves", stun_saves=True)
    assert book.party.now == (3600 if goes_on else 0)
    assert is_down(book) == (has_failed and not goes_on)
    assert ("Vik: Stun save" in book.prompts()) == (not has_failed and not goes_on)


def test_an_edited_wound_is_told_at_its_new_level(book):
    book.hit("torso", 19)
    book.do("edit_wound", "Vik", wound=book.wound().id, points=14)
    assert "Mortal" in book.told[0]


def test_whoever_is_stunned_and_passed_over_still_rolls_to_get_up_in_that_round(book):
    book.add("Cy").hit("torso", 19)
    book.do("stun_save", "Vik", d10=10)
    book.do(
        "start_fight",
        order="listed",
        fighters=[book.party.character(name).id for name in ("Bo", "Vik", "Cy")],
    )
    book.do("fight.move", "Vik", before="Cy")
    book.do("fight.give_turn", "Cy")
    book.do("stun_save", "Vik", d10=1)
    assert not is_down(book)

"""An order that bends. Ann, Bo and Cy have the ids 1 to 3."""

import pytest


@pytest.fixture
def game(game):
    return game.add("Cy")


def turn(game):
    fight = game.party.fight
    return fight.round, fight.acting and game.party.character(fight.acting).name


def turns(game, count):
    """Who has the next so many turns, with a bar where a round begins."""
    seen = []
    for _ in range(count):
        old_round = game.party.fight.round
        game.do("next_turn")
        seen += ["|"] * (game.party.fight.round - old_round) + [turn(game)[1]]
    return " ".join(seen)


def with_scores(game):
    game.do("start_fight", order="initiative", fighters=[1, 2], initiative_1=15, initiative_2=10)


@pytest.mark.parametrize(
    ("score", "expected"), [(12, "Cy Bo | Ann"), (10, "Bo Cy | Ann"), (20, "Bo | Cy Ann")]
)
def test_a_latecomer_acts_at_their_initiative_and_waits_if_it_has_gone_by(game, score, expected):
    with_scores(game)
    game.do("fight.join", "Cy", initiative=score)
    assert (turn(game), turns(game, 3)) == ((1, "Ann"), expected)


def test_a_fight_with_scores_asks_a_latecomer_for_one_and_any_other_for_a_place(game):
    with_scores(game)
    assert game.asked("fight.join", "Cy") == ["initiative"]
    game.do("end_fight")
    assert game.asked("start_fight", fighters=[1, 2]) == ["initiative_1", "initiative_2"]
    game.do("start_fight", order="listed", fighters=[1, 2])
    game.do("fight.join", "Cy", before="Bo")
    assert turns(game, 3) == "Cy Bo | Ann"


def test_a_delay_passes_the_turn_on_and_gives_it_back_in_the_same_round(game):
    game.do("start_fight")
    game.do("fight.move", "Ann", before=3)
    assert game.told == ["Ann delays: just before: Cy", "Round 1: Bo has the turn"]
    assert (turns(game, 3), game.party.now) == ("Ann Cy | Bo", 5)


def test_moving_gives_nobody_a_second_turn_and_takes_nobodys_away(game):
    game.do("start_fight")
    game.do("next_turn")
    game.do("fight.move", "Ann")
    game.do("fight.move", "Cy", before="Bo")
    assert (turn(game), turns(game, 4)) == ((1, "Bo"), "Cy | Cy Bo Ann")


def test_a_moved_fighter_takes_a_score_that_fits_the_place_or_a_place_that_fits_the_score(game):
    with_scores(game)
    game.do("fight.move", "Ann")
    game.do("fight.join", "Cy", initiative=12)
    assert game.party.fight.order == (3, 2, 1)
    game.do("fight.move", "Ann", initiative=11)
    assert game.party.fight.order == (3, 1, 2)


def test_giving_the_turn_names_who_is_passed_over_and_moves_no_clock(game):
    game.do("start_fight")
    game.do("fight.give_turn", "Cy")
    assert game.told == ["Round 1: Cy has the turn", "Passed over: Bo"]
    game.do("fight.give_turn", "Ann")
    assert (game.party.now, turns(game, 3)) == (0, "Bo Cy | Ann")


def test_giving_the_turn_on_gives_no_second_to_one_who_has_acted_and_moved_down(game):
    game.do("start_fight")
    game.do("next_turn")
    game.do("fight.move", "Ann")
    game.do("fight.give_turn", "Cy")
    assert turns(game, 1) == "| Bo"


def test_leaving_on_ones_own_turn_passes_it_on_and_coming_back_gives_no_second(game):
    game.do("start_fight")
    game.do("fight.leave", "Ann")
    assert (turn(game), len(game.party.characters)) == ((1, "Bo"), 3)
    game.do("fight.join", "Ann")
    assert turns(game, 4) == "Cy | Bo Cy Ann"


@pytest.mark.parametrize(
    ("do", "who", "answers", "reason"),
    [
        ("fight.join", "Ann", {}, "Ann is in the fight already."),
        ("fight.leave", "Cy", {}, "Cy is not in the fight."),
        ("fight.give_turn", "Cy", {}, "Cy is not in the fight."),
        ("fight.move", "Cy", {}, "Cy is not in the fight."),
        ("fight.move", "Ann", {"before": "Cy"}, "That is no other fighter in this fight."),
        ("fight.move", "Ann", {"before": 1}, "That is no other fighter in this fight."),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(game, do, who, answers, reason):
    assert game.refused(do, who, **answers) == "No fight is on."
    game.do("start_fight", fighters=[1, 2])
    assert game.refused(do, who, **answers) == reason


def test_by_side_anyone_of_that_side_who_has_not_acted_takes_the_place(game):
    game.do("edit_character", "Bo", side="enemy")
    game.do("start_fight", by_side=True)
    game.do("fight.give_turn", "Cy")
    assert (game.told, turns(game, 3)) == (["Round 1: Cy has the turn"], "Bo Ann | Cy")


def test_by_side_a_turn_given_to_the_other_side_costs_nobody_theirs(game):
    game.do("edit_character", "Cy", side="enemy")
    game.do("start_fight", by_side=True)
    game.do("fight.give_turn", "Cy")
    assert turns(game, 3) == "Ann Bo | Ann"


def test_without_an_order_each_step_is_a_round(game):
    game.do("start_fight", order="none")
    game.do("next_turn")
    assert (turn(game), game.told, game.party.now) == ((2, None), ["Round 2"], 5)
    assert game.refused("fight.give_turn", "Ann") == "This fight has rounds, but no turns."


def test_rounds_that_pass_on_the_clock_are_rounds_of_the_fight(game):
    game.do("start_fight")
    game.do("next_turn")
    game.skip(1, "rounds")
    assert turn(game) == (2, "Bo")
    game.skip(1, "minutes")
    assert (turn(game), turns(game, 2), game.party.now) == ((14, "Bo"), "Cy | Ann", 70)


def test_a_round_that_a_question_interrupts_is_counted_once(game):
    game.do("poison", "Bo", after=3)
    game.do("start_fight")
    assert (turns(game, 3), game.party.now) == ("Bo Cy | Ann", 3)
    game.do("resist", "Bo", d6=6)
    assert (turn(game), game.party.now) == ((2, "Ann"), 5)


def dazed(game, rounds=1):
    game.do("start_fight")
    game.do("fight.give_turn", "Cy")
    game.do("add_condition", "Ann", name="Dazed", left=rounds, unit="rounds")


def ends_at(game):
    while game.party.character("Ann").conditions:
        game.do("next_turn")
    return turn(game)


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_duration_in_rounds_runs_from_the_turn_on_which_it_began(game, rounds):
    dazed(game, rounds)
    assert ends_at(game) == (1 + rounds, "Cy")


def test_it_keeps_its_place_when_that_fighter_leaves(game):
    game.add("Di")
    dazed(game)
    game.do("remove_character", "Cy")
    assert ends_at(game) == (2, "Di")


def test_it_lasts_to_the_end_of_its_round_if_the_last_fighter_leaves(game):
    dazed(game)
    game.do("fight.leave", "Cy")
    assert ends_at(game) == (3, "Ann")


def test_it_ends_with_the_fight_once_its_time_is_up(game):
    dazed(game)
    game.do("next_turn")
    assert game.party.character("Ann").conditions
    game.do("end_fight")
    assert "Ann: “Dazed” ends" in game.told


def test_a_duration_in_minutes_waits_for_no_turn(game):
    game.do("start_fight")
    game.do("fight.give_turn", "Cy")
    game.do("add_condition", "Ann", name="Dazed", left=1, unit="minutes")
    assert ends_at(game) == (13, "Ann")


def test_a_latecomer_who_is_moved_further_down_acts_there_and_only_once(game):
    with_scores(game)
    game.do("fight.join", "Cy", initiative=20)
    game.do("fight.move", "Cy", before="Bo")
    assert turns(game, 2) == "Cy Bo"
    game.do("fight.move", "Cy")
    assert turns(game, 1) == "| Ann"


@pytest.fixture
def unrolled(game):
    """Round 2 has begun. Bo has had a condition of one round since Ann's turn."""
    game.do("start_fight", order="initiative", anew=True, initiative_1=3, initiative_2=2, initiative_3=1)
    game.do("add_condition", "Bo", name="Dazed", left=1, unit="rounds")
    assert turns_taken(game, 3) == [(1, "Bo"), (1, "Cy"), (2, None)]
    return game


def turns_taken(game, count):
    return [game.do("next_turn") and turn(game) for _ in range(count)]


def test_with_new_initiative_each_round_nobody_has_the_turn_before_the_roll(unrolled):
    unrolled.do("fight.roll_anew", initiative_1=1, initiative_2=2, initiative_3=3)
    assert (turn(unrolled), turns(unrolled, 1)) == ((2, "Cy"), "Bo")
    assert unrolled.party.character("Bo").conditions
    assert turns(unrolled, 1) == "Ann"
    assert not unrolled.party.character("Bo").conditions


def test_next_turn_in_place_of_the_roll_keeps_the_old_order(unrolled):
    assert turns(unrolled, 3) == "Ann Bo Cy"


def test_a_latecomer_whom_a_new_initiative_puts_last_acts_in_this_round(game):
    with_scores(game)
    game.do("fight.join", "Cy", initiative=20)
    game.do("fight.roll_anew", initiative_1=9, initiative_2=8, initiative_3=1)
    assert turns(game, 3) == "Bo Cy | Ann"

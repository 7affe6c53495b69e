def turn(game):
    fight = game.party.fight
    return fight.round, game.party.character(fight.order[fight.turn]).name


def test_turns_go_round_and_each_round_takes_five_seconds(game):
    game.do("start_fight")
    seen = []
    for _ in range(4):
        game.do("next_turn")
        seen.append((*turn(game), game.party.now))
    assert seen == [(1, "Bo", 0), (2, "Ann", 5), (2, "Bo", 5), (3, "Ann", 10)]


def test_a_new_round_waits_for_an_open_prompt(game):
    game.do("poison", "Ann", after=5)
    game.do("start_fight", fighters=[game.party.character("Ann").id])
    game.do("next_turn")
    assert game.refused("next_turn") == "Time waits for an answer: poison"


def test_removing_a_fighter_leaves_the_turn_where_it_was(game):
    game.add("Cy").do("start_fight")
    game.do("next_turn")
    game.do("remove_character", "Ann")
    assert turn(game) == (1, "Bo")


def test_whoever_is_added_during_a_fight_acts_last(game):
    game.do("start_fight")
    game.add("Cy").do("next_turn")
    game.do("next_turn")
    assert turn(game) == (1, "Cy")


def test_there_is_no_turn_outside_a_fight(game):
    game.do("start_fight")
    game.do("end_fight")
    assert game.refused("next_turn") == "No fight is on."

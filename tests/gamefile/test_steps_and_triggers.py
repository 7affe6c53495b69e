"""What the reference says of actions, steps, triggers and timers."""

import pytest

from tests.gamefile.games import Played

PARTS = """
lists.hand = ["left", "right"]
stats = { luck = 3, got = 0 }
pools = { ward = { max = 3, overflow = "hp" }, hp = 10 }
counters = { n = {}, rings = { over = "hand" } }
states = { dazed = {}, prone = {} }
"""


def doing(steps, more=""):
    return Played(f"{PARTS}actions.go = [{steps}]\n{more}")


def counting(trigger):
    return Played(f'{PARTS}triggers.count = {{ {trigger}, steps = ["n"] }}')


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('{ hurt = "ward", by = 15 }, { set = "got", to = "10 * taken + excess" }', {"hp": 0, "got": 32}),
        ('{ hurt = "ward", by = -2 }', {"ward": 3}),
        ('{ hurt = "ward", by = 5 }, { heal = "ward", by = 9 }', {"ward": 3, "hp": 8}),
        ('{ take = "ward", by = 5 }, { add = "luck" }', {"ward": 0, "hp": 10, "luck": 4}),
        (
            '"dazed", "n", { add = "luck" }, { clear = ["dazed", "n", "luck"] }',
            {"dazed": False, "n": 0, "luck": 3},
        ),
        (
            '{ let = "x", be = "luck * 2" }, { let = "x", be = "x + 1" }, { set = "got", to = "x" }',
            {"got": 7},
        ),
        (
            '{ add = "n", when = "luck > 3", stop = true }, { add = "n", stop = true }, "dazed"',
            {"n": 1, "dazed": False},
        ),
        (
            '{ do = [{ add = "rings", by = "2 if hand == \'left\' else 1" }], for = "hand" }',
            {"rings": [2, 1]},
        ),
    ],
)
def test_steps_do(steps, expected):
    game = doing(steps).act("go")
    assert {name: game[name] for name in expected} == expected


def test_shared_steps_are_done_by_name():
    assert doing('"twice", { do = "twice" }', 'steps.twice = ["n", "n"]').act("go")["n"] == 4


def test_an_action_asks_for_the_amount_and_the_place_that_it_uses():
    assert set(doing('{ add = "rings", by = "amount" }').asked("go", "Mara")) == {"amount", "hand"}


def test_a_choice_of_parts_stands_for_a_part():
    game = Played(
        f'{PARTS}actions.go = {{ fields.what.choices = ["dazed", "prone"], steps = [{{ start = "what" }}] }}'
    )
    assert game.act("go", what="prone")["dazed", "prone"] == (False, True)


def test_dice_in_steps_are_the_apps_unless_they_are_typed():
    game = doing('{ roll = "blow", dice = "2d6" }, { set = "got", to = "blow" }')
    assert game.act("go", dice=[2, 3])["got"] == 5
    assert game.act("go", blow=11)["got"] == 11


def test_say_tells_and_refuse_changes_nothing():
    game = doing('"n", { refuse = "Not {n} times", when = "n > 1" }, { say = "Luck is {luck}" }')
    assert game.act("go").told[-1] == "Mara: Luck is 3"
    assert game.refused("go", "Mara") == "Not 2 times"


def test_an_action_is_possible_only_when_it_says():
    game = Played(f'{PARTS}actions.stand = {{ when = "prone", steps = [{{ end = "prone" }}] }}')
    assert game.refused("stand", "Mara") == "Not possible now: Stand."
    assert game.act("state.start", state="prone").act("stand")["prone"] is False


def test_a_group_action_lets_its_time_pass_once():
    game = Played(f'{PARTS}actions.camp = {{ group = true, time = "8 hours", steps = ["n"] }}').add("Jonas")
    game.do("camp")
    assert (game["n"], game.party.now) == (1, 8 * 3600)


def test_move_changes_the_order():
    game = doing('{ move = "last" }').fight().act("go")
    assert game.party.fight.order[-1] == game.party.character("Mara").id


@pytest.mark.parametrize(
    ("event", "counts"),
    [
        ("fight_start", [1, 1, 1, 1]),
        ("turn_start", [1, 1, 2, 2]),
        ("turn_end", [0, 1, 1, 1]),
        ("round_end", [0, 0, 1, 1]),
        ("fight_end", [0, 0, 0, 1]),
    ],
)
def test_the_events_of_a_fight(event, counts):
    game = counting(f'on = "{event}"').fight()
    found = [game["n"]]
    for command in ("next_turn", "next_turn", "end_fight"):
        game.do(command)
        found.append(game["n"])
    assert found == counts


def test_where_nobody_takes_turns_a_turn_comes_with_each_round():
    game = counting('on = "turn_end"')
    game.skip(1, "minutes")
    assert game["n"] == 10


def test_a_day_starts_at_midnight():
    game = counting('on = "day_start"')
    game.do("set_clock", hour=23, minute=0)
    game.skip(59, "minutes")
    assert game["n"] == 0
    game.skip(1, "minutes")
    assert game["n"] == 1


def test_a_trigger_on_midnight_and_on_turns_hears_both():
    game = counting('on = ["day_start", "turn_end"]')
    game.skip(3, "rounds")
    assert game["n"] == 3
    game.do("start_fight")
    game.do("next_turn")
    game.do("next_turn")
    assert game["n"] == 5


def test_only_a_game_that_names_scenes_has_their_button():
    game = counting('on = "scene_end"')
    game.do("new_scene")
    assert game["n"] == 1
    assert "new_session" not in game.party.rules.commands


def test_a_trigger_on_an_action_knows_its_answers():
    game = Played(
        f'{PARTS}triggers.note = {{ on = "hit", steps = [{{ set = "got", to = "amount - taken" }}] }}'
    )
    assert game.hit(5)["got"] == 2


def test_a_trigger_hears_a_fall():
    game = Played(
        'pools.hp = { max = 2, at_zero = "down" }\ncounters.n = {}\ntriggers.x = {on="fall", steps=["n"]}'
    )
    assert [game.hit(1)["n"] for _ in range(3)] == [0, 1, 1]


def test_becomes_runs_each_time_that_it_comes_true():
    game = counting('becomes = "ward < 3"').hit(1).hit(1)
    assert game["n"] == 1
    assert game.act("heal", amount=3, part="ward").hit(1)["n"] == 2


@pytest.mark.parametrize(
    ("timing", "count"),
    [('after = "2 hours"', 1), ('every = "2 hours"', 3), ('after = "5 hours", every = "1 hour"', 3)],
)
@pytest.mark.parametrize("skips", [[7], [1] * 7])
def test_a_time_counts_from_when_its_condition_began_to_hold(timing, count, skips):
    game = counting(f'{timing}, when = "prone"')
    game.skip(1, "hours")
    game.act("state.start", state="prone")
    for hours in skips:
        game.skip(hours, "hours")
    assert game["n"] == count


def test_a_trigger_runs_for_each_word():
    game = counting('every = "1 hour", for = "hand"')
    game.skip(1, "hours")
    assert game["n"] == 2


def test_a_step_hands_a_trigger_values_now_or_after_a_time():
    game = doing(
        '{ let = "dose", be = 1 }, { do = "venom" }, { do = "venom", with = { dose = 5 }, after = "1 hour" }',
        'triggers.venom = { takes = ["dose"], steps = [{ add = "n", by = "dose" }] }',
    ).act("go")
    game.skip(59, "minutes")
    assert game["n"] == 1
    game.skip(1, "minutes")
    assert game["n"] == 6


SAVE = 'triggers.save = {{ every = "1 hour", when = "prone", {}, steps = [{{ add = "n", by = "{}" }}] }}'


@pytest.mark.parametrize(
    "trigger", [SAVE.format('roll = "1d6"', "roll"), SAVE.format("blocks = true", "1d6")]
)
def test_a_roll_becomes_a_prompt_that_stops_the_clock(trigger):
    game = Played(PARTS + trigger).act("state.start", state="prone")
    game.skip(90, "minutes")
    assert (game.prompts(), game.party.now) == (["Mara: Save"], 3600)
    assert (game.act("save", roll=4)["n"], game.party.now) == (4, 5400)


def test_a_prompt_that_does_not_block_goes_away_with_its_condition():
    game = Played(PARTS + SAVE.format("blocks = false", "1d6")).act("state.start", state="prone")
    game.skip(90, "minutes")
    assert (game.prompts(), game.party.now) == (["Mara: Save"], 5400)
    assert game.act("state.end", state="prone").prompts() == []


def test_ask_always_leaves_a_prompt():
    game = doing('{ ask = "count" }', 'triggers.count = ["n"]').act("go")
    assert (game.prompts(), game["n"]) == (["Mara: Count"], 0)
    assert game.act("count")["n"] == 1


def test_nothing_runs_for_the_dead():
    game = counting('every = "1 hour"').act("declare_dead")
    game.skip(5, "hours")
    assert game["n"] == 0


@pytest.mark.parametrize(("lasts", "turns"), [("turn_end", 1), ("turn_start", 2), ("next_turn_end", 3)])
def test_a_state_lasts_until_an_event(lasts, turns):
    game = doing(f'{{ start = "dazed", lasts = "{lasts}" }}').fight().act("go")
    for _ in range(turns):
        assert game["dazed"]
        game.do("next_turn")
    assert not game["dazed"]


def test_a_condition_that_ends_does_not_take_back_what_the_same_moment_has_done():
    game = Played("""
        counters = { doom.shared = true, screams.shared = true }
        states.cursed = { then = ["doom"] }
        triggers.dread = { becomes = "doom == 1", steps = ["screams", { hurt = "hp", by = 1 }] }
        """)
    game.add("Jonas").add("Ute").do("start_fight")
    game.act("state.start", state="cursed", lasts="causer", causer="Jonas")
    game.do("add_condition", "Jonas", name="Dazzled", lasts="own")
    game.do("next_turn")
    game.do("next_turn")
    assert game["cursed", "screams"] == (False, 3)
    assert not game.party.character("Jonas").conditions
    assert [game.party.rules.values(game.party, one)["hp"] for one in game.party.characters] == [9, 9, 9]


@pytest.mark.parametrize("skips", [[6], [1] * 6])
def test_every_character_notices_what_time_does_to_the_party(skips):
    game = Played("""
        counters.doom = { shared = true }
        [triggers]
        night = { party = true, every = "1 hour", steps = ["doom"] }
        dread = { becomes = "doom == 2", steps = [{ hurt = "hp", by = 1 }] }
        waste = { every = "1 hour", when = "doom >= 2", steps = [{ hurt = "hp", by = 1 }] }
        """).add("Jonas")
    for hours in skips:
        game.skip(hours, "hours")
    assert [game.party.rules.values(game.party, one)["hp"] for one in game.party.characters] == [5, 5]

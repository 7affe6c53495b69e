"""What a screen offers is not refused."""

import pytest

from scarbook.importing.rosters import write_roster
from scarbook.rules import BUILT_IN, rule_set
from scarbook.script import read_game, values
from tests.gamefile.games import Played, device_with, written
from tests.support.device import Device, words
from tests.support.game import Game
from tests.support.monkey import offered


def on_offer(game):
    party, mara = game.party, game.party.character("Mara")
    widgets = [
        *party.rules.menu(party, mara),
        party.rules.face(party, mara).button,
        *party.rules.tools(party),
    ]
    return {command["do"] for _verb, command in offered(widgets)}


@pytest.mark.parametrize(
    "step",
    [
        '{ refuse = "No", when = "not harm" }',
        '{ treat = "harm" }',
        '{ roll_on = "luck", result = "1 + harm" }',
    ],
)
def test_an_action_that_would_be_refused_whatever_is_answered_has_no_button(step):
    game = Played(f"""
        slots.harm.rows.cut = {{}}
        tables.luck.rows = [{{ text = "Bad", steps = [{{ refuse = "No" }}] }}, "Good"]
        actions.go = {{ fields.more = {{ default = 1, when = "enemy" }}, steps = [{step}] }}
        """)
    assert "go" not in on_offer(game)
    assert "go" in on_offer(game.hit(1))
    game.act("go")


def test_one_that_another_answer_could_get_through_has():
    game = Played('actions.go = { fields.sure = false, steps = [{ refuse = "No", when = "not sure" }] }')
    assert "go" in on_offer(game)
    assert game.refused("go", "Mara") == "No"


def test_a_hit_is_offered_only_when_it_is_possible():
    game = Played('actions.hit = { when = "hp > 5", steps = [{ hurt = "hp" }] }')
    assert "hit" in on_offer(game)
    assert "hit" not in on_offer(game.hit(5))


def test_a_trigger_called_heal_is_no_remedy():
    game = Played('pools.hp = { max = 3, at_zero = "dying" }\ntriggers.heal.every = "1 week"').hit(3)
    [dying] = game.party.rules.prompts(game.party, game.party.character("Mara"))
    assert dying.buttons == []


def test_a_row_without_boxes_cannot_be_set_by_hand():
    device = device_with(read_game(written('boxes.stress = { size = "0", worth = "box" }')))
    assert [one["part"] for _verb, one in offered(device.draft("part.set", who=1)["sheet"])] == ["hp"]


def test_where_each_roll_needs_a_choice_rolling_for_everyone_opens_the_first():
    body = """
        boxes.stress = { size = 2, worth = "box" }
        triggers.dread = { after = "1 hour", roll = "1d6", steps = [{ absorb = "stress", by = 1 }] }
        """
    device = device_with(read_game(written(body)))
    device.do("skip", amount=1, unit="hours")
    assert device.do("prompt.roll_all")["then"] == {"open": {"do": "dread", "who": 1}}


def test_a_refusal_after_the_apps_own_dice_only_ends_the_steps():
    game = Played('triggers.bad = { after = "1 hour", roll = "1d6", steps = [{ refuse = "No" }, "dead"] }')
    game.skip(1, "hours")
    game.act("bad", roll="roll", dice=[3])
    assert "Mara: No" in game.told
    assert (game.prompts(), game["status"]) == ([], "up")


def test_a_trigger_with_nothing_to_treat_asks_nothing():
    game = Played(
        'slots.harm.rows.cut = {}\ntriggers.aid = { after = "1 hour", steps = [{ treat = "harm" }] }'
    )
    game.skip(2, "hours")
    assert (game.prompts(), game.party.now) == ([], 7200)


@pytest.mark.parametrize("then", ['{ treat = "harm" }', '{ refuse = "No" }'])
def test_nor_is_a_prompt_refused_whose_steps_have_asked_something_and_got_no_answer(then):
    game = Played(
        f'slots.harm.rows.cut = {{}}\ntriggers.aid = {{ on = "hit", steps = [{{ treat = "harm" }}, {then}] }}'
    )
    assert game.hit(1).act("aid", roll="roll")["harm"] == 0


def test_a_step_that_asks_twice_in_one_dialog_gets_two_answers():
    game = Played("""
        boxes.stress = { size = 2, worth = "box" }
        actions.go = [{ absorb = "stress", by = 1, times = 2 }]
        """)
    assert game.act("go", way="1", way_2="2")["stress"] == [True, True]


@pytest.mark.parametrize(
    ("stat", "value"),
    [
        ('{ buttons = { 1 = "Low", 3 = "High" } }', 1),
        ('{ buttons = { 1 = "Low", 4 = "High" }, default = 3 }', 4),
        ('{ choices = ["some", "none"], optional = true }', "none"),
    ],
)
def test_a_character_needs_no_answer_but_a_name(stat, value):
    game = Played(f"stats.rank = {stat}")
    assert game["rank"] == value
    assert "Mara" in write_roster(game.party, "en")


def test_triage_does_not_play_an_add_ons_rolls_up_to_the_horizon():
    def triage(*add_ons):
        device = Device("#demo=scion&screen=time")
        device.run("end_fight")
        for text in add_ons:
            device.do("rules.change", text=text)
        return [line for line in words(device.view).splitlines() if "Fit again" in line]

    rolling = 'title = "Omens"\nadd_on = true\ntriggers.omen = { every = "1 minute", roll = "1d6" }'
    assert triage(rolling) == triage() != []


@pytest.mark.parametrize("below", [*BUILT_IN, "plain"])
def test_what_an_add_on_regains_by_rest_has_a_button_on_every_game(below):
    device = Device(f"#demo={below}&screen=party")
    device.run("end_fight")
    add_on = 'title = "Nerves"\nadd_on = true\npools.nerve = { max = 5, recovers.on = "rest" }'
    device.do("rules.change", text=add_on)
    device.do("part.set", who=1, part="nerve", value=2)
    party = device.campaign.party
    rests = [
        one for _verb, one in offered(list(party.rules.tools(party))) if one["do"].endswith(("rest", "sleep"))
    ]
    device.do(**rests[-1], put_off=True)
    assert values(device.campaign.party, 1)["nerve"] == 5


@pytest.mark.parametrize("below", [*BUILT_IN, "plain"])
def test_the_games_remedy_is_not_offered_for_what_only_an_add_on_has_done(below):
    game = Game(rule_set(below)).add("Mara")
    game.do("rules.change", text='title = "Nerves"\nadd_on = true\npools.nerve.max = 5')
    game.do("part.set", "Mara", part="nerve", value=2)
    outlook = game.party.rules.outlook(game.party, game.party.character("Mara"))
    assert (outlook.remedy, str(outlook.advice)) == (None, "")

"""Whatever a file's triggers do, play can go on."""

from itertools import product

import pytest

from scarbook.rules import BUILT_IN
from scarbook.script import read_game, sample_campaign
from tests.gamefile.games import Played, device_with, written
from tests.support.device import Device, words

PARTS = """
counters = { n = {}, ticks = {}, flip = {} }
tables.nicks.rows = ["Scar"]
lists.many = ["a", "b", "c", "e", "f", "g", "h", "i", "j", "k", "l", "m", "o", "p", "q"]
[triggers]
tick = { every = "1 minute", steps = ["ticks"] }
ping = { becomes = "flip == 1", steps = [{ set = "flip", to = 2 }] }
pong = { becomes = "flip == 2", steps = [{ set = "flip", to = 1 }] }
again = ["n", { do = "again" }]
later = { blocks = false, roll = "1d6" }
"""
ENDLESS = {"by conditions": '"n", "flip"', "by calls": '{ do = "again" }'}


def often(step):
    return f'{{ for = "many", do = [{{ for = "many", do = [{step}] }}] }}'


CANNOT_RUN = {
    **ENDLESS,
    "refusing": '{ refuse = "No" }, "n"',
    "too many wounds": often('"n", { roll_on = "nicks", result = 1 }'),
    "too many timers": often('"n", { do = "later", after = "1 week" }'),
    "too many prompts": often('"n", { ask = "later" }'),
    "too many steps": often(", ".join(['{ add = "n", when = false }'] * 30)),
}
OCCASIONS = [
    *(f'on = "{event}"' for event in ("turn_start", "turn_end", "round_end", "fight_start", "fight_end")),
    'after = "3 minutes"',
    'becomes = "true"',
]


@pytest.mark.parametrize("steps", ENDLESS.values(), ids=ENDLESS)
def test_an_action_that_sets_off_triggers_for_ever_is_refused(steps):
    device = device_with(read_game(written(f"{PARTS}[actions]\ngo = [{steps}]")))
    before = device.save
    reply = device.run("go", who="Mara")
    assert "keep setting each other off, so nothing was changed" in str(reply)
    assert device.save == before


@pytest.mark.parametrize(
    ("occasion", "cause"),
    [*product(OCCASIONS, [*ENDLESS, "refusing"]), *product(OCCASIONS[-2:], list(CANNOT_RUN)[3:])],
)
def test_a_trigger_that_cannot_run_is_left_out_and_the_others_run(occasion, cause):
    game = Played(f"{PARTS}bad = {{ {occasion}, steps = [{CANNOT_RUN[cause]}] }}")
    told = game.told
    for command, answers in [
        ("add_character", {"name": "Jonas"}),
        ("start_fight", {}),
        ("next_turn", {}),
        ("next_turn", {}),
        ("next_turn", {}),
        ("remove_character", {"who": "Jonas"}),
        ("end_fight", {}),
        ("skip", {"amount": 10, "unit": "minutes"}),
    ]:
        game.do(command, **answers)
        told += game.told
    assert game["ticks"] == 10
    assert game.hit(1)["hp"] == 9
    assert game["n"] == 0 or cause == "by conditions"
    assert [line for line in told if line.startswith(("Mara skips: ", "Mara: No"))]


@pytest.mark.parametrize("below", [*BUILT_IN, "plain"])
def test_nor_can_an_add_on_lock_a_fight(below):
    device = Device(f"#demo={below}")
    trigger = 'bad = { on = ["turn_start", "fight_end"], steps = [{ do = "again" }] }'
    device.do("rules.change", text=f'title = "Test"\nadd_on = true\n{PARTS}{trigger}')
    device.run("end_fight")
    device.do("start_fight", order="listed")
    device.do("next_turn")
    device.do("remove_character", who=device.campaign.party.fight.acting)
    device.do("end_fight")
    device.go(f"#demo={below}&screen=log")
    assert "skips: Again" in device.shown


def test_what_was_left_out_is_in_the_log_after_a_reload_and_can_be_undone():
    text = written(f'{PARTS}bad = {{ every = "1 hour", steps = [{CANNOT_RUN["too many wounds"]}] }}')
    device = device_with(read_game(text))
    before = device.save["party"]
    device.do("skip", amount=1, unit="hours")
    device.reload()
    device.go("#party=own&screen=log")
    assert "skips: Bad (Wounds allowed on one character: 200." in device.shown
    device.do("undo")
    assert device.save["party"] == before


def test_a_prompt_that_refuses_can_be_left_out():
    game = Played('triggers.bad = { after = "1 hour", roll = "1d6", steps = [{ refuse = "No" }] }')
    game.skip(2, "hours")
    assert game.refused("bad", "Mara", roll=1) == "No"
    assert game.act("prompt.waive", prompt="bad").party.now == 2 * 3600


@pytest.mark.parametrize("step", ['{ absorb = "stress", by = 1 }', '{ ask = "bad" }'])
def test_a_roll_that_the_app_cannot_settle_waits_for_the_table(step):
    game = Played(f"""
        boxes.stress = {{ size = 2, worth = "box" }}
        triggers.bad = {{ after = "1 hour", roll = "1d6", steps = [{step}] }}
        """)
    game.skip(2, "hours", app_rolls=True, dice=[1] * 9999)
    assert (game.prompts(), game.party.now) == (["Mara: Bad"], 3600)


def test_a_skip_that_is_too_much_is_refused_and_a_shorter_one_is_not():
    game = Played('counters.n = {}\ntriggers.count = { on = "round_end", steps = ["n", "n", "n", "n"] }')
    assert game.refused("skip", amount=1, unit="weeks").endswith("Skip a shorter time.")
    game.skip(10, "minutes")
    assert game["n"] == 400


@pytest.mark.parametrize(
    "command",
    [
        '{ do = "hit", who = "Nobody", amount = 1 }',
        '{ do = "hit", who = "Mara", formula = "1d6", amount = "roll" }',
        '{ do = "hit", who = ["Mara"], amount = 1979-05-27 }',
        '{ do = "skip", amount = { a = nan }, unit = [[]] }',
        '{ do = "no.such" }',
    ],
)
def test_a_broken_sample_ends_where_it_breaks(command):
    play = f'{{ do = "add_character", name = "Mara" }}, {command}, {{ do = "add_character", name = "Late" }}'
    party = sample_campaign(read_game(written(f"sample.play = [{play}]")), "en").party
    assert [one.name for one in party.characters] == ["Mara"]


@pytest.mark.parametrize("value", ["-1", "1e99", '"many"', "[1]", "{ a = 1 }", "1979-05-27"])
def test_a_broken_enemy_is_refused_and_the_others_are_offered(value):
    device = device_with(read_game(written(f"enemies = {{ rat.hp = {value}, ogre.hp = 30 }}")))
    assert "Rat\nhp: " in words(device.draft("add_enemies")["sheet"])
    assert not device.run("add_enemies", preset="rat").get("applied")
    device.do("add_enemies", preset="ogre")

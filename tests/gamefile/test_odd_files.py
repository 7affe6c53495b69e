"""Files that nobody would write on purpose give a problem, or a game that works."""

import pytest

from scarbook.gamefile.head import head_of
from scarbook.gamefile.players_copy import players_copy
from scarbook.play import taken_names
from scarbook.script import GameFileError, read_game, read_save, values, write_save
from scarbook.words import render
from tests.gamefile.games import EVERYTHING, Played, device_with, problems_of, written
from tests.support.device import parts

LISTS = 'lists = { element = ["fire", "cold"], hand = ["left", "right"] }\n'


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("stats.name = 1", "`name` is taken"),
        ("pools.count = 5", "`count` is taken"),
        ("settings.game = true", "`game` is taken"),
        ('boxes.body = { size = 3, kinds = ["part", "whole"] }', "`part` is taken"),
        ("actions.hit.fields.lands = 1", "`lands` is taken"),
        ('actions.go = [{ roll = "who", dice = "1d6" }]', "`who` is taken"),
        ('slots.harm.rows.way = {}\nactions.go = [{ absorb = "harm" }]', "`way` is taken"),
        ("slots.harm.rows = {}", "at least one"),
        ('triggers.hit.every = "1 day"', "`hit` has to be an action"),
        ("actions.hit.party = true", "`hit` has to be an action"),
        (
            LISTS + 'stats.a.over = "hand"\nstats.b = { over = "element", formula = "a" }\nstats.c = "b"',
            "`b` is kept for each `element`",
        ),
        (
            LISTS + 'counters.n.over = "hand"\nactions.go = { fields.hand.kind = "amounts", steps = ["n"] }',
            "`n` is kept for each `hand`",
        ),
    ],
)
def test_what_could_not_be_played_is_a_problem(body, told):
    [problem] = problems_of(written(body))
    assert told in problem.text


@pytest.mark.parametrize(
    ("command", "taken"),
    [
        ({"do": "add_character"}, taken_names.ANSWERS_OF_A_CHARACTER),
        ({"do": "edit_character", "who": 1}, taken_names.ANSWERS_OF_A_CHARACTER),
        ({"do": "add_enemies", "preset": "rat"}, taken_names.ANSWERS_OF_A_CHARACTER),
        ({"do": "set_up"}, taken_names.ANSWERS_OF_A_PARTY),
        ({"do": "attack.add", "who": 1}, taken_names.ANSWERS_OF_AN_ATTACK + taken_names.ANSWERS_OF_AN_ACTION),
    ],
)
def test_the_names_of_a_dialogs_own_fields_are_kept_from_files(command, taken):
    rules = read_game(EVERYTHING)
    fields = parts(device_with(rules).draft(**command)["sheet"], lambda one: "name" in one and "type" in one)
    asked = {one["name"] for one in fields}
    assert asked
    assert asked - {*rules.game.layout.names, *rules.game.actions["hit"].fields} <= {*taken}


def test_a_chain_of_names_works_at_any_length_or_is_a_problem():
    def outcome(length):
        chain = "".join(f'stats.s{n} = "s{n + 1}"\n' for n in range(length))
        pool = 'pools.hp = { max = "s0", bands = [{ below = 1, label = "Low", status = "down" }] }'
        try:
            return Played(f"{chain}stats.s{length} = 7\n{pool}")["hp"]
        except GameFileError as error:
            return error.problems[0].text

    assert set(map(outcome, range(14, 24))) == {7, "This formula rests on too long a chain of others."}


def test_the_head_of_a_file_full_of_mistakes_lists_them():
    assert len(head_of("[stats]\n" + "".join(f"{n} = 1\n" for n in range(60))).problems) == 50


@pytest.mark.parametrize("body", ["settings.x = { default = true, min = nan }", 'summary = "\\uFFFD"'])
def test_the_players_copy_of_an_accepted_file_is_accepted(body):
    assert read_game(players_copy(read_game(written(body)).game.text)).key == read_game(written(body)).key


def test_events_that_hand_on_one_name_in_two_kinds():
    game = Played("""
        actions = { shove.fields.force = 2, shout.fields.force = { kind = "text", default = "loud" } }
        triggers.reel = { on = ["shove", "shout"], steps = [{ hurt = "hp", by = "force + 1" }] }
        """)
    assert game.act("shove")["hp"] == 7
    assert game.act("shout")["hp"] == 6


def test_a_trigger_that_takes_a_place_and_is_handed_none():
    game = Played(f"""
        {LISTS}        stats.grip = {{ over = "hand", default = 3 }}
        triggers.ache = {{ after = "1 hour", takes = ["hand"], steps = [{{ hurt = "hp", by = "grip + 1" }}] }}
        """)
    game.skip(1, "hours")
    assert game["hp"] == 9


def test_a_prompt_knows_the_lists_and_amounts_of_its_action_after_a_reload():
    body = """
        actions.blast.fields = { element.kind = "list", heat = { kind = "amounts", choices = "element" } }
        triggers.burn = { on = "blast", roll = "1d6", steps = [{ say = "{element}: {heat}" }] }
        """
    device = device_with(read_game(written(LISTS + body)))
    device.do("blast", who=1, element=["cold"], heat="fire 4")
    device.reload()
    assert "Cold: Fire 4" in str(device.do("burn", who=1, roll=2)["toast"])


def test_a_roll_of_the_partys_that_a_character_sets_off_is_not_lost():
    game = Played("""
        counters.doom = { shared = true, max = 3, at_max = [{ take = "doom", by = "1d2" }] }
        actions.tempt = [{ add = "doom", by = 3 }]
        """)
    assert game.act("tempt").prompts() == ["Doom"]
    assert game.act("doom.at_max", roll=2)["doom"] == 1


def test_a_fatal_wound_kills_even_if_death_lasts_for_a_rolled_time():
    game = Played("""
        states.dead = { status = "dead", lasts = "1d4 days" }
        tables.crits.rows = [{ text = "Gash", fatal = "1 hour" }]
        actions.go = [{ roll_on = "crits", result = 1 }]
        """)
    game.act("go").skip(2, "hours")
    assert game["status"] == "dead"


def test_the_partys_timers_do_not_stall_an_outlook():
    game = Played("""
        pools.hp = { max = 9, recovers = { by = 1, every = "1 day" } }
        counters.doom.shared = true
        triggers.night = { party = true, every = "1 hour", steps = ["doom"] }
        """).hit(2)
    assert game.party.rules.outlook(game.party, game.party.character("Mara")).fit_at == 2 * 86400


def test_a_roll_that_only_looks_like_a_sum_is_worked_out():
    game = Played('actions.go = [{ hurt = "hp", by = "pick(1d6, 1, 2, 0, 0, 0, 6)" }]')
    assert game.act("go", dice=[4])["hp"] == 10


def test_steps_within_steps_are_stopped_before_the_stack_is_full():
    nested = "".join(f'steps.s{n} = [{{ do = "s{n + 1}", times = 1, stop = true }}]\n' for n in range(10))
    chain = "".join(f'stats.v{n} = "v{n + 1} + 0"\n' for n in range(10)) + 'stats.v10 = "n"\n'
    game = Played(f"""{nested}{chain}counters.n = {{}}
        steps.s10 = ["n", {{ do = "again", when = "v0" }}]
        triggers.again = ["s0"]
        actions.go = [{{ do = "again" }}]""")
    assert "keep setting each other off" in game.refused("go", "Mara")


@pytest.mark.parametrize(
    ("before", "answer", "after", "value"),
    [
        ('{ kind = "text" }', "Onward", '{ kind = "dice" }\nstats.y = "average(x)"', 0),
        (
            '{ kind = "amounts", choices = "element" }',
            "fire 50",
            """{ kind = "amounts", choices = "element", max = 9 }\nstats.y = "x['fire']" """,
            9,
        ),
    ],
)
def test_a_stat_keeps_a_value_that_the_new_rules_cannot_read(before, answer, after, value):
    device = device_with(read_game(written(f"{LISTS}stats.x = {before}")))
    device.do("edit_character", who=1, x=answer)
    device.do("rules.change", text=written(f"{LISTS}stats.x = {after}"))
    assert device.draft("edit_character", who=1)["sheet"]["submit"]
    assert values(read_save(write_save(device.campaign)).party, "Mara")["y"] == value


def test_an_open_prompt_outlives_a_change_in_what_it_takes():
    trigger = 'triggers.t = { on = "go", roll = "1d6", steps = [{ hurt = "hp", by = "%s" }] }'
    game = Played('actions.go.fields.x = { kind = "text", default = "far" }\n' + trigger % "roll").act("go")
    game.do("rules.change", text=written("actions.go.fields.x = 5\n" + trigger % "roll + x"))
    assert game.act("t", roll=2)["hp"] == 8


@pytest.mark.parametrize(("language", "dice"), [("en", "2d6+1"), ("de", "2W6+1")])
def test_dice_that_a_state_holds_are_written_in_the_readers_language(language, dice):
    game = Played("""
        states.burning = { holds = "dice", about = "{burning} a turn" }
        actions.go = { fields.flames.kind = "dice", steps = [{ start = "burning", dice = "flames" }] }
        """).act("go", flames="2 D6 + 1")
    [tile] = game.party.rules.face(game.party, game.party.character("Mara")).body[1:]
    told = [render(one, language) for one in (tile["title"], *tile["details"])]
    assert told == [f"Burning {dice}", f"{dice} a turn"]

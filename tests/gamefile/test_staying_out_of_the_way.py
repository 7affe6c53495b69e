"""What a file keeps off the screen until it matters."""

import pytest

from scarbook.play.step import step
from tests.gamefile.games import Played
from tests.support.device import Device, parts


def test_a_counter_can_be_drawn_only_while_it_is_above_0():
    game = Played('[counters]\nstrikes = { max = 3, show = "if_any" }')

    def shown():
        rules, mara = game.party.rules, game.party.character("Mara")
        return len(rules.face(game.party, mara).body), "Strikes 2" in str(rules.glance(game.party, mara)[0])

    assert shown() == (1, False)
    game.act("part.set", part="strikes", value=2)
    assert shown() == (2, True)


def test_an_effect_that_is_limited_to_nothing_does_not_hinder():
    game = Played('[states]\nmarked = { about = "A mark", only = [] }\nlame = { about = "A limp" }')
    game.act("state.start", state="marked").act("state.start", state="lame")
    found = game.party.rules.hindrances(game.party, game.party.character("Mara"), "move")
    assert [one.key for one in found] == ["lame"]


def test_a_field_can_wait_for_a_character_who_has_amounts():
    body = """
    [stats]
    weak = { kind = "amounts", choices = ["fire"] }
    [actions.hit]
    fields.burns = { default = false, when = "count(weak) > 0" }
    steps = [{ hurt = "hp", by = "amount + burns * weak['fire']" }]
    """
    assert Played(body, weak={"fire": 3}).hit(1, burns=True)["hp"] == 6


def test_a_hit_on_several_folds_its_rarer_fields_together():
    game = Played(
        "[actions.hit.fields]\none = { default = 0, folded = true }\ntwo = { default = 0, folded = true }"
    )
    form = step(game.party, {"do": "hit_several", "targets": [game.party.character("Mara").id]}).form
    folds = [[field["name"] for field in one["children"]] for one in form.widgets if one.get("folded")]
    assert ["one", "two"] in folds


def test_someone_dying_with_time_left_has_one_prompt():
    titles = [
        one["title"] for one in parts(Device("#demo=cairn").view, lambda one: one.get("type") == "prompt")
    ]
    assert titles == ["Wenna: Critical damage"]


def test_a_stat_can_lead_the_line_of_whoever_is_up():
    game = Played(
        '[stats]\nguard = { default = 12, show = "first" }\n[states]\nlame = {}\nout.status = "down"'
    )

    def line():
        return str(game.party.rules.glance(game.party, game.party.character("Mara"))[0])

    game.act("state.start", state="lame")
    assert line() == "Guard 12 · Lame"
    game.act("state.start", state="out")
    assert line() == "Out · Lame · Guard 12"


@pytest.mark.parametrize("order", ["listed", "none"])
@pytest.mark.parametrize("event", ["turn_start", "round_start"])
def test_a_reminder_comes_each_round_and_lets_a_week_pass_in_silence(event, order):
    game = Played(f'[triggers.fear]\non = "{event}"\nsteps = [{{ say = "Mind the dark" }}]')

    def reminders(do, **answers):
        done = step(game.party, {"do": do, **answers})
        game.party = done.party
        return sum("Mind the dark" in str(fact.text) for fact in done.facts)

    assert reminders("skip", amount=3, unit="rounds") == 3
    assert reminders("skip", amount=1, unit="weeks") == 0
    game.do("start_fight", order=order)
    assert [reminders("next_turn") for _round in range(2)] == [1, 1]
    assert reminders("skip", amount=1, unit="weeks") == 0
    assert [reminders("next_turn") for _round in range(2)] == [1, 1]

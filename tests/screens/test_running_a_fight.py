import pytest

from scarbook.play.dice import scripted_dice
from scarbook.play.forms.form import ROLL
from scarbook.rules import GAMES, firefight, rule_of_three, rule_set, scion, servants
from tests.support.device import Device, parts, words
from tests.support.fights import nine_wounded
from tests.support.game import Game


def names(game):
    return [character.name for character in game.party.characters]


def turn(game):
    return game.party.character(game.party.fight.order[game.party.fight.turn]).name


@pytest.mark.parametrize(
    ("key", "preset"), [(key, preset) for key in GAMES for preset in rule_set(key).enemies]
)
def test_every_preset_gives_unhurt_enemies(key, preset):
    game = Game(rule_set(key))
    game.do("add_enemies", preset=preset, count=2)
    assert [game.party.rules.hurt(game.party, enemy) for enemy in game.party.on_side("enemy")] == [
        "unhurt"
    ] * 2


def test_enemies_are_numbered_on_and_each_has_its_own_state():
    game = Game(scion.RULES)
    game.do("add_enemies", preset="villain", count=2)
    game.do("add_enemies", preset="villain", name="Schurke")
    game.do("add_enemies", preset="villain", count=2)
    game.do("hit", "Villain 2")
    assert names(game) == ["Villain 1", "Villain 2", "Schurke", "Villain 3", "Villain 4"]
    assert [enemy.sheet.health_filled for enemy in game.party.characters] == [0, 1, 0, 0, 0]


def test_the_groups_own_preset_is_unhurt_survives_a_reload_and_can_be_removed():
    device = Device("#demo=scion")
    device.do("save_preset", who=5, name="Bridge troll")
    device.reload()
    [preset] = device.save["party"]["presets"]
    device.do("add_enemies", preset=preset["id"], count=2)
    assert "Bridge troll 2" in device.shown
    assert device.shown.count("Health 6 of 6") == 2
    device.do("remove_preset", preset=preset["id"])
    assert "no such preset" in words(device.run("add_enemies", preset=preset["id"])["toast"])


def test_whoever_is_down_is_passed_over_unless_a_check_is_due():
    game = Game(servants.RULES).add("Ren").add("Mira").add("Kai")
    game.do("start_fight")
    game.do("hit", "Mira", damage=9)
    game.do("next_turn")
    assert turn(game) == "Kai"
    game.do("next_turn")
    game.do("next_turn")
    assert (turn(game), game.prompts()) == ("Mira", ["Mira: Endurance check, difficulty 9"])


def test_the_first_of_a_round_is_not_passed_over_when_that_round_makes_a_check_due():
    game = Game(servants.RULES).add("Ren").add("Mira")
    game.do("start_fight")
    game.do("hit", "Ren", damage=9)
    for _ in range(2):
        game.do("next_turn")
    assert (game.told[0], game.party.now) == ("Turn 2: Ren acts", 5)


def test_removing_the_last_fighter_on_their_turn_begins_the_next_round():
    game = Game(scion.RULES).add("Asa").add("Ben").add("Cleo")
    for do in ("start_fight", "next_turn", "next_turn"):
        game.do(do)
    game.do("remove_character", "Cleo")
    assert (turn(game), game.party.fight.round, game.party.now) == ("Asa", 2, 5)


def test_a_typed_order_is_highest_first():
    game = Game(scion.RULES).add("Asa").add("Ben").add("Cleo")
    game.do("start_fight", order="initiative", initiative_1=2, initiative_2=5, initiative_3=2)
    assert game.party.fight.order == (2, 1, 3)


def test_ending_a_fight_clears_its_enemies_and_keeps_the_wounds():
    game = Game(scion.RULES).add("Asa").add("Lurker", side="enemy")
    game.do("start_fight", fighters=[1])
    game.do("add_enemies", preset="mook", count=3)
    game.do("hit", "Asa")
    game.do("end_fight")
    assert (names(game), len(game.sheet("Asa").injuries)) == (["Asa", "Lurker"], 1)


def test_one_hit_on_several_is_one_undo_step():
    device = Device("#demo=scion")
    before = device.save["party"]
    device.do("hit_several", targets=[3, 5], damage="aggravated", **{"3_box": "maimed"})
    sheets = {who: one["sheet"] for who, one in device.save["party"]["characters"].items()}
    assert [(one["level"], one["heals_at"]) for one in sheets["3"]["injuries"]] == [("maimed", None)]
    assert sheets["5"]["health_filled"] == 3
    device.do("undo")
    assert device.save["party"] == before


def test_a_grenade_is_rolled_once_and_lands_on_each_target_in_its_own_place():
    game = Game(firefight.RULES).add("Vik").add("Moth", sp_torso=5)
    grenade = {"targets": [1, 2], "formula": "2d6", "damage": ROLL}
    assert game.asked("hit_several", dice=[3, 4], **grenade) == ["1_d10", "2_d10"]
    game.do("hit_several", dice=[3, 4], **grenade, **{"1_d10": 5, "1_d6": 6, "2_d10": 3})
    wounds = [(wound.location, wound.points) for one in game.party.characters for wound in one.sheet.wounds]
    assert wounds == [("right_arm", 7), ("torso", 2)]


def test_one_horror_deranges_each_witness_separately():
    game = Game(rule_of_three.RULES).add("Irma").add("Odile")
    game.do("hit_several", targets=[1, 2], scale="sanity", amount=4, d100=20)
    assert game.prompts() == ["Irma: Temporary derangement", "Odile: Temporary derangement"]


def test_the_app_can_roll_what_several_targets_lack():
    device = Device("#demo=firefight", dice=scripted_dice([1, 9]))
    command = {"do": "hit_several", "targets": [4, 5], "damage": 1}
    [names] = [one["roll"] for one in parts(device.draft(**command), lambda one: "roll" in one)]
    assert device.send("roll", command=command | dict.fromkeys(names, ROLL))["rolled"] == {
        "4_d10": [1],
        "5_d10": [9],
    }


def test_a_round_that_waits_for_its_initiative_asks_for_it_after_a_reload_too():
    device = nine_wounded("firefight", fighting=False)
    device.do("start_fight", fighters=[1, 2], order="initiative", anew=True, initiative_1=9, initiative_2=8)
    device.do("next_turn")
    device.do("next_turn")
    device.reload()
    [alert] = parts(device.view, lambda one: one.get("type") == "alert")
    assert (alert["title"], alert["buttons"][0]["action"]["open"]["do"]) == (
        "New initiative",
        "fight.roll_anew",
    )


@pytest.mark.parametrize("game", ["scion", "servants"])
def test_an_encounter_that_the_app_cannot_roll_for_asks_for_its_initiative(game):
    device = nine_wounded(game)
    device.do("encounter.create", name="Docks")
    device.do("encounter.edit_enemy", encounter="Docks", name="Guard")
    reply = device.run("encounter.play", encounter="Docks")
    assert "Guard: Initiative" in words(reply["sheet"])


@pytest.mark.parametrize("order", ["listed", "none"])
@pytest.mark.parametrize("seconds", [1, 10])
def test_a_duration_in_rounds_keeps_them_when_a_round_gets_another_length(order, seconds):
    device = nine_wounded("firefight", fighting=False)
    device.do("start_fight", fighters=[1], order=order)
    device.do("add_condition", who=1, name="Dazed", left=3, unit="rounds")
    device.do("change_ruling", ruling="round", round_seconds=seconds)
    assert "3 rounds" in device.shown
    for is_over in (False, False, True):
        device.do("next_turn")
        assert (not device.campaign.party.character(1).conditions) == is_over


def alert_of(device):
    return words(next(parts(device.view, lambda one: one.get("type") == "alert")))


def row_of(device, who):
    return next(parts(device.view, lambda one: one.get("type") == "fighter" and one["key"] == who))


def test_every_near_deadline_of_a_player_counts_down_on_its_row_and_comes_before_a_dying_enemy():
    device = nine_wounded("firefight")
    device.do("hit", who=5, location="torso", severity="mortal")
    for who in (2, 4):
        device.do("hit", who=who, location="left_arm", severity="critical", d6=1)
        device.do("skip", amount=1, unit="rounds")
        device.do("death_save", who=5, d10=1)
    # Two minutes are 40 rounds.
    assert [row_of(device, who)["ailment"].split(", ")[0] for who in (2, 3, 4)] == [
        "38 rounds left",
        "Light",
        "39 rounds left",
    ]
    assert alert_of(device).startswith("Bo: ")
    due = parts(device.draft("fight.due")["sheet"], lambda one: one.get("type") == "prompt")
    assert [one["title"].split(": ")[0].removesuffix(" is dying") for one in due] == [
        "Bo",
        "Di",
        "Thug 1",
        "Thug 2",
    ]


def test_the_turn_bar_says_that_the_round_can_end_with_a_save_due():
    device = nine_wounded("rule_of_three")
    device.do("fight.give_turn", who=9)
    assert "then a new round" in device.shown
    device.do("hit", who=1, amount=1, d100=1)
    assert "What is due can wait" in device.shown
    assert device.view["shortcuts"]["next"]["run"] == {"do": "next_turn", "put_off": True}


def test_a_result_about_several_names_the_worst_first():
    device = nine_wounded("firefight")
    places = {"5_location": "torso", "6_location": "torso", "7_location": "head"}
    stopped = {"5_d6": 1, "6_d6": 1}
    lines = device.do("hit_several", targets=[5, 6, 7], damage=9, **places, **stopped)["toast"]["lines"]
    assert lines[0]["text"] == "Thug 3: Instant death (Head)"


def test_hit_several_keeps_a_rare_choice_folded():
    sheet = nine_wounded("firefight").draft("hit_several", targets=[5, 6])["sheet"]
    [fold] = [one for one in sheet["body"] if one.get("title") == "Pick the severity directly"]
    assert (fold["folded"], [field["name"] for field in fold["children"]]) == (True, ["severity"])

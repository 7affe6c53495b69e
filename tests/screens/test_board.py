"""The board, the pad and the encounters, as Python describes them."""

import json

import pytest

from scarbook.play.dice import scripted_dice
from scarbook.rules import BUILT_IN
from tests.saves.test_migrations import frozen
from tests.support.device import Device, parts, words
from tests.support.fights import ENEMIES, PLAYERS, nine_wounded


def of_type(part, kind):
    return list(parts(part, lambda one: one.get("type") == kind))


def board(device):
    [one] = of_type(device.view, "board")
    return one


def row(device, name):
    return next(one for one in of_type(device.view, "fighter") if one["title"] == name)


def action_of(part, label):
    return next(parts(part, lambda one: str(one.get("label")).startswith(label) and "action" in one))[
        "action"
    ]


@pytest.mark.parametrize(
    ("game", "ailment", "modifier"),
    [
        ("scion", "Broken leg", "+2"),
        ("rule_of_three", "Hurt", "0"),
        ("firefight", "Serious, Broken rib", "−8"),
        ("servants", "Hurt, fully able", "0"),
        ("wick", "Hurt", "0"),
    ],
)
def test_a_row_tells_the_worst_and_the_modifier_that_its_dialog_explains(game, ailment, modifier, with_wick):
    with with_wick():
        device = nine_wounded(game)
        assert [one["title"] for one in of_type(device.view, "fighter")] == [*PLAYERS, *ENEMIES]
        bo = row(device, "Bo")
        assert (bo["ailment"], bo["modifier"]["label"]) == (ailment, modifier)
        assert words(device.draft(**bo["modifier"]["action"]["open"])["sheet"]["preview"][0]).endswith(
            modifier
        )
        assert "who=2" in bo["action"]["go"]
        assert bo["button"]["action"]


def test_a_pack_without_a_glance_gets_its_badges(with_wick):
    with with_wick():
        device = nine_wounded("wick")
        for _ in range(2):
            device.do("hit", who=2, gust=6)
        assert row(device, "Bo")["ailment"] == "In the dark"


def test_own_conditions_show_on_the_row_and_count_in_its_modifier():
    device = nine_wounded("servants")
    device.do("act", who=1, actions=3)
    device.do("add_condition", who=1, name="Dazed", modifier=-1)
    ada = row(device, "Ada")
    assert (ada["ailment"], ada["modifier"]["label"]) == ("Actions: 3, Fatigue 3, Dazed −1", "−3")


def test_those_who_are_out_fold_away_unless_they_owe_a_roll():
    device = nine_wounded("servants")
    for who, damage in ((2, 10), (5, 999), (6, 999)):
        device.do("hit", who=who, damage=damage)
    [fold] = of_type(board(device)["rows"], "section")
    assert (fold["title"], fold["folded"]) == ("Out: Thug 1, Thug 2", True)
    assert row(device, "Bo") in board(device)["rows"]


def test_a_folded_scion_player_offers_absence_hurts():
    device = nine_wounded("scion")
    device.do("concede", who=2)
    assert row(device, "Bo")["button"]["action"] == {"run": {"do": "absence_hurts", "who": 2}}


def test_three_saves_share_the_one_alert_and_the_enemies_roll_together():
    device = nine_wounded("firefight", dice=scripted_dice([1, 1]))
    for who in (1, 5, 7):
        device.do("hit", who=who, location="torso", severity="mortal")
    device.do("skip", amount=1, unit="rounds")
    alert = board(device)["top"]
    assert (device.view["prompts"], alert["title"]) == ([], "2 enemies have to roll")
    assert words(device.draft(**alert["action"]["open"])["sheet"]).count("Enter the d10") == 3
    device.do(**alert["buttons"][0]["action"]["run"])
    assert board(device)["top"]["title"] == "Ada: Death Save"


def test_sleep_and_a_new_adventure_leave_the_fight_screen():
    device = nine_wounded("rule_of_three")
    shown = device.shown + words(device.draft("fight.menu")["sheet"])
    assert "Sleep" not in shown
    assert "New adventure" not in shown


def test_move_up_changes_the_list_that_is_on_screen():
    device = nine_wounded("scion")
    for screen, changed in (("fight", [1, 3, 2]), ("party", [1, 3, 2])):
        device.go(f"#screen={screen}")
        assert device.save["party"]["order"][:3] == [1, 2, 3]
        device.do(**action_of(device.draft("character_menu", who=3), "Move up")["run"])
        assert (device.save["party"]["fight"] if screen == "fight" else device.save["party"])["order"][
            :3
        ] == changed


def test_the_page_asks_for_faces_rolls_only_what_is_empty_and_remembers_the_order():
    device = nine_wounded("firefight", fighting=False)
    start = action_of(device.view, "Start a fight")["open"] | {
        "fighters": [1, 2],
        "order": "initiative",
        "initiative_1": "10",
    }
    dialog = device.draft(**start)["sheet"]
    assert "10 + 6 = 16" in words(dialog)
    assert action_of(dialog, "Roll for everyone") == {"roll": ["initiative_2"]}
    device.do(**start, **dialog["also"]["action"]["submit"])
    device.do("end_fight")
    again = device.draft(**action_of(device.view, "Start a fight")["open"])["sheet"]
    assert [one["value"] for one in parts(again, lambda one: one.get("name") == "order")] == ["initiative"]


def test_a_result_names_the_effect_and_the_deadline_before_the_arithmetic():
    device = nine_wounded("firefight")
    lines = device.do("hit", who=5, location="torso", damage=11, d6=1)["toast"]["lines"]
    assert [line["text"][:12] for line in lines] == [
        "Thug 1: Seri",
        "The d6 shows",
        "Untreated, i",
        "11 − SP 4 = ",
    ]


def test_the_attackers_last_attack_is_offered_again_to_them_alone():
    device = nine_wounded("firefight", dice=scripted_dice([1, 1]))
    device.do("hit", who=5, location="torso", formula="2d6", damage="roll", piercing=True)
    device.reload()
    again = action_of(device.draft("hit", who=6)["sheet"], "Again: 2d6, Armour-piercing")
    assert again == {"fill": {"formula": "2d6", "piercing": True}, "roll": ["damage"]}
    assert "Again" not in words(device.draft("hit", who=6, attacker=2)["sheet"])
    device.do("undo")
    assert "Again" not in words(device.draft("hit", who=6)["sheet"])


def test_a_wound_is_settled_on_the_pad_and_a_burst_stays_on_it():
    following = nine_wounded("rule_of_three").do("hit", who=2, amount=1, d100=20)["following"]
    assert ("pad" in following, "Gain 1 GBP" in words(following)) == (True, True)
    reply = nine_wounded("firefight").do("hit", who=5, location="head", damage=1, attacker=3, burst=True)
    assert (reply["following"]["title"], reply["following"]["submit"]) == ("Cy hits Thug 1", "Apply bullet 2")


@pytest.mark.parametrize("game", BUILT_IN)
def test_offstage_enemies_appear_on_the_fight_screen_alone(game):
    device = nine_wounded(game, fighting=False)
    device.do("encounter.keep", who=5)
    device.do("encounter.create", name="Docks")
    device.do("encounter.edit_enemy", encounter="Docks", name="Harbour master")
    assert "Harbour master" in device.shown
    elsewhere = [device.go(f"#screen={screen}")["view"]["body"] for screen in ("party", "time", "players")]
    # The players have met the kept thug, so he stays in the events that they were told.
    (events,) = parts(elsewhere[-1], lambda one: one.get("title") == "Latest events")
    events["children"] = [one for one in events["children"] if not one["text"].startswith("Thug 1")]
    elsewhere += [
        device.go("#screen=party") and device.draft(do)["sheet"]["body"]
        for do in ("hit_several", "start_fight")
    ]
    assert [name for name in ("Harbour master", "Thug 1", "Docks") if name in json.dumps(elsewhere)] == []


@pytest.mark.parametrize(
    ("game", "stats"),
    [
        ("scion", "Health 6"),
        ("rule_of_three", "Life 16, Sanity 4, Prestige 4"),
        ("firefight", "INT 4, REF 6, COOL 5, MA 6, BODY 6"),
        ("servants", "HP 16 of 16, Physical resistance F"),
    ],
)
def test_a_preset_shows_its_stats_before_it_is_added(game, stats):
    assert stats in words(Device(f"#demo={game}").draft("add_enemies")["sheet"])


def test_presets_and_encounters_are_copied_from_other_parties_of_that_game_only():
    device = nine_wounded("scion", fighting=False)
    device.do("save_preset", who=5, name="Troll")
    device.do("encounter.keep", who=6)
    device.do("create_party", name="Other", rules="firefight")
    assert device.draft("party.borrow")["sheet"]["submit"] is None
    device.do("create_party", name="Friday", rules="scion")
    offered = [one["value"] for one in of_type(device.draft("party.borrow"), "option")]
    device.do("party.borrow", picked=offered)
    device.do("encounter.play", encounter="Thug 2")
    assert "Health 6 of 6" in device.shown
    assert [preset["name"] for preset in device.save["party"]["presets"]] == ["Troll"]


def test_a_fight_of_the_first_format_goes_on_with_the_same_order_and_turn():
    store = frozen("firefight")
    old = json.loads(store["party:0123456789"])["party"]["fight"]
    device = Device("#screen=fight", store)
    rows = of_type(device.view, "fighter")
    assert [one["key"] for one in rows] == old["order"]
    assert [place for place, one in enumerate(rows) if "current" in one["marks"]] == [old["turn"]]
    assert f"Round {old['round']} " in device.view["subtitle"]


def test_a_narrow_screen_gets_a_card_only_when_one_is_opened():
    route = "#demo=firefight&screen=fight"
    phone, tablet = Device(route, narrow=True), Device(route)
    assert [len(list(of_type(one.view, "card"))) for one in (phone, tablet)] == [0, 1]
    assert phone.go(f"{route}&who=2")["view"]["body"] == tablet.go(f"{route}&who=2")["view"]["body"]

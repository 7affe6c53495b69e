"""Evenings, "Last time" and scars."""

import pytest

from tests.saves.test_migrations import frozen
from tests.support.device import Device, parts, words

HOUR, NOON = 3600, 1_800_014_400


def party(game, *names, **stats):
    device = Device(now=NOON)
    device.do("create_party", name="Tuesday", rules=game, mental_illness="yes", drastic_changes="yes")
    for name in names:
        device.do("add_character", name=name, **stats)
    return device


def scars(device, who=1):
    return words(device.send("refresh", route=f"#screen=scars&who={who}")["view"]["body"])


@pytest.fixture
def crew():
    device = party("firefight", "Vex", "Solo")
    device.do("edit_character", who=2, side="enemy", notes="Secret")
    device.do("start_fight")
    device.do("next_turn")
    device.do("hit", who=1, location="head", damage=3, d6=3)
    device.do("hit", who=2, location="head", damage=30)
    device.do("skip", amount=21, unit="minutes")
    device.do("worsen", who=1, wound=3, d6=6)
    device.do("treat", who=1)
    device.do("end_fight")
    return device


def test_the_log_is_grouped_by_evenings_and_by_fights(crew):
    crew.device["now"] += 3 * HOUR
    crew.do("set_clock", day=2)
    crew.device["now"] += 7 * 24 * HOUR
    crew.do("set_clock", day=3)
    headings = [
        one["title"] for one in parts(crew.go("#screen=log"), lambda one: one.get("type") == "heading")
    ]
    assert [title[:15] for title in headings] == [
        "Evening of 2027",
        "Evening of 2027",
        "Fight from Day ",
        "Before that fig",
    ]
    assert headings[0] != headings[1]


def test_after_a_break_a_party_tells_of_last_time_until_play_goes_on(crew):
    assert "Last time" not in crew.shown
    crew.device["now"] += 7 * 24 * HOUR
    assert "Last time" in words(crew.reload()["view"])
    copied = crew.do("log.copy_last_time")["clipboard"]
    assert copied.splitlines()[1:] == [
        "From Day 1, 08:00 to Day 1, 08:21, 1 fight, 2 wounds taken",
        "Vex: a wound worsens from Serious to Critical (Head), damage 6 → 9",
        "Still hurt: Vex",
        "Vex: Critical wound (Head), Lost eye",
        "Due next: Vex: Critical wound (Head) heals by a point in 1 day",
    ]
    crew.do("set_clock", day=2)
    assert "Last time" not in crew.shown
    assert "1 fight" in words(crew.draft("log.last_time")["sheet"])


@pytest.mark.parametrize(
    "between", [{"do": "encounter.create", "name": "Docks"}, {"do": "log.correct", "line": 3, "notes": "Spy"}]
)
def test_last_time_is_the_last_evening_of_play_and_not_a_day_of_preparing(crew, between):
    crew.device["now"] += 3 * 24 * HOUR
    told = crew.do("log.copy_last_time")["clipboard"]
    crew.do(**between)
    crew.device["now"] += 4 * 24 * HOUR
    assert "1 fight, 2 wounds taken" in words(crew.reload()["view"])
    assert crew.do("log.copy_last_time")["clipboard"] == told


def test_a_wound_is_remembered_with_its_source_its_course_and_what_stayed(crew):
    crew.do("skip", amount=3, unit="weeks")
    page = scars(crew)
    assert (
        "Serious wound (Head) ⇒ Critical wound (Head)\nDay 1, 08:00, from: Solo, healed after 9 days" in page
    )
    assert "The closest call\nOnly 1 min left before a Mortal wound\nDay 1, 08:21" in page
    assert "What stayed\nLost eye" in page
    assert "Head: 2 wounds" in page


def test_the_page_outlives_death_and_removal_and_the_recent_log(crew):
    for day in range(2, 325):
        crew.do("set_clock", day=day)
    crew.reload()
    assert crew.campaign.archive
    assert "No longer in the party\nSolo" in scars(crew, 0)
    assert "Lost for good\nDay 1, 08:00" in scars(crew, 2)
    assert "from: Solo" in scars(crew)


def test_corrections_and_undo_show_in_the_scars():
    device = party("servants", "Rin", "Saber", endurance=4)
    device.do("hit", who=1, damage=7)
    device.do("log.correct", line=3, who=2, damage=5)
    assert "Not a scratch" in scars(device, 1)
    assert "HP −5 (16 → 11)\nDay 1, 08:00, not healed, corrected" in scars(device, 2)
    device.do("undo")
    assert "HP −7 (16 → 9)" in scars(device, 1)


@pytest.mark.parametrize(
    ("game", "commands", "expected"),
    [
        (
            "scion",
            [{"do": "hit", "box": "injured", "example": "broken_leg"}],
            ["Broken leg (Injured, Bashing)", "healed after 14 days", "Free boxes 3 / 4"],
        ),
        (
            "rule_of_three",
            [
                {"do": "hit", "amount": 3, "d100": 20},
                {"do": "settle_wound", "wound": 2, "row": 1, "duration": 4},
            ],
            [
                "Life −3 (10 → 7)\nDay 1, 08:00, healed after 1 day",
                "Flesh wound (Temporary wound)\nDay 1, 08:00, healed after 2 h",
                "Wounds\n2",
            ],
        ),
        (
            "servants",
            [{"do": "hit", "damage": 3}, {"do": "rest"}],
            ["HP −3 (8 → 5)", "healed after 14 days", "HP 5 / 8"],
        ),
        ("wick", [{"do": "hit", "gust": 3}], ["Flame −3 (8 → 5)", "healed after 3 h"]),
    ],
)
def test_every_game_dates_healing_within_one_long_skip(game, commands, expected, with_wick):
    with with_wick():
        device = party(game, "Ada")
        for command in commands:
            device.do(who=1, **command)
        device.do("skip", amount=9, unit="weeks")
        assert [line for line in expected if line not in scars(device)] == []


def test_wounds_from_an_older_save_are_on_the_page():
    page = scars(Device("", frozen("firefight")))
    assert "Serious wound (Right leg): Broken bone\nBefore the log" in page
    assert "From the older log, which kept less" in page
    assert "Lena: Serious (Right leg)" in page


@pytest.mark.parametrize("screen", ["party", "fight"])
def test_a_start_after_a_long_evening_reads_no_old_history(screen):
    device = Device("#demo=scion", now=1_800_000_000)
    for _step in range(400):
        device.do("change_momentum", by=1)
    recent = {key: text for key, text in device.store.items() if not key.startswith("log:")}
    assert recent != device.store
    device.device["now"] += 7 * 24 * 3600
    device.go(f"#demo=scion&screen={screen}")
    reply = device.send("open", afresh=True, stored=recent, withheld=True)
    assert "needs_history" not in reply
    assert "Still hurt" in device.shown
    assert "The whole evening" in device.shown


def test_a_board_that_was_left_open_for_a_week_offers_last_time_until_play_goes_on():
    device = party("firefight", "Vex", "Solo")
    device.do("start_fight")
    device.device["now"] += 7 * 24 * HOUR
    device.go(f"{device.route}&screen=fight")
    [alert] = parts(device.view, lambda one: one.get("type") == "alert")
    assert (alert["title"], alert["action"]) == ("Last time", {"open": {"do": "log.last_time"}})
    device.do("next_turn")
    assert "Last time" not in device.shown


def test_the_hit_that_killed_is_among_the_scars():
    device = party("firefight", "Vex", "Solo")
    device.do("start_fight")
    device.do("hit", who=2, location="head", damage=30)
    page = scars(device, 2)
    assert "Instant death (Head)" in page
    assert "Vex" in page
    assert "Head: 1 wound" in page


@pytest.mark.parametrize("private", [False, True])
def test_last_time_tells_of_a_player_who_died_and_was_removed(private):
    device = party("firefight", "Vex", "Solo")
    device.do("secrets.private_numbers", private=private)
    device.do("hit", who=2, location="head", damage=30)
    told = device.do("log.copy_last_time")["clipboard"]
    device.do("remove_character", who=2)
    assert device.do("log.copy_last_time")["clipboard"] == told
    assert ("Solo: Instant death (Head)" in told, "Still hurt" in told) == (not private, False)


def test_last_time_says_who_is_down_besides_naming_their_wounds():
    device = party("blades", "Tallow")
    device.do("hit", who=1, level=1, name="Split lip")
    device.do("state.start", who=1, state="out_of_scene")
    assert "Tallow: Down, Split lip (Lesser)" in device.do("log.copy_last_time")["clipboard"].splitlines()

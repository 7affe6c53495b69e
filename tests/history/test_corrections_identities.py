"""Steps and rolls follow lasting identities, never names or places in a list."""

import random

import pytest

from scarbook.play.book import book_party
from scarbook.rules import GAMES, firefight
from scarbook.script import Asked, Campaign, correct, play, read_save, table_link, write_save
from tests.compatibility.test_promises import RELEASED
from tests.history.test_corrections import NEXT, add, labels, shot
from tests.history.test_corrections_follow_up import evening, save, stunned
from tests.history.test_records import played
from tests.support.device import Device, parts, words
from tests.support.monkey import fill_in, tap_something

AMBUSH = (
    {"do": "encounter.create", "name": "Docks"},
    {"do": "add_enemies", "encounter": "Docks", "preset": "human", "name": "Thug", "count": 2},
    {"do": "add_enemies", "encounter": "Docks", "preset": "servant", "name": "Boss"},
    {"do": "start_fight", "encounter": "Docks"},
    {"do": "hit", "who": "Boss", "damage": 3},
)


def missing(campaign):
    return {one.name: one.sheet.maximum - one.sheet.hp for one in campaign.party.characters}


def hit(who, damage=3):
    return {"do": "hit", "who": who, "damage": damage}


@pytest.mark.parametrize(
    ("back", "answers", "expected"),
    [
        (4, {"count": 3}, {"Thug 1": 0, "Thug 2": 0, "Thug 3": 0, "Boss": 3}),
        (4, None, {"Boss": 3}),
        (5, {"name": "Harbour"}, {"Thug 1": 0, "Thug 2": 0, "Boss": 3}),
    ],
)
def test_the_boss_keeps_his_wound_whatever_becomes_of_the_encounter(back, answers, expected):
    assert missing(correct(played("servants", *AMBUSH), back, answers)) == expected


def test_a_save_of_format_2_is_corrected_by_identities_too():
    campaign = read_save((RELEASED / "encounter-2.json").read_text("utf-8"))
    assert [entry.label for entry in campaign.history.log if not entry.record] == []
    [boss] = correct(campaign, 8, {"count": 3}).party.encounters[-1].enemies
    assert (boss.name, boss.sheet.hp, boss.sheet.maximum) == ("Boss", 13, 16)
    assert missing(correct(campaign, 10, {"names": "Rin, Bo"}))["Rin"] == missing(campaign)["Rni"] >= 12


def test_a_thug_whom_a_correction_adds_is_in_the_fight_that_everyone_was_in():
    campaign = played("servants", *AMBUSH[:3], AMBUSH[3] | {"fighters": [5, 6, 7]})
    party = correct(campaign, 3, {"count": 3}).party
    assert [party.character(who).name for who in party.fight.order] == ["Thug 1", "Thug 2", "Thug 3", "Boss"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (None, {"Thug 3": 3, "Thug 4": 0}),
        ({"count": 3}, {"Thug 1": 0, "Thug 2": 0, "Thug 5": 0, "Thug 3": 3, "Thug 4": 0}),
    ],
)
def test_later_enemies_keep_the_numbers_that_the_table_knows_them_by(answers, expected):
    thugs = {"do": "add_enemies", "preset": "human", "name": "Thug", "count": 2}
    assert missing(correct(played("servants", thugs, thugs, hit("Thug 3")), 3, answers)) == expected


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Rin, Bo", {"Rin": 3, "Bo": 1}),
        ("Bo, Rin", {"Bo": 1, "Rin": 3}),
        ("Cy, Rin, Bo", {"Cy": 0, "Rin": 3, "Bo": 1}),
        ("Saber, Bo", {"Saber": 3, "Bo": 1}),
        ("Rni, Archer", {"Rni": 3, "Archer": 1}),
        ("Bo", {"Bo": 1}),
        ("Bo, Cy", {"Bo": 1, "Cy": 0}),
    ],
)
def test_a_corrected_list_of_players_moves_nobodys_wounds(names, expected):
    campaign = played("servants", {"do": "party.add_players", "names": "Rni, Bo"}, hit("Rni"), hit("Bo", 1))
    assert missing(correct(campaign, 3, {"names": names})) == expected


@pytest.mark.parametrize(
    ("adding", "spelled"),
    [
        ({"do": "party.add_players", "names": "Rni, Bo"}, {"names": "Rin, Bo"}),
        ({"do": "add_character", "name": "Rni"}, {"name": "Rin"}),
    ],
)
def test_her_links_still_match_once_her_name_is_corrected(adding, spelled):
    device = Device()
    device.do("create_party", name="War", rules="servants")
    device.do(**adding)
    handed, reader = device.do("link", who=1)["clipboard"], Device(table_link(device.campaign, 1))
    device.do("log.correct", line=1, **spelled)
    device.do("log.correct", line=1, struck=True)
    device.do("log.correct", line=1)
    reader.go(table_link(device.campaign, 1))
    assert (len(reader.store), "Rin" in reader.shown) == (1, True)
    assert "is in the party, as: Rin" in words(device.draft("bring_in", pasted=handed)["sheet"])


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d🚀"])
def test_a_name_with_a_joiner_keeps_its_hit_and_its_spelling(name):
    enemy = {"do": "add_enemies", "preset": "human", "name": name}
    campaign = played("servants", *add("Bo"), hit("Bo"), enemy, hit(name))
    assert missing(correct(read_save(write_save(campaign)), 3, {"damage": 1})) == {"Bo": 1, name: 3}


def test_a_number_that_the_user_typed_stays_part_of_the_name():
    thugs = {"do": "add_enemies", "preset": "human", "name": "Thug", "count": 2}
    copies = ({"do": "copy_character", "who": who} for who in ("Agent 47", "Agent 47 2", "Thug 2"))
    names = [one.name for one in played("servants", *add("Agent 47"), thugs, *copies).party.characters]
    assert names == ["Agent 47", "Agent 47 2", "Agent 47 3", "Thug 1", "Thug 2", "Thug 3"]


def test_a_typed_number_can_be_corrected_away():
    assert (
        correct(played("servants", *add("Agent 47")), 1, {"name": "Agent"}).party.character(1).name == "Agent"
    )


def by_the_book(*commands):
    return evening(book_party(firefight.RULES, "Test"), *add("A", "B", body=8), *commands)


def test_a_struck_save_is_asked_again_and_takes_no_later_roll():
    campaign = by_the_book(
        {"do": "start_fight", "order": "listed"}, shot("B", 5), save("B", 10), NEXT, save("B", 1)
    )
    asked = correct(campaign, 3, None)
    [name] = asked.form.missing
    failed, passed = (correct(campaign, 3, {"struck": True, name: d10}) for d10 in (9, 2))
    saves = [
        [line.partition("(")[0] for line, fate in labels(one) if " save " in line and not fate][:-1]
        for one in (failed, passed)
    ]
    assert saves[0][:2] == ["B fails the Stun save with 9 ", "B passes the Stun save with 1 "]
    assert saves[1] == ["B passes the Stun save with 2 "]


def test_each_hit_of_a_burst_keeps_its_own_save():
    campaign = by_the_book(shot("B", 4), shot("B", 4, "left_leg"), save("B", 1), save("B", 10))
    assert (stunned(correct(campaign, 4, None)), stunned(correct(campaign, 3, None))) == (["B"], [])
    again = correct(correct(campaign, 4, None), 4, {"name": "Al"})
    assert stunned(again) == ["B"]
    assert isinstance(correct(campaign, 2, None), Asked)


def test_an_import_does_not_stand_in_the_way_of_an_earlier_correction():
    device = Device()
    device.do("create_party", name="War", rules="servants", names="Rin")
    device.do(**hit(1))
    device.do("bring_in", pasted="Name,Endurance\nBo,1")
    device.do(**hit("Bo", 2))
    before = device.campaign.party
    device.do("log.correct", line=2, damage=1)
    device.reload()
    assert missing(device.campaign) == {"Rin": 1, "Bo": 2}
    device.do("undo")
    assert device.campaign.party == before


def test_a_step_beyond_reach_says_so_at_once_and_offers_a_way_by_hand():
    campaign = played("servants", *add("Rin"), hit(1), {"do": "skip", "amount": 1, "unit": "minutes"})
    for _ in range(330):
        campaign = play(campaign, {"do": "skip", "amount": 1, "unit": "minutes"})
    device = Device()
    device.do("bring_in", pasted=write_save(campaign))
    last_page = device.go("#screen=log&page=7")["view"]
    assert "Correct ·" not in words(last_page)
    for line, way in ((2, "set_hp"), (3, "set_clock")):
        [action] = parts(last_page, lambda one, line=line: one == {"do": "log.correct", "line": line})
        dialog = device.draft(**action)["sheet"]
        assert ("further back than undo" in words(dialog["preview"]), dialog["submit"]) == (True, None)
        assert list(parts(dialog["body"], lambda one, way=way: one.get("do") == way))


def cast_of(entry):
    """Whom a step was aimed at, each by id and lasting name."""
    command = entry.record.command
    return command["do"], command.get("who"), command.get("wound"), command.get("encounter")


def random_evening(game, chance):
    device = Device(f"#demo={game}", dice=lambda sides: chance.randint(1, sides))
    preset = {"preset": next(iter(device.campaign.party.rules.enemies)), "encounter": "Docks"}
    device.run("end_fight")
    device.do("encounter.create", name="Docks")
    device.do("add_enemies", name="Thug", count=2, **preset)
    device.do("add_enemies", name="Boss", **preset)
    device.do("start_fight", encounter="Docks", order="listed")
    taps = 0
    # The monkey may undo most of the evening, and then plays on.
    while (taps := taps + 1) <= 50 or len(device.campaign.history.log) < 25:
        device.run("next_turn") if chance.random() < 0.4 else tap_something(device, game, chance)
    return device


def everyone(campaign):
    """The first names, by id, of all who have been in the party during the recent log."""
    names = {}
    while campaign.history.undoable:
        names |= {one.id: one.added_as for one in campaign.party.characters}
        campaign = campaign.undo()
    return names


@pytest.mark.parametrize("game", GAMES)
def test_correcting_or_striking_any_step_leaves_each_other_with_its_character_or_names_it(game):
    chance = random.Random(3)
    device = random_evening(game, chance)
    old, store, applied = device.campaign, dict(device.store), 0
    names = everyone(old)
    for line, first in enumerate(old.history.log, 1):
        for struck in (True, False):
            trial = Device("", store, dice=device.dice)
            command = fill_in(trial, {"do": "log.correct", "line": line, "struck": struck}, chance)
            new = command and trial.run(**command | {"keep_turns": True}).get("applied") and trial.campaign
            if not (isinstance(new, Campaign) and new.history.log[-1].span):
                continue
            applied += 1
            marker, rewritten = new.history.log[-1], new.history.log[line:-1]
            named = "\n".join(str(fact.text) for fact in marker.facts[1:])
            kept = [cast_of(entry) for entry in rewritten if entry.happened]
            for entry in old.history.log[line:]:
                assert entry.do == "next_turn" or cast_of(entry) in kept or str(entry.label) in named
            assert all(names.get(one.id, one.added_as) == one.added_as for one in new.party.characters)
            assert_turn_stays(old.party, new.party, first)
    assert applied > 20


def assert_turn_stays(old, new, corrected):
    holder = old.fight and old.fight.acting
    is_meant = corrected.do in (
        "next_turn",
        "start_fight",
        "fight.give_turn",
        "fight.move",
        "fight.roll_anew",
    )
    if holder and new.fight and holder in new.fight.order and not is_meant:
        assert new.fight.acting == holder or new.rules.hurt(new, new.character(holder)) == "gone"

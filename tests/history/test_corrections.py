"""Correcting a step gives what playing it right would have given."""

import random

import pytest

from scarbook.play.game.setup import Migration
from scarbook.rules import BUILT_IN, rule_set
from scarbook.script import (
    Asked,
    Campaign,
    Refused,
    correct,
    play,
    read_save,
    scripted_dice,
    step,
    write_save,
)
from tests.history.test_records import played, untouchable
from tests.saves.test_migrations import frozen
from tests.support.device import Device, parts, problems, words
from tests.support.monkey import tap_something


def add(*names, **stats):
    return [{"do": "add_character", "name": name, **stats} for name in names]


def shot(who, damage, location="torso", **more):
    return {"do": "hit", "who": who, "location": location, "damage": damage, **more}


def wounds(campaign, who):
    return [(wound.severity, wound.points) for wound in campaign.party.character(who).sheet.wounds]


def labels(campaign):
    return [(str(entry.label), entry.fate) for entry in campaign.history.log]


CREW = add("Doc", "Rook", sp_torso=4)
NEXT = {"do": "next_turn"}


def test_a_hit_moves_to_another_target_with_the_wear_on_the_armour():
    wrong = played("firefight", *CREW, shot("Doc", 7), shot("Rook", 7), {"do": "skip", "amount": 1})
    right = played("firefight", *CREW, shot("Rook", 7), shot("Rook", 7), {"do": "skip", "amount": 1})
    corrected = correct(wrong, 3, {"who": "Rook"}, untouchable)
    assert corrected.party == right.party
    assert wounds(corrected, "Rook") == [("light", 3), ("light", 4)]
    assert corrected.party.character("Doc").sheet.armour["torso"].sp == 4


def test_one_undo_takes_the_whole_correction_back_and_the_old_steps_can_still_be_undone():
    wrong = played("firefight", *CREW, shot("Doc", 7), shot("Doc", 6))
    corrected = read_save(write_save(correct(wrong, 2, None)))
    undone = read_save(write_save(corrected.undo()))
    assert (undone.party, undone.history.log) == (wrong.party, wrong.history.log)
    assert undone.undo().party == wrong.undo().party
    assert (undone.redo().party, labels(undone.redo())) == (corrected.party, labels(corrected))


def test_the_log_keeps_a_struck_line_and_names_what_no_longer_applies():
    wrong = played("firefight", *CREW, shot("Doc", 11, d6=6), {"do": "treat", "who": "Doc"})
    assert labels(correct(wrong, 2, None))[2:] == [
        ("Doc: Serious wound (Torso)", "struck"),
        ("Doc is treated: Serious wound (Torso)", "dropped"),
        ("Struck out: Doc: Serious wound (Torso)", None),
    ]


def test_striking_the_first_of_three_hits_leaves_a_later_removal_on_its_own_wound():
    hits = [shot("Doc", damage, "left_arm") for damage in (1, 2, 3)]
    wrong = played("firefight", *CREW, *hits, {"do": "remove_wound", "who": "Doc", "wound": 4})
    assert wounds(correct(wrong, 4, None), "Doc") == [("light", 3)]


def test_an_edit_of_the_notes_does_not_wipe_out_a_corrected_stat():
    edit = {"do": "edit_character", "who": "Asa", "stamina": 3, "notes": "Limps"}
    corrected = correct(played("scion", *add("Asa", stamina=3), edit), 2, {"stamina": 5})
    assert (corrected.party.character(1).sheet.stamina, corrected.party.character(1).notes) == (5, "Limps")


def test_a_later_step_that_now_needs_a_roll_asks_for_it():
    wrong = played("firefight", *CREW, shot("Doc", 5), shot("Rook", 8))
    asked = correct(wrong, 2, {"who": "Rook"})
    [name] = asked.form.missing
    assert correct(wrong, 2, {"who": "Rook", name: 1}).party.character("Rook").sheet.wounds[1].effects == (
        "rib",
    )
    assert isinstance(correct(wrong, 2, {"who": "Rook", name: 7}), Refused)


def test_a_later_choice_that_no_longer_fits_is_asked_again():
    boxes = ({"do": "hit", "who": "Asa", "box": box} for box in ("maimed", "injured"))
    wrong = played("scion", *add("Asa"), *boxes)
    [name] = correct(wrong, 2, {"box": "injured"}).form.missing
    injuries = correct(wrong, 2, {"box": "injured", name: "bruised"}).party.character(1).sheet.injuries
    assert [injury.level for injury in injuries] == ["injured", "bruised"]


def test_a_save_that_the_corrected_past_makes_due_is_asked_and_no_turn_is_lost():
    wrong = played("firefight", *CREW, {"do": "start_fight"}, shot("Doc", 5), *[NEXT] * 4)
    answers = {"damage": 18}
    [name] = correct(wrong, 5, answers).form.missing
    corrected = correct(wrong, 5, answers | {name: 2})
    assert (corrected.party.fight.round, corrected.party.now) == (3, 6)
    assert ("Doc passes the Death Save with 2 (d10 ≤ BODY 6)", None) in labels(corrected)
    assert corrected.undo().history.log == wrong.history.log


def test_a_skip_keeps_its_dice_and_throws_only_what_is_new():
    skip = {"do": "skip", "amount": 21, "unit": "minutes", "app_rolls": True}
    wrong = played("firefight", *CREW, shot("Doc", 11, d6=6), shot("Rook", 5), skip, dice=scripted_dice([1]))
    answers = {"damage": 11, "d6": 6}
    assert isinstance(correct(wrong, 2, answers), Asked)
    corrected = correct(wrong, 2, answers, scripted_dice([3]))
    assert [one.sheet.wounds[0].effects for one in corrected.party.characters] == [("lung",), ("abdomen",)]


def test_settling_a_wound_follows_its_hit_to_the_right_target():
    def evening(who):
        hit = {"do": "hit", "who": who, "amount": 2, "d100": 20}
        settle = {"do": "settle_wound", "who": who, "wound": 3, "row": 1, "duration": 4}
        return played("rule_of_three", *add("Irma", "Odile"), hit, settle)

    assert correct(evening("Irma"), 2, {"who": "Odile"}).party == evening("Odile").party


def test_a_correction_reaches_behind_another_and_brings_a_dropped_step_back():
    first = played("firefight", *CREW, shot("Doc", 11, d6=6), {"do": "treat", "who": "Doc"})
    campaign = first
    for _ in range(15):
        campaign = read_save(write_save(correct(campaign, 2, {"who": "Rook"})))
        campaign = correct(campaign, 1, {"who": "Doc"})
        assert campaign.party == first.party
    for _ in range(30):
        campaign = campaign.undo()
    assert campaign.history.log == first.history.log


def test_a_games_own_migration_keeps_a_correction_undoable(monkeypatch):
    hits = ({"do": "hit", "who": "Rin", "damage": damage} for damage in (5, 1))
    save = write_save(correct(played("servants", *add("Rin"), *hits), 2, {"damage": 2}))
    tire = Migration(sheet=lambda sheet: sheet | {"fatigue": 9})
    monkeypatch.setattr(type(rule_set("servants")), "migrations", [tire])
    campaign = read_save(save)
    states = [campaign, campaign.undo(), campaign.undo().undo(), campaign.undo().redo()]
    sheets = [one.party.character("Rin").sheet for one in states]
    assert [(sheet.hp, sheet.fatigue) for sheet in sheets] == [(5, 9), (2, 9), (3, 9), (5, 9)]


@pytest.mark.parametrize("back", [0, -1, 4, "1", True])
def test_there_is_no_step_outside_the_log(back):
    assert (
        str(correct(played("firefight", *CREW, shot("Doc", 5)), back, None).reason)
        == "There is no such step."
    )


def test_a_correction_does_not_reach_behind_a_step_without_a_record():
    campaign = played("firefight", *CREW, shot("Doc", 5))
    done = step(campaign.party, shot("Rook", 5))
    campaign = campaign.after(done.party, done.facts)
    assert "cannot be run again: Rook: Light wound (Torso)" in str(correct(campaign, 2, None).reason)
    assert "no record" in str(correct(campaign, 1, None).reason)


HITS = {
    "scion": lambda chance: {
        "damage": chance.choice(["bashing", "lethal"]),
        "critical": chance.random() < 0.2,
    },
    "rule_of_three": lambda chance: {"amount": chance.randint(1, 2), "d100": chance.randint(30, 99)},
    "firefight": lambda chance: {
        "location": chance.choice(["torso", "left_leg"]),
        "damage": chance.randint(1, 4),
    },
    "servants": lambda chance: {"damage": chance.randint(1, 2)},
    "wick": lambda chance: {"gust": chance.randint(1, 3)},
}


@pytest.mark.parametrize("game", HITS)
def test_a_corrected_campaign_ends_as_one_that_was_played_right(game, with_wick):
    def some_hit():
        return {"do": "hit", "who": chance.choice("ABCD"), **HITS[game](chance)}

    def state(campaign):
        party = campaign.party
        return party.now, party.shared, [words(party.rules.face(party, one)) for one in party.characters]

    with with_wick():
        for seed in range(15):
            chance = random.Random(seed)
            commands = [
                some_hit() if chance.random() < 0.7 else {"do": "skip", "amount": 9} for _ in range(8)
            ]
            place, new = chance.randrange(4), chance.choice([None, some_hit(), some_hit()])
            wrong = played(game, *add(*"ABCD"), *commands[:place], some_hit(), *commands[place:])
            right = played(game, *add(*"ABCD"), *commands[:place], *filter(None, [new]), *commands[place:])
            for campaign in (wrong, read_save(write_save(wrong))):
                corrected = correct(campaign, len(commands) - place + 1, new, untouchable)
                assert state(corrected) == state(read_save(write_save(corrected))) == state(right), seed


@pytest.mark.parametrize("game", BUILT_IN)
def test_any_step_of_random_play_is_struck_asked_about_or_refused_and_one_undo_restores_all(game):
    chance = random.Random(1)
    device = Device(f"#demo={game}", dice=lambda sides: chance.randint(1, sides))
    for _ in range(50):
        tap_something(device, game, chance)
        while device.campaign.history.undone:
            device.do("redo")
    campaign, applied = device.campaign, 0
    for back in range(1, sum(entry.happened for entry in campaign.history.log) + 1):
        assert correct(campaign, back, {}, untouchable) is campaign
        struck = correct(campaign, back, None, device.dice)
        if isinstance(struck, Campaign):
            applied += 1
            undone = read_save(write_save(struck)).undo()
            assert (undone.party, undone.history.log) == (campaign.party, campaign.history.log)
        else:
            assert struck.form.missing
    assert applied > 15


@pytest.fixture
def device():
    device = Device()
    device.do("create_party", name="Night City", rules="firefight")
    for command in (*CREW, shot(1, 11, d6=6), {"do": "treat", "who": 1}, shot(2, 7)):
        device.do(**command)
    return device


def test_the_dialog_opens_with_the_old_answers_previews_and_changes_nothing_until_confirmed(device):
    store = dict(device.store)
    fields = parts(device.draft("log.correct", line=3)["sheet"]["body"], lambda one: "name" in one)
    values = {field["name"]: field.get("value") for field in fields}
    assert [values[name] for name in ("who", "location", "damage", "d6")] == [1, "torso", 11, 6]
    preview = words(device.draft("log.correct", line=3, who=2)["sheet"]["preview"])
    for line in (
        "1 later step runs again",
        "Doc",
        "Now Unhurt, instead of Serious. SP Torso 3 → 4",
        "SP Torso 3 → 2",
        "No longer: Serious wound (Torso). 7 points of damage",
        "No longer applies\nDoc is treated",
    ):
        assert line in preview
    assert device.store == store

    device.do("log.correct", line=3, who=2)
    assert "Day 1, 08:00 · corrected\nRook: Serious wound (Torso)" in words(device.go("#screen=log")["view"])
    device.do("undo")
    assert device.save["party"] == Device("", store).save["party"]


@pytest.mark.parametrize(
    ("game", "character", "hit", "lines"),
    [
        ("servants", {"endurance": 0}, {"damage": 3}, ["Now Unhurt, instead of Hurt, fully able. HP 5 → 8."]),
        ("scion", {"side": "enemy", "health": 3}, {}, ["Now Unhurt, instead of Hurt. Health 2 of 3 → 3."]),
        ("scion", {"armour": 1}, {}, ["Armour, filled", "Armour, free"]),
    ],
)
def test_the_preview_tells_each_change_once(game, character, hit, lines):
    device = Device()
    device.do("create_party", name="Band", rules=game)
    device.do("add_character", name="Ada", **character)
    device.do("hit", who=1, **hit)
    _name, *told = device.draft("log.correct", line=2, struck=True)["sheet"]["preview"]
    assert [one["text"][-len(line) :] for one, line in zip(told, lines, strict=True)] == lines


def test_the_page_throws_a_later_steps_new_roll_into_the_preview(device):
    device.dice = scripted_dice([2])
    device.do(**shot(2, 7))
    device.reload()
    command = {"do": "log.correct", "line": 3, "who": 2}
    [name] = problems(device.run(**command))
    assert device.send("roll", command=command | {name: "roll"})["rolled"] == {name: [2]}


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_wound_on_the_card_leads_to_the_step_that_made_it(game):
    device = Device(f"#demo={game}")
    [card] = parts(device.view, lambda one: one.get("type") == "card" and one["key"] == 1)
    wound = next(parts(card, lambda one: one.get("type") in ("tile", "meter")))
    dialog = device.draft(**wound["action"]["open"])["sheet"]
    [way] = parts(dialog, lambda one: one.get("do") == "log.correct")
    assert device.draft(**way)["sheet"]["submit"] == "Correct"
    assert device.campaign.history.log[way["line"] - 1].record.command["who"] == 1


def test_where_a_correction_cannot_reach_the_app_says_why_and_offers_the_wound():
    device = Device("", frozen("firefight"))
    line = next(
        number
        for number, entry in device.campaign.backwards()
        if "Lena: Critical (Torso)" in str(entry.label)
    )
    dialog = device.draft("log.correct", line=line)["sheet"]
    assert ("older save" in words(dialog["preview"]), dialog["submit"]) == (True, None)
    assert list(parts(dialog["body"], lambda one: one.get("do") == "edit_wound"))


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_struck_step_that_is_restored_shares_no_id_with_a_later_one(game):
    device = Device()
    device.do("create_party", name="Band", rules=game, mental_illness="yes", drastic_changes="yes")
    for command in (
        {"do": "add_character", "name": "Cy"},
        {"do": "add_condition", "who": "Cy", "name": "Cy"},
    ):
        device.do(**command)
        line = device.campaign.lines
        device.do("log.correct", line=line, struck=True)
        device.do(**command | {"name": "Di"})
        device.do("log.correct", line=line)
    cy, di = device.campaign.party.characters
    assert [one.name for one in (cy, di, *cy.conditions)] == ["Cy", "Di", "Cy", "Di"]
    assert len({one.id for one in (cy, di, *cy.conditions)}) == 4


def test_a_script_names_a_target_as_it_is_called_now_and_a_stray_answer_changes_nothing(device):
    renamed = play(device.campaign, {"do": "edit_character", "who": 2, "name": "Raven"})
    assert correct(renamed, 2, {"damgae": 5}) is renamed
    assert len(correct(renamed, 4, {"who": "Raven"}).party.character(2).sheet.wounds) == 2


@pytest.mark.parametrize(
    ("commands", "told"),
    [
        ([{"do": "hide", "who": 2}], "Hidden from the players' view"),
        ([{"do": "secrets.reveal", "who": 2}], "The players see the numbers"),
        ([{"do": "secrets.private_numbers"}], "Keep each player's numbers"),
        ([{"do": "edit_character", "who": 2, "side": "enemy"}], "Enemy"),
        ([{"do": "change_ruling", "ruling": "round", "round_seconds": 6}], ": 6"),
        (
            [
                {"do": "encounter.create", "name": "Docks"},
                {"do": "add_enemies", "encounter": "Docks", "preset": "ganger", "count": 3},
            ],
            "Docks (3 × Ganger)",
        ),
    ],
)
def test_the_preview_names_a_change_that_no_card_shows(device, commands, told):
    for command in commands:
        device.do(**command)
    assert told in words(
        device.draft("log.correct", line=device.campaign.lines, struck=True)["sheet"]["preview"]
    )

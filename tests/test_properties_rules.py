"""Five ways in which rules can surprise, each tried on seeded random play in every game and every book."""

import json
import random
import re
from dataclasses import replace
from functools import cache

import pytest

from scarbook.play.clock.running import deadlines, may_skip, prompts
from scarbook.play.game.hindering import ACTIVITIES
from scarbook.rules.offers import offers
from scarbook.rules.shelf import SHELF
from scarbook.screens.party.comparison import card_lines
from scarbook.screens.time.triage import triage
from scarbook.script import Done, step
from tests.support.blows import some_blow
from tests.support.device import Device, parts, words
from tests.support.monkey import some_answer, tap_something

every_game = pytest.mark.parametrize("game", offers())
# These rest on what the sheets of the games in Python hold.
games_in_python = pytest.mark.parametrize("game", [key for key in offers() if key not in SHELF])

HITS = {
    "scion": lambda chance: {
        "critical": chance.random() < 0.3,
        "damage": chance.choice(["bashing", "aggravated"]),
    },
    "rule_of_three": lambda chance: {
        "amount": chance.randint(1, 5),
        "damage": chance.randint(1, 70),
        "d100": chance.randint(1, 60),
    },
    "firefight": lambda chance: {
        "d10": chance.randint(1, 10),
        "damage": chance.randint(1, 22),
        "d6": chance.randint(1, 6),
        "skull_d6": 2,
    },
    "servants": lambda chance: {"rank": "A", "damage": chance.randint(1, 14)},
}


def some_hit(party, chance):
    return HITS[party.rules.key](chance) if party.rules.key in HITS else some_blow(party, chance)


@cache
def parties(game):
    """States along random play with many hits, and every line that was told on the way."""
    states, told = [], []
    for seed in range(1 if game in SHELF else 3):
        chance = random.Random(seed)
        device = Device(f"#demo={game}", dice=lambda sides, chance=chance: chance.randint(1, sides))
        for _ in range(25):
            party = device.campaign.party
            if party.characters and chance.random() < 0.3:
                device.run("hit", who=chance.choice(party.characters).id, **some_hit(party, chance))
            tap_something(device, game, chance)
            states.append(device.campaign.party)
        told += device.do("log_as_text", secrets=True)["clipboard"].splitlines()
    return [party for party in states if party.characters], told


def who_is_down(party):
    return [
        (party.rules.values(party, one)["status"], len(deadlines(party, one))) for one in party.characters
    ]


def shown(party):
    return [
        ([str(line) for line in card_lines(party, one)], [due.at for due in deadlines(party, one)])
        for one in party.characters
    ]


@every_game
def test_a_change_and_its_way_back_leave_points_uses_and_time_as_they_were(game):
    chance, trips = random.Random(1), 0
    for party in parties(game)[0]:
        for command in [
            {"do": "set_up"},
            {"do": "edit_character", "who": chance.choice(party.characters).id},
        ] * 4:
            fields = json.loads(json.dumps(step(party, command).form.fields, default=str))
            if not (names := sorted(fields.keys() - {"name", "notes", "outfit", "layers"})):
                continue
            name = chance.choice(names)
            consent = {"mental_illness": "yes", "drastic_changes": "yes"}
            there = step(party, consent | command | {name: some_answer(fields[name], chance)})
            if not isinstance(there, Done):
                continue
            # A change may hide other fields, so the way back answers them all as they were.
            back = step(
                there.party, consent | command | {key: one.get("value", False) for key, one in fields.items()}
            )
            if game in SHELF and (name == "side" or who_is_down(there.party) != who_is_down(party)):
                # A file may ask each side for other stats, and a track that shrinks may fell somebody.
                continue
            if isinstance(back, Done) and there.party != party and there.party.now == party.now:
                trips += 1
                assert back.party == party or shown(back.party) == shown(party), (
                    command,
                    name,
                    there.form.answers[name],
                )
    assert trips > (20 if game in SHELF else 80)


@games_in_python
def test_changing_sides_and_back_leaves_a_character_as_it_was(game):
    trips = 0
    for party in parties(game)[0][::3]:
        for one in party.characters:
            command = {"do": "edit_character", "who": one.id}
            fields = json.loads(json.dumps(step(party, command).form.fields, default=str))
            other = {"side": "enemy" if one.side == "player" else "player", "full_boxes": False}
            there = step(party, command | other)
            assert isinstance(there, Done), str(there.reason)
            back = step(there.party, command | {key: field.get("value") for key, field in fields.items()})
            assert isinstance(back, Done), str(back.reason)
            if there.party.now == party.now:
                trips += 1
                assert shown(back.party) == shown(party), one
    assert trips > 40


@every_game
def test_a_roll_stays_thrown_through_reloading_undoing_and_striking(game):
    def told(device):
        return [str(fact.text) for fact in device.campaign.history.log[-1].facts]

    rolled = 0
    for seed in range(2 if game in SHELF else 6):
        chance = random.Random(seed)
        device = Device(f"#demo={game}", dice=lambda sides, chance=chance: chance.randint(1, sides))
        device.run("change_ruling", ruling="check", check_dice="2d6+1d4")
        for _ in range(6):
            party = device.campaign.party
            who = chance.choice(party.characters).id
            commands = [one.by_dice for one in prompts(party) if one.by_dice] or [
                {
                    "do": "hit",
                    "who": who,
                    **some_hit(party, chance),
                    "formula": "2d6",
                    "damage": "roll",
                    "d6": "roll",
                    "d100": "roll",
                },
                {"do": "skip", "amount": 2, "unit": "rounds", "app_rolls": True},
                {"do": "hit", "who": who, **some_hit(party, chance)},
            ]
            command = chance.choice(commands)
            previewed = device.send("roll", command=command)["rolled"]
            device.reload()
            assert device.send("roll", command=command)["rolled"] == previewed
            if not device.run(**command).get("applied"):
                continue
            first, record = told(device), device.campaign.history.log[-1].record
            rolled += bool(previewed or record.dice)
            for way_back in (
                {"do": "undo"},
                {"do": "log.correct", "line": device.campaign.lines, "struck": True},
            ):
                device.do(**way_back)
                device.reload()
                device.do(**command)
                assert told(device) == first, (command, way_back)
    assert game in SHELF or (rolled > 2) == (not game.startswith("scion"))


@games_in_python
def test_with_its_wounds_gone_a_character_is_in_no_state_that_they_caused(game):
    removed = 0
    for party in parties(game)[0]:
        rules = party.rules
        for hurt in party.characters:
            if rules.hurt(party, hurt) == "gone":
                continue
            healed, fresh = party, replace(hurt, sheet=rules.unhurt(hurt.sheet), conditions=())
            for command in cures(party, hurt):
                result = step(healed, {**command, "who": hurt.id})
                healed, removed = (
                    (result.party, removed + 1) if isinstance(result, Done) else (healed, removed)
                )
            now = replace(healed.character(hurt.id), conditions=())
            assert (rules.is_down(healed, now), list(prompts(healed, [now])), deadlines(healed, now)) == (
                False,
                [],
                [],
            ), now
            assert rules.hurt(healed, now) == rules.hurt(healed, fresh) == "unhurt"
    assert removed > 50


def cures(party, character):
    sheet = character.sheet
    for wound in getattr(sheet, "fresh_wounds", ()):
        yield {"do": "waive_wound", "wound": wound.id}
    for kind in ("wound", "harm", "injury"):
        for one in getattr(sheet, "injuries" if kind == "injury" else f"{kind}s", ()):
            yield {"do": f"remove_{kind}", kind: one.id}
    yield {"do": "remove_taken_out"}
    yield {"do": "set_health", "left": getattr(sheet, "health", 0)}
    yield {"do": "set_hp", "hp": getattr(sheet, "maximum", 0)}
    if party.rules.key == "rule_of_three":
        setup = party.shared
        full = {
            one: (sheet.base_life if setup.is_base_life(one) else sheet.gauge(one)).maximum
            for one in setup.scales
        }
        yield {"do": "set_points", **full}


@every_game
def test_one_target_or_several_and_one_long_skip_or_many_short_ones_come_to_the_same(game):
    chance, compared = random.Random(2), 0
    for party in parties(game)[0]:
        who, blow = chance.choice(party.characters).id, some_hit(party, chance)
        own = {
            name if name in party.rules.attack_fields else f"{who}_{name}": one for name, one in blow.items()
        }
        one = step(party, {"do": "hit", "who": who, **blow})
        several = step(party, {"do": "hit_several", "targets": [who], **own})
        if isinstance(one, Done) and isinstance(several, Done):
            compared += 1
            assert (several.party, list(map(str, several.form.warnings))) == (
                one.party,
                list(map(str, one.form.warnings)),
            )

        def skipped(party, days):
            return step(
                party, {"do": "skip", "amount": days, "unit": "days", "app_rolls": True}, lambda sides: sides
            ).party

        if may_skip(party) and not (long := skipped(party, 9)).clock.skip:
            compared += 1
            assert shown(skipped(skipped(skipped(party, 2), 3), 4)) == shown(long)
    assert compared > (10 if game in SHELF else 50)


@games_in_python
def test_what_a_card_shows_as_lost_or_useless_is_known_to_what_hinders_and_to_triage(game):
    seen = 0
    for party in parties(game)[0]:
        rules, listed = party.rules, {one["key"]: words(one) for one in triage(party)}
        for character in party.characters:
            if rules.hurt(party, character) == "gone":
                continue
            causes = [one for activity in ACTIVITIES for one in rules.hindrances(party, character, activity)]
            assert any(one.forbids and one.hinders for one in causes) >= rules.is_down(party, character)
            for tile in parts(
                list(rules.face(party, character).body),
                lambda one: one["type"] == "tile" if "type" in one else False,
            ):
                title, is_lasting = (
                    str(tile["title"]),
                    str(tile.get("badge")) == "Lasting" or "lost:" in str(tile["title"]),
                )
                if is_lasting:
                    assert title in listed[character.id]
                if is_lasting or (
                    isinstance(tile.get("key"), int)
                    and rules.key != "firefight"
                    and str(tile.get("badge")) != "Scar"
                ):
                    seen += 1
                    named = " ".join(str(one.cause) for one in causes).replace("Cannot see", "Lost eye")
                    assert title.split(" (")[0] in named
            seen += rules.is_down(party, character)
    assert seen


@every_game
def test_no_line_tells_of_a_number_that_becomes_itself(game):
    idle = re.compile(r"(?<![+−×/] )(?<![\d−])(−?\d+) → \1(?![\d.+])")
    assert [line for line in parties(game)[1] if idle.search(line) and "started" not in line] == []

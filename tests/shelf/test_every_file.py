"""What holds for every game on the shelf."""

import pytest

from scarbook.gamefile.examples import failure_of, failures_of_showcase
from scarbook.rules import rule_set
from scarbook.rules.offers import offers
from scarbook.rules.shelf import SHELF
from scarbook.script import sample_campaign, step, values
from scarbook.words import LANGUAGES
from tests.support.device import Device

EXAMPLES = [(key, one) for key in SHELF for one in rule_set(key).game.showcase.examples]
every_game = pytest.mark.parametrize("key", SHELF)


@pytest.mark.parametrize(("key", "example"), EXAMPLES, ids=[f"{key}: {one.title}" for key, one in EXAMPLES])
def test_an_example_holds(key, example):
    failure = failure_of(rule_set(key), example)
    assert failure is None, (failure.line, str(failure.cause))


@every_game
def test_a_file_has_its_key_a_summary_examples_enemies_and_rules(key):
    rules = rule_set(key)
    assert rules.key == key
    assert all([rules.summary, rules.game.showcase.examples, rules.enemies, rules.game.showcase.reference])
    assert list(failures_of_showcase(rules, rules.game)) == []


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_has_both_sides_and_someone_who_is_hurt(key, language):
    party = sample_campaign(rule_set(key), language).party
    assert {one.side for one in party.characters} == {"player", "enemy"}
    assert any(party.rules.hurt(party, one) != "unhurt" for one in party.characters)
    assert {values(party, one.id)["status"] for one in party.characters} <= {"up", "down", "dying", "dead"}


@every_game
@pytest.mark.parametrize("language", ["de", "ru"])
def test_every_label_is_translated_and_no_translation_is_left_over(key, language):
    source = rule_set(key).game.file.source
    assert set(source.translations[language]) == set(source.labels) - {""}


@pytest.mark.parametrize(
    ("game", "sheet", "amount", "line"),
    [
        ("fifth_edition", {"max_hp": 10}, 10, "Ann: Dying"),
        ("cthulhu7", {"max_hp": 10}, 10, "Ann: Dying"),
        ("cthulhu7", {"max_hp": 10, "armor": 2}, 3, "Ann: 1 gets past the armour"),
        ("savage_worlds", {"wild_card": False, "toughness": 5}, 9, "Ann: Out of the fight"),
        ("cairn", {"max_hp": 6, "armor": 1}, 3, "Ann: 2 gets past the armor"),
        ("vampire5", {}, 3, "Ann: It is halved to 2"),
        ("pathfinder2", {"max_hp": 20, "resists_all": 2}, 5, "Ann: It counts as 3 damage"),
    ],
)
def test_a_hit_tells_once_what_has_lessened_it_and_whom_it_has_felled(game, sheet, amount, line):
    party = step(rule_set(game).new_party("Test"), {"do": "add_character", "name": "Ann", **sheet}).party
    facts = step(party, {"do": "hit", "who": "Ann", "amount": amount}).facts
    assert [str(fact.text) for fact in facts].count(line) == 1


@pytest.mark.parametrize("game", offers())
def test_in_no_sample_does_anybody_attack_their_own_side(game):
    campaign = Device(f"#demo={game}").campaign
    sides = {one.id: one.side for one in campaign.party.characters}
    hits = [entry.command for entry in campaign.history.log if entry.do == "hit"]
    assert [hit for hit in hits if sides.get(hit.get("attacker")) == sides[hit["who"]]] == []

"""One rule for a running campaign, in every game."""

import pytest

from scarbook.rules import GAMES
from tests.editor.editing import Author, refusal
from tests.support.device import problems, words

TABLE = "1-3 Scar\n4-6 Limp"


def party_of(game, **sheet):
    table = Author()
    table.do("create_party", game=game)
    table.do("add_character", name="Mara", **sheet)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_rule_can_be_added_and_each_is_one_step(game):
    table = Author(f"#demo={game}&screen=rules")
    assert "Add a rule" in table.shown
    before = table.campaign.party
    table.do(
        "editor.rule",
        of="counters",
        label="Stress",
        limit_verb="start",
        limit_state_label="Stunned",
        recovers="rest",
    )
    table.do(
        "editor.rule",
        of="counters",
        label="Humanity",
        way="down",
        limit_verb="down" if game == "scion" else "dead",
    )
    table.do("editor.rule", of="states", label="Cursed", penalty=1, lasts="rest")
    table.do("editor.rule", of="tables", label="Wounds", rows=TABLE, event="fall")
    table.do("editor.rule", of="triggers", verb="add", has_save=True)
    assert all(one in table.shown for one in ("Counts up to 10", "A character goes down", "If it fails"))
    for _rule in range(5):
        table.do("undo")
    assert table.campaign.party == before


def test_a_rule_previews_each_character_and_another_can_build_on_it():
    table = party_of("cairn")
    table.do("hit", who=1, amount=1)
    preview = words(table.draft("editor.rule", of="counters", label="Stress")["sheet"]["preview"])
    assert "Mara" in preview
    assert "Stress 0 of 10" in preview
    table.do("editor.rule", of="counters", label="Stress")
    table.do("editor.rule", of="triggers", verb="add", by="2")
    table.do("hit", who=1, amount=1)
    assert (table.values()["hp"], table.values()["stress"]) == (2, 2)


def test_an_added_rule_is_renamed_with_its_values_and_can_go_to_another_party():
    table = party_of("plain")
    table.do("editor.rule", of="counters", label="Stress")
    table.do("editor.rule", of="triggers", verb="add")
    table.do("hit", who=1, amount=1)
    table.do("editor.edit_rule", key=table.campaign.party.rules.inner.game.key)
    table.part("counters", "stress", label="Dread")
    table.do("editor.use")
    table.do("hit", who=1, amount=1)
    assert "Dread 2 of 10" in table.shown
    assert str(table.campaign.party.rules.inner.game.title) == "Dread"
    kept = next(key for key, text in table.store.items() if key.startswith("game:") and "Dread" in text)
    table.do("create_party", game="scion", names="Ada")
    table.do("editor.add_kept", id=kept.removeprefix("game:"))
    assert "Dread" in table.shown


def test_a_wound_whose_row_is_taken_out_waits_for_the_game_masters_word():
    table = party_of("plain")
    table.do("editor.rule", of="tables", label="Injuries", rows=TABLE, event="hit")
    table.do("hit", who=1, amount=1)
    table.do("injuries_roll", who=1, roll=5)
    table.do("editor.edit_rule", key=table.campaign.party.rules.game.key)
    table.part("tables", "injuries", rows="1-6 Scar")
    assert list(problems(table.run("editor.use"))) == ["place_of_injuries"]
    table.do("editor.use", place_of_injuries="as_a_note")
    assert "Limp" in table.shown


def test_a_house_ruled_game_lists_how_it_differs_from_the_shelf():
    table = party_of("cairn")
    table.do("hit", who=1, amount=1)
    table.do("editor.house_rule")
    table.part("pools", "hp", label="Grit", recovers="rest")
    table.do("editor.use")
    assert table.values()["hp"] == 3
    table.go(table.route + "&screen=rules")
    assert "How this table differs from Cairn" in table.shown
    assert "A rest restores it" in table.shown
    assert "Starts at Maximum Grit" in table.shown
    assert "Before: HP; Starts at Maximum HP; It is restored after 10 min" in table.shown
    table.do("undo")
    assert "How this table differs" not in table.shown


def test_a_game_in_python_takes_added_rules_only():
    assert "added rules only" in refusal(party_of("scion").run("editor.house_rule"))


def test_a_rule_can_be_edited_while_its_roll_is_due_and_reaches_the_players():
    table = party_of("firefight.book")
    table.do("editor.rule", of="tables", label="Injuries", rows=TABLE, event="hit", places=["head"])
    table.do("hit", who=1, damage=3, location="head")
    table.do("editor.edit_rule", key=table.campaign.party.rules.game.key)
    other_tab = Author(table.route, table.store)
    other_tab.do("editor.row", named="injuries", place=1, row_about="Half speed")
    other_tab.do("editor.use")
    other_tab.do("injuries_roll", who=1, roll=5)
    assert "Half speed" in other_tab.shown
    link = other_tab.do("table.copy_link")["clipboard"]
    assert "Limp" in Author("#" + link.partition("#")[2]).shown

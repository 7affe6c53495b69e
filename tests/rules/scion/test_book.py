"""Scion's second edition by the book, and its scenes."""

import pytest

from scarbook.play.book import book_party
from scarbook.rules import scion
from tests.rules.scion.conftest import Band


@pytest.fixture
def book():
    band = Band(scion.RULES)
    band.party = book_party(scion.RULES, "Test")
    return band.add("Asa", stamina=2).add("Ben", stamina=4)


def test_the_published_count_of_boxes(book):
    assert (book.boxes("Asa"), book.boxes("Ben")) == ("124o", "1124o")


def test_enemy_pools_stand_on_the_row_and_the_card_and_on_a_copy(band):
    assert "defence" not in band.attempt("add_character", side="enemy").form.fields
    band.rule("enemy_pools", enemy_pools=True)
    band.add("Troll", side="enemy", defence=3, primary=9, secondary=7, desperation=5)
    band.do("copy_character", "Troll")
    assert "Defence 3, Primary pool 9, Secondary pool 7, Desperation pool 5" in band.card("Troll 2")
    assert str(scion.RULES.glance(band.party, band.party.character("Troll")).ailment) == "Def. 3 · Pool 9"


def test_turns_by_side_let_anyone_of_that_side_take_the_place(book):
    book.rule("turns_by_side", turns_by_side=True)
    book.add("Troll", side="enemy")
    book.do("start_fight", order="initiative", initiative_1=5, initiative_2=1, initiative_3=3)
    book.do("fight.give_turn", "Ben")
    acting = [book.party.fight.acting] + [book.do("next_turn").party.fight.acting for _ in range(2)]
    assert acting == [2, 3, 1]


@pytest.mark.parametrize("command", [{"do": "end_fight"}, {"do": "skip", "amount": 2, "unit": "days"}])
def test_scene_ends_with_a_fight_or_a_long_skip_unless_told_not_to(band, command):
    band.do("start_fight")
    band.do("concede", "Asa")
    assert band.attempt(**command, end_scene=False).party.shared.scene == 1
    band.do(**command)
    assert not band.is_out("Asa")


def test_whoever_conceded_and_is_then_taken_out_by_a_hit_has_not_conceded(band):
    band.do("concede", "Asa", note="Flees")
    band.do("end_scene")
    band.do("hit", "Asa")
    assert (band.sheet("Asa").taken_out.conceded, band.sheet("Asa").taken_out.note) == (False, "")


def test_a_corrected_injury_keeps_its_age(band):
    band.do("hit", "Asa", box="injured")
    band.skip(1, "weeks")
    for changes in ({"box": "maimed"}, {"damage": "aggravated"}, {"damage": "bashing"}):
        band.do("edit_injury", "Asa", injury=band.injury("Asa").id, **changes)
    assert "heals in 7 days" in band.told[0]
    band.do("edit_injury", "Asa", injury=band.injury("Asa").id, box="bruised")
    assert band.sheet("Asa").injuries == ()

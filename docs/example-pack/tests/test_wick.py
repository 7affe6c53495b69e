"""Wick in plain Python. Install the pack first, so that Scarbook can open its saves."""

from scarbook.script import Done, Refused, read_save, sample_campaign, scripted_dice, step, write_save
from scarbook_wick import RULES
from scarbook_wick.model import Company

WATCH = sample_campaign(RULES, "en")


def after(party: Company, do: str, **answers: object) -> Company:
    result = step(party, {"do": do, **answers}, scripted_dice([5]))
    assert isinstance(result, Done)
    return result.party


def flames(party: Company) -> list[int]:
    return [bearer.sheet.flame for bearer in party.characters]


def test_shelter_halves_a_gust() -> None:
    assert flames(after(WATCH.party, "hit", who="Ida", gust="roll")) == [0, 0]
    assert flames(after(WATCH.party, "hit", who="Ida", gust="roll", sheltered=True)) == [3, 0]


def test_a_flame_recovers_by_the_hour_unless_it_is_out() -> None:
    assert flames(after(WATCH.party, "skip", amount=2, unit="hours")) == [7, 0]
    assert flames(after(WATCH.party, "skip", amount=1, unit="days")) == [8, 0]


def test_only_a_flame_that_is_out_is_lit_again() -> None:
    assert flames(after(WATCH.party, "relight", who="Bruno")) == [5, 1]
    assert isinstance(step(WATCH.party, {"do": "relight", "who": "Ida"}), Refused)


def test_a_party_survives_saving() -> None:
    assert read_save(write_save(WATCH)).party == WATCH.party

"""Mending a mistake in the middle of a fight, and what the campaign remembers of it."""

import pytest
from playwright.sync_api import expect

from tests.support.fights import nine_wounded


@pytest.mark.only_plays
def test_a_hit_three_turns_back_moves_to_another_target_and_shows_in_the_scars(gm):
    gm.take_over(nine_wounded("firefight")).on("Thug 1", "Hit")
    gm.pick("Right arm")
    gm.key_in(7)
    gm.apply()
    for _ in range(3):
        gm.tap("Next turn")

    gm.go("Log")
    gm.tap("Correct · Thug 1: Light wound (Right arm)")
    gm.pick("Thug 3", "Who")
    expect(gm.preview).to_contain_text("3 later steps run again")
    expect(gm.preview).to_contain_text("No longer: Light wound (Right arm)")
    expect(gm.preview).to_contain_text("SP Right arm 3 → 4")
    gm.apply()
    gm.reload().go("Fight")
    expect(gm.card("Di")).to_have_attribute("aria-current", "true")

    gm.on("Thug 3", "Thug 3")
    gm.tap("More · Thug 3")
    gm.tap("Scars")
    expect(gm.main).to_contain_text("from: Ada, not healed, corrected")
    gm.page.emulate_media(media="print")
    expect(gm.main.get_by_text("Light wound (Right arm)")).to_be_visible()
    gm.page.emulate_media(media="screen")
    gm.tap("Undo: Corrected")
    expect(gm.main).not_to_contain_text("Light wound (Right arm)")

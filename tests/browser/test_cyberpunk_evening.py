"""A fight by the book on a phone: a failed Stun save, a lost limb, and stabilising."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import ON_THE_BOARD, ON_THE_PAD, SMALL_PHONE, all_in_view


def hit(gm, who, location, damage):
    gm.on(who, "Hit")
    gm.pick(location)
    gm.key_in(damage)
    all_in_view(gm, ON_THE_PAD)
    gm.submit()


def save(gm, title, d10):
    expect(gm.dialog.get_by_role("heading")).to_have_text(title)
    all_in_view(gm, ON_THE_PAD)
    gm.pick(str(d10))


@pytest.mark.only_plays
def test_a_fight(gm):
    gm.page.set_viewport_size(SMALL_PHONE)
    gm.visit().start_party("Docks", "Cyberpunk 2020")
    for name in ("Vik", "Doc"):
        gm.tap("Add a player")
        gm.type("Name", name)
        gm.type("BODY", 8)
        gm.pick("Kevlar vest")
        gm.apply()
    gm.go("Fight")
    gm.tap("Start a fight")
    gm.type("Vik", 2)
    gm.type("Doc", 9)
    gm.apply()

    hit(gm, "Vik", "Torso", 19)
    expect(gm.dialog).to_contain_text("d10 ≤ BODY 8 − 1 = 7")
    save(gm, "Vik: Stun save", 8)
    expect(gm.reload().card("Vik")).to_contain_text("Stunned, Serious")
    gm.tap("Next turn")
    gm.tap("Enter the d10")
    save(gm, "Vik: Stun save", 7)
    gm.apply()
    expect(gm.card("Vik")).not_to_contain_text("Stunned")

    hit(gm, "Vik", "Left arm", 12)
    expect(gm.preview).to_contain_text("loses a limb: Left arm")
    save(gm, "Vik: Death Save", 8)
    save(gm, "Vik: Stun save", 5)
    expect(gm.card("Vik")).to_contain_text("dying, Amputation")
    all_in_view(gm, ON_THE_BOARD)

    gm.tap("Stabilise (needs 15)")
    gm.pick("Pass")
    gm.apply()
    gm.tap("Next turn")
    expect(gm.main).to_contain_text("Nothing is due")
    gm.go("Time")
    expect(gm.main).to_contain_text("Fit again on Day 16")
    expect(gm.main).to_contain_text("Will not heal with time: Amputation (Left arm)")

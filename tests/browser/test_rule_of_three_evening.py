import re

import pytest
from playwright.sync_api import expect


def expect_points(gm, points):
    expect(gm.card("Johan").locator(".track .figure")).to_have_text(points.split())


def hit(gm, scale, amount, d100):
    gm.on("Johan", scale)
    gm.tap(f"{scale} {amount}")
    gm.type("Attack roll", d100)
    gm.submit()


def settle(gm, row, duration=None):
    gm.pick(str(row), "Table")
    if duration:
        gm.pick(str(duration), "Duration")
    gm.apply()


@pytest.mark.only_plays
def test_an_evening(gm):
    gm.visit().tap("Start a party")
    gm.type("Name of the party", "Dreierlei")
    gm.pick("Rule of Three")
    expect(gm.dialog).to_contain_text("falls to 4 sword blows")
    gm.submit()
    expect(gm.dialog.get_by_role("alert")).to_have_text(["Pick one."] * 2)
    gm.pick("Yes", "May mental illness")
    gm.pick("Yes", "May a wound change")
    gm.apply()

    gm.tap("Add a player")
    for label, text in {"Name": "Johan", "Action": 3, "Knowledge": 1, "Life": 20}.items():
        gm.type(label, text)
    expect(gm.dialog).to_contain_text("Points to give back: 12 (the scales lie 13 apart, of 12 at most)")
    gm.tap("Even split")
    expect(gm.dialog).to_contain_text("Points to spend: 0 (the scales lie 1 apart, of 12 at most)")
    gm.apply()
    expect_points(gm, "12/12 11/11 11/11")

    gm.taps = 0
    hit(gm, "Prestige", 2, 14)
    assert gm.taps == 3
    expect(gm.dialog.get_by_role("heading")).to_have_text("Johan: Temporary defamation")
    settle(gm, 2, duration=5)
    expect(gm.card("Johan").get_by_role("button", name="A bad name")).to_contain_text("3 h")

    hit(gm, "Life", 3, 22)
    settle(gm, 1, duration=8)
    hit(gm, "Life", 3, 19)
    gm.reload()
    expect_points(gm, "6/12 11/11 9/11")
    gm.tap("Decide", gm.main.get_by_role("group", name="Johan: Permanent wound"))
    gm.switch("Pay 1 GBP")
    settle(gm, 7, duration=2)
    expect(gm.card("Johan")).to_contain_text("GBP: Action 2, Knowledge 1, Social 0")

    hit(gm, "Life", 4, 13)
    gm.tap("Roll")
    expect(gm.preview).to_contain_text("Table roll")
    settle(gm, 7)
    hit(gm, "Sanity", 5, 61)
    expect(gm.dialog).to_be_hidden()
    expect_points(gm, "2/12 6/11 9/11")

    gm.on("Johan", "Care")
    gm.apply()
    expect_points(gm, "4/12 6/11 9/11")
    gm.on("Johan", "Care")
    gm.pick("+4")
    expect(gm.preview).to_contain_text("has had care today")
    gm.tap("Close")

    gm.taps = 0
    gm.tap("Sleep")
    gm.apply()
    assert gm.taps == 2
    gm.tap("Divide")
    for label, points in {"Life": 8, "Sanity": 5, "Prestige": 0}.items():
        gm.type(label, points)
    gm.apply()
    expect_points(gm, "12/12 11/11 9/11")
    expect(gm.card("Johan").locator(".tile strong")).to_have_text(["Fracture", re.compile("^GBP: ")])

"""A newcomer makes rules of their own on a small phone, by taps and a few typed words."""

import pytest
from playwright.sync_api import expect

from tests.browser.caching import go_offline, visit
from tests.browser.player import Player
from tests.support.device import Device

FROM_A_FORUM = """[b]Lingering injuries[/b]
[table]
[tr][th]d20[/th][th]Injury[/th][/tr]
[tr][td]01–05[/td][td][b]Lost eye.[/b] Disadvantage on checks that need sight.[/td][/tr]
[tr][td]06–15[/td][td][b]Limp.[/b] Speed is 5 feet less.[/td][/tr]
[tr][td]16–20[/td][td]Minor scar[/td][/tr]
[/table]"""


@pytest.fixture
def gm(gm):
    gm.page.set_viewport_size({"width": 390, "height": 700})
    return gm


def playing(gm, game, *hits):
    device = Device()
    device.do("create_party", game=game)
    device.do("add_character", name="Mara")
    for amount in hits:
        device.do("hit", who=1, amount=amount)
    gm.take_over(device)


def begin_rule(gm, kind, name=None):
    gm.go("Rules")
    gm.tap("Add a rule")
    gm.tap(kind)
    if name:
        gm.type("Name", name)


def hit(gm, amount, where=None):
    gm.on("Mara", "Hit")
    gm.key_in(amount)
    if where:
        gm.pick(where)
    gm.submit()


@pytest.mark.only_plays
def test_lingering_injuries_in_the_fifth_edition(gm):
    playing(gm, "fifth_edition")
    begin_rule(gm, "A table", "Lingering injuries")
    gm.type("The rows", FROM_A_FORUM)
    expect(gm.dialog).to_contain_text("3 rows were read")
    gm.pick("A character goes down")
    gm.apply()
    assert gm.taps == 5
    gm.go("Party")
    hit(gm, 12)
    gm.type("Lingering injuries", 7)
    gm.apply()
    expect(gm.reload().card("Mara")).to_contain_text("Limp")


@pytest.mark.only_plays
def test_humanity_and_head_wounds_in_cyberpunk(gm):
    playing(gm, "firefight.book")
    begin_rule(gm, "A counter", "Humanity")
    gm.pick("Down to 0")
    gm.type("It starts at", 60)
    expect(gm.preview).to_contain_text("Humanity 60 of 60")
    gm.apply()
    begin_rule(gm, "A table", "Head wounds")
    gm.type("The rows", "| d6 | Wound |\n|---|---|\n| 1-4 | Concussion |\n| 5-6 | Broken jaw |")
    gm.pick("A character is hit")
    gm.pick("Head", role="checkbox")
    gm.apply()
    assert gm.taps == 11
    gm.go("Party")
    hit(gm, 3, "Head")
    gm.pick("1", "Stun save")
    gm.tap("Enter the roll")
    gm.pick("5")
    gm.apply()
    expect(gm.card("Mara")).to_contain_text("Broken jaw")
    expect(gm.card("Mara")).to_contain_text("Humanity")


@pytest.mark.only_plays
def test_stress_in_cairn_is_undone_and_an_older_hit_is_still_corrected(gm):
    playing(gm, "cairn", 1)
    begin_rule(gm, "A counter", "Stress")
    gm.pick("With a rest")
    gm.apply()
    assert gm.taps == 5
    gm.go("Party")
    stress = gm.card("Mara").get_by_role("button", name="Stress 0 of 10")
    expect(stress).to_be_visible()
    gm.tap("Undo", gm.header)
    expect(stress).to_be_hidden()
    gm.reload().tap("Redo", gm.header)
    gm.go("Log")
    gm.tap("Correct · Mara is hit")
    gm.type("Damage", 3)
    gm.apply()
    gm.go("Party")
    expect(gm.card("Mara").get_by_role("button", name="HP 1 of 4")).to_be_visible()
    expect(stress).to_be_visible()


@pytest.mark.only_plays
def test_a_game_with_six_hit_locations_from_nothing(gm):
    gm.visit().tap("Make your own game")
    gm.apply()
    gm.tap("Hit locations")
    gm.apply()
    gm.reload().tap("Where hits go")
    gm.pick("Armour")
    gm.apply()
    gm.tap("Play it")
    gm.type("Characters", "Mara")
    gm.apply()
    assert gm.taps == 9
    hit(gm, 4, "Left arm")
    expect(gm.card("Mara").get_by_role("button", name="Left arm").first).to_contain_text("6")


@pytest.mark.offline
@pytest.mark.usefixtures("quick_start")
def test_the_text_shows_a_problem_at_its_line_and_works_offline(page, server):
    visit(page, server.url)
    go_offline(page, server)
    gm = Player(page, server.url)
    gm.reload().tap("Make your own game")
    gm.apply()
    gm.tap("Edit as text")
    text = page.get_by_role("textbox", name="The game's file")
    text.get_by_text("default = 10").tap()
    page.keyboard.press("End")
    page.keyboard.type(" # mine\noverflw = 1")
    problem = text.locator(".cm-line:has-text('overflw') + .problem")
    expect(problem).to_contain_text("Did you mean `overflow`?")
    gm.reload()
    expect(problem).to_be_visible()
    page.keyboard.press("Control+z")
    expect(gm.main).to_contain_text("The text has no mistakes.")
    expect(text).not_to_contain_text("overflw")

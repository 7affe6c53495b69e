"""A curious player at a screen that faces the table."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.storage import wait_for_the_cached_view
from tests.browser.test_players_side import fragment_of

LOCK = "For the game master only"
# Only the game master's view of the sample has tabs, and Cleo's notes.
WATCH = """new MutationObserver(() => {
  const isShown = document.querySelector("nav") || document.body?.textContent.includes("Daughter of Thor");
  if (isShown) localStorage.glimpsed = location.href;
}).observe(document, { childList: true, subtree: true })"""
DROP = """() => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["Name\\nEve"], "roster.csv"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def watch(gm):
    gm.page.context.add_init_script(WATCH)
    gm.page.evaluate(WATCH)


def expect_no_glimpse(gm):
    gm.ready().settle()
    expect(gm.header.get_by_role("button")).to_have_accessible_name(LOCK)
    assert gm.page.evaluate("localStorage.glimpsed") is None


def walk_the_history(gm, entries):
    for move in [gm.page.go_back] * entries + [gm.page.go_forward] * entries:
        move()
        expect_no_glimpse(gm)


def leave(gm):
    gm.type("What follows is secret", "Game master")
    gm.submit()


def test_a_turned_device_shows_nothing_else_until_the_word_is_typed(gm):
    gm.visit("#demo=scion").go("Time")
    gm.go("Party")
    gm.tap("Add 1 Momentum")
    wait_for_the_cached_view(gm.page)
    gm.tap("Ragnarök")
    gm.tap("On this screen")
    expect(gm.toast).to_be_empty()
    saves = gm.saves()
    watch(gm)

    gm.tap(LOCK)
    gm.submit()
    expect(gm.dialog).to_contain_text("not what was asked for")
    for key in ("Enter", "Escape", "Escape", "Control+z", "Control+Enter"):
        gm.page.keyboard.press(key)
    gm.page.evaluate(DROP)
    expect_no_glimpse(gm)
    expect(gm.dialog).to_be_hidden()
    walk_the_history(gm, 3)
    expect_no_glimpse(gm.reload())

    context = gm.page.context
    gm.page.close()
    gm = Player(context.new_page(), gm.url).visit()
    expect_no_glimpse(gm)
    expect_no_glimpse(gm.visit("#demo=scion&screen=log"))
    assert gm.saves() == saves

    gm.visit(fragment_of("link", who=2))
    expect(gm.dialog).to_contain_text("A link is waiting")
    leave(gm)
    expect(gm.dialog).to_contain_text("Lancer")
    gm.tap("Close")
    gm.reload().go("Party")
    gm.tap("Add 1 Momentum")
    expect(gm.page.locator(".counter .figure")).to_have_text("9")


def test_a_window_opened_by_its_address_stays_with_the_players_through_its_history(gm):
    gm.visit("#demo=scion").go("Time")
    gm.visit("#demo=scion&screen=players")
    expect(gm.header.get_by_role("button", name=LOCK)).to_be_visible()
    watch(gm)
    held = gm.page.url
    gm.page.go_back()
    expect(gm.page).to_have_url(held)
    expect_no_glimpse(gm)
    expect_no_glimpse(gm.reload())
    walk_the_history(gm, 1)
    gm.tap(LOCK)
    leave(gm)
    gm.go("Time")


def test_a_failed_start_gives_the_export_only_for_the_word(gm):
    gm.visit("#demo=scion").tap("Ragnarök")
    gm.tap("On this screen")
    gm.page.add_init_script("delete window.WebAssembly")
    gm.page.reload()
    expect(gm.main.get_by_role("button")).to_have_text(["Try again", LOCK])
    names = []
    gm.page.on("download", lambda download: names.append(download.suggested_filename))
    ask = gm.main.get_by_role("button", name=LOCK)
    gm.page.once("dialog", lambda question: question.accept(""))
    ask.tap()
    gm.page.once("dialog", lambda question: question.accept("game master"))
    with gm.page.expect_download():
        ask.tap()
    assert names == ["Scarbook.json"]

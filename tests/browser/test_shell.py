import pytest
from playwright.sync_api import expect

from tests.browser.storage import wait_for_the_cached_view

# Python never hears of the page until the test says so.
HOLD_PYTHON = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  Worker.prototype.postMessage = post;
  window.releasePython = () => post.call(this, message);
};
"""


def pool(gm):
    return gm.page.locator(".counter .figure")


@pytest.mark.only_plays
def test_bad_input_is_named_at_its_field_and_nothing_typed_is_lost(gm):
    saves = gm.visit("#demo=scion").saves()
    gm.tap("Add a player")
    gm.type("Notes", "Keeps bees")
    gm.submit()
    expect(gm.field("Name")).to_have_accessible_description("This cannot be empty.")
    gm.type("Name", "x" * 10_000)
    gm.type("Stamina", "abc")
    gm.type("Scale", "1e9")
    gm.submit()
    expect(gm.field("Name")).to_have_accessible_description("Too long. Characters allowed: 60, typed: 10000.")
    expect(gm.field("Name")).to_be_focused()
    expect(gm.field("Stamina")).to_have_accessible_description("Enter a whole number from 0 to 30.")
    expect(gm.field("Scale")).to_have_accessible_description("Enter a whole number from 0 to 10.")
    expect(gm.field("Name")).to_have_value("x" * 10_000)
    assert gm.saves() == saves

    name = "<img src=x onerror=alert(1)>"
    for label, text in {"Name": name, "Stamina": "4", "Scale": "0"}.items():
        gm.type(label, text)
    gm.apply()
    expect(gm.card(name)).to_contain_text("Keeps bees")
    expect(gm.page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(("locale", "language", "other"), [("de-AT", "de", "ru"), ("ru-RU", "ru", "de")])
def test_the_language_comes_from_the_browser_and_a_switch_is_kept(new_page, server, locale, language, other):
    page = new_page(locale=locale)
    page.add_init_script(HOLD_PYTHON)
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("lang", language)
    before = page.locator(".lead").inner_text()
    assert "tracks" not in before
    page.get_by_role("button", name={"de": "Deutsch", "ru": "Русский"}[other]).tap()
    page.evaluate("releasePython()")
    expect(page.locator("html")).to_have_attribute("lang", other)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", other)
    expect(page.locator(".lead")).not_to_have_text(before)


@pytest.mark.only_plays
def test_parties_are_created_renamed_switched_deleted_and_restored(gm):
    gm.visit().start_party("Tuesday", "Scion injuries")
    gm.tap("Tuesday")
    gm.tap("All parties")
    gm.start_party("Friday", "Scion injuries")
    gm.tap("Friday")
    gm.tap("Rename")
    gm.type("Name of the party", "Saturday")
    gm.apply()
    gm.tap("Saturday")
    gm.tap("Delete")
    gm.tap("Tuesday")
    expect(gm.visit().page.get_by_role("heading", level=1)).to_have_text("Tuesday")
    gm.tap("Tuesday")
    gm.tap("All parties")
    gm.page.get_by_text("Deleted parties").tap()
    gm.tap("Restore")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Saturday")


@pytest.mark.only_plays
def test_characters_are_copied_reordered_and_removed(gm):
    gm.visit("#demo=scion")
    for who, what in [("Ben", "Copy"), ("Cleo", "Move up"), ("Asa", "Remove")]:
        gm.on(who, "More")
        gm.tap(what)
    expect(gm.page.locator("[data-card] h2")).to_have_text(["Ben", "Cleo", "Ben 2", "Dario", "Troll", "Thug"])


def test_the_party_is_on_screen_and_a_hit_can_be_filled_in_before_python_has_started(gm):
    gm.visit("#demo=scion")
    wait_for_the_cached_view(gm.page)
    gm.page.add_init_script(HOLD_PYTHON)
    gm.page.goto(gm.url)
    gm.card("Cleo").get_by_role("button", name="Hit").tap()
    gm.dialog.get_by_role("radio", name="Maimed").tap()
    gm.dialog.get_by_role("button", name="Apply").tap()
    expect(gm.dialog.get_by_role("button", name="Waiting for the rules")).to_be_visible()
    gm.page.evaluate("releasePython()")
    expect(gm.card("Cleo").get_by_role("button", name="Maimed, filled")).to_be_visible()


def test_a_stored_view_is_not_painted_for_another_address_or_an_older_save(gm):
    gm.visit("#demo=scion")
    wait_for_the_cached_view(gm.page)
    gm.page.add_init_script(HOLD_PYTHON)
    gm.page.reload()
    expect(gm.card("Asa")).to_be_visible()
    gm.page.goto(gm.url + "#party=another")
    expect(gm.page.locator("[data-card]")).to_have_count(0)
    [(key, text)] = gm.saves().items()
    gm.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [key, text.replace('"revision":1,', '"revision":2,')],
    )
    gm.page.goto(gm.url)
    expect(gm.page.get_by_text("Loading the rules")).to_be_visible()
    expect(gm.page.locator("[data-card]")).to_have_count(0)


@pytest.mark.only_plays
def test_a_fast_second_tap_is_neither_lost_nor_applied_twice(gm):
    gm.visit("#demo=scion")
    gm.page.get_by_role("button", name="Add 1 Momentum").dblclick()
    expect(pool(gm)).to_have_text("9")
    gm.card("Cleo").get_by_role("button", name="Bruised, free").first.dblclick()
    gm.settle()
    expect(gm.card("Cleo").locator(".box.filled")).to_have_count(1)
    gm.page.keyboard.press("Escape")
    gm.page.get_by_role("button", name="End scene").dblclick()
    gm.settle()
    expect(gm.header).to_contain_text("Scene 3")
    gm.on("Cleo", "Hit")
    gm.dialog.get_by_role("button", name="Apply").dblclick(delay=60)
    gm.settle()
    expect(gm.card("Cleo").locator(".box.filled")).to_have_count(2)


def test_what_was_typed_into_a_dialog_outlives_a_stray_tap_but_not_closing_it(gm):
    gm.visit("#demo=scion").tap("Add a player")
    gm.type("Name", "Eve")
    gm.page.touchscreen.tap(200, 5)
    expect(gm.dialog).to_be_hidden()
    gm.tap("Add a player")
    expect(gm.field("Name")).to_have_value("Eve")
    gm.tap("Close")
    gm.tap("Add a player")
    expect(gm.field("Name")).to_have_value("")


def test_a_command_is_saved_before_it_is_shown(gm):
    gm.visit("#demo=scion")
    gm.page.evaluate("""() => {
      const write = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        const shown = document.querySelector(".counter .figure").textContent;
        if (key.includes(":party:")) window.shownAtSave = shown;
        write.call(this, key, text);
      };
    }""")
    gm.tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("8")
    assert gm.page.evaluate("shownAtSave") == "7"


def test_a_python_error_leaves_the_save_as_it_was_and_the_page_usable(gm):
    saves = gm.visit("#demo=scion").saves()
    gm.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        if (request.includes("end_scene")) request = JSON.stringify({ ...JSON.parse(request), command: 3 });
        post.call(this, request);
      };
    }""")
    gm.tap("End scene")
    expect(gm.toast).to_contain_text("Nothing was changed")
    assert gm.saves() == saves
    gm.tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("8")

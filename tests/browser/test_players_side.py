"""A link from the game master's phone to a player's, and a post for the chat."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.caching import go_offline
from tests.browser.player import Player
from tests.browser.test_board import SMALL_PHONE, firefight_hit
from tests.support.device import Device
from tests.support.fights import nine_wounded


@pytest.mark.offline
def test_a_player_follows_a_fight_through_three_scanned_links_and_the_last_offline(gm, new_player, server):
    def scanned():
        gm.tap("Tuesday")
        gm.tap("Link for the table")
        expect(gm.dialog.get_by_role("img", name="QR code")).to_be_visible()
        address = zxingcpp.read_barcode(Image.open(io.BytesIO(gm.page.screenshot()))).text
        gm.tap("Close")
        return address.removeprefix(server.url)

    gm.page.set_viewport_size(SMALL_PHONE)
    gm.take_over(nine_wounded("firefight"))
    first = scanned()
    player = new_player(locale="ru")
    player.visit(first)
    expect(player.card("Ada")).to_have_attribute("aria-current", "true")
    expect(player.main).to_contain_text("меньше минуты")

    gm.tap("Next turn")
    expect(player.visit(scanned()).card("Bo")).to_have_attribute("aria-current", "true")

    firefight_hit(gm, "Di")
    gm.tap("Next turn")
    last = scanned()
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    go_offline(player.page, server)
    player.page.goto("about:blank")
    expect(player.visit(last).card("Cy")).to_have_attribute("aria-current", "true")
    expect(player.main).to_contain_text("Bo атакует, цель — Di")
    for route in (first, ""):
        expect(player.visit(route).card("Cy")).to_have_attribute("aria-current", "true")
    assert player.saves() == {}


@pytest.mark.only_plays
def test_a_link_that_opens_in_a_second_tab_survives_a_reload_and_is_imported_there(gm):
    link = Device("#demo=servants").do("link", who=2)["clipboard"]
    gm.visit("#demo=scion")
    second = Player(gm.page.context.new_page(), gm.url).visit("#" + link.partition("#")[2])
    expect(second.reload().dialog).to_contain_text("Lancer")
    second.apply()
    expect(second.reload().card("Lancer")).to_be_visible()
    expect(second.dialog).to_be_hidden()


@pytest.mark.only_plays
def test_a_table_link_is_kept_by_a_second_tab_without_taking_over(gm):
    link = Device("#demo=servants").do("table.copy_link")["clipboard"]
    gm.visit("#demo=scion")
    second = Player(gm.page.context.new_page(), gm.url).visit("#" + link.partition("#")[2])
    expect(second.reload().card("Rider")).to_contain_text("Hurt")
    expect(gm.page.get_by_role("button", name="Use here")).to_have_count(0)


def test_a_post_is_previewed_and_copied(gm):
    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.visit("#demo=servants&screen=log").tap("Write a post")
    gm.pick("BBCode")
    expect(gm.preview).to_contain_text("Lancer takes 3 actions")
    gm.tap("Copy the post")
    expect(gm.toast).to_contain_text("Copied")
    assert "[b]Next:[/b] Ren" in gm.page.evaluate("navigator.clipboard.readText()")


def fragment_of(do, **answers):
    return "#" + Device("#demo=servants").do(do, **answers)["clipboard"].partition("#")[2]


def test_a_hand_over_is_offered_beside_a_table_link_during_the_start_and_over_a_dialog(gm):
    gm.visit(fragment_of("table.copy_link")).settle()
    second = Player(gm.page.context.new_page(), gm.url)
    second.page.goto(gm.url)
    second.visit(fragment_of("link", who=2))
    expect(second.dialog).to_contain_text("Lancer")

    gm.tap("Paste a link")
    gm.visit(fragment_of("link", who=1))
    expect(gm.dialog).to_contain_text("Ren")
    gm.apply()
    expect(gm.card("Ren")).to_be_visible()


def test_a_link_is_offered_though_a_dialog_is_still_being_applied(gm):
    gm.visit().tap("Start a party")
    gm.page.evaluate(
        """(link) => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (request) {
            if (!request.includes('"op":"run"')) return post.call(this, request);
            Worker.prototype.postMessage = post;
            addEventListener("hashchange", () => post.call(this, request), { once: true });
            location.hash = link;
          };
        }""",
        fragment_of("link", who=2),
    )
    gm.submit()
    expect(gm.dialog).to_contain_text("Lancer")
    assert len(gm.saves()) == 1

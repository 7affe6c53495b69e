import io
import json
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.caching import go_offline, visit
from tests.browser.player import Player
from tests.browser.storage import fill_the_store, take_the_filling_out, wait_for_the_cached_view
from tests.support.device import Device
from tests.support.workbooks import workbook


def pick_file(gm, name, content):
    picker = gm.dialog.locator("input[type=file]")
    assert picker.get_attribute("accept") is None
    picker.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


@pytest.mark.only_plays
def test_a_party_goes_out_as_a_file_and_comes_in_elsewhere_after_a_preview(gm, new_player):
    gm.visit("#demo=firefight").tap("Night City")
    gm.tap("Export")
    with gm.page.expect_download() as download:
        gm.tap("Download")
    assert download.value.suggested_filename.startswith("Night City 20")

    other = new_player().visit()
    other.tap("Import")
    pick_file(other, "party.json", Path(download.value.path()).read_bytes())
    expect(other.dialog).to_contain_text("Firefight. 5 characters")
    assert other.saves() == {}
    other.apply()
    assert json.loads(*other.saves().values())["party"] == json.loads(*gm.saves().values())["party"]
    other.tap("Undo: Round 6")


def test_a_character_travels_by_qr_code(gm, new_player, server):
    gm.visit("#demo=firefight").on("Lena", "More")
    gm.tap("Hand over")
    picture = gm.dialog.get_by_role("img", name="QR code").screenshot(scale="device", animations="disabled")
    address = zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text

    other = new_player().visit(address.removeprefix(server.url))
    expect(other.dialog).to_contain_text("Lena")
    assert (other.saves(), "hand=" in other.page.url) == ({}, False)
    other.apply()
    expect(other.card("Lena")).to_contain_text("becomes Mortal in 35 rounds")
    assert not [name for name in server.requested if "hand" in name]


@pytest.mark.only_plays
def test_a_dropped_roster_is_previewed_and_is_one_undo_step(gm):
    gm.visit("#demo=scion")
    gm.page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["Name;Ausdauer\\nEve;5\\n<b>Fay</b>;1\\n"], "band.csv"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }""")
    expect(gm.preview).to_contain_text("To be imported: Eve, <b>Fay</b>")
    gm.apply()
    expect(gm.card("Eve").get_by_role("button", name="Bruised, free")).to_have_count(3)
    gm.tap("Undo: Imported")
    expect(gm.page.locator("[data-card]")).to_have_count(6)


def test_what_is_too_large_too_deep_or_does_not_fit_is_refused_and_changes_nothing(gm, tmp_path):
    saves = gm.visit("#demo=scion").saves()
    gm.tap("Ragnarök")
    gm.tap("Import")
    # From disk, since Playwright takes seconds to hand over so many bytes.
    (tmp_path / "huge.json").write_bytes(b" " * 10_000_001)
    gm.dialog.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("The limit is 10 MB")
    pick_file(gm, "deep.json", b"[" * 500_000)
    expect(gm.dialog.get_by_role("alert")).to_contain_text("nested more than 40 levels")

    source = Device("#demo=firefight")
    pick_file(gm, "party.json", source.do("export_party")["file"]["text"].encode())
    expect(gm.preview).to_contain_text("To be imported: Night City")
    wait_for_the_cached_view(gm.page)
    fill_the_store(gm.page, 500)
    gm.submit()
    expect(gm.preview).to_contain_text("not enough room")
    assert gm.saves() == saves
    take_the_filling_out(gm.page)
    gm.apply()
    expect(gm.card("Lena")).to_be_visible()


def test_the_page_may_load_nothing_from_elsewhere_and_run_no_inline_script(gm):
    gm.visit()
    policy = gm.page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';")
    ran = gm.page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { textContent: "window.ran = true" });
      document.body.append(script);
      return Boolean(window.ran);
    }""")
    assert not ran


@pytest.mark.offline
@pytest.mark.usefixtures("quick_start")
def test_offline_a_workbook_is_imported_with_a_column_assigned_by_hand(page, server):
    visit(page, server.url + "#demo=scion")
    go_offline(page, server)
    gm = Player(page, server.url).reload()
    gm.tap("Ragnarök")
    gm.tap("Import")
    pick_file(gm, "cast.csv", "Имя;Выносливость\nАлёна;4".encode("cp1251"))
    expect(gm.preview).to_contain_text("To be imported: Алёна")
    pick_file(gm, "few.csv", "Name;Stamina\nЯн;4".encode("cp1251"))
    gm.dialog.get_by_text("Pick another if letters look wrong").tap()
    gm.pick("Windows-1251", "Encoding")
    expect(gm.preview).to_contain_text("To be imported: Ян")
    pick_file(gm, "cast.xlsx", workbook(Loot=[["Gold"]], Cast=[["Name", "Grit"], ["Eve", 5]]))
    expect(gm.dialog).to_contain_text("Columns left out: Grit")
    gm.unfold("Assign the columns")
    gm.unfold("Grit → Left out")
    gm.pick("Stamina", "Grit")
    expect(gm.dialog).to_contain_text("Name → Name, Grit → Stamina")
    gm.apply()
    expect(gm.card("Eve").get_by_role("button", name="Bruised, free")).to_have_count(3)


def test_a_long_skip_shows_progress_and_stopping_it_changes_nothing(gm):
    device = Device()
    device.do("create_party", name="Tuesday", rules="servants")
    device.do("change_ruling", ruling="check", check_dice="3d6")
    for who in range(1, 13):
        device.do("add_character", name=f"Hero {who}", endurance=5.5)
        device.do("set_hp", who=who, hp=-1)
    saves = gm.take_over(device).saves()
    gm.go("Time")
    gm.tap("Other")
    gm.type("How much", 9999)
    gm.pick("Turns")
    gm.switch("Leave rolls")
    gm.dialog.get_by_role("button", name="Apply").tap()
    gm.dialog.get_by_role("button", name="Stop").tap()
    expect(gm.preview).to_contain_text("Stopped. Nothing was changed.")
    assert gm.ready().saves() == saves


@pytest.mark.only_plays
def test_a_rosters_rows_are_ticked_and_change_sides_in_the_preview(gm):
    gm.visit("#demo=scion").tap("Ragnarök")
    gm.tap("Import")
    gm.dialog.get_by_role("textbox").fill("Name,Stamina\nEve,5\nFay,1\nKit")
    expect(gm.dialog.get_by_role("checkbox", name="Kit")).not_to_be_checked()
    gm.tap("Kit", role="checkbox")
    gm.tap("Fay", role="checkbox")
    expect(gm.preview).to_contain_text("To be imported: Eve, Kit")
    gm.tap("Enemy", gm.dialog.get_by_role("group", name="Kit: Side"), role="radio")
    expect(gm.dialog.get_by_text("No side is given")).to_have_count(1)

"""The dummy's pad and the plots, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.device import Device


@pytest.mark.only_plays
def test_a_rule_is_tried_on_the_dummy_and_its_odds_are_plotted(gm):
    device = Device()
    device.do("editor.new")
    [text] = (text for key, text in device.store.items() if key.startswith("game:"))
    device.do("editor.write", text=text.replace("default = 10", "default = 4"))
    gm.take_over(device)
    gm.on("Dummy", "Hit")
    gm.key_in(3)
    gm.apply()
    expect(gm.card("Dummy")).to_contain_text("1/4")
    gm.tap("What happens?")
    gm.submit()
    # 4, 5 and 6 on the d6 take all four points, and none took ten.
    expect(gm.dialog.locator("dt:text-is('Out of the fight') + dd")).to_have_text("Before0%")
    expect(gm.dialog.locator("dt:text-is('Out of the fight') + dd + dd")).to_have_text("After50%")

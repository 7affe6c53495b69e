"""A campaign's whole log in the store: its blocks, their order, damage, and a store that is full."""

import json
import random

import pytest

from scarbook.play.table import Fact
from scarbook.rules import rule_set
from scarbook.saves.store import Store
from scarbook.script import new_campaign, play, read_export, read_save, write_save
from scarbook.words import dotted
from tests.saves.test_migrations import frozen
from tests.support.device import Device, parts, words

LINES = 651


def momentum_lines(device):
    return [line.split(" → ")[-1] for line in device.do("log_as_text")["clipboard"].splitlines()[1:]]


@pytest.fixture(scope="module")
def store():
    device = Device()
    device.do("create_party", name="Tuesday", rules="scion")
    device.do("add_character", name="Asa")
    for _ in range(LINES - 1):
        device.do("change_momentum", by=1)
    return device.store


@pytest.fixture
def device(store):
    return Device("", store)


def keys(device, prefix):
    return [key for key in device.store if key.startswith(prefix)]


WHOLE = [str(pool) for pool in range(1, LINES)]


def test_no_line_is_dropped_and_at_least_120_steps_can_be_undone(device):
    assert (momentum_lines(device), len(keys(device, "log:"))) == (WHOLE, 2)
    device.do("undo", steps=120)
    device.reload()
    assert momentum_lines(device) == WHOLE[:-120]


def test_long_steps_shorten_the_undo_but_never_the_log():
    campaign = new_campaign(rule_set("scion").new_party("Band"))
    for number in range(100):
        campaign = campaign.after(campaign.party, [Fact(number, dotted("x" * 20_000))], when=1)
    campaign = read_save(write_save(campaign))
    assert 20 < len(campaign.history.log) <= 30
    assert [entry.facts[0].at for _number, entry in campaign.backwards()] == list(range(99, -1, -1))


def test_the_log_pages_back_to_its_first_line_and_can_be_searched(device):
    shown = device.go("#screen=log")["view"]
    first = next(parts(shown, lambda one: one.get("label") == "To the first line"))["action"]["go"]
    assert "Added: Asa" in words(device.go(first)["view"]["body"])
    pages = (device.go(f"#screen=log&page={page}")["view"] for page in range(1, 15))
    assert sum(len(list(parts(page, lambda one: one.get("type") == "tile"))) for page in pages) == LINES
    device.do("log.search", find="momentum 16 → 17")
    found = [one["title"] for one in parts(device.view, lambda one: one.get("type") == "tile")]
    assert found == [f"Momentum +1: {old} → {old + 1}" for old in (616, 516, 416, 316, 216, 169, 116, 16)]


def test_closing_the_tab_between_any_two_writes_leaves_the_party_before_or_after_with_all_its_lines(device):
    chance, blocks = random.Random(1), set()
    for _ in range(260):
        store, before = dict(device.store), device.campaign.lines
        do = chance.choices(["change_momentum", "undo"], [9, 1])[0]
        writes = device.do(do, by=1)["writes"]
        blocks |= {(key[:4], text is None) for key, text in writes.items()}
        for key, text in writes.items() if len(writes) > 2 else ():
            store[key] = text
            cut_off = Store()
            cut_off.take_in(store, {})
            campaign = cut_off.open(store["open"])
            assert campaign.lines in (before, device.campaign.lines)
            assert all(block.is_sound for block in campaign.archive)
    assert {("log:", False), ("undo", False), ("undo", True)} <= blocks
    assert sorted(key[5:] for key in keys(device, "undo:")) == sorted(
        one[:16] for one in device.save["chunks"]
    )


def test_a_store_that_fills_at_any_write_still_opens_and_catches_up_once_there_is_room(device):
    refusals = 0
    for _ in range(130):
        before, lines = dict(device.store), device.campaign.lines
        reply = device.do("change_momentum", by=1)
        required = [write for write in reply["writes"].items() if write[0] not in reply.get("spare", ())]
        for fitted in range(len(required)) if len(required) > 1 else ():
            stored = {key: text for key, text in (before | dict(required[:fitted])).items() if text}
            assert Device("", stored).campaign.lines in (lines, lines + 1)

            same_tab = Device("", stored)
            command = {"do": "change_momentum", "by": 1}
            same_tab.send("run", id="later", command=command, unsaved=dict(required[fitted:]))
            campaign = same_tab.campaign
            assert (campaign.lines, all(block.is_sound for block in campaign.archive)) == (lines + 2, True)
            refusals += 1
    assert refusals >= 4


@pytest.mark.parametrize("prefix", ["log:", "undo:"])
@pytest.mark.parametrize("harm", [lambda text: text[:-9], lambda _text: None], ids=["cut", "lost"])
def test_a_damaged_block_costs_that_block_alone_is_named_and_can_be_downloaded(device, prefix, harm):
    name, size = device.save["archive" if prefix == "log:" else "chunks"][-1].split(":")
    left = harm(device.store[prefix + name])
    device = Device("", device.store | {prefix + name: left})
    device.do("change_momentum", by=1)
    device.reload()
    lines = momentum_lines(device)
    [damaged] = [line for line in lines if not line.isdigit()]
    assert (name in damaged, len(lines)) == (True, LINES + 1 - int(size))
    assert f"are damaged: {size}" in words(device.send("refresh", route="#screen=scars&who=1")["view"])
    reply = device.run("log.export_block", block=name)
    assert reply.get("file", {}).get("text") == left
    assert read_export(device.do("export_party")["file"]["text"])[0].lines == LINES + 1


def test_old_history_is_asked_for_only_when_it_is_looked_at(store):
    device = Device("", {key: text for key, text in store.items() if not key.startswith("log:")})
    for screen in ("party", "time", "log"):
        assert "view" in device.send("open", route=f"#screen={screen}", withheld=True)
    for _ in range(110):
        assert device.send("run", command={"do": "change_momentum", "by": 1}, withheld=True)["applied"]
    assert device.send("run", command={"do": "export_party"}, withheld=True) == {"needs_history": True}
    device.send("refresh", stored={key: text for key, text in store.items() if key.startswith("log:")})
    assert momentum_lines(device)[: LINES - 1] == WHOLE


def test_a_diverged_tabs_copy_holds_everything_and_can_be_told_apart(device):
    key, other = f"party:{device.store['open']}", Device("", device.store)
    other.do("undo", steps=140)
    device.send("set_aside", stored=dict.fromkeys(keys(device, "undo:")), overtaken={key: other.store[key]})
    copy = next(one for one in keys(device, "party:") if one != key).removeprefix("party:")
    device = Device(f"#party={copy}", device.store)
    assert (device.view["title"], momentum_lines(device)) == ("Tuesday (2)", WHOLE)


def test_the_last_good_copy_keeps_the_old_log(device):
    device.send("prepare")
    party_id = device.store["open"]
    device = Device("", device.store | {f"party:{party_id}": "{"})
    device.do("restore_good_copy", party=party_id)
    assert momentum_lines(device) == WHOLE[:399]


def test_restoring_a_backup_over_its_own_party_stores_no_old_block_twice(device):
    export, blocks = device.do("export_party")["file"]["text"], keys(device, "log:")
    device.do("change_momentum", by=1)
    device.do("bring_in", pasted=export, party_0="replace")
    assert (keys(device, "log:"), momentum_lines(device)) == (blocks, WHOLE)
    assert [one.lines for one in read_export(device.do("export_all")["file"]["text"])] == [LINES, LINES + 1]
    [deleted] = [key[6:] for key in keys(device, "party:") if key[6:] != device.store["open"]]
    device.do("erase_party", party=deleted)
    assert keys(device, "log:") == blocks
    party_id = device.store["open"]
    device.do("delete_party")
    device.do("erase_party", party=party_id)
    assert device.store == {}


def test_making_room_takes_only_spare_copies_and_cutting_a_log_is_asked_first(device):
    kept = {key: text for key, text in device.store.items() if not key.startswith("good:")}
    device.send("make_room", stored={"undo:0123456789abcdef": "left by a crash"})
    assert device.store == kept
    party_id = device.store["open"]
    menu = words(device.draft("storage.menu")["sheet"])
    assert menu.index("Download") < menu.index(f"thousand characters · {LINES} lines in the log")
    assert f"lost for good: {LINES - 10}" in words(device.draft("storage.cut_log", party=party_id)["sheet"])
    device.do("storage.cut_log", party=party_id)
    assert (device.campaign.lines, keys(device, "log:"), keys(device, "undo:")) == (10, [], [])


def test_a_migration_that_does_not_fit_says_so_and_can_go_on_without_the_backup():
    store = frozen("scion")
    device = Device("", store)
    refused = {key: text for key, text in device.opened["writes"].items() if not key.startswith("good:")}
    assert "no room to bring this party up to date" in words(device.send("no_room", unsaved=refused)["view"])
    reply = device.send("run", unsaved=refused, command={"do": "storage.drop_backup", "party": "0123456789"})
    assert list(reply["writes"]) == ["backup:0123456789:1", "party:0123456789"]


def test_a_migration_trims_neither_the_log_nor_the_undo():
    save = json.loads(frozen("scion")["party:0123456789"])
    line = {"facts": [{"at": 0, "text": {"": "added", "name": "x" * 9000}}]}
    save["log"] = [line] * 850 + [line | {"image": []}] * 120
    device = Device("", {"party:0123456789": json.dumps(save), "open": "0123456789"})
    device.do("undo", steps=120)
    assert device.campaign.lines == 850


def test_more_than_a_hundred_parties_are_exported_and_imported():
    source = Device()
    for number in range(101):
        source.do("create_party", name=f"Party {number}")
        if number < 95:
            source.do("delete_party")
    export, target = source.do("export_all")["file"]["text"], Device()
    for _again in range(2):
        target.do("bring_in", pasted=export)
        assert len(keys(target, "party:")) == 101


def test_the_file_of_a_party_that_came_by_link_is_taken_for_its_log(device):
    target = Device()
    target.do("bring_in", pasted=device.do("link")["clipboard"])
    target.do("bring_in", pasted=device.do("export_party")["file"]["text"])
    assert momentum_lines(target) == WHOLE


def test_a_played_sample_that_is_imported_twice_is_asked_about_and_its_copy_is_numbered():
    source, target = Device("#demo=scion"), Device()
    source.do("end_scene")
    export = source.do("export_all")["file"]["text"]
    target.do("bring_in", pasted=export)
    assert "already on this device" in words(target.draft("bring_in", pasted=export))
    target.do("bring_in", pasted=export, party_0="both")
    assert "Ragnarök Blues (2)" in words(target.go("#screen=parties")["view"])


def test_a_long_skip_tells_its_nights_in_one_line():
    campaign = new_campaign(rule_set("rule_of_three").new_party("Ball"))
    for command in (
        {"do": "set_up", "mortality": 1},
        {"do": "add_character", "name": "Dragon", "side": "enemy", "life_maximum": 999},
        {"do": "set_points", "who": "Dragon", "life": 1},
        {"do": "skip", "amount": 999, "unit": "weeks"},
    ):
        campaign = play(campaign, command)
    entry = campaign.history.log[-1]
    assert str(entry.facts[1].text) == "Dragon sleeps on 998 of the nights: Life 1 → 999"
    assert len(entry.json) < 3000


@pytest.mark.parametrize("prefix", ["log:", "undo:"])
def test_an_intact_backup_mends_a_damaged_block(device, prefix):
    backup, lines = device.do("export_party")["file"]["text"], momentum_lines(device)
    key = keys(device, prefix)[0]
    device.store[key] = device.store[key][:-9]
    device.reload()
    device.do("bring_in", pasted=backup)
    device.reload()
    assert momentum_lines(device) == lines


def test_a_tap_leaves_the_good_copy_to_the_next_lull_even_after_a_reload(device):
    party_id = device.store["open"]
    assert f"good:{party_id}" not in device.do("add_character", name="Ben")["writes"]
    device.reload()
    device.send("prepare")
    store = Store()
    store.take_in(device.store, {})
    assert store.good_copy(party_id).party == device.campaign.party

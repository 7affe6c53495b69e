"""Posts for a forum or a chat."""

import re
from html import unescape

import bbcode
import pytest
from markdown_it import MarkdownIt

from scarbook.rules import BUILT_IN
from scarbook.script import post, table_link
from tests.support.device import Device, parts, words
from tests.support.fights import nine_wounded


@pytest.fixture
def duel():
    device = Device()
    device.do("create_party", name="Fuyuki", rules="servants")
    device.do("add_character", name="Saber", preset="servant")
    device.do("add_character", name="Lancer", preset="servant", endurance=2, physical_defence=2)
    device.do("start_fight", order="none")
    device.do("next_turn")
    device.do("exchange", who=1, opponent=2, actions=3, responses=2)
    device.do("hit", who=2, damage=9)
    return device


def messages(device, **answers):
    dialog = device.draft("post.write", **answers)["sheet"]
    return [one["text"] for one in parts(dialog, lambda one: one.get("style") == "verbatim")]


def test_a_turn_reads_as_a_referee_would_write_it(duel):
    assert post(duel.campaign, "text", last=2).splitlines() == [
        "Turn 2",
        "Saber takes 3 actions (−2), fatigue 3. 1 of them goes unanswered.",
        "Lancer takes 2 actions (−1), fatigue 2.",
        "Saber attacks Lancer. Physical, 7 damage. HP 12 → 5 (Physical defence: 9 − 2 → 7).",
        "",
        "Fuyuki · Day 1, 08:00:05 · Turn 2",
        "  Saber: HP 16 of 16, Actions: 3, Fatigue 3, Modifier: −2",
        "  Lancer: HP 5 of 12, Actions: 2, Fatigue 2, Modifier: −1",
        "",
        "Next: everyone declares",
    ]
    assert messages(duel) == [post(duel.campaign, "text", last=2)]


def test_it_says_who_must_roll_next(duel):
    duel.do("hit", who=2, damage=9)
    duel.do("next_turn")
    assert "Next: Lancer: Endurance check, difficulty 9" in post(duel.campaign, "text", last=1)


def test_the_next_post_begins_where_the_last_ended_also_after_an_undo(duel):
    duel.do("post.copy", style="bbcode")
    duel.do("hit", who=1, damage=1)
    [message] = messages(duel)
    assert ("[b]Turn 2[/b]\nLancer attacks Saber" in message, "takes" in message) == (True, False)
    duel.do("undo", steps=2)
    duel.do("hit", who=2, damage=4)
    assert "HP 12 → 10" in messages(duel)[0]


def test_it_can_begin_at_a_chosen_line_in_another_language_and_carry_the_link(duel):
    [message] = messages(duel, span="line", line=6, language="ru", link=True)
    assert ("ХП 12 → 5" in message, "действ" in message.split("\n\n")[0]) == (True, False)
    assert "Lancer" in Device("#" + message.rpartition("#")[2]).shown


def test_a_long_post_is_split_between_events_and_the_dialog_comes_back_for_the_next_part():
    device = nine_wounded("firefight")
    for who in [1, 2, 3, 4] * 12:
        device.do("hit", who=who, location="left_arm", damage=1)
    answers = {"span": "line", "line": 1, "style": "markdown"}
    split = messages(device, **answers)
    assert len(split) > 1
    assert max(map(len, split)) <= 2000
    whole = post(device.campaign, "markdown", last=999)
    assert [line for one in split for line in one.splitlines() if line] == [
        line for line in whole.splitlines() if line
    ]
    reply = device.do("post.copy", part=0, **answers)
    assert reply["clipboard"] == split[0]
    assert (
        messages(device, **{name: one for name, one in reply["then"]["open"].items() if name != "do"})
        == split
    )


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize("language", ["en", "de", "ru"])
@pytest.mark.parametrize(
    ("style", "banned"),
    [
        ("text", ["@"]),
        ("bbcode", ["@", "[url", "8)", ":)", ":D"]),
        ("markdown", ["@", "[url=x]", " *x*", "<#1>"]),
    ],
)
def test_names_stay_text_and_ping_nobody(game, language, style, banned):
    device = Device(f"#demo={game}")
    device.do("edit_character", who=1, name="@everyone <#1> [url=x] *x* 8) :) :D")
    written = post(device.campaign, style, last=99, language=language)
    assert "everyone" in written
    assert [one for one in banned if one in written] == []


PARSERS = {
    "bbcode": bbcode.Parser(replace_cosmetic=False, replace_links=False).format,
    "markdown": MarkdownIt("commonmark").enable(["table", "strikethrough"]).render,
}
ODD_NAMES = [
    "[/b][url=x]y[/url][quote]",
    "**a** _b_ `c` ~~d~~ [e](f) ![g](h)",
    "<img src=x> &amp; <a@b.c>",
    "# 1. - > | a | b |",
    "1) back\\",
    "=== *",
]


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize("style", PARSERS)
def test_a_real_parser_finds_only_our_own_markup_and_the_words_of_the_plain_post(game, style):
    def bare(text):
        return re.sub(r"[\s•\u2060]", "", text).translate(str.maketrans("［］", "[]"))

    for name in ODD_NAMES:
        device = nine_wounded(game)
        device.do("rename_party", name=name)
        for who in (1, 5):
            device.do("edit_character", who=who, name=name)
        device.do("add_condition", who=1, name=name)
        page = PARSERS[style](post(device.campaign, style, last=99))
        assert {"strong"} <= set(re.findall(r"<(\w+)", page)) <= {"strong", "br", "p", "ul", "li"}, name
        assert bare(unescape(re.sub("<[^>]+>", "", page))) == bare(post(device.campaign, "text", last=99))


def test_a_card_in_bbcode_has_no_smiley():
    assert "8)" not in Device("#demo=firefight").do("as_text", who=1, markup="bbcode")["clipboard"]


@pytest.mark.parametrize(
    ("command", "warns"),
    [
        ({"do": "log_as_text", "secrets": True}, True),
        ({"do": "as_text", "who": 5, "secrets": True}, True),
        ({"do": "log_as_text"}, False),
        ({"do": "as_text", "who": 5}, False),
        ({"do": "as_text", "who": 1}, False),
    ],
)
def test_copying_secrets_says_so_and_offers_the_post(command, warns):
    toast = Device("#demo=scion").do(**command)["toast"]
    assert ("should not see" in words(toast), "Write a post" in words(toast)) == (warns, warns)


def test_a_copied_state_has_the_order_and_tells_armour_from_injuries():
    device = Device("#demo=scion")
    device.do("start_fight", fighters=[1, 5])
    copied = device.do("as_text")["clipboard"]
    assert ("Round 1" in copied, "Order: ▸ Asa › Troll" in copied, "Armour, filled" in copied) == (
        True,
        True,
        True,
    )


def test_an_enemy_made_by_hand_keeps_the_switch_for_hidden():
    device = Device("#demo=scion")
    [by_hand] = parts(device.draft("add_enemies", hidden=True), lambda one: one.get("do") == "add_character")
    device.do(**by_hand, name="Lurker")
    assert "Lurker" not in post(device.campaign, "text", last=1)


def test_an_attackers_skill_is_a_number_of_theirs():
    device = Device("#demo=rule_of_three")
    device.do("start_fight")
    for attacker in ("The Baron", "Kasimir"):
        device.do("hit", who=1, amount=1, d100=99, skill=73, attacker=attacker)
        assert ("73" in post(device.campaign, "text", last=1)) == (attacker == "Kasimir")


@pytest.mark.parametrize(
    ("style", "last", "language"), [("html", 1, "en"), ("text", -1, "en"), ("text", 1, "fr")]
)
def test_a_script_is_told_of_a_bad_argument(duel, style, last, language):
    with pytest.raises(ValueError, match="style is one of"):
        post(duel.campaign, style, last=last, language=language)


def test_a_skip_that_has_stopped_says_so():
    device = nine_wounded("firefight", fighting=False)
    device.do("skip", amount=2, unit="weeks")
    assert "The clock stops" in post(device.campaign, "text", last=1)


def test_a_step_counts_as_posted_through_undo_and_redo_but_not_one_that_takes_its_place(duel):
    duel.do("post.copy")
    duel.do("undo")
    duel.reload()
    duel.do("redo")
    assert "attacks" not in messages(duel)[0]
    duel.do("undo")
    duel.do("hit", who=1, damage=1)
    assert "Lancer attacks Saber" in messages(duel)[0]


def test_nothing_counts_as_posted_until_the_last_part_is_copied(duel):
    duel.do("post.copy")
    for _ in range(30):
        duel.do("exchange", who=1, opponent=2, actions=1, responses=1)
    whole = messages(duel)
    assert len(whole) > 1
    duel.do("post.copy", part=0)
    assert messages(duel) == whole
    duel.do("post.copy", part=len(whole) - 1)
    assert "takes" not in messages(duel)[0]


def test_a_step_that_is_corrected_after_its_post_is_told_again(duel):
    line = duel.campaign.lines
    duel.do("post.copy")
    duel.do("log.correct", line=line, damage=4)
    duel.do("log.correct", line=line, damage=5)
    assert messages(duel)[0].split("\n\n")[0] == (
        "Correction: Saber attacks Lancer. Physical, 3 damage. HP 12 → 9 (Physical defence: 5 − 2 → 3)."
    )


@pytest.mark.parametrize(("change", "told"), [({"struck": True}, []), ({"who": 1}, ["Correction"])])
def test_a_posted_step_that_no_longer_holds_is_taken_back_by_name(duel, change, told):
    line = duel.campaign.lines
    duel.do("post.copy")
    duel.do("log.correct", line=line, **change)
    first, *others = messages(duel)[0].split("\n\n")[0].splitlines()
    assert first.startswith("Taken back: Saber attacks Lancer. Physical, 7 damage. HP 12 → 5")
    assert [re.split("[:.]", one)[0] for one in others] == told


def test_a_correction_that_nobody_could_have_noticed_is_not_told(duel):
    duel.do("add_character", name="Assassin", side="enemy", notes="Traitor")
    duel.do("post.copy")
    duel.do("hit", who=1, damage=1)
    duel.do("log.correct", line=duel.campaign.lines - 1, notes="Spy")
    duel.do("log.correct", line=duel.campaign.lines - 1, damage=2)
    assert "orrect" not in messages(duel)[0] + Device(table_link(duel.campaign)).shown
    assert "2 damage" in messages(duel)[0]


def test_a_correction_beyond_undo_is_still_owned_up_to(duel):
    duel.do("post.copy")
    duel.do("log.correct", line=duel.campaign.lines, damage=4)
    for day in range(2, 350):
        duel.do("set_clock", day=day)
    assert messages(duel)[0].startswith("An earlier step has been corrected.")


def test_what_an_enemy_did_while_hidden_stays_untold_once_he_is_shown(duel):
    duel.do("add_character", name="Butler", side="enemy")
    duel.do("hit", who=1, damage=1, attacker="Butler")
    duel.do("hide", who="Butler")
    duel.do("hit", who=2, damage=1, attacker="Butler")
    duel.do("hide", who="Butler", hidden=False)
    duel.do("hit", who=1, damage=1, attacker="Butler")
    attacks = [line.partition(".")[0] for line in post(duel.campaign, "text", last=3).splitlines()[1:4]]
    assert attacks == ["Butler attacks Saber", "Lancer is attacked", "Butler attacks Saber"]


def test_a_condition_is_told_without_the_name_of_someone_hidden(duel):
    duel.do("add_character", name="Ghost", side="enemy", hidden=True)
    duel.do("add_condition", who=1, name="Haunted by Ghost")
    written = post(duel.campaign, "text", last=1)
    assert ("Saber: Haunted by …" in written, "Ghost" in written) == (True, False)


def test_no_line_of_a_markdown_post_runs_into_the_next():
    written = post(nine_wounded("scion").campaign, "markdown", last=12)
    inlines = [token for token in MarkdownIt().parse(written) if token.type == "inline"]
    assert len(inlines) == len([line for line in written.splitlines() if line])


def test_a_post_across_two_turns_has_a_heading_for_each(duel):
    duel.do("next_turn")
    duel.do("hit", who=1, damage=1)
    lines = post(duel.campaign, "text", last=3).splitlines()
    assert [line for line in lines if line.startswith("Turn ")] == ["Turn 2", "Turn 3"]


def test_what_has_healed_in_a_skip_is_told_once():
    device = nine_wounded("scion", fighting=False)
    device.do("skip", amount=3, unit="weeks")
    [line] = [line for line in post(device.campaign, "text", last=1).splitlines() if line.startswith("Bo")]
    assert line.count("Broken leg") == 1


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_posted_step_that_is_undone_is_taken_back_once_in_the_next_post(duel, plays_on):
    duel.do("post.copy")
    duel.do("undo")
    if plays_on:
        duel.do("hit", who=1, damage=1)
    duel.reload()
    assert messages(duel)[0].startswith("The end of the last post has been taken back.")
    duel.do("post.copy")
    assert "taken back" not in messages(duel)[0]


def test_nothing_is_taken_back_that_was_redone_or_never_told(duel):
    duel.do("add_character", name="Assassin", side="enemy", hidden=True)
    duel.do("post.copy")
    duel.do("undo", steps=2)
    duel.do("redo")
    assert "taken back" not in messages(duel)[0]
    duel.do("hit", who=1, damage=1)
    assert "taken back" not in messages(duel)[0]


def test_a_scion_injury_is_told_as_a_difficulty_and_never_mixed_with_a_bonus():
    device = Device()
    device.do("create_party", name="Band", rules="scion")
    for name in ("Ada", "Bo"):
        device.do("add_character", name=name)
        device.do("add_condition", who=name, name="Blessed", modifier=2)
    device.do("hit", who="Ada")
    ada, bo = post(device.campaign, "text", last=0).splitlines()[1:3]
    assert (ada.endswith("Blessed +2, Difficulty: +1"), bo.endswith("Blessed +2")) == (True, True)

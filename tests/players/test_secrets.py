"""A marker lies in every secret place, and no text that is made for the players holds one."""

import json
import random
import re
from dataclasses import dataclass, field, is_dataclass, replace
from typing import get_args, get_origin, get_type_hints

import pytest

from scarbook import rules
from scarbook.pack import PlayersSee
from scarbook.play.secrets.names import censor
from scarbook.play.secrets.sifting import sifted
from scarbook.saves.log.archive import sealed
from scarbook.saves.log.blocks import Block
from scarbook.saves.sharing.links import find_link, unpack
from scarbook.script import post, table_link
from tests.support.blows import some_blow
from tests.support.device import Device, parts, problems, words

MARKER = re.compile(r"zq\w+", re.IGNORECASE)
BLOWS = {
    "rule_of_three": {"amount": 1, "d100": 90},
    "firefight": {"location": "torso", "damage": 6},
    "servants": {"damage": 1},
    "wick": {"gust": 1},
}


@pytest.fixture(params=[*rules.GAMES, "wick"])
def game(request, with_wick):
    with with_wick():
        yield request.param


def party_of(game, *players):
    device = Device(now=1_800_000_000, dice=lambda sides: sides)
    device.do("create_party", name="Tuesday", rules=game, mental_illness="yes", drastic_changes="yes")
    for name in players:
        device.do("add_character", name=name)
    return device


def hit(device, who, **answers):
    """The app rolls what the blow leaves open."""
    party = device.campaign.party
    blow = (
        some_blow(party, random.Random(0), who) if party.rules.files.game else BLOWS.get(party.rules.key, {})
    )
    command = {"do": "hit", "who": who, **blow, **answers}
    while not (reply := device.run(**command)).get("applied"):
        assert problems(reply).keys() - command.keys(), reply
        command |= dict.fromkeys(problems(reply), "roll")


def opened(text):
    link = find_link(text)
    return text + json.dumps(unpack(link), ensure_ascii=False) if link else text


def readable(text):
    """A link's digits may spell anything."""
    return re.sub(r"#(hand|table)=[0-9A-Za-z]+", "", opened(text))


def outgoing(device):
    campaign, route = device.campaign, device.route
    players = [one.id for one in campaign.party.on_side("player") if not one.hidden]
    visible = [one.id for one in campaign.party.characters if not one.hidden]
    commands = [
        {"do": "log.copy_last_time"},
        {"do": "as_text"},
        *({"do": "as_text", "who": who} for who in visible),
        *({"do": do, "who": who} for do in ("log_as_text", "table.copy_link") for who in (0, *players)),
        *({"do": "link", "who": who} for who in visible),
    ]
    texts = {str(command): device.do(**command)["clipboard"] for command in commands}
    for span in ("fight", "line", "turn"):
        dialog = device.draft("post.write", span=span, line=1, link=True)["sheet"]
        texts[span] = "\n".join(
            one["text"] for one in parts(dialog, lambda one: one.get("style") == "verbatim")
        )
    texts["post"] = post(campaign, "markdown", last=999, language="de")
    texts["table_link"] = table_link(campaign, players[0])
    texts["second screen"] = json.dumps(device.go(f"{route}&screen=players")["view"])
    device.go(route)
    return {way: readable(text) for way, text in texts.items()}


def leaks(device):
    return {way: found for way, text in outgoing(device).items() if (found := MARKER.findall(text))}


def plantings(device):
    """Each hides its markers in one kind of place."""
    do = device.do

    def notes():
        do("edit_character", who="Ada", notes="ZQnotes")
        do("edit_character", who="Troll", notes="ZQenemynotes")
        if device.campaign.party.rules.key == "scion":
            do("concede", who="Bo", note="ZQwoundnote")

    def a_trip():
        do("add_character", name="ZQfirstname", notes="ZQdeleted")
        who, away = device.campaign.party.characters[-1].id, Device()
        away.do("bring_in", pasted=do("link", who=who, with_notes=True)["clipboard"])
        guest = away.campaign.party.characters[0].id
        do("bring_in", pasted=away.do("link", who=guest, with_notes=True)["clipboard"])
        do("edit_character", who=who, name="Cy", notes="")

    def a_lurker():
        do("add_character", name="ZQlurker", side="enemy", hidden=True)
        do("fight.join", who="ZQlurker", initiative=1)
        hit(device, "Ada", attacker="ZQlurker")
        hit(device, "ZQlurker")
        do("add_condition", who="ZQlurker", name="ZQcondition")
        do("add_condition", who="Ada", name="Dazed by ZQlurkers")

    def one_who_is_gone():
        do("add_character", name="ZQgone", side="enemy")
        do("hide", who="ZQgone")
        hit(device, "ZQgone")
        do("remove_character", who="ZQgone")

    def offstage():
        do("encounter.create", name="ZQencounter")
        do("encounter.edit_enemy", encounter="ZQencounter", name="ZQoffstage", notes="ZQplan")
        do("add_character", name="ZQkept", side="enemy", hidden=True)
        do("encounter.keep", who="ZQkept")
        do("save_preset", who="Troll", name="ZQpreset")

    def before_a_reveal():
        do("add_character", name="Ogre", side="enemy")
        do("add_condition", who="Ogre", name="ZQveiled")
        condition = device.campaign.party.character("Ogre").conditions[0].id
        do("edit_condition", who="Ogre", condition=condition, name="Slow")
        do("secrets.reveal", who="Ogre")

    return [notes, a_trip, a_lurker, one_who_is_gone, offstage, before_a_reveal]


@pytest.mark.parametrize("seed", range(2))
def test_no_marker_gets_out(game, seed):
    device = party_of(game, "Ada", "Bo")
    device.do("add_character", name="Troll", side="enemy")
    device.do("start_fight", order="listed")
    steps = plantings(device)
    random.Random(seed).shuffle(steps)
    for step in steps:
        step()
    hit(device, "Troll", attacker="Ada")
    assert leaks(device) == {}
    device.do("end_fight", keep=[device.campaign.party.character("ZQlurker").id])
    texts = outgoing(device)
    assert {way: found for way, text in texts.items() if (found := MARKER.findall(text))} == {}
    assert "Ada attacks Troll" in texts["fight"]
    assert "ZQlurker" in device.do("log_as_text", secrets=True)["clipboard"]


@pytest.mark.parametrize("seed", range(6))
def test_a_deed_is_told_by_name_only_if_he_was_in_sight_whatever_came_before_and_after(seed):
    chance, device, expected = random.Random(seed), party_of("servants", "Ada"), []
    is_hidden = seed % 2 == 0
    device.do("add_character", name="Butler", side="enemy", hidden=is_hidden)
    device.do("start_fight", order="none", fighters=[1, 2])
    for _step in range(8):
        hit(device, "Ada", attacker="Butler")
        expected.append("Ada is attacked" if is_hidden else "Butler attacks Ada")
        if chance.random() < 0.3:
            device.do("encounter.keep", who="Butler")
            device.do("encounter.play", encounter="Butler")
        for _tap in range(chance.randrange(3)):
            is_hidden = chance.random() < 0.5
            device.do("hide", who="Butler", hidden=is_hidden)
    device.do("hide", who="Butler", hidden=False)
    for text in (post(device.campaign, "text", last=99), outgoing(device)["fight"]):
        assert re.findall("Ada is attacked|Butler attacks Ada", text) == expected


def test_a_log_from_before_sight_was_marked_keeps_its_secrets_too():
    device = party_of("servants", "Ada")
    device.do("add_character", name="Butler", side="enemy", hidden=True)
    device.do("start_fight", order="none", fighters=[1, 2])
    hit(device, "Ada", attacker="Butler")
    for hidden in (False, True, False):
        device.do("hide", who="Butler", hidden=hidden)
    hit(device, "Butler", damage=2)
    device.do("secrets.reveal", who="Butler")
    campaign = device.campaign
    log = [replace(entry, marks=None) for entry in campaign.history.log]
    # Those releases logged the hiding of someone who was hidden already.
    del log[-5]
    written = post(campaign._replace(history=campaign.history._replace(log=tuple(log))), "text", last=99)
    assert re.findall(r"\w+ is attacked|\w+ attacks \w+|2 damage", written) == [
        "Ada is attacked",
        "Ada attacks Butler",
    ]


def test_a_damaged_block_that_holds_his_showing_gives_nothing_away():
    device = party_of("servants", "Ada")
    device.do("add_character", name="Butler", side="enemy", hidden=True)
    device.do("start_fight", order="none", fighters=[1, 2])
    hit(device, "Ada", attacker="Butler")
    device.do("hide", who="Butler", hidden=False)
    campaign = device.campaign
    archive = (*sealed(campaign.history.log[:-1]), Block("lost", 1, None))
    story = post(campaign.without_history()._replace(archive=archive), "text", last=99).split("Tuesday")[0]
    assert ("Ada is attacked" in story, "damaged" in story, "Butler" in story) == (True, True, False)


def test_an_enemys_figures_from_before_a_reveal_stay_secret():
    device = party_of("servants", "Ada")
    device.do("add_character", name="Troll", side="enemy", endurance=23)
    device.do("hit", who="Troll", damage=3)
    device.do("secrets.reveal", who="Troll")
    device.do("hit", who="Troll", damage=4)
    device.do("remove_character", who="Troll")
    assert re.findall(r"(\d) damage", post(device.campaign, "text", last=99)) == ["4"]


def test_secret_steps_do_not_count_towards_a_post(game):
    device = party_of(game, "Ada", "Bo")
    device.do("add_character", name="Lurker", side="enemy", hidden=True)
    for who in ("Ada", "Bo", "Lurker"):
        hit(device, who)
        device.do("edit_character", who="Ada", notes=who)
    told = [re.findall(r"(\w+) is attacked", post(device.campaign, "text", last=n)) for n in (1, 2)]
    assert told == [["Bo"], ["Ada", "Bo"]]


@pytest.mark.parametrize(("typed", "told"), [("Wolf", "…"), ("Bitten by the wolf, twice", "by the …, twice")])
def test_only_the_secret_name_is_left_out_of_a_wound(typed, told):
    device = party_of("scion", "Asa")
    device.do("encounter.create", name="Woods")
    device.do("encounter.edit_enemy", encounter="Woods", name="Wolf")
    device.do("hit", who="Asa", description=typed)
    line = post(device.campaign, "text", last=1).splitlines()[0]
    assert (line.startswith("Asa is attacked.") and "(Bruised" in line, told in line) == (True, True)
    assert [way for way, text in outgoing(device).items() if "wolf" in text.lower()] == []


@pytest.mark.parametrize(
    ("name", "forms", "others"),
    [
        ("Wolf 2", "wolves, Wolf's, Wolfsbiss, Wölfen", "wool, Wolfgang, Wolfgangs"),
        ("Rat", "rats", "rather"),
        ("Bo", "Bo", "bone"),
        ("Harpy", "harpies", "harp"),
        ("Schwarzer Ritter", "Schwarzen Ritters", "schwarzes Auge"),
        ("Волк", "волка, волком, волками", "волос"),
        ("Ведьма", "ведьмы, ведьмой", "ведро"),
        ("Чёрный рыцарь", "черного рыцаря, чёрным рыцарем", "чёрный глаз"),
        ("Стрелок", "стрелка, стрелком", "стрела"),
        ("Лев", "льва, львом", "лоб"),
        ("Яга", "Яги, Ягой", "ягодица"),
    ],
)
def test_a_secret_name_is_left_out_in_any_form(name, forms, others):
    censored = censor([name], ["Wolfgang"])
    assert (set(re.findall(r"\w\w+|…", censored(forms))), censored(others)) == ({"…"}, others)


def test_a_condition_gets_its_secret_name_back_when_she_returns():
    device, away = party_of("scion", "Asa"), Device()
    device.do("add_character", name="Witch", side="enemy", hidden=True)
    device.do("add_condition", who="Asa", name="The witch's curse")
    away.do("bring_in", pasted=device.do("link", who=1)["clipboard"])
    assert "The …'s curse" in away.shown
    guest = away.campaign.party.characters[0].id
    away.do("add_condition", who=guest, name="Drunk")
    device.do("bring_in", pasted=away.do("link", who=guest)["clipboard"])
    names = [one.name for one in device.campaign.party.character("Asa").conditions]
    assert names == ["The witch's curse", "Drunk"]


def test_a_fight_in_the_archive_is_posted_from_its_heading_with_everyone_who_fought():
    device = party_of("servants", "Ada")
    for name in ("Thug", "Villain", "Idler"):
        device.do("add_character", name=name, side="enemy")
    device.do("start_fight", order="none")
    hit(device, "Ada", attacker="Villain")
    hit(device, "Thug", attacker="Ada", damage=9)
    device.do("end_fight", keep=[3])
    [write] = parts(device.go(f"{device.route}&screen=log")["view"], lambda one: one.get("span") == "fight")
    at_once = device.do(**write | {"do": "post.copy"})["clipboard"]
    assert ("Villain attacks Ada" in at_once, "Ada attacks Thug. Thug: Down" in at_once) == (True, True)
    assert at_once.endswith("Who fought\n  Ada: Hurt\n  Thug: Down\n  Villain: Unhurt\n  Idler: Unhurt")
    for _fight in range(10):
        device.do("start_fight", order="none")
        device.do("end_fight")
    for day in range(2, 310):
        device.do("set_clock", day=day)
    assert device.campaign.archived_lines > write["fight"]
    [older] = parts(device.draft("post.write", span="fight"), lambda one: set(one) == {"fight"})
    offered = parts(device.draft("post.write", span="fight", **older), lambda one: one.get("name") == "fight")
    oldest = next(offered)["options"][-1]["value"]
    assert device.do("post.copy", span="fight", fight=oldest)["clipboard"] == at_once


def test_the_partys_own_link_says_that_it_is_not_for_the_players():
    device = party_of("scion")
    for told in (device.draft("export_menu")["sheet"], device.do("link")["toast"]):
        assert "Not for the players" in words(told)


@pytest.mark.parametrize("declared", [PlayersSee(), PlayersSee(fields=("wick",))])
def test_a_card_that_would_be_untrue_gives_way_to_the_rough_state(with_wick, monkeypatch, declared):
    with with_wick():
        monkeypatch.setattr(rules.rule_set("wick"), "players", declared)
        device = party_of("wick", "Ida")
        device.do("hit", who="Ida", gust=3)
        shown = [
            post(device.campaign, "text", last=9),
            device.do("as_text", who=1)["clipboard"],
            device.do("log.copy_last_time")["clipboard"],
            Device(table_link(device.campaign, "Ida")).shown,
        ]
        assert [text for text in shown if re.search("flame|unhurt|nobody is hurt", text.lower())] == []
        assert ("Ida: Hurt" in shown[0], shown[1]) == (True, "Ida: Hurt")
        assert "clipboard" not in device.run("link", who=1)
        away = Device()
        away.do("bring_in", pasted=device.do("link", who=1, whole_sheet=True)["clipboard"])
        guest = away.campaign.party.characters[0].id
        away.do("hit", who=guest, gust=1)
        device.do("bring_in", pasted=away.do("link", who=guest, whole_sheet=True)["clipboard"])
        assert device.campaign.party.character("Ida").sheet.flame == 4


def test_an_undeclared_shared_field_is_neither_sent_nor_shown_wrong(monkeypatch):
    scion = rules.rule_set("scion")
    monkeypatch.setattr(scion, "players", scion.players._replace(shared=("scene",), phrases=()))
    device = party_of("scion", "Asa")
    device.do("set_momentum", pool=7)
    assert [
        way for way, text in outgoing(device).items() if re.search(r'Momentum \d|"momentum": 7', text)
    ] == []


def paths_in(kind, above=""):
    for name, hint in get_type_hints(kind).items():
        inner = next(filter(is_dataclass, (hint, *get_args(hint))), None)
        if inner:
            yield from paths_in(inner, f"{above}{name}.{'*.' * (get_origin(hint) is dict)}")
        elif name != "id":
            yield above + name


@pytest.mark.parametrize("key", ["scion", "rule_of_three", "firefight", "servants"])
def test_the_four_games_keep_nothing_but_notes_from_a_player(key):
    """A field that is left out by mistake would be lost from every hand-over."""
    game = rules.rule_set(key)
    fields = {path for path in paths_in(game.sheet_type) if not path.endswith(".note")}
    assert fields == {*game.players.fields, *game.players.own_words}
    assert set(paths_in(game.shared_type)) == set(game.players.shared)


@dataclass(frozen=True)
class Cut:
    id: int
    name: str
    note: str


@dataclass(frozen=True)
class Sheet:
    cuts: tuple[Cut, ...] = ()
    pools: dict[str, int] = field(default_factory=dict)
    limbs: dict[str, dict[str, int]] = field(default_factory=dict)
    curse: int = 0


def test_a_declaration_reaches_into_tuples_and_dicts_and_the_rest_can_be_put_back():
    declared = ("cuts.name", "pools.grit", "limbs.*.left")
    whole = Sheet((Cut(4, "Gash", "Poisoned"),), {"grit": 2, "doom": 9}, {"arm": {"left": 1, "rot": 5}}, 3)
    seen = sifted(whole, declared)
    assert seen == Sheet((Cut(4, "Gash", ""),), {"grit": 2}, {"arm": {"left": 1}})
    changed = replace(seen, cuts=(Cut(7, "Nick", ""), *seen.cuts), pools={"grit": 1})
    assert sifted(changed, declared, whole) == replace(
        whole, cuts=(Cut(7, "Nick", ""), *whole.cuts), pools={"grit": 1, "doom": 9}
    )

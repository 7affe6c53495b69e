import codecs
import csv
import io
from dataclasses import replace

import pytest

from scarbook.importing.rosters import roster_template, write_roster
from scarbook.play.forms.typed import BadInputError
from scarbook.rules import GAMES, rule_set
from scarbook.saves.sample import sample_campaign
from scarbook.words import LANGUAGES
from tests.support.game import Game
from tests.support.rosters import read_roster

CLEAN = "Name,Side,Endurance,Magic resistance\nRin,Player,-1.5,\nSaber,Enemy,6,A+\n"


def party_of(game, **setup):
    party = rule_set(game).new_party("Test")
    return replace(party, shared=replace(party.shared, **setup))


def read(data, game="servants", **setup):
    return [arrival.character for arrival in read_roster(data, party_of(game, **setup))]


def remarks(data, game="servants"):
    return [str(remark) for arrival in read_roster(data, party_of(game)) for remark in arrival.remarks]


def stats(party, characters):
    return [(one.name, one.side, one.notes, in_use(party, one.sheet)) for one in characters]


def in_use(party, sheet):
    """An enemy's preset also sets a life by the base game, which only mixed play shows and exports."""
    sheet = party.rules.unhurt(sheet)
    is_unused = party.rules.key == "rule_of_three" and not party.shared.base_life
    return replace(sheet, base_life=None) if is_unused else sheet


def test_a_clean_roster():
    rin, saber = read(CLEAN)
    assert (rin.id, rin.name, rin.side, rin.sheet.endurance, rin.sheet.hp) == (0, "Rin", "player", -1.5, 5)
    assert (saber.side, saber.sheet.hp, saber.sheet.magic_resistance) == ("enemy", 20, "A+")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").strip(),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("-1.5", '"−1,50"'),
        CLEAN.replace("-1.5", "-1.5E+00").replace("6", "６"),
        CLEAN.replace("-1.5,", "'-1.5,–"),
        CLEAN.replace("\n", "\n\n,,,\n"),
        CLEAN + CLEAN.splitlines()[0],
        "sep=,\nOur war; the cast\nName\n\n" + CLEAN,
        ",NAME,side,ENDURANCE:,magic_resistance,\n,Rin,PC,-1.5,,\n,Saber,npc,6,a+,",
        "Ausdauer;Magieresistenz;Seite;Name\n-1,5;;Spieler;Rin\n6,0;A+;Gegner;Saber",
        "Имя;Сторона;Выносливость;Сопротивление магии\nRin;игрок;-1,5\nSaber;Враг;6;А+",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        pytest.param(CLEAN + ",,,\n" * 100_000, id="formatted-empty-rows"),
    ],
)
def test_an_ordinary_file_reads_like_a_clean_one(data):
    assert read(data) == read(CLEAN)


@pytest.mark.parametrize(
    ("header", "name", "encoding"),
    [
        ("Имя;Выносливость", "Алёна", "cp1251"),
        ("Name;Endurance", "Ярослава", "cp1251"),
        ("Name;Ausdauer", "Jürgen Größe", "cp1252"),
        ("Name;Endurance", "José", "cp1252"),
    ],
)
def test_the_windows_encodings_are_told_apart(header, name, encoding):
    assert read(f"{header}\n{name};2".encode(encoding))[0].name == name


def test_quotes_in_pasted_cells_stay_and_swallow_no_row():
    pasted = 'Name\tEndurance\n"Doc" Weber\t1\n"Lefty\t2\nMo "Ace"\t3'
    assert [one.name for one in read(pasted)] == ['"Doc" Weber', '"Lefty', 'Mo "Ace"']


def test_the_preview_says_what_was_assumed_and_left_out():
    assert remarks("Name,Side,Endurance\nRin,PC,2") == ["Not given, so assumed: Type Human"]
    assert remarks("Name,Stamina,Health\nAsa,3,4", "scion") == [
        "Does not apply to this character: Health",
        "No side is given, so assumed: Player",
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            "Cast\n\nName,Endurance\nRin,lots",
            "Row 4, column Endurance, “lots”: Enter a number from −20 to 500",
        ),
        ('Name,Notes,Endurance\nA,"x\ny",1\nB,,501', "Row 3, column Endurance, “501”"),
        ("Name;Physical defence\nRin;1.000", "“1.000”: Enter a whole number"),
        ("Name,Endurance\nRin,2,5", "Row 2 has more cells than the header"),
        ("Name,Endurance,Notes\nRin,2,5,", "Row 2 has more cells than the header"),
        ("Name,Side,Endurance\n,Player,2", "No character remains once these are left out: 2 (Player, 2)"),
        ("Name,Side,Endurance\nRin,Ally,2", "“Ally”: Write one of these: Player, Enemy"),
        ("Name,Magic resistance\nRin,Z", "“Z”: That is not a rank"),
        ("Name,Endurance,Ausdauer\nRin,1,2", "Row 1, “Endurance”: Another column is for the same value"),
        ("Name,REF,BODY\nRin,1,2", "Row 1 names no stat of these rules"),
        ("Name,Endurance\n", "no row below it"),
        ("Rin,2", "No header"),
        ("", "No header"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "cannot be read as text"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(data, message):
    with pytest.raises(BadInputError) as refusal:
        read(data)
    assert message in str(refusal.value.reason)


def test_two_hundred_rows_are_the_limit():
    assert len(read("Name,Endurance\n" + "Rin,2\n" * 200)) == 200
    for count in (201, 1_000_000):
        with pytest.raises(BadInputError, match="too long"):
            read("Name,Endurance\n" + "Rin,2\n" * count)


@pytest.mark.parametrize("filler", ["a,", '"', '",', ",", "\n", " ", "'", "9", ",\n", '"a\n'])
def test_a_huge_file_of_one_thing_is_refused(filler):
    with pytest.raises(BadInputError):
        read("Name,Endurance\nRin,x" + filler * (2_000_000 // len(filler)) + "x")


def test_a_scion_enemy_has_health_or_injury_boxes_by_its_cells():
    data = (
        "Name,Side,Stamina,Armour,Mortal,Health,Preset\nA,Enemy,5,2,x,,\nB,Enemy,,,,7,\nC,Enemy,,,,,Monster"
    )
    boxes, plain, preset = (one.sheet for one in read(data, "scion"))
    assert (boxes.stamina, boxes.armour, boxes.mortal, boxes.health) == (5, 2, True, None)
    assert (plain.health, preset.health) == (7, 6)


def test_a_scale_is_given_by_its_maximum():
    (hero,) = read("Name;Handeln;Leben\nAnna;2;14", "rule_of_three")
    assert (hero.sheet.life.gbp, hero.sheet.life.spent, hero.sheet.life.points) == (2, 11, 14)
    with pytest.raises(BadInputError, match="from 3 to"):
        read("Name;Handeln;Leben\nAnna;2;2", "rule_of_three")


def test_an_enemy_wears_only_the_armour_in_its_row():
    bare, vest = read("Name,Side,BODY,Armour,Head\nA,NPC,7,,\nB,NPC,7,Kevlar vest,14", "firefight")
    assert bare.sheet.armour == {}
    assert {where: worn.sp for where, worn in vest.sheet.armour.items()} == {"head": 14, "torso": 10}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_export_and_the_template_read_back(game, language):
    party = sample_campaign(rule_set(game), language).party
    back = [arrival.character for arrival in read_roster(write_roster(party, language).encode(), party)]
    assert stats(party, back) == stats(party, party.characters)
    examples = read_roster(roster_template(party, language), party)
    assert [(one.character.side, one.remarks) for one in examples] == [("player", []), ("enemy", [])]


@pytest.mark.parametrize("setup", [{}, {"base_life": True}])
def test_levels_and_mixed_play_read_back(setup):
    game = Game(rule_set("rule_of_three"))
    game.party = party_of("rule_of_three", **setup)
    game.add("Anna", life_gbp=2, talent=17).do("level_up", "Anna", scale="life", bought=22)
    back = read(write_roster(game.party, "de"), "rule_of_three", **setup)
    assert stats(game.party, back) == stats(game.party, game.party.characters)


@pytest.mark.parametrize(("language", "cells"), [("en", ",-1.5,"), ("de", ";-1,5;"), ("ru", ";-1,5;")])
def test_numbers_are_written_as_the_languages_spreadsheets_read_them(language, cells):
    text = write_roster(Game(rule_set("servants")).add("Rin", endurance=-1.5).party, language)
    assert text.startswith("\ufeff")
    assert cells in text


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@SUM(A1)", "'=1", '"=1"', "a;=1;", "a,=1,", "a\n=1"])
def test_no_text_becomes_a_formula_whichever_delimiter_is_assumed(text, language):
    party = Game(rule_set("scion")).add(text, notes=text).party
    written = write_roster(party, language)
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert stats(party, read(written, "scion")) == stats(party, party.characters)

"""What the first release imported still comes in. The values expected are those of its manual."""

import random

import pytest

from scarbook.rules import GAMES, rule_set
from scarbook.saves.rosters import read_roster
from tests.saves.test_any_table import BOTH, cast, empty, imported, refusal, source
from tests.saves.test_stacked_tables import IVO_AND_ORC, STATS, sides
from tests.support.device import parts

ODD_NAMES = [
    *("Monster", "Minions", "Enemy", "Gegner", "Враг", "Enemy Captain", "Team Rocket", "Page", "old man"),
    *("The Lord of the Seven Seas", "T-1000", "Boss: Hel", "(unnamed)", "- Guard", "#1 Fan", "???"),
    *("Average Joe", "Total Recall", "Best", "Ciao", "Удачи", "Good Luck Chuck", "Doctor Who?"),
    *("Cool", "Ma", "Life", "Type", "Scale", "Side"),
]


def names(content, game):
    return [arrival.character.name for arrival in read_roster(content, rule_set(game).new_party("Test"))]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_each_row_with_a_stat_is_a_character_and_so_is_each_row_of_a_list(seed, game):
    dice = random.Random(f"{game}{seed}")
    for _ in range(60):
        others = dice.sample([STATS[game], "Side", "Notes"], dice.randint(0, 3))
        header, delimiter = dice.sample(["Name", *others], len(others) + 1), dice.choice(",;\t")
        expected = [dice.choice([*ODD_NAMES, "Ivo", "Uma"]) for _ in range(dice.randint(1, 6))]
        lines = [delimiter.join(header)]
        for name in expected:
            cells = {"Name": name, "Side": dice.choice(["", "NPC"]), "Notes": dice.choice(["", "Likes ale!"])}
            line = delimiter.join(cells.get(column, "4") for column in header)
            lines.append(line.rstrip(delimiter) if dice.random() < 0.5 else line)
        assert names("\n".join(lines), game) == expected, lines


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["Party", "Thanks", "Total", "NPCs"])
@pytest.mark.parametrize("header", ["Name", "Name,Side"])
def test_an_odd_name_in_a_list_is_taken_and_can_be_left_out(header, name, game):
    content = f"{header}\nIvo\n{name}"
    characters, said = imported(content, game)
    assert [one.name for one in characters] == ["Ivo", name]
    assert f"Leave out: row 3 ({name})" in said
    assert sides(content, game, skip_3=True) == [("Ivo", "player")]


@pytest.mark.parametrize(
    "rows", ["Ivo\nEnemies\nOrc", "Ivo\nMinions:\nOrc", "Ivo\n## Foes\nOrc", "Spieler\nIvo\nGegner\nOrc"]
)
def test_a_sure_heading_still_divides_a_list(rows):
    assert sides(f"Name\n{rows}") == IVO_AND_ORC


def test_a_switch_names_the_column_where_characters_stand_in_columns():
    assert "Leave out: column 3 (Average Joe)" in imported("Name,Ivo,Average Joe\nStamina,4,3")[1]


def test_a_row_that_may_be_a_total_comes_in_with_a_switch():
    characters, said = imported("Name,Stamina\nAverage Joe,4\nTotal damage,7\nGrand total,9")
    assert [one.name for one in characters] == ["Average Joe", "Total damage"]
    assert "Leave out: row 3 (Total damage)" in said


def test_a_name_that_is_left_out_as_a_heading_gives_its_side():
    assert sides("Name\nIvo\nMonster\nOrc", skip_3=True) == IVO_AND_ORC


@pytest.mark.parametrize(
    "closing",
    ["\nCiao", "\nCiao\nKim\nGame master\nSent from my phone", "Ciao!", "Best,\nKim", "Sent from my phone"],
)
def test_a_sure_closing_still_ends_a_list(closing):
    assert sides(f"Name;Notes\nIvo;a\n{closing}") == [("Ivo", "player")]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("word", ["Best", "Ciao", "Удачи"])
@pytest.mark.parametrize("rows", ["\n{}", "\n{}\nIvo", "Name\n{}\nIvo", "Ivo\n\n{}\nUma\nKit\nAda"])
def test_a_bare_closing_is_a_name_where_it_opens_a_list_or_the_list_goes_on(rows, word, game):
    content = "Name\n" + rows.format(word)
    assert names(content, game) == [row for row in content.split() if row != "Name"]
    assert f"({word})" in imported(content, game)[1]


def test_neither_a_closing_nor_a_repeated_header_takes_a_character_along():
    assert names("Name,Type\nIvo,Human\nCheers\nUma,Servant", "servants")[-1] == "Uma"
    assert names("Name,Notes\nIvo,a\nUma,\nName,Notes\nKit,b", "scion") == ["Ivo", "Uma", "Kit"]


@pytest.mark.parametrize(
    ("game", "column", "cell"),
    [
        ("scion", "Primary", "Melee"),
        ("scion", "Defense", "2 (4)"),
        ("scion", "Desperation", "500"),
        ("firefight", "Combat Sense", "yes"),
        ("firefight", "Initiative bonus", "+1d6"),
    ],
)
def test_a_column_that_was_unknown_then_stops_no_import(game, column, cell):
    [orc], said = imported(f"Name,Side,{STATS[game]},{column}\nOrc,NPC,4,{cell}", game)
    assert orc.name == "Orc"
    assert f"One value is left out. Row 2, column {column}, “{cell}”" in said


def test_such_a_cell_can_be_mended_and_of_two_such_columns_the_first_counts():
    table = "Name,Health,Defence,Defense\nOrc,4,high,5"
    dialog = empty().draft("bring_in", pasted=table)["sheet"]
    [field] = parts(dialog, lambda one: one.get("name") == "cell_2_2")
    assert field["value"] == "high"
    [orc], said = imported(table, cell_2_2="3")
    assert orc.sheet.defence == 3
    assert "Columns left out: Defense" in said
    assert "One value" not in said


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-16"])
@pytest.mark.parametrize("end", ["\x1a", "\0" * 4, "\0" * 400], ids=["end-mark", "padded", "much-padded"])
def test_what_follows_the_text_of_a_file_does_no_harm(end, encoding):
    assert cast(f"Name,Stamina,Notes\r\nIvo,4,grün\r\nUma,3\r\n{end}".encode(encoding)) == BOTH


def test_a_file_that_is_taken_for_no_text_comes_in_with_its_encoding_picked():
    content = b"Name,Stamina,Notes\nIvo,4,\x01\nUma,3"
    assert "cannot be read as text" in refusal(content)
    assert any(parts(empty().draft("bring_in", **source(content)), lambda one: one.get("name") == "encoding"))
    assert cast(content, encoding="utf-8") == BOTH


def spellings(content, **answers):
    dialog = empty().draft("bring_in", **source(content), **answers)["sheet"]
    return list(parts(dialog, lambda one: one.get("name") == "spelling"))


@pytest.mark.parametrize("header", ["Name;Stamina", "Name\tStamina\tNotes"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ян", "cp1251"), ("Пётр", "cp1251"), ("Núñez", "cp1252"), ("Éowyn „à la“ Noël", "cp1252")],
)
def test_where_a_few_letters_leave_the_encoding_open_the_preview_asks(name, encoding, header):
    content = f"{header}\n{name}".encode(encoding)
    for answers in ({}, {"spelling": encoding}):
        [question] = spellings(content, **answers)
        assert name.split()[0] in str(question["options"])
    assert [one.name for one in imported(content, spelling=encoding)[0]] == [name]
    assert not spellings(content, encoding="mac-roman")
    party = rule_set("scion").new_party("Test")
    assert "Which spelling is right?" in str(read_roster(content, party)[0].remarks[-1])
    assert read_roster(content, party, encoding)[0].character.name == name


@pytest.mark.parametrize(
    "content",
    [b"Name\nIvo", "Name\nПётр".encode(), "Name\nJosé".encode("utf-16"), b"Name\nIvo \x96 \x93Doc\x94"],
)
def test_nothing_is_asked_where_the_letters_are_beyond_doubt(content):
    assert not spellings(content)

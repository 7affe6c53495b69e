"""Tables one below the other, and the headings that give their characters a side."""

import pytest

from scarbook.rules import GAMES, rule_set
from scarbook.saves.rosters import read_roster, write_roster
from scarbook.saves.sample import sample_campaign
from scarbook.saves.tables.cells import rows, transposed, written
from scarbook.words import LANGUAGES
from tests.saves.test_any_table import cast, empty, imported, refusal
from tests.saves.test_rosters import stats
from tests.support.device import problems
from tests.support.workbooks import workbook

ASSUMED = "No side is given, so assumed"
STATS = {"scion": "Stamina", "rule_of_three": "Sanity", "firefight": "REF", "servants": "Endurance"}
IVO_AND_ORC = [("Ivo", "player"), ("Orc", "enemy")]


def sides(content, game="scion", **answers):
    return [(one.name, one.side) for one in imported(content, game, **answers)[0]]


@pytest.mark.parametrize("in_columns", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_twenty_tables_read_like_one(game, language, in_columns):
    party = sample_campaign(rule_set(game), language).party
    grid = list(rows(write_roster(party, language)[1:].replace("\r", ""), "," if language == "en" else ";"))
    lines = transposed(grid) if in_columns else grid
    table = written(([row.cells.get(at, "") for at in range(row.width)] for row in lines), language)
    back = [arrival.character for arrival in read_roster("\n".join([table] * 20), party)]
    assert stats(party, back) == stats(party, party.characters) * 20


@pytest.mark.parametrize(
    "content",
    [
        "Name,Stamina\nIvo,4\n\nName,Health\nOrc,6\n\nName,Health\nImp,2",
        "Name,Stamina\nIvo,4\nSide,Name\nNPC,Orc\nHealth,Name\n2,Imp",
        "Name,Player,Stamina\nIvo,Kim,4\n\nName,Player,Health\nOrc,,6\nImp,,2",
        "Handle,Stamina\nIvo,4\n\nHandle,Health\nOrc,6\nImp,2",
        ",Stamina,Scale\nIvo,4\n\n,Health,Defence\nOrc,6\nImp,2",
        "Players\nName,Stamina\nIvo,4\n\nName,Health\nOrc,6\nImp,2",
        "Name,Ivo\nStamina,4\nName,Orc,Imp\nHealth,6,2",
        "Name,Ivo\nStamina,4\n\nFoes\nCharacter,Orc,Imp\nStamina,6,2",
        "Side,PC\nName,Ivo\nStamina,4\n\nSide,NPC,NPC\nName,Orc,Imp\nStamina,6,2",
        ",Ivo\nStamina,4\n\n,Orc,Imp\nHealth,6,2",
        "# PCs\n|Name|Ivo|\n|-|-|\n|Stamina|4|\n\n# NPCs\n\n|Name|Orc|Imp|\n|-|-|-|\n|Stamina|6|2|",
    ],
)
def test_each_table_has_its_own_header(content):
    assert sides(content) == [*IVO_AND_ORC, ("Imp", "enemy")]


@pytest.mark.parametrize("table", ["Name,{0}\nImp,2\n\n", "Name,Imp\n{0},2\n\n"])
def test_a_twenty_first_table_is_too_much(table):
    tables = [table.format(stat) for stat in ("Stamina", "Health") * 11]
    assert len(sides("".join(tables[:20]))) == 20
    assert refusal("".join(tables[:21])) == "Row 61: the table is too large for a roster."


def test_a_column_is_mended_or_left_out_in_its_own_table_only():
    tables = "Name,Ivo,Uma\nStamina,4,3\n\nName,Kit,Vex\nStamina,lots,1"
    [field] = problems(empty().run("bring_in", pasted=tables))
    assert [stamina for _name, _side, stamina in cast(tables, **{field: "5"})] == [4, 3, 5, 1]
    assert [name for name, _side in sides(tables, skip_2_of_1=True)] == ["Ivo", "Uma", "Vex"]


def test_two_labels_for_the_name_do_not_make_two_tables():
    assert "same value" in refusal("Name,Tom,Kim\nStamina,4,3\nCharacter,Ivo,Uma")


def test_the_lone_rows_around_tables_in_columns_are_named():
    said = imported("Act one\nName,Ivo\nStamina,4\n\nFoes\nName,Orc\nStamina,5\nBye")[1]
    assert "notes or totals: 1 (Act one), 5 (Foes), 8 (Bye)" in said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("header", ["", "Name;Notes\n"])
@pytest.mark.parametrize(
    ("enemies", "players"),
    [
        ("NPCs", "Heroes"),
        ("## Monsters", "Our allies:"),
        ("Non-player characters", "The party"),
        ("Feinde", "Helden"),
        ("Monster", "Verbündete"),
        ("Противники", "Герои"),
        ("Монстры", "Персонажи игроков"),
    ],
)
def test_common_headings_set_the_side(enemies, players, header, game):
    content = f"Name;Notes\nIvo;a\n\n{enemies}\n{header}Orc;b\n{players}\n{header}Uma;c"
    assert sides(content, game) == [*IVO_AND_ORC, ("Uma", "player")]


@pytest.mark.parametrize(
    "name", ["Ally", "Hero", "Swamp Monster", "Slayer of Monsters", "Enemy 1", "Enemy Captain", "#7"]
)
def test_a_name_that_is_like_a_heading_stays_a_character(name):
    assert sides(f"Name,Stamina\n{name}\nIvo,4") == [(name, "player"), ("Ivo", "player")]


@pytest.mark.parametrize(("game", "stat"), STATS.items())
@pytest.mark.parametrize("name", ["Party", "Thanks", "Total", "- Guard"])
def test_a_table_whose_only_row_is_left_out_says_so_and_can_take_it_in(name, game, stat):
    content = f"Act one\nName,{stat}\n{name}"
    assert refusal(content, empty(game)) == f"No character remains once these are left out: 3 ({name})"
    assert sides(content, game, skip_3=False) == [(name, "player")]


@pytest.mark.parametrize("header", ["Name,Stamina", "Name,Scale"])
@pytest.mark.parametrize("title", ["Villagers\n", "\nVillagers\n", "\nVillagers\n\n", "\n## Villagers\n\n"])
def test_an_unknown_title_is_no_character_and_ends_the_side_before_it(title, header):
    characters, said = imported(f"Enemies\nName,Stamina\nOrc,4\n{title}{header}\nIvo,1")
    assert [(one.name, one.side) for one in characters] == IVO_AND_ORC[::-1]
    assert said.count(ASSUMED) == 1
    assert "Villagers)" in said


@pytest.mark.parametrize(
    "content", ["Enemies\nAct two\nName,Stamina\nOrc,4", "Name,Stamina\nEnemies\nPage 2\nOrc,4"]
)
def test_a_side_that_is_carried_past_another_heading_is_said_to_be_assumed(content):
    assert sides(content) == [("Orc", "enemy")]
    assert f"{ASSUMED}: Enemy" in imported(content)[1]


@pytest.mark.parametrize(
    "content", ["Name,Stamina\nIvo,4\nUma\n\nName,Scale\nKit,1", "Name\nIvo\nUma\nName\nKit"]
)
def test_a_bare_name_at_the_end_of_a_table_is_no_title_of_the_next(content):
    assert [name for name, _side in sides(content)] == ["Ivo", "Uma", "Kit"]


@pytest.mark.parametrize("sheet", ["Enemies", "NSCs", "Противники"])
def test_a_sheets_name_gives_the_side_where_nothing_else_does(sheet):
    grid = [["Name", "Side"], ["Ivo", "PC"], ["Orc"], ["Allies"], ["Uma"]]
    assert sides(workbook(**{sheet: grid})) == [*IVO_AND_ORC, ("Uma", "player")]

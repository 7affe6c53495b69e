"""Tables, files and chat messages as people have them, through the import dialog."""

import io
import json
import zipfile

import pytest

from scarbook.importing.workbooks import MOST_UNPACKED
from tests.importing.test_foreign import HERO_SHEET
from tests.saves.test_moving import as_file, own_party, parties
from tests.support.device import Device, parts, problems, words
from tests.support.workbooks import workbook


def empty(game="scion"):
    device = Device()
    device.do("create_party", name="Friday", rules=game, mental_illness="yes", drastic_changes="yes")
    return device


def source(content):
    return {"pasted": content} if isinstance(content, str) else {"file": as_file(content)}


def imported(content, game="scion", **answers):
    """The characters that come in, and all that the dialog has said before."""
    device = empty(game)
    said = words(device.draft("bring_in", **source(content), **answers)["sheet"])
    device.do("bring_in", **source(content), **answers)
    return device.campaign.party.characters, said


def cast(content, **answers):
    return [(one.name, one.side, one.sheet.stamina) for one in imported(content, **answers)[0]]


def refusal(content, device=None):
    device = device or empty()
    before = dict(device.store)
    reply = device.run("bring_in", **source(content))
    assert device.store == before
    return " ".join(problems(reply).values())


def archive(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    return packed.getvalue()


BOTH = [("Ivo", "player", 4), ("Uma", "player", 3)]


@pytest.mark.parametrize(
    "content",
    [
        "[Act 2] our cast,\nName,Stamina\nIvo,4\nUma,3",
        "[03.01.27, 19:02] Kim: Name,Stamina\nIvo,4\nUma,3",
        'Name,Stamina,Notes\nIvo,4,"the ""scarbook"" {x}"\nUma,3,',
        "| Name | Stamina |\n|:--|--:|\n| **Ivo** | 4 |\n| Uma | 3 |",
        "Here:\n```\nName | Stamina\n--- | ---\nIvo | 4\nUma | 3\n```",
        "Name,Ivo,Uma\nStamina,4,3",
        "> Name,Stamina\n> Ivo,4\n> Uma,3",
        "Kim wrote:\n\n>> Name;Stamina\n>> Ivo;4\n>> Uma;3\n",
        "Handle,Stamina\nIvo,4\nUma,3",
        "```csv\nName,Stamina\nIvo,4\nUma,3\n```\n",
        "Name,Stamina,Mortal\nIvo,4,FALSE\nUma,3,FALSE\n" + ",,FALSE\n" * 400,
        "No,Name,Stamina\n1,Ivo,4\n2,Uma,3\n" + "".join(f"{number},,\n" for number in range(3, 400)),
        'Name\tStamina\tNotes\nIvo\t4\t"\nUma\t3\t"',
        b"Name,Stamina,Notes\r\nIvo,4," + b"quick " * 60 + b"\r\nUma,3,\r\n\0\0\0",
        "Name;Stamina\nIvo;4\nUma;3".encode("utf-32"),
        "Hi all!\n```\n| Name | Stamina |\n|---|---|\n| Ivo | 4 |\n| Uma | 3 |\n```\nThanks",
        "Name,Stamina\nIvo,4\nUma,3\nsee you",
        workbook(Cast=[["Our cast"], [], ["Name", "Stamina"], ["Ivo", 4], ["Uma", 3.0]]),
        workbook(Loot=[["Gold", 30]], Cast=[["Name", "Ivo", "Uma"], ["Stamina", 4, 3]]),
    ],
    ids=range(19),
)
def test_a_table_in_any_shape_gives_the_same_characters(content):
    assert cast(content) == BOTH


@pytest.mark.parametrize("second", ["Name;Health\nTroll;6", "| Name | Health |\n|---|---|\n| Troll | 6 |"])
def test_a_table_with_another_delimiter_is_shown_unticked(second):
    characters, said = imported(f"Name,Stamina\nIvo,4\nUma,3\n\n{second}")
    assert [one.name for one in characters] == ["Ivo", "Uma"]
    assert "Troll" in said.partition("Unticked, and left out")[2]


def test_a_link_in_a_note_makes_the_preview_ask_and_the_table_comes_first():
    link = own_party().do("link", who=1)["clipboard"]
    table = f"Name,Stamina,Notes\nIvo,4,\nUma,3,{link}"
    assert cast(table) == BOTH
    assert "This could be two things" in imported(table)[1]
    assert [one.name for one in imported(table, read_as="link")[0]] == ["Asa"]


@pytest.mark.parametrize("message", ["[03.01.27, 19:02] Kim: {}", "{}\n\nSent from my phone", "Look: {} ok?"])
@pytest.mark.parametrize("way", ["export_party", "link"])
def test_a_backup_or_link_inside_a_chat_message_comes_in(message, way):
    reply, target = own_party().do(way), Device()
    target.do("bring_in", pasted=message.format(reply.get("clipboard") or reply["file"]["text"]))
    assert parties(target) == [("Tuesday", False)]


def test_another_tools_character_may_be_in_a_fence():
    fenced = f"```json\n{json.dumps(HERO_SHEET, indent=2)}\n```"
    assert [one.name for one in imported(fenced, "rule_of_three")[0]] == ["Mara Voss"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive({"party.json": "{}"}), "zip archive"),
        (b"\x89PNG\r\n\x1a\n" + bytes(40), "a picture"),
        (b"%PDF-1.7", "a PDF"),
        (own_party().do("export_party")["file"]["text"][30:], "its start is missing"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "encrypted"),
        (workbook(Cast=[["Name"], ["Ivo"]])[:900], "damaged"),
        (archive({"xl/workbook.xml": "<workbook"}), "damaged"),
        (
            archive({"xl/workbook.xml": "", "xl/sharedStrings.xml": " " * (MOST_UNPACKED + 1)}),
            "more than 5 MB",
        ),
        ("[" + "[]," * 3_000_000 + "[]]", "too many parts"),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("device", [Device, empty])
def test_a_refusal_names_the_true_cause_with_or_without_a_party(content, cause, device):
    assert cause in refusal(content, device())


def test_a_few_cells_in_the_last_column_do_not_make_a_huge_table():
    far = workbook(Cast=[["Name"], ["Ivo"], *[{"XFD": "x"}] * 200])
    assert "too large" in refusal(far)


def test_a_sheet_can_be_chosen():
    book = workbook(Heroes=[["Name", "Stamina"], ["Ivo", 4]], Foes=[["Name", "Health"], ["Orc", 3]])
    assert cast(book) == BOTH[:1]
    [orc], said = imported(book, sheet="Foes")
    assert (orc.name, orc.side, orc.sheet.health) == ("Orc", "enemy", 3)
    assert "Heroes" in said


@pytest.mark.parametrize(
    ("name", "encoding", "picked", "named"),
    [
        ("José", "cp1252", {}, "Windows-1252"),
        ("Jürgen", "mac-roman", {"encoding": "mac-roman"}, "Mac Roman"),
        ("Ян", "cp1251", {"encoding": "cp1251"}, "Windows-1251"),
        ("Éowyn „à la“ Noël", "cp1252", {"encoding": "cp1252"}, "Windows-1252"),
    ],
)
def test_the_encoding_is_named_and_can_be_picked(name, encoding, picked, named):
    [one], said = imported(f"Name;Notes\n{name};{name}".encode(encoding), **picked)
    assert one.name == name
    assert f"Encoding: {named}." in said


def test_another_tools_headers_are_assigned_by_hand():
    table = "Hero,Grit,Hair\nIvo,4,red\nUma,3,grey"
    assert "No header" in refusal(table)
    by_hand = {"column_0_0": "name", "column_0_1": "stamina"}
    assert cast(table, **by_hand) == BOTH
    said = imported(table, **by_hand)[1]
    assert "Hero → Name, Grit → Stamina" in said
    assert "Columns left out: Hair" in said


def test_a_bad_cell_is_mended_or_its_row_left_out_in_the_preview():
    table = "Name,Stamina\nIvo,4\nUma,three"
    assert list(problems(empty().run("bring_in", pasted=table))) == ["cell_3_1"]
    assert cast(table, cell_3_1="3") == BOTH
    [ivo], said = imported(table, skip_3=True)
    assert ivo.name == "Ivo"
    assert "3 (Uma)" in said


def test_tables_one_below_the_other_and_the_sides_that_they_imply():
    stacked = "Players\nName,Stamina\nIvo,4\n\nEnemies\nName,Health\nOrc,3"
    assert [(one.name, one.side) for one in imported(stacked)[0]] == [("Ivo", "player"), ("Orc", "enemy")]
    assert imported("Name,Health\nOrc,6")[0][0].side == "enemy"
    assert "No side is given" in imported("Side,Name,Stamina\nEnemy,Orc,4\n,Imp,3")[1]


def test_a_table_without_stats_a_bare_name_and_a_stat_out_of_its_maximum():
    assert cast("Name,Side,Class\nIvo,PC,Bard") == [("Ivo", "player", 2)]
    (vex, kit), said = imported("Name,REF,BODY\nVex,8/10,6\nKit", "firefight", skip_3=False)
    assert (vex.sheet.stats["ref"], kit.name) == (8, "Kit")
    assert "“8/10” is read as 8" in said


def test_every_row_of_a_long_roster_is_shown_with_its_side_and_its_remarks():
    characters, said = imported("Name,Side\n" + "".join(f"Imp {one},NPC\n" for one in range(30)), "servants")
    assert [one.side for one in characters] == ["enemy"] * 30
    assert said.count("Not given, so assumed") == 30


def test_a_partys_own_roster_imports_after_its_ladder_has_lost_a_rank():
    device = empty("servants")
    device.do("add_character", name="Ivo", magic_resistance="EX")
    device.do("change_ruling", ruling="ladder", ladder="E D C B A")
    device.do("bring_in", pasted=device.do("export_roster")["file"]["text"])
    assert [one.name for one in device.campaign.party.characters] == ["Ivo", "Ivo 2"]


def test_a_name_cannot_be_invisible_or_turn_the_words_around_it():
    device = empty()
    assert problems(device.run("add_character", name="\u200b")) == {"name": "This cannot be empty."}
    reply = device.do("add_character", name="\u202eIvo")
    assert "Added: Ivo" in words(reply["toast"])


def test_a_new_paste_forgets_what_was_mended_in_the_last():
    dialog = empty().draft("bring_in", pasted="Name,Stamina\nIvo,lots", cell_2_1="4", column_0_1="scale")
    [paste] = parts(dialog["sheet"], lambda one: one.get("name") == "pasted")
    assert {"cell_2_1", "column_0_1"} <= set(paste["resets"])


def test_a_table_without_a_header_keeps_its_first_row_or_says_that_it_is_one():
    assert cast("Ivo,4\nUma,3", column_0_0="name", column_0_1="stamina") == BOTH
    assert "Taken as the header: Row 1 (Ivo, PC)" in imported("Ivo,PC\nUma,PC", column_0_0="name")[1]

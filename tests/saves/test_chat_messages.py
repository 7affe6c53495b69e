"""Tables and links with the words that people write after them."""

import textwrap

import pytest

from scarbook.rules import GAMES
from tests.saves.test_any_table import BOTH, cast, imported, refusal
from tests.saves.test_moving import own_party, parties
from tests.support.device import Device

TABLE = "Name,Stamina\nIvo,4\nUma,3\n"


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "greeting",
    [
        "Sent from my Galaxy",
        "See you on Monday!",
        "Thanks, Kim",
        "Best,\nKim Weber\n0170 123",
        "Who brings snacks?",
        "Bring dice, everyone!",
        "Viele Grüße, Kim",
        "Von meinem iPad gesendet",
        "Bis Freitag",
        "Спасибо, Ким",
        "Отправлено с iPhone",
    ],
)
def test_a_greeting_below_a_table_is_left_out_and_named(greeting, gap):
    assert cast(TABLE + gap + greeting) == BOTH
    said = imported(TABLE + gap + greeting)[1]
    assert "Rows left out as headings, notes or totals" in said
    assert f"Leave out: row {4 + len(gap)} (" in said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("table", ["Name\nIvo", "Name,Notes\nIvo,a", "Side,Name\nPC,Ivo"])
def test_a_greeting_is_no_character_whatever_the_columns(table, game):
    assert [one.name for one in imported(f"{table}\nCheers, Kim", game)[0]] == ["Ivo"]


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Kit Walker", "Kit Walker"),
        ("\nKit Walker Jr.", "Kit Walker Jr."),
        ("Best Boy", "Best Boy"),
        ("Cheers,2,", "Cheers"),
        ("Doctor Who?,,", "Doctor Who?"),
        ("Old Kit,,Likes ale!", "Old Kit"),
    ],
)
def test_a_last_row_that_is_likelier_a_character_is_one(row, name):
    assert cast(f"Name,Stamina,Notes\nIvo,4,\n{row}")[-1][0] == name


def test_a_row_in_doubt_can_be_switched_either_way():
    assert cast(TABLE + "Good Luck", skip_4=False)[-1][0] == "Good Luck"
    assert "Leave out: row 4 (Kit Walker)" in imported(TABLE + "Kit Walker")[1]
    assert cast(TABLE + "Kit Walker", skip_4=True) == BOTH


@pytest.mark.parametrize("blank", ["\n", "\r\n", " \n"])
def test_megabytes_of_blank_lines_end_in_a_refusal_that_names_the_row(blank):
    content = TABLE + blank * (9_000_000 // len(blank)) + "Kit,lots"
    assert refusal(content).startswith("Row ")


def wrapped(link, quote=""):
    address, _sign, digits = link.partition("=")
    return f"{address}=" + f"\n{quote}".join(textwrap.wrap(digits, 72))


@pytest.mark.parametrize("wrap", [str, wrapped])
# Up to 42 digits at the end can be padding, without which a link still opens.
@pytest.mark.parametrize("missing", [50, 150])
@pytest.mark.parametrize(
    "after",
    [
        " here is the party for our next game" * 9,
        "… Sorry, that is all my phone would copy." * 9,
        "\n\nВот наша группа, до встречи в пятницу" * 9,
        " https://example.org/Ab3" + "x" * 200,
    ],
    ids=range(4),
)
def test_a_link_is_called_cut_off_whatever_follows_it(after, missing, wrap):
    link = own_party().do("link")["clipboard"]
    assert "cut off" in refusal(wrap(link[:-missing]) + after)


@pytest.mark.parametrize("wrap", [str, wrapped])
@pytest.mark.parametrize("sign", ["_", "00000"])
def test_a_link_of_full_length_is_still_called_damaged(sign, wrap):
    link = own_party().do("link")["clipboard"]
    harmed = link[:-200] + sign + link[len(sign) - 200 :]
    # The added digits keep the last line from looking like a word by chance.
    assert "damaged" in refusal(wrap(harmed + "aB3" * 9) + " see you")


@pytest.mark.parametrize("quote", ["", "> "])
def test_a_wrapped_link_comes_in_though_its_last_line_is_like_a_word(quote):
    link, target = own_party().do("link")["clipboard"], Device()
    target.do("bring_in", pasted=f"{wrapped(link[:-1], quote)}\n{quote}{link[-1]}\nsee you")
    assert parties(target) == [("Tuesday", False)]

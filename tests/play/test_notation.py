import re
from collections import Counter
from itertools import product

import pytest

from scarbook.play.dice import Pool
from scarbook.play.dice.formula import ways_of
from scarbook.play.forms.notation import read_pool
from scarbook.play.forms.typed import BadInputError


@pytest.mark.parametrize(
    ("typed", "pool"),
    [
        ("3d6+2", Pool(3, 6, 2)),
        ("3W6", Pool(3, 6)),
        ("3к6", Pool(3, 6)),
        ("3Д6", Pool(3, 6)),
        ("d10", Pool(1, 10)),
        (" 2 d 6 − 1 ", Pool(2, 6, -1)),
    ],
)
def test_dice_as_players_write_them(typed, pool):
    assert read_pool(typed) == pool


@pytest.mark.parametrize("typed", ["3", "3d", "d", "3d6+", "3d6++1", "2 1d6", "1e9d6", "three"])
def test_anything_else_is_answered_with_an_example(typed):
    with pytest.raises(BadInputError, match=r"like this: 3d6\+2"):
        read_pool(typed)


@pytest.mark.parametrize(
    "typed", ["0d6", "101d6", "3d1", "3d1001", "3d6+10000", "9999999999d6", "60d6+41d4", "d6+9999-1"]
)
def test_absurd_dice_are_answered_with_the_limits(typed):
    with pytest.raises(BadInputError, match="1 to 100 dice"):
        read_pool(typed)


@pytest.mark.parametrize(
    ("typed", "faces", "arithmetic"),
    [
        ("1d6/2", [5], "5 / 2 = 2"),
        ("2d6+1d4+1", [3, 5, 2], "3 + 5 + 2 + 1 = 11"),
        ("2W6 / 3 + 1", [6, 5], "(6 + 5) / 3 + 1 = 4"),
        ("(2к6+1)/2", [1, 3], "(1 + 3 + 1) / 2 = 2"),
        ("1д10−2D4", [9, 1, 2], "9 − 1 − 2 = 6"),
        ("3D6 AP", [1, 2, 3], "1 + 2 + 3 = 6"),
        ("4+d6(ap)", [6], "6 + 4 = 10"),
        ("1d6/2 бб", [1], "1 / 2 = 0"),
    ],
)
def test_a_formula_shows_every_face_and_a_division_rounds_down(typed, faces, arithmetic):
    assert read_pool(typed).roll_of(faces).arithmetic == arithmetic


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("2d6+x", "+x"),
        ("2d6 fire", "fire"),
        ("2d6+1/2", "/2"),
        ("1d6/0", "/0"),
        ("2d6*2", "*2"),
        ("(d6", "(d6"),
    ],
)
def test_the_message_points_at_the_part_not_understood(typed, part):
    with pytest.raises(BadInputError, match=re.escape(f"Not understood: “{part}”")):
        read_pool(typed)


@pytest.mark.parametrize("typed", ["1d6/2", "2d4+1d6+1", "(d6-d4)/2+3", "2d6-(d4+1)/3", "3d4+2"])
def test_the_range_and_the_odds_are_those_of_every_possible_throw(typed):
    dice = read_pool(typed)
    totals = Counter(dice.roll_of(faces).total for faces in product(*(range(1, n + 1) for n in dice.dice)))
    assert (dice.least, dice.most, ways_of(dice)) == (min(totals), max(totals), totals)
    assert read_pool(dice.notation.render("ru")) == dice

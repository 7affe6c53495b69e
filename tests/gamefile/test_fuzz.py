"""Every input gives a game that can be played, or problems with lines."""

import random

import pytest

from tests.gamefile.damaging import PARAGRAPHS, small_game, with_typos
from tests.gamefile.fuzzing import game_or_none, play_at_random, some_game, work_out_a_formula
from tests.gamefile.games import EVERYTHING


def test_the_pieces_that_get_damaged_are_sound():
    assert game_or_none(small_game(PARAGRAPHS))


def test_typos_give_a_game_or_problems():
    chance = random.Random(1)
    games = [game_or_none(with_typos(EVERYTHING, chance)) for _ in range(150)]
    assert 0 < games.count(None) < len(games)


def test_a_formula_that_is_accepted_can_be_worked_out():
    chance = random.Random(2)
    assert 200 < sum(work_out_a_formula(chance) for _ in range(1000)) < 1000


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_game_that_is_accepted_can_be_played(seed):
    chance = random.Random(seed)
    assert play_at_random(some_game(chance), chance, 16)

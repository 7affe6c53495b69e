import pytest

from tests.support.game import Game
from tests.support.toy import TOY


@pytest.fixture
def game():
    return Game(TOY).add("Ann").add("Bo")

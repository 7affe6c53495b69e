import re
from pathlib import Path

import pytest

from scarbook.rules import GAMES, rule_set


@pytest.mark.parametrize("game", GAMES)
def test_every_ruling_and_alternative_has_a_test(game):
    tests = (Path(__file__).parent / game / "test_rulings.py").read_text(encoding="utf-8")
    rulings = rule_set(game).rulings
    assert [ruling.key for ruling in rulings if not re.search(rf"def test_{ruling.key}[_(]", tests)] == []
    assert [one.key for ruling in rulings for one in ruling.alternatives if f"{one.key}=" not in tests] == []

"""Seeded damage to good rosters: the answer is characters that can be saved, or a reason."""

import json
import random
from dataclasses import replace

import pytest

from scarbook.importing.rosters import write_roster
from scarbook.play.forms.typed import BadInputError
from scarbook.rules import GAMES, rule_set
from scarbook.saves.format.state import decode, encode
from scarbook.saves.sample import sample_campaign
from scarbook.words import LANGUAGES
from tests.support.rosters import read_roster

PIECES = [*"\0\t\r\n\",;'=-.½é{}Ж09 ", "", "999", "1e999", "9E+09", "nan", "Name", "Enemy", "9" * 5000]


def assert_worded(texts):
    for text in texts:
        for language in LANGUAGES:
            assert 0 < len(text.render(language).encode()) < 2000


def assert_storable(party, arrivals):
    spare = max(arrival.last_id for arrival in arrivals) + 1
    characters = tuple(replace(one.character, id=spare + place) for place, one in enumerate(arrivals))
    grown = replace(party, characters=characters, fight=None, last_id=party.last_id + characters[-1].id)
    stored = json.dumps(encode(grown).state, allow_nan=False, ensure_ascii=False).encode()
    assert decode(party.rules, json.loads(stored)).party == grown
    assert_worded(remark for arrival in arrivals for remark in arrival.remarks)


def mutated(text, chance):
    for _edit in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice((0, 1, 1, 8)) :]
    data = bytearray(text.encode(chance.choice(("utf-8", "utf-16", "cp1251", "cp1252")), "ignore"))
    if chance.random() < 0.2:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.2 else data)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_roster_gives_characters_or_a_reason(game, language):
    party = sample_campaign(rule_set(game), language).party
    text, chance, arrived = write_roster(party, language), random.Random(game + language), 0
    for _attempt in range(120):
        try:
            arrivals = [row.arrival for row in read_roster(mutated(text, chance), party)]
        except BadInputError as error:
            assert_worded([error.reason])
        else:
            assert_storable(party, arrivals)
            arrived += 1
    assert 0 < arrived < 120

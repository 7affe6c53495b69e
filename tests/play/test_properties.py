from hypothesis import given
from hypothesis import strategies as st

from tests.support.game import Game
from tests.support.toy import TOY

whose = st.sampled_from(["Ann", "Bo"])


@given(
    bruises=st.lists(st.tuples(whose, st.integers(3, 201)), max_size=6),
    poisons=st.dictionaries(whose, st.integers(1, 400)),
    minutes=st.lists(st.integers(1, 3), min_size=1, max_size=5),
)
def test_one_long_skip_equals_many_short_ones(bruises, poisons, minutes):
    def play(skips):
        game = Game(TOY).add("Ann").add("Bo")
        for who, seconds in bruises:
            game.do("bruise", who, seconds=seconds)
        for who, after in poisons.items():
            game.do("poison", who, after=after)
        facts = []
        for amount in skips:
            facts += game.do("skip", amount=amount, unit="minutes").facts
            while game.prompts():
                due = next(who for who in sorted(poisons) if game.sheet(who).poison_at == game.party.now)
                facts += game.do("resist", due, d6=6).facts
        return game.party, [(fact.at, str(fact.text)) for fact in facts if fact.who and not fact.summary]

    assert play([sum(minutes)]) == play(minutes)

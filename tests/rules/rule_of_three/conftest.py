import pytest

from scarbook.rules import rule_of_three
from tests.support.game import Game

SCALES = ("life", "sanity", "prestige")
HARMLESS = 100


class Group(Game):
    def points(self, who="Johan"):
        return tuple(self.sheet(who).gauge(scale).points for scale in SCALES)

    def maxima(self, who="Johan"):
        return tuple(self.sheet(who).gauge(scale).maximum for scale in SCALES)

    def gbp(self, who="Johan"):
        return tuple(self.sheet(who).gauge(scale).gbp for scale in SCALES)

    def hit(self, scale, amount, d100=HARMLESS, who="Johan", **answers):
        return self.do("hit", who, scale=scale, amount=amount, d100=d100, **answers)

    def set(self, who="Johan", **points):
        self.do("set_points", who, **points)

    def fresh(self, who="Johan"):
        return ["permanent" if wound.permanent else "temporary" for wound in self.sheet(who).fresh_wounds]

    def settling(self, who="Johan", **answers):
        return {"do": "settle_wound", "who": who, "wound": self.sheet(who).fresh_wounds[0].id, **answers}

    def settle(self, who="Johan", **answers):
        self.do(**self.settling(who, **{"row": 1, "duration": 10, **answers}))
        return self.sheet(who).wounds[-1]

    def wound(self, scale, entry, who="Johan", **answers):
        self.do("add_wound", who, scale=scale, way="pick", entry=entry, **{"duration": 10, **answers})
        return self.sheet(who).wounds[-1]

    def is_down(self, who="Johan"):
        return self.party.rules.is_down(self.party, self.party.character(who))


@pytest.fixture
def empty():
    return Group(rule_of_three.RULES)


@pytest.fixture
def group(empty):
    """Mortality 4, and Johan with GBP 3/1/0 and 12/11/11 points."""
    return empty.add("Johan", life_gbp=3, sanity_gbp=1, prestige_gbp=0, life=8, sanity=9, prestige=10)

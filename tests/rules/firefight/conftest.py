import pytest

from scarbook.rules import firefight
from scarbook.rules.firefight.condition import current_stat, effects, stress
from tests.support.game import Game


class Crew(Game):
    def hit(self, location, damage, who="Vik", **answers):
        return self.do("hit", who, location=location, damage=damage, **{"d6": 6, **answers})

    def pick(self, location, severity, who="Vik", **answers):
        self.do("hit", who, location=location, severity=severity, **{"d6": 6, **answers})
        return self.wound(-1, who)

    def wound(self, place=0, who="Vik"):
        return self.sheet(who).wounds[place]

    def wounds(self, who="Vik"):
        return [(wound.severity, wound.points) for wound in self.sheet(who).wounds]

    def effects(self, who="Vik"):
        return [effect for effect, _location in effects(self.sheet(who))]

    def stats(self, who="Vik"):
        """INT, REF, COOL and MA as they are now."""
        return tuple(current_stat(self.sheet(who), stat)[0] for stat in ("int", "ref", "cool", "ma"))

    def sp(self, location="torso", who="Vik"):
        return self.sheet(who).armour_on(location).sp

    def stress(self, who="Vik"):
        return stress(self.party, self.sheet(who))

    def firefight(self, **answers):
        self.do("start_fight")
        self.do("end_fight", **answers)

    def worsen(self, place=0, who="Vik", **answers):
        self.do("worsen", who, wound=self.wound(place, who).id, **answers)

    def survives(self, d10, who="Vik"):
        self.skip(1, "rounds")
        self.do("death_save", who, d10=d10)
        return not self.sheet(who).dead


@pytest.fixture
def crew():
    return Crew(firefight.RULES).add("Vik", int=7, ref=8, cool=5, ma=7, body=6, sp_torso=14)


@pytest.fixture
def track(crew):
    crew.rule("severity", track=True)
    return crew

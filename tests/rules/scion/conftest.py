import pytest

from scarbook.rules import scion
from tests.support.game import Game


class Band(Game):
    @property
    def pool(self):
        return self.party.shared.momentum

    def boxes(self, who):
        """The track as the card draws it: A armour, 1 2 4 free, x filled, o free Taken Out, O filled."""
        track = scion.RULES.face(self.party, self.party.character(who)).body[0]["children"]
        marks = {"shield": "A", "skull": "o"}
        free = [marks.get(box.get("icon")) or box["mark"].removeprefix("−") for box in track]
        return "".join(
            ("O" if mark == "o" else "x") if box.get("filled") else mark
            for box, mark in zip(track, free, strict=True)
        )

    def is_out(self, who):
        return scion.RULES.is_down(self.party, self.party.character(who))

    def hits(self, who, count):
        for _ in range(count):
            self.do("hit", who)

    def injury(self, who, place=0):
        return self.sheet(who).injuries[place]


@pytest.fixture
def band():
    return Band(scion.RULES).add("Asa", stamina=3).add("Ben", stamina=3).add("Dario", stamina=1, mortal=True)

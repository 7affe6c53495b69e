"""One game's bestiary. A command carries the creature that it adds, so no campaign depends on this."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count

from scarbook.play.characters.creatures import LONGEST_CREATURE, Creature, read_creature
from scarbook.play.forms.form import NAME_LIMIT, RefusedError
from scarbook.play.forms.typed import BadInputError
from scarbook.requests.request import Request
from scarbook.saves.store import Store
from scarbook.words import _

MOST_CREATURES = 2000
_ROOM_FOR_A_NUMBER = 7


class Bestiary:
    """Stored as a line for each creature. A line that cannot be read is kept as it is."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self.game = store, game
        own, self.damaged = read_lines(self.text)
        self.own: Mapping[str, Creature] = {one.name.casefold(): one for one in own}
        self.has_published = game == "fifth_edition"

    @property
    def text(self) -> str:
        return self._store.bestiaries.get(self.game, "")

    def get(self, name: object) -> Creature | None:
        return self.own.get(str(name).casefold())

    @property
    def published(self) -> Mapping[str, Creature]:
        """Those that come with the game, by their names in small letters. They are fetched on demand."""
        if not self.has_published:
            return {}
        from scarbook.importing.creatures.srd import creatures

        return creatures()

    def find(self, name: str) -> Creature | None:
        """One's own entry, or else a published one."""
        return self.get(name) or self.published.get(name.casefold())

    def keep(self, creatures: Iterable[Creature], without: str = "") -> None:
        """Each takes the place of the one of its name."""
        own = {key: one for key, one in self.own.items() if key != without.casefold()}
        for creature in creatures:
            if len(creature.written) > LONGEST_CREATURE:
                raise RefusedError(_("{name} is too large for the bestiary.", name=creature.name))
            own[creature.name.casefold()] = creature
        if len(own) > max(MOST_CREATURES, len(self.own)):
            raise RefusedError(_("Enemies allowed in a bestiary: {limit}.", limit=MOST_CREATURES))
        self.own = own
        lines = [*(own[key].written for key in sorted(own)), *self.damaged]
        self._store.keep_bestiary(self.game, "\n".join(lines))


def bestiary_of(request: Request) -> Bestiary:
    return Bestiary(request.store, request.party.rules.key)


def beside(creature: Creature, taken: Mapping[str, Creature]) -> Creature:
    """Under a numbered name that is free, or that an equal creature has."""
    stem = creature.name[: NAME_LIMIT - _ROOM_FOR_A_NUMBER].rstrip()
    numbered = (creature._replace(name=f"{stem} ({number})") for number in count(2))
    return next(one for one in numbered if taken.get(one.name.casefold(), one) == one)


@lru_cache(maxsize=4)
def read_lines(text: str) -> tuple[tuple[Creature, ...], tuple[str, ...]]:
    """The creatures, and the lines that are none."""
    creatures, damaged = [], []
    for line in filter(str.strip, text.split("\n")):
        try:
            creatures.append(read_creature(line))
        except BadInputError:
            damaged.append(line)
    return tuple(creatures), tuple(damaged)

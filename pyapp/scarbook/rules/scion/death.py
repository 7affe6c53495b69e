"""Death, which no hit brings about: only the game master declares it."""

from scarbook.pack import ask_and_mark_dead

from .model import BandTable
from .words import _

_DEAD = _.phrase("dead", "{name} is declared dead")
_ALIVE = _.phrase("alive", "{name} is alive after all")


def declare_dead(table: BandTable) -> None:
    ask_and_mark_dead(table, _DEAD)


def declare_alive(table: BandTable) -> None:
    hero = table.change(table.who(), dead=False)
    table.tell(_ALIVE, hero)

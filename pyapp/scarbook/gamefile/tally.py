"""Counting what a command does, so that no file can hang the page or fill the log."""

from collections import Counter
from weakref import WeakKeyDictionary

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.model import AnyTable
from scarbook.gamefile.words import _
from scarbook.pack import Argument, RefusedError
from scarbook.play.budget import WORK_IN_A_COMMAND, Work, work_of_a_command

SHARE_OF_A_SCREEN = 1 / 20
"""Of a command's work, for what a screen tries out on every character."""
SHARE_OF_THE_EXAMPLES = 1 / 4
"""For all of a file's together."""
_WORK_OF_A_STEP = 20


class DeclinedError(RefusedError):
    """The game's own steps say no."""


class LimitError(RefusedError):
    """A sheet can hold no more of something. Its reason is a phrase, since the log may have to tell it."""


class EndlessError(RefusedError):
    def __init__(self) -> None:
        super().__init__(_("The game's triggers keep setting each other off, so nothing was changed."))


class TooMuchError(RefusedError):
    """Of a whole command. Once time has passed in it, a shorter time would do."""

    def __init__(self, *, is_about_time: bool) -> None:
        super().__init__(
            _("That is too much to work out at once, so nothing was changed. Skip a shorter time.")
            if is_about_time
            else phrases.TOO_MUCH
        )
        self.is_about_time = is_about_time


class Tally:
    """Of a whole command. A character is known by its id, and the party by 0."""

    def __init__(self, began_at: int, work: Work) -> None:
        self.began_at, self.work = began_at, work
        self.steps: Counter[int] = Counter()
        # What time has changed again and again is told once: the fact, and the value before the first change.
        self.told: dict[tuple[int, str], tuple[object, Argument]] = {}
        # The triggers that could not run, and are left out for the rest of the command.
        self.halted: set[tuple[int, str]] = set()
        self.has_given_up = False
        # Of the lists of steps that are being played within one another, in the game and its add-ons.
        self.depth = 0

    def count_step(self, table: AnyTable, who: int) -> None:
        self.steps[who] += 1
        self.work.done += _WORK_OF_A_STEP
        if (
            self.steps[who] > limits.STEPS_IN_A_COMMAND
            or self.work.done > WORK_IN_A_COMMAND
            or len(table.facts) > limits.LINES_IN_A_COMMAND
        ):
            a_round = table.party.rules.round_seconds(table.party)
            raise TooMuchError(is_about_time=table.now > self.began_at + a_round)


_tallies: WeakKeyDictionary[AnyTable, Tally] = WeakKeyDictionary()


def tally_of(table: AnyTable) -> Tally:
    return _tallies.get(table) or _tallies.setdefault(table, Tally(table.now, work_of_a_command()))

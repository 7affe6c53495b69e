"""The odds of one attack on one character: counted where the budget allows, and else simulated."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from scarbook.editor.odds.paths import Paths, Spread, State, TooManyError
from scarbook.editor.words import _
from scarbook.play.budget import one_budget
from scarbook.play.forms.form import RefusedError
from scarbook.play.party import AnyParty
from scarbook.widgets import Command

MOST_HITS = 30
STEPS_TO_COUNT = 1500
STEPS_TO_SIMULATE = 1500
MOST_RUNS = 2000
_HOPELESS = 4
# All the steps together may cost a file what so many commands may.
_COMMANDS_OF_WORK = 10


class Odds(NamedTuple):
    """``falls`` holds the chance that the first, the second, … hit is the one that fells the target.

    The runs are those of a simulation, and 0 for what is exact.
    """

    start: State
    one_hit: Spread
    falls: list[float]
    one_hit_runs: int
    falls_runs: int
    has_chosen: bool


def odds_of(party: AnyParty, hit: Command, effort: int = 1) -> Odds:
    """For the party's first character, with no time between the hits. Raises ``RefusedError``."""
    paths = Paths(party, hit, effort * (STEPS_TO_COUNT + STEPS_TO_SIMULATE))
    start = paths.start
    if start.status != "up":
        raise RefusedError(_("{name} has fallen already.", name=party.characters[0].name))
    if start.due:
        raise RefusedError(_("{name} has a question to answer first.", name=party.characters[0].name))
    with one_budget(effort * _COMMANDS_OF_WORK):
        one_hit, falls, paths.limit = None, None, effort * STEPS_TO_COUNT
        with suppress(TooManyError):
            one_hit = paths.after_a_hit(start)
            falls = _counted_falls(paths)
        # Always the same seed, so that asking again gives the same answer.
        random, one_hit_runs, falls_runs = Random(1), 0, 0
        if one_hit is None:
            one_hit, one_hit_runs = _simulated_hit(paths, random, effort * MOST_RUNS)
        if falls is None:
            falls, falls_runs = _simulated_falls(paths, random, effort * MOST_RUNS)
    return Odds(start, one_hit, falls, one_hit_runs, falls_runs, paths.has_chosen)


def _counted_falls(paths: Paths) -> list[float]:
    standing, falls = {paths.start: 1.0}, []
    steps_of_a_hit = paths.steps
    for _hit in range(MOST_HITS):
        # What is plainly out of reach leaves its steps to the simulation.
        if sum(state.ends is None for state in standing) * steps_of_a_hit > _HOPELESS * paths.limit:
            raise TooManyError
        reached: Spread = defaultdict(float)
        for state, chance in standing.items():
            for end, share in paths.after_a_hit(state).items():
                reached[end] += chance * share
        standing = {state: chance for state, chance in reached.items() if state.status == "up"}
        falls.append(sum(chance for state, chance in reached.items() if state.status != "up"))
    return falls


def _simulated_hit(paths: Paths, random: Random, most: int) -> tuple[Spread, int]:
    limit = paths.steps + (paths.whole - paths.steps) // 3
    ends = [paths.after_a_random_hit(paths.start, random)]
    while len(ends) < most and paths.steps < limit:
        ends.append(paths.after_a_random_hit(paths.start, random))
    return {state: count / len(ends) for state, count in Counter(ends).items()}, len(ends)


def _simulated_falls(paths: Paths, random: Random, most: int) -> tuple[list[float], int]:
    falls, runs = [0] * MOST_HITS, 0
    while not runs or (runs < most and paths.steps < paths.whole):
        runs += 1
        state = paths.start
        for hit in range(MOST_HITS):
            if (state := paths.after_a_random_hit(state, random)).status != "up":
                falls[hit] += 1
                break
    return [one / runs for one in falls], runs

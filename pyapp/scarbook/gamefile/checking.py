"""All that can be found wrong with a file: its problems, and what fails when it is played."""

from scarbook.gamefile import read_add_on, read_game
from scarbook.gamefile.examples import failure_of, failures_of_showcase
from scarbook.gamefile.game import opened
from scarbook.gamefile.tally import SHARE_OF_THE_EXAMPLES
from scarbook.gamefile.text.problems import GameFileError, at_line
from scarbook.gamefile.words import _
from scarbook.pack import Words
from scarbook.play.budget import one_budget
from scarbook.play.game.ruleset import AnyRuleSet


@one_budget(SHARE_OF_THE_EXAMPLES)
def checked(text: str, below: AnyRuleSet | None = None) -> tuple[bool, list[Words]]:
    """Whether all is well, and a line for each finding. An add-on is tried on the game ``below``."""
    try:
        rules = read_add_on(below, text) if below and opened(text)["add_on"].switch() else read_game(text)
    except GameFileError as error:
        return False, [problem.told for problem in error.problems]
    examples = rules.game.showcase.examples
    failed = [failure for one in examples if (failure := failure_of(rules, one))]
    others = list(failures_of_showcase(rules, rules.game))
    total = _(
        "{title}: examples that hold: {passed} of {n}",
        title=rules.title,
        passed=len(examples) - len(failed),
        n=len(examples),
    )
    return not (failed or others), [*(at_line(*one) for one in (*others, *failed)), total]

"""Each game's sample party, played out from its commands so that it has a log to look at."""

from scarbook.play.budget import one_budget
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.rules.offers import Offer
from scarbook.saves.campaign import Campaign, new_campaign, play
from scarbook.words import Text


def sample_campaign(rules: AnyRuleSet, language: str) -> Campaign:
    return sample_of(Offer(rules), language)


@one_budget(1 / 5)
def sample_of(offer: Offer, language: str) -> Campaign:
    """A file's sample may be broken, and then ends at the last command that applies."""
    name, commands = offer.sample
    campaign = new_campaign(offer.new_party(name.render(language)))
    for command in commands:
        answers = {
            name: answer.render(language) if isinstance(answer, Text) else answer
            for name, answer in command.items()
        }
        played = play(campaign, answers)
        if not isinstance(played, Campaign):
            if not any(offer.rules.files):
                raise RuntimeError(f"the sample of {offer.rules.key} stops at {answers}")
            break
        campaign = played
    return campaign._replace(sample=True)

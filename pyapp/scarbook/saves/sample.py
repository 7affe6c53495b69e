"""Each game's sample party, played out from its commands so that it has a log to look at."""

from functools import lru_cache

from scarbook.play.budget import one_budget
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.rules.offers import Offer
from scarbook.saves.campaign import Campaign, new_campaign, new_identity, play
from scarbook.words import Text


def sample_campaign(rules: AnyRuleSet, language: str) -> Campaign:
    return sample_of(Offer(rules), language)


def sample_of(offer: Offer, language: str) -> Campaign:
    return _played_out(offer.rules, offer.book is not None, language)._replace(identity=new_identity())


@lru_cache(maxsize=64)
@one_budget(1 / 5)
def _played_out(rules: AnyRuleSet, by_the_book: bool, language: str) -> Campaign:
    """A file's sample may be broken, and then ends at the last command that applies."""
    offer = Offer(rules, rules.book if by_the_book else None)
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

"""A party played through ``step``, for tests that read like an evening."""

from scarbook.play.dice import scripted_dice
from scarbook.play.step import Asked, Done, Refused, step
from scarbook.words import Text


class Game:
    def __init__(self, rules):
        self.party = rules.new_party("Test")
        self.told = []

    def attempt(self, do, who=None, dice=None, **answers):
        command = {"do": do, **answers} | ({"who": self.party.character(who).id} if who else {})
        return step(self.party, command, None if dice is None else scripted_dice(dice))

    def do(self, do, who=None, **answers):
        result = self.attempt(do, who, **answers)
        assert isinstance(result, Done), (result[0], result.form.missing, result.form.problems)
        self.party = result.party
        self.told = [str(fact.text) for fact in result.facts]
        return result

    def refused(self, do, who=None, **answers):
        result = self.attempt(do, who, **answers)
        assert isinstance(result, Refused), result
        return str(result.reason)

    def asked(self, do, who=None, **answers):
        result = self.attempt(do, who, **answers)
        assert isinstance(result, Asked), result
        return list(result.form.missing)

    def warnings(self, do, who=None, **answers):
        return [str(warning) for warning in self.attempt(do, who, **answers).form.warnings]

    def options(self, field, do, who=None, **answers):
        fields = self.attempt(do, who, **answers).form.fields
        return [option["value"] for option in fields[field]["options"]] if field in fields else []

    def add(self, name, **answers):
        self.do("add_character", name=name, **answers)
        return self

    def rule(self, ruling, **settings):
        self.do("change_ruling", ruling=ruling, **settings)

    def skip(self, amount, unit, **answers):
        self.do("skip", amount=amount, unit=unit, **answers)

    def sheet(self, who):
        return self.party.character(who).sheet

    def prompts(self):
        party = self.party
        return [
            str(one.title) for character in party.characters for one in party.rules.prompts(party, character)
        ]

    def reference(self):
        return "\n".join(texts_in(self.party.rules.reference(self.party)))

    def card(self, who):
        """Every text on a character's card, in English, a line each."""
        return "\n".join(texts_in(self.party.rules.face(self.party, self.party.character(who))))


def texts_in(part):
    if isinstance(part, Text | str):
        yield str(part)
    elif isinstance(part, dict):
        yield from texts_in(
            [value for name, value in part.items() if name not in {"type", "action", "icon", "tone", "style"}]
        )
    elif isinstance(part, list | tuple):
        for child in part:
            yield from texts_in(child)

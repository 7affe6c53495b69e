"""A rule set that stands on another."""

from dataclasses import fields, replace
from functools import cached_property, partial
from inspect import get_annotations
from typing import Any

from scarbook.play.fields import widened
from scarbook.play.forms.form import Form
from scarbook.play.game.looks import Face, Hurt
from scarbook.play.game.ruleset import AnyRuleSet, RuleSet
from scarbook.play.game.setup import Convert
from scarbook.play.importing.arrival import Arrival, Importer
from scarbook.play.importing.given import Given
from scarbook.play.party import AnyCharacter, AnyParty, Side


class Wrapper(RuleSet[Any, Any]):
    """Passes every member through to ``inner``, so a subclass overrides or sets just what it adds.

    Its own values go into a ``sheet_type`` or ``shared_type`` made with ``extended``. They stay as they are
    whatever the game below does, even through ``unhurt``, and are secret until ``players`` declares them.

    >>> from scarbook.pack import extended
    >>> from scarbook.rules import rule_set
    >>> from scarbook.script import step
    >>> class Counted(Wrapper):
    ...     def __init__(self, inner):
    ...         super().__init__(inner)
    ...         self.sheet_type = extended(inner.sheet_type, "hits", int)
    ...         self.commands = {**inner.commands, "hit": self.hit}
    ...
    ...     def hit(self, table):
    ...         self.inner.commands["hit"](table)
    ...         hero = table.who()
    ...         table.set_sheet(hero, replace(hero.sheet, hits=hero.sheet.hits + 1))
    >>> party = Counted(rule_set("servants")).new_party("The war")
    >>> party = step(party, {"do": "add_character", "name": "Rin"}).party
    >>> sheet = step(party, {"do": "hit", "who": "Rin", "damage": 4}).party.character("Rin").sheet
    >>> sheet.hp, sheet.hits
    (4, 1)
    """

    def __init__(self, inner: AnyRuleSet) -> None:
        self.inner = inner

    def new_party(self, name: str) -> AnyParty:
        party = self.inner.new_party(name)
        return replace(party, rules=self, shared=widened(party.shared, self.shared_type))

    def ask_sheet(self, form: Form, party: AnyParty, side: Side, current: Any, /) -> Any:
        return widened(self.inner.ask_sheet(form, party, side, current), self.sheet_type, current)

    def unhurt(self, sheet: Any, /) -> Any:
        return widened(self.inner.unhurt(sheet), self.sheet_type, sheet)

    def face(self, party: AnyParty, character: AnyCharacter, /) -> Face:
        return self.inner.face(party, character)

    def hurt(self, party: AnyParty, character: AnyCharacter, /) -> Hurt:
        return self.inner.hurt(party, character)

    def arrived(self, sheet: Any, source: AnyParty, target: AnyParty, /) -> Any:
        return widened(self.inner.arrived(sheet, source, target), type(sheet), sheet)

    def ask_setup(self, form: Form, shared: Any, /, *, new: bool) -> Any:
        return widened(self.inner.ask_setup(form, shared, new=new), self.shared_type, shared)

    @cached_property
    def importer(self) -> Importer[Any, Any]:  # type: ignore[override]
        return _WideImporter(self.inner.importer)

    @cached_property
    def migrations(self) -> Any:  # type: ignore[override]
        return [
            one._replace(
                sheet=partial(_converted, one.sheet, _added(self.sheet_type, self.inner.sheet_type)),
                shared=partial(_converted, one.shared, _added(self.shared_type, self.inner.shared_type)),
            )
            for one in self.inner.migrations
        ]


class _WideImporter(Importer[Any, Any]):
    def __init__(self, inner: Importer[Any, Any]) -> None:
        self.inner = inner

    def ask_row(self, form: Form, party: AnyParty, side: Side) -> Any:
        return widened(self.inner.ask_row(form, party, side), party.rules.sheet_type)

    def read_foreign(self, file: Given, party: AnyParty) -> Arrival:
        arrival = self.inner.read_foreign(file, party)
        sheet = widened(arrival.character.sheet, party.rules.sheet_type)
        return arrival._replace(character=replace(arrival.character, sheet=sheet))


def _added(kind: type[Any], base: type[Any]) -> set[str]:
    return {one.name for one in fields(kind)} - {one.name for one in fields(base)}


def _converted(convert: Convert, added: set[str], data: dict[str, Any]) -> dict[str, Any]:
    own = {name: value for name, value in data.items() if name in added}
    return convert({name: value for name, value in data.items() if name not in added}) | own


class _Passed:
    """A member of ``inner``. Unlike a property, it gives way to one that is set on an instance."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: type) -> Any:
        return self if instance is None else getattr(instance.inner, self.name)


def members(kind: type) -> set[str]:
    """The public names of a class, with those that have no default."""
    names = {name for base in kind.__mro__ for name in (*vars(base), *get_annotations(base))}
    return {name for name in names if not name.startswith("_")}


for _outer, _interface in ((Wrapper, RuleSet), (_WideImporter, Importer)):
    for _name in members(_interface) - vars(_outer).keys():
        setattr(_outer, _name, _Passed(_name))

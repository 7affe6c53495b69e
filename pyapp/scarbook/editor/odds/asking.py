"""The two dialogs of "What happens?": who is hit with what, and then the plots."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from scarbook.editor.draft import Draft
from scarbook.editor.dummy.trial import chosen_in, keep_trial, played, rules_of, trial_of
from scarbook.editor.keeping import open_draft
from scarbook.editor.odds.counting import odds_of
from scarbook.editor.odds.plots import plots
from scarbook.editor.words import _
from scarbook.play.attacks.describing import summary
from scarbook.play.attacks.landing import LANDS
from scarbook.play.characters.commands import unhurt_copy
from scarbook.play.fight.attack import WITH_ATTACK
from scarbook.play.forms.form import Form, Option, RefusedError
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.party import AnyCharacter, AnyParty, Attack
from scarbook.play.progress import counted
from scarbook.play.step import Asked, Done, Refused, step
from scarbook.requests.request import Request
from scarbook.widgets import Command, Widget, button, open_sheet, text
from scarbook.words import Joined, Words, bracketed, render

TARGET, ATTACK, AS_NOW = "odds.target", "odds.attack", "odds.as_now"
_DUMMY, _BY_HAND = "dummy", "by hand"
_USUAL_DICE = "1d6"
_MOST_ATTACKS = 40
_THOROUGH = 5


class Question(NamedTuple):
    """``stage`` gives a party of only the target under some rules, and ``hit`` the command for it."""

    stage: Callable[[AnyRuleSet], AnyParty]
    hit: Command
    attack: Attack | None
    title: Words


def what_happens(request: Request, form: Form) -> None:
    """Nothing is worked out while the question is typed."""
    draft = open_draft(request)
    form.heading(_("What happens?"), _("Work it out"))
    _ask(request, form, draft)
    form.check()
    keep_trial(request, draft, trial_of(request, draft)._replace(question=_kept(form)))
    form.then = open_sheet("editor.odds")


def odds(request: Request, form: Form) -> None:
    draft = open_draft(request)
    after, asked = rules_of(draft), trial_of(request, draft).question
    before = draft.rules.before if draft.rules else after
    question = _ask(request, Form(asked), draft)
    form.heading(question.title, None)
    is_thorough = form.answers.get("thorough") is True
    cases = [_Case.of(question, after)]
    try:
        cases[:0] = [] if before is after else [_Case.of(question, before)]
    except RefusedError as refusal:
        form.show(_nothing_before(refusal))
    widgets, is_simulated = _plotted(tuple(cases), _THOROUGH if is_thorough else 1, request.language)
    form.show(*widgets)
    if is_simulated and not is_thorough:
        form.show(
            button(_("Take longer, for closer odds"), open_sheet("editor.odds", thorough=True), "dices")
        )
    form.show(button(_("Another target or attack"), open_sheet("editor.what_happens", **asked), "pencil"))


@lru_cache(maxsize=2)
def _plotted(cases: tuple["_Case", ...], effort: int, language: str) -> tuple[list[Widget], bool]:
    """A dialog is made more than once, and its odds are worked out only the first time."""
    series, notes = [], []
    for case in counted(cases):
        try:
            series.append(odds_of(case.party, case.hit, effort))
        except RefusedError as refusal:
            if case is cases[-1]:
                raise
            notes.append(_nothing_before(refusal))
    return [*notes, *plots(series, language)], any(one.falls_runs for one in series)


def _nothing_before(refusal: RefusedError) -> Widget:
    return text(_("There is nothing to compare with. {cause}", cause=refusal.reason), "muted")


@dataclass(frozen=True)
class _Case:
    """A party has no hash, so its ``key`` stands for it."""

    party: AnyParty = field(compare=False)
    hit: Command = field(compare=False)
    key: tuple[AnyRuleSet, str]

    @classmethod
    def of(cls, question: Question, rules: AnyRuleSet) -> "_Case":
        party = question.stage(rules)
        target = party.characters[0]
        hit = {**question.hit, "do": "hit", "who": target.id}
        if attack := question.attack:
            attacker = replace(unhurt_copy(party, target), id=party.last_id + 1, name="-", attacks=(attack,))
            party = replace(party, characters=(target, attacker), last_id=attacker.id)
            hit |= {"attacker": attacker.id, WITH_ATTACK: attack.name}
        return cls(party, hit, (party.rules, repr((party, hit))))


def _kept(form: Form) -> Command:
    """Blank dice stay blank."""
    return ({"formula": ""} if "formula" in form.fields else {}) | chosen_in(form)


def _ask(request: Request, form: Form, draft: Draft) -> Question:
    rules, trial, language = rules_of(draft), trial_of(request, draft), request.language
    if "hit" not in rules.commands:
        raise RefusedError(_("This game has no hits."))
    people = request.party.characters if request.has_campaign else ()
    targets: dict[str, Words] = {_DUMMY: _("Dummy"), **{f"who {one.id}": one.name for one in people}}
    targets |= {f"enemy {key}": one.name for key, one in rules.enemies.items()}
    presets = {key: Option(name, _("Preset")) for key, name in targets.items() if key.startswith("enemy")}
    offered: dict[str, Words | Option] = {**targets, **presets}
    target = form.choice(TARGET, _("Who is hit?"), offered, _DUMMY) if len(targets) > 1 else _DUMMY
    kind, _gap, key = target.partition(" ")
    as_now = kind != "enemy" and form.toggle(AS_NOW, _("With the wounds that they have now"))

    def stage(under: AnyRuleSet) -> AnyParty:
        party = played(under, trial if as_now else trial._replace(moves=()), language).party
        if kind == "who":
            party = _from_the_campaign(request.party, int(key), draft, under, as_now=as_now)
        elif kind == "enemy":
            party = _with_enemy(party, key, language)
        if not party.characters:
            raise RefusedError(_("The dummy needs its stats first."))
        return party

    party = stage(rules)
    attacks = _saved_attacks(party, people, language)
    options: dict[str, Words | Option] = {_BY_HAND: _("Enter it below"), **{one: one for one in attacks}}
    picked = form.choice(ATTACK, _("Attack"), options, _BY_HAND) if attacks else _BY_HAND
    if attack := attacks.get(picked):
        form.hint(ATTACK, summary(party, attack))
    shown = Question(stage, {}, attack, "")
    hit = _ask_pad(form, _Case.of(shown, rules), has_attack=attack is not None)
    what = picked if attack else str(hit.get("formula") or hit.get(rules.damage_field, ""))
    return shown._replace(hit=hit, title=Joined([what, targets[target]], " → "))


def _done(result: Done[Any, Any] | Asked | Refused) -> AnyParty:
    if isinstance(result, Done):
        return result.party
    raise RefusedError(
        result.reason if isinstance(result, Refused) else next(iter(result.form.missing.values()))
    )


def _with_enemy(party: AnyParty, key: str, language: str) -> AnyParty:
    command = {"do": "add_enemies", "preset": key}
    if preset := party.rules.enemies.get(key):
        attacks: list[Any] = list(preset.attacks)
        command["name"] = render(preset.name, language)
        command |= {f"attack_{n}": render(one["name"], language) for n, one in enumerate(attacks, 1)}
    return _done(step(replace(party, characters=()), command))


def _from_the_campaign(
    party: AnyParty, who: int, draft: Draft, rules: AnyRuleSet, *, as_now: bool
) -> AnyParty:
    """Before the change, that is under the campaign's own rules. What would not fit becomes a note."""
    target = party.character(who) if as_now else unhurt_copy(party, party.character(who))
    clock = replace(party.clock, skip=None, playing_until=None)
    party = replace(party, characters=(target,), fight=None, clock=clock, presets=(), encounters=())
    files = party.rules.files
    if rules is not rules_of(draft) or draft.playable in (files.game, *files.add_ons):
        return party
    change = {"do": "rules.change", "text": draft.playable, "replaces": draft.replaces}
    places = dict.fromkeys(step(party, change).form.missing, "as_a_note")
    return _done(step(party, change | places))


def _saved_attacks(party: AnyParty, people: tuple[AnyCharacter, ...], language: str) -> dict[str, Attack]:
    owners = list(people)
    for key, preset in party.rules.enemies.items():
        with suppress(RefusedError):
            owners += _with_enemy(party, key, language).characters if preset.attacks else ()
    found: dict[str, Attack] = {}
    for owner in owners:
        for attack in owner.attacks:
            if attack not in found.values() and len(found) < _MOST_ATTACKS:
                found[render(bracketed(attack.name, owner.name), language)] = attack
    return found


def _ask_pad(form: Form, case: _Case, *, has_attack: bool) -> Command:
    """The pad's own fields, but for its rolls and for what a saved attack settles."""
    usual = {} if has_attack else {"formula": _USUAL_DICE}
    typed = {name: one for name, one in form.answers.items() if not name.startswith("odds.")}
    party = case.party
    settled = {"attacker", WITH_ATTACK, LANDS}
    if has_attack:
        settled |= {"formula", *party.characters[1].attacks[0].answers}
    typed = {name: one for name, one in typed.items() if name not in settled}
    answers = {**usual, **typed, **case.hit}
    if answers.get(party.rules.damage_field) not in (None, "") and "formula" not in typed:
        answers.pop("formula", None)
    pad = step(party, answers).form
    fields: dict[str, Any] = pad.fields
    asked = {name: one for name, one in fields.items() if one["type"] != "roll" and name not in settled}
    if "formula" in asked and "formula" in answers:
        asked["formula"]["value"] = answers["formula"]
    for name, one in asked.items():
        one.pop("focus", None)
        if name in pad.problems:
            form.problems[name] = pad.problems[name]
        elif name in pad.missing and "keys" in one:
            form.missing[name] = pad.missing[name]
    form.fields |= asked
    form.left_alone |= pad.left_alone
    form.answers = {**answers, **form.answers}
    form.show(*_only(pad.widgets, asked))
    chosen = chosen_in(pad)
    return {name: chosen[name] for name in asked if name in chosen}


def _only(widgets: list[Any], fields: dict[str, Any]) -> list[Widget]:
    kept = []
    for widget in widgets:
        if widget.get("name") in fields:
            kept.append(widget)
        elif inner := _only(widget.get("children", []), fields):
            kept.append(widget | {"children": inner})
    return kept

"""The one list in "Add enemies": the bestiary's entries, the presets, and the published creatures."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scarbook.importing.tables.columns import folded
from scarbook.play.characters.creatures import Creature, built
from scarbook.play.characters.enemies import ask_whether_rolled, attack_names, from_game, preset_answers
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.fights import EnemyPreset
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.requests.bestiary.library import Bestiary, bestiary_of
from scarbook.requests.request import Request
from scarbook.widgets import Widget, button, fill, open_sheet, row, run, stack, submit, text, tile
from scarbook.words import Joined, Words, _, dotted, listed, render

WAY_BACK = ("encounter", "search")
"""The answers that open the list again as it was left."""
_MOST_SHOWN = 20


class _Entry(NamedTuple):
    """``address`` holds the answers that find it. Those of a preset also add it."""

    name: str
    source: Creature | EnemyPreset | AnyCharacter
    address: Mapping[str, object]
    attacks: Sequence[object]
    notes: str = ""
    badge: Words | None = None


def show_list(request: Request, form: Form) -> None:
    party, bestiary = request.party, bestiary_of(request)
    entries = list(_kept(party, bestiary, request.language))
    if bestiary.has_published or any(getattr(one.source, "hit_dice", "") for one in entries):
        ask_whether_rolled(form)
    sought = form.text("search", _("Search the bestiary"))
    if sought:
        taken = {one.name.casefold() for one in entries}
        further = (one for key, one in bestiary.published.items() if key not in taken)
        entries = _found(sought, [*entries, *map(_of_creature, further)])
    form.show(stack(_tile(party, form, one, request.language) for one in entries[:_MOST_SHOWN]))
    if len(entries) > _MOST_SHOWN:
        form.show(text(_("Not shown: {n}. Type more of the name.", n=len(entries) - _MOST_SHOWN), "muted"))
    elif sought and not entries:
        form.show(text(_("No enemy has that name."), "muted"))
    if bestiary.has_published and not sought:
        more = _("Search for the creatures of the SRD too, by their English name or as “CR 3”.")
        form.show(text(more, "muted"))
    if bestiary.damaged:
        form.show(text(_("Entries that cannot be read: {n}", n=len(bestiary.damaged)), "strong", "serious"))
    form.show(_other_ways(form, has_entries=bool(bestiary.text)))
    if bestiary.has_published and sought:
        form.show(*_credit())


def _kept(party: AnyParty, bestiary: Bestiary, language: str) -> Iterator[_Entry]:
    """An entry stands in for the game's preset of its name, until it is deleted."""
    for one in bestiary.own.values():
        yield _of_creature(one, _("Yours"))
    for own in party.presets:
        names = [one.name for one in own.attacks]
        yield _Entry(own.name, own, {"preset": own.id}, names, own.notes, _("This party only"))
    for key, preset in party.rules.enemies.items():
        if not bestiary.get(name := render(preset.name, language)):
            attacks = [render(one, language) for one in attack_names(preset).values()]
            yield _Entry(name, preset, {"preset": key}, attacks)


def _of_creature(creature: Creature, badge: Words | None = None) -> _Entry:
    attacks = [one["name"] for one in creature.attacks]
    return _Entry(creature.name, creature, {"entry": creature.name}, attacks, creature.notes, badge)


def _picked(party: AnyParty, entry: _Entry, language: str) -> tuple[AnyCharacter, Mapping[str, object]]:
    """The enemy as the list describes it, and the answers that add it."""
    if isinstance(entry.source, Creature):
        return built(party, entry.source._replace(attacks=()))[0], {"creature": entry.source.written}
    if isinstance(entry.source, EnemyPreset):
        return from_game(party, entry.source), preset_answers(party, entry.address["preset"], language)
    return entry.source, entry.address


def _found(sought: str, entries: Sequence[_Entry]) -> list[_Entry]:
    """Those that have every word in their name, or else all of it as the first line of their notes."""
    words, whole = [folded(word) for word in sought.split()], folded(sought)
    named = [one for one in entries if all(word in folded(one.name) for word in words)]
    named.sort(key=lambda one: (folded(one.name) != whole, not folded(one.name).startswith(whole)))
    noted = "".join(sought.casefold().split())
    return named or [one for one in entries if "".join(_first_line(one).casefold().split()) == noted]


def _first_line(entry: _Entry) -> str:
    return entry.notes.partition("\n")[0][:60]


def _tile(party: AnyParty, form: Form, entry: _Entry, language: str) -> Widget:
    """One tap adds them, unless their initiative has to be typed."""
    try:
        enemy, pick = _picked(party, entry, language)
    except RefusedError as refusal:
        return tile(entry.name, refusal.reason)
    joins = not ("encounter" in form.answers or form.answers.get("hidden") is True)
    asks = joins and party.fight and party.fight.scores and not party.rules.initiative(party, enemy)
    edit = open_sheet("bestiary.edit", **entry.address, **form.given(*WAY_BACK))
    return tile(
        entry.name,
        Joined([_first_line(entry), party.rules.in_brief(party, enemy)], ". "),
        listed(map(str, entry.attacks)) if entry.attacks else "",
        badge=entry.badge,
        action=(fill if asks else submit)(**pick),
        buttons=[button(dotted(_("Edit"), entry.name), edit, "pencil", style="icon")],
    )


def _other_ways(form: Form, *, has_entries: bool) -> Widget:
    hidden, place = form.answers.get("hidden") is True, form.given("encounter")
    by_hand = open_sheet("add_character", side="enemy", hidden=hidden)
    if place:
        by_hand = open_sheet("encounter.edit_enemy", **place, hidden=hidden)
    download = button(_("Download the bestiary"), run("bestiary.export"), "download", style="quiet")
    return row(
        button(_("Make one by hand"), by_hand, "pencil", style="quiet"),
        button(
            _("Paste or import"), open_sheet("bring_in", keep_in="bestiary", **place), "upload", style="quiet"
        ),
        button(_("From your other parties"), open_sheet("party.borrow"), "library", style="quiet"),
        *([download] if has_entries else []),
        fill=True,
    )


def _credit() -> list[Widget]:
    lacking = _(
        "The SRD's creatures come with their damage and their Constitution save. "
        "Tap the pencil to add a bonus to hit or another save, and it is kept."
    )
    source = _(
        "Their figures are taken from the System Reference Document 5.2.1 by Wizards of the Coast LLC "
        "(https://www.dndbeyond.com/srd), under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode)."
    )
    return [text(lacking, "muted"), text(source, "muted")]

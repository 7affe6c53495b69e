"""The one list in "Add enemies": the bestiary's entries, the presets, and the published creatures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from scarbook.importing.tables.columns import folded
from scarbook.play.characters.creatures import Creature, built
from scarbook.play.characters.enemies import ask_whether_rolled, attack_names, from_game
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.requests.bestiary.library import Bestiary
from scarbook.requests.bestiary.published import credit, has_published, published
from scarbook.requests.request import Request
from scarbook.widgets import Widget, button, fill, open_sheet, row, run, stack, submit, text, tile
from scarbook.words import Joined, Words, _, dotted, listed, render

_MOST_SHOWN = 20


class _Entry(NamedTuple):
    """``pick`` holds the answers that add it, and ``address`` those that find it for editing."""

    name: str
    enemy: Callable[[], AnyCharacter]
    pick: Callable[[], Mapping[str, object]]
    address: Mapping[str, object]
    attacks: Sequence[object]
    notes: str = ""
    badge: Words | None = None
    has_hit_dice: bool = False


def show_list(request: Request, form: Form) -> None:
    party = request.campaign.party
    bestiary = Bestiary(request.store, party.rules.key)
    entries = list(_kept(party, bestiary, request.language))
    if has_published(bestiary.game) or any(one.has_hit_dice for one in entries):
        ask_whether_rolled(form)
    sought = form.text("search", _("Search the bestiary"))
    if sought:
        taken = {one.name.casefold() for one in entries}
        further = (one for key, one in published(bestiary.game).items() if key not in taken)
        entries = _found(sought, [*entries, *(_of_creature(party, one, None) for one in further)])
    back = {key: form.answers[key] for key in ("encounter", "search") if key in form.answers}
    form.show(stack(_tile(party, form, one, back) for one in entries[:_MOST_SHOWN]))
    if len(entries) > _MOST_SHOWN:
        form.show(text(_("Not shown: {n}. Type more of the name.", n=len(entries) - _MOST_SHOWN), "muted"))
    elif sought and not entries:
        form.show(text(_("No enemy has that name."), "muted"))
    if has_published(bestiary.game) and not sought:
        more = _("Search for the creatures of the SRD too, by their English name or as “CR 3”.")
        form.show(text(more, "muted"))
    if bestiary.damaged:
        form.show(text(_("Entries that cannot be read: {n}", n=len(bestiary.damaged)), "strong", "serious"))
    form.show(_other_ways(form, has_entries=bool(bestiary.text)))
    if has_published(bestiary.game) and sought:
        form.show(*credit())


def _kept(party: AnyParty, bestiary: Bestiary, language: str) -> Iterator[_Entry]:
    """An entry stands in for the game's preset of its name, until it is deleted."""
    for one in bestiary.own.values():
        yield _of_creature(party, one, _("Yours"))
    for own in party.presets:
        address, names = {"preset": own.id}, [one.name for one in own.attacks]
        yield _Entry(
            own.name, partial(_same, own), address.copy, address, names, own.notes, _("This party only")
        )
    for key, preset in party.rules.enemies.items():
        if not bestiary.get(name := render(preset.name, language)):
            called = {field: render(dotted(one), language) for field, one in attack_names(preset).items()}  # type: ignore[arg-type]
            pick: dict[str, object] = {"preset": key, "name": name, **called}
            enemy = partial(from_game, party, preset)
            yield _Entry(
                name, enemy, pick.copy, {"preset": key}, [*called.values()], "", None, bool(preset.hit_dice)
            )


def _same(enemy: AnyCharacter) -> AnyCharacter:
    return enemy


def _of_creature(party: AnyParty, creature: Creature, badge: Words | None) -> _Entry:
    return _Entry(
        creature.name,
        lambda: built(party, creature._replace(attacks=()))[0],
        lambda: {"creature": creature.written},
        {"entry": creature.name},
        [one["name"] for one in creature.attacks],
        creature.notes,
        badge,
        bool(creature.hit_dice),
    )


def _found(sought: str, entries: Sequence[_Entry]) -> list[_Entry]:
    """Those that have every word in their name, or else all of it as the first line of their notes."""
    words, whole = [folded(word) for word in sought.split()], folded(sought)
    named = [one for one in entries if all(word in folded(one.name) for word in words)]
    named.sort(key=lambda one: (folded(one.name) != whole, not folded(one.name).startswith(whole)))
    noted = "".join(sought.casefold().split())
    return named or [one for one in entries if "".join(_first_line(one).casefold().split()) == noted]


def _first_line(entry: _Entry) -> str:
    return entry.notes.partition("\n")[0][:60]


def _tile(party: AnyParty, form: Form, entry: _Entry, back: Mapping[str, object]) -> Widget:
    """One tap adds them, unless their initiative has to be typed."""
    try:
        enemy = entry.enemy()
    except RefusedError as refusal:
        return tile(entry.name, refusal.reason)
    joins = not ("encounter" in form.answers or form.answers.get("hidden") is True)
    asks = joins and party.fight and party.fight.scores and not party.rules.initiative(party, enemy)
    edit = open_sheet("bestiary.edit", **entry.address, **back)
    return tile(
        entry.name,
        Joined([_first_line(entry), party.rules.in_brief(party, enemy)], ". "),
        listed(map(str, entry.attacks)) if entry.attacks else "",
        badge=entry.badge,
        action=(fill if asks else submit)(**entry.pick()),
        buttons=[button(dotted(_("Edit"), entry.name), edit, "pencil", style="icon")],
    )


def _other_ways(form: Form, *, has_entries: bool) -> Widget:
    hidden = form.answers.get("hidden") is True
    by_hand = open_sheet("add_character", side="enemy", hidden=hidden)
    if "encounter" in form.answers:
        by_hand = open_sheet("encounter.edit_enemy", encounter=form.answers["encounter"], hidden=hidden)
    place = {"encounter": form.answers["encounter"]} if "encounter" in form.answers else {}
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

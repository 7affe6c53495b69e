"""A character who is handed over, and may be here already: what changed on each side, and what is kept."""

from dataclasses import replace
from typing import Any, NamedTuple

from scarbook.play.attacks.describing import summary
from scarbook.play.characters.commands import SIDES, take_in
from scarbook.play.clock.shifting import shifted
from scarbook.play.fields import with_fields
from scarbook.play.forms.form import NOTES_LIMIT, Form, Option
from scarbook.play.importing.arrival import Arrival
from scarbook.play.party import AnyCharacter, AnyParty, Origin
from scarbook.play.secrets.names import uncensored
from scarbook.play.secrets.seen import character_seen
from scarbook.play.secrets.sifting import reworded, visible_sheet
from scarbook.play.spans import DAY
from scarbook.play.table import AnyTable, swapped
from scarbook.requests.importing.parties import IMPORTED
from scarbook.saves.campaign import Campaign
from scarbook.saves.sharing.export import Cover, identity_of
from scarbook.saves.sharing.hand_over import PARTS, fingerprint, is_time, timeless, with_timers
from scarbook.screens.party.comparison import card_lines, differences
from scarbook.widgets import text
from scarbook.words import Joined, Words, _, captioned, listed

_UPDATED = _.phrase("updated", "Updated from another device: {name}")
_LABELS = {
    "name": _("Name"),
    "side": _("Side"),
    "sheet": _("Stats and wounds"),
    "conditions": _("Own conditions"),
    "supplies": _("Things to spend"),
    "notes": _("Notes"),
    "attacks": _("Attacks"),
}


def arrival_in(target: AnyParty, source: AnyParty, twin: AnyCharacter | None = None) -> Arrival:
    """The source's one character on the target's clock, with the figures that its rulings change."""
    rules, sent = source.rules, source.characters[0]
    character = shifted(sent, source.clock, target.clock)
    character = replace(character, sheet=rules.arrived(character.sheet, source, target))
    if origin := character.origin:
        origin = _with_sheet(origin, rules.arrived(origin.common.sheet, source, target))
        character = replace(character, origin=origin)
    is_ruled_alike = target.settings == source.settings
    remarks = [] if is_ruled_alike else [_("This party's rulings differ from the sender's.")]
    if rules.files != target.rules.files:
        from scarbook.gamefile.changing.visiting import fitted, without_a_place

        character = fitted(character, source, target, twin)
        lost = _("This party's rules have no place for: {what}")
        remarks += [lost(what=what) for what in without_a_place(sent, source, character, target)]
    there, here = rules.figures(source, sent.sheet), target.rules.figures(target, character.sheet)
    changed = (what for what in here if there.get(what, here[what]) != here[what])
    remarks += (Joined([what, there[what], "→", here[what]], " ") for what in changed)
    return Arrival(character, remarks)


def _with_sheet(origin: Origin[Any], sheet: object) -> Origin[Any]:
    return replace(origin, common=replace(origin.common, sheet=sheet))


class Trip(NamedTuple):
    """The identities of a character and of the two parties, and the revision of the one that sends."""

    traveller: str
    sender: str
    receiver: str
    revision: int
    cover: Cover


def twin_in(campaign: Campaign, identity: str) -> AnyCharacter | None:
    """The character with this identity, who may be waiting offstage."""
    party = campaign.party
    offstage = (enemy for encounter in party.encounters for enemy in encounter.enemies)
    everyone = (*party.characters, *offstage)
    return next((one for one in everyone if identity_of(campaign, one) == identity), None)


def receive(table: AnyTable, new: AnyCharacter, trip: Trip, twin: AnyCharacter | None) -> None:
    """``twin`` is the same character in this party. Without one, a namesake is updated only if asked."""
    old = _ask_whom_to_update(table, new, twin)
    origins = [one.origin for one in (new, old) if one and one.origin]
    trips = max((origin.trips for origin in origins if origin.identity == trip.traveller), default=0)
    origin = Origin(
        trip.traveller, trips + 1, replace(new, origin=None), trip.revision, table.now, trip.sender
    )
    if old is None:
        added = take_in(table, replace(new, origin=origin))
        table.tell(IMPORTED(names=added.name))
        return
    party = table.party
    encounter = next((one for one in party.encounters if old in one.enemies), None)
    if encounter is None:
        updated = table.set_character(_merged(table, old, new, trip, origin, is_twin=twin is not None))
    else:
        # No time has passed offstage.
        then = party.clock if encounter.kept_at is None else replace(party.clock, now=encounter.kept_at)
        updated = _merged(table, shifted(old, then, party.clock), new, trip, origin, is_twin=True)
        enemies = swapped(encounter.enemies, shifted(updated, party.clock, then))
        kept = replace(encounter, enemies=enemies)
        table.set_party(replace(party, encounters=swapped(party.encounters, kept)))
    table.tell(_UPDATED, updated)


def _common_version(old: AnyCharacter, new: AnyCharacter, trip: Trip) -> Origin[Any] | None:
    """The later of what each party has had from the other. What came from a third says nothing."""
    exchanged = (
        one.origin
        for one, sender in ((new, trip.receiver), (old, trip.sender))
        if one.origin and one.origin.sender == sender
    )
    return max(exchanged, key=lambda origin: origin.trips, default=None)


def _merged(
    table: AnyTable, old: AnyCharacter, new: AnyCharacter, trip: Trip, origin: Origin[Any], *, is_twin: bool
) -> AnyCharacter:
    common, last = _common_version(old, new, trip) if is_twin else None, old.origin
    if is_twin and last and last.sender == trip.sender and trip.revision < last.revision:
        table.form.show(text(_("This is older than what was last imported."), "strong", "serious"))
        origin, common = last, None
    # What arrives holds the sender's present in the place of the parts that have changed there.
    changed = trip.cover.changed if common and common is new.origin else {}
    then = _recognised(table.party, common.common, old, changed, trip.traveller) if common else {}
    new, then = _with_secrets_of(old, table.party, new, then, trip.cover)
    _show_changes(table, old, new, replace(old, **then) if len(then) == len(PARTS) else None)
    parts = {part: _kept(table.form, part, old, new, then, is_twin=is_twin) for part in PARTS}
    updated = replace(old, **parts)
    if common:
        completed = _with_sheet(common, _completed(table.party, common.common.sheet, new.sheet))
        updated = _with_timers(table, updated, old, new, completed, is_ours=common is old.origin)
    return replace(updated, origin=origin)


def _recognised(
    party: AnyParty, common: AnyCharacter, old: AnyCharacter, changed: dict[str, str], identity: str
) -> dict[str, Any]:
    """The parts of the version that both sides had, but for those that neither has any longer."""
    parts = {part: getattr(common, part) for part in PARTS if part not in changed}
    sifted = character_seen(party, old, old.id), replace(old, sheet=visible_sheet(party.rules, old.sheet))
    versions = [*(replace(one, notes="") for one in sifted), old]
    for part in changed.keys() & PARTS:
        for version in versions:
            if fingerprint(party, version, part, identity) == changed[part]:
                parts[part] = getattr(version, part)
    return parts


def _with_secrets_of(
    old: AnyCharacter, party: AnyParty, new: AnyCharacter, then: dict[str, Any], cover: Cover
) -> tuple[AnyCharacter, dict[str, Any]]:
    """A secret that has not travelled has not been deleted: the other versions get those that are here."""
    rules = party.rules
    sheets = [new.sheet, then.get("sheet", old.sheet)]
    if not cover.has_whole_sheet or all(visible_sheet(rules, one) == one for one in sheets):
        new = replace(new, sheet=_completed(party, new.sheet, old.sheet))
        then = then | ({"sheet": _completed(party, then["sheet"], old.sheet)} if "sheet" in then else {})
    for part, paths in {"conditions": ("name", "hit.*"), "supplies": ("name",)}.items():
        whole = getattr(old, part)
        new = replace(new, **{part: reworded(getattr(new, part), paths, uncensored, whole)})
        then = then | ({part: reworded(then[part], paths, uncensored, whole)} if part in then else {})
    if not cover.has_notes:
        new, then = replace(new, notes=old.notes), then | {"notes": old.notes}
    return new, then


def _completed(party: AnyParty, sheet: Any, whole: Any) -> Any:
    """With the secret fields of ``whole``, and the secret names in its words."""
    return reworded(
        visible_sheet(party.rules, sheet, whole), party.rules.players.own_words, uncensored, whole
    )


def _ask_whom_to_update(table: AnyTable, new: AnyCharacter, twin: AnyCharacter | None) -> AnyCharacter | None:
    form, party = table.form, table.party
    candidates = [twin] if twin else [one for one in party.characters if one.name == new.name]
    if not candidates:
        return None
    ways = {"add": _("Add as another"), "update": _("Update the one here")}
    label = _("That name is already in the party")
    if twin:
        label = _("This character is in the party, as: {name}", name=twin.name)
    if form.choice("namesake", label, ways, "update" if twin else "add") == "add":
        return None
    if len(candidates) == 1:
        return candidates[0]
    options = {one.id: Option(one.name, listed(card_lines(party, one)[1:4])) for one in candidates}
    return party.character(form.choice("which", _("Which one?"), options))


def _show_changes(table: AnyTable, old: AnyCharacter, new: AnyCharacter, common: AnyCharacter | None) -> None:
    party = table.party

    def lines(character: AnyCharacter) -> list[Words]:
        """Without its timers, which run on both sides."""
        still = with_fields(character, lambda name, one: party.now + DAY if is_time(name, one) else one)
        attacks = (captioned(one.name, summary(party, one)) for one in character.attacks)
        return [SIDES[character.side], *card_lines(party, still, timeless=True), *attacks]

    sides = [(_("What the update changes"), old, new)]
    if common:
        sides = [
            (_("Changed here meanwhile"), common, old),
            (_("Changed on the other device"), common, new),
        ]
    for title, before, after in sides:
        changes = list(differences(title, lines(before), lines(after)))
        table.form.show(*changes or [text(captioned(title, _("nothing")), "muted")])


def _kept(
    form: Form, part: str, old: AnyCharacter, new: AnyCharacter, then: dict[str, Any], *, is_twin: bool
) -> Any:
    """A change on one side wins. Where both have changed, or nobody can tell, the user picks."""
    ours, theirs = getattr(old, part), getattr(new, part)
    if timeless(ours) == timeless(theirs):
        return theirs
    if part in then and timeless(then[part]) in (timeless(ours), timeless(theirs)):
        return theirs if timeless(then[part]) == timeless(ours) else ours
    versions = {"here": ours, "theirs": theirs}
    if part == "notes" and len(both := _both_notes(ours, theirs)) <= NOTES_LIMIT:
        versions["both"] = both
    names = {"here": _("As it is here"), "theirs": _("As it arrives"), "both": _("Both")}
    # Asking to update a mere namesake is the choice already.
    usual = None if is_twin or part == "notes" else "theirs"
    if "both" in versions and not (is_twin and then.get(part, True)):
        usual = "both"
    return versions[form.choice(f"keep_{part}", _LABELS[part], {key: names[key] for key in versions}, usual)]


def _with_timers(
    table: AnyTable,
    kept: AnyCharacter,
    old: AnyCharacter,
    new: AnyCharacter,
    origin: Origin[Any],
    *,
    is_ours: bool,
) -> AnyCharacter:
    """Both clocks run. A timer stands as far as it has run, unless one side has set it anew."""
    own, other = (old, new) if is_ours else (new, old)
    passed = table.now - origin.arrived_at

    def further(common: int, ours: int, theirs: int) -> int:
        # The side that holds the common version has it on its own clock.
        return ours if ours != common else theirs if theirs > common + passed else min(ours, theirs)

    as_here, result = (
        with_timers(kept, origin.common, own, other, pick=pick)
        for pick in (lambda _common, ours, theirs: ours if is_ours else theirs, further)
    )
    table.form.show(*differences(_("Timers"), *(card_lines(table.party, one) for one in (as_here, result))))
    return result


def _both_notes(ours: str, theirs: str) -> str:
    if f"\n{theirs}\n" in f"\n{ours}\n" or not theirs:
        return ours
    return theirs if f"\n{ours}\n" in f"\n{theirs}\n" or not ours else f"{ours}\n{theirs}"

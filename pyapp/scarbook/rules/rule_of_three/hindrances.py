"""Which wounds get in the way of which roll, and how hurt a character is."""

from collections.abc import Iterator

from scarbook.pack import EVERYTHING, PHYSICAL, WEEK, Activity, Hindrance, Hurt, Outlook, bracketed, listed

from .bleeding import is_bleeding
from .card import heal_button
from .model import Checks, Group, Hero, Scale, ends, is_unconscious
from .points import lost_competences, points_of
from .recovery import rested_at
from .scales import SCALES
from .words import _
from .wound_charts import wound_name

_FALLS_ON: dict[Checks, tuple[Activity, ...]] = {
    "physical": PHYSICAL,
    "strength": ("strength", "fight"),
    "fingers": ("fine", "shoot"),
    "action_knowledge": (*PHYSICAL, "think", "notice"),
    "social": ("talk",),
    "all": EVERYTHING,
}
_STRENUOUS: tuple[Activity, ...] = ("fight", "strength")
# A sense or a limb matters to some rolls of a kind and not to others, so those are offered unticked.
_FORBIDS: dict[str, tuple[Activity, ...]] = {
    "blind": ("shoot",),
    "breathless": _STRENUOUS,
    "blood_pressure": _STRENUOUS,
    "faint": EVERYTHING,
    "frozen": EVERYTHING,
    **dict.fromkeys(("deaf", "lost_sense", "paralysis", "fracture", "amputation", "sick"), ()),
}
_CATEGORY: dict[Scale, tuple[Activity, ...]] = {
    "life": PHYSICAL,
    "sanity": ("think", "notice"),
    "prestige": ("talk",),
}


def hindrances(party: Group, hero: Hero, _activity: Activity) -> Iterator[Hindrance]:
    setup, sheet = party.shared, hero.sheet
    for scale in ends(setup, sheet):
        yield Hindrance(f"end_{scale}", SCALES[scale].end, forbids=True)
    if is_unconscious(setup, sheet):
        yield Hindrance("unconscious", _("Unconscious"), forbids=True)
    for scale, cause in lost_competences(setup, sheet).items():
        yield Hindrance(f"lost_{scale}", cause, 0, _CATEGORY[scale], forbids=True)
    # One talks to one group at a time, so only the worst one's defamations are ticked.
    worst_group = min(
        (wound.group for wound in sheet.wounds if wound.group),
        key=lambda group: sum(wound.penalty for wound in sheet.wounds if wound.group == group),
        default="",
    )
    for wound in sheet.wounds:
        cause = bracketed(wound_name(wound), wound.group)
        if wound.penalty:
            falls_on = _FALLS_ON[wound.checks] if wound.group in {"", worst_group} else ()
            yield Hindrance(str(wound.id), cause, wound.penalty, falls_on)
        if wound.entry in _FORBIDS:
            forbidden = () if setup.player_decides else _FORBIDS[wound.entry]
            yield Hindrance(f"bars_{wound.id}", cause, 0, forbidden, forbids=True)
        elif not wound.penalty:
            yield Hindrance(str(wound.id), cause, 0, ())


def hurt(party: Group, hero: Hero) -> Hurt:
    setup, sheet = party.shared, hero.sheet
    if ends(setup, sheet):
        return "gone"
    gauges = [points_of(setup, sheet, scale) for scale in setup.scales]
    if any(2 * points <= maximum for points, maximum in gauges):
        return "badly"
    harmed = sheet.wounds or sheet.fresh_wounds or any(points < maximum for points, maximum in gauges)
    return "hurt" if harmed else "unhurt"


def outlook(party: Group, hero: Hero) -> Outlook:
    setup, sheet = party.shared, hero.sheet
    stays = list(lost_competences(setup, sheet).values())
    bleeds = is_bleeding(setup, sheet)
    known = Outlook(stays=stays, warning=_("Bleeding: each round may cost Life") if bleeds else "")
    if setup.base_life and sheet.base_life.missing:
        return known._replace(advice=_("Life comes back only with medical care"), remedy=heal_button(hero))
    if permanent := [wound_name(wound) for wound in sheet.wounds if wound.ends_at is None]:
        return known._replace(advice=_("Needs full treatment: {wounds}", wounds=listed(permanent)))
    mends_at = [rested_at(party, sheet), *(wound.ends_at or 0 for wound in sheet.wounds)]
    return known._replace(fit_at=max(mends_at) if mends_at[0] > party.now + WEEK else None)

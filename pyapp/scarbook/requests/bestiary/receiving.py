"""Creatures that arrive for a bestiary. None takes the place of an entry unasked."""

import re
from collections.abc import Mapping, Sequence

from scarbook.play.characters.creatures import Creature
from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.requests.bestiary.library import Bestiary, beside, read_lines
from scarbook.requests.request import Request
from scarbook.widgets import Widget, open_sheet, text
from scarbook.words import _, some_of

_MOST_GAMES = 200


def goes_to_the_bestiary(form: Form, *, usually: bool = False) -> bool:
    places = {"party": _("A party"), "bestiary": _("The bestiary")}
    return form.choice("keep_in", _("Where to?"), places, "bestiary" if usually else "party") == "bestiary"


def keep_creatures(request: Request, form: Form, game: str, creatures: Sequence[Creature]) -> None:
    """In a party of that game, they are then one tap from being added."""
    names = take_creatures(request, form, game, creatures)
    form.verdict = [verdict(request, names)]
    if request.has_campaign and request.party.rules.key == game:
        search = {"search": names[0]} if len(names) == 1 else {}
        form.then = open_sheet("add_enemies", **form.given("encounter"), **search)


def take_creatures(request: Request, form: Form, game: str, creatures: Sequence[Creature]) -> list[str]:
    """Returns the names of those that are kept. One that is there already, unchanged, is passed over."""
    bestiary = Bestiary(request.store, game)
    way = "both"
    if clashes := [one.name for one in creatures if bestiary.get(one.name) not in (None, one)]:
        ways = {"both": _("Keep both"), "replace": _("Replace"), "skip": _("Skip them")}
        label = _("The bestiary has other enemies of these names: {names}", names=some_of(clashes))
        way = form.choice(f"namesakes_{game}", label, ways, way)
    taken, new = dict(bestiary.own), dict[str, Creature]()
    for arriving in creatures:
        key, one = arriving.name.casefold(), arriving
        if taken.get(key, one) != one and (way == "both" or key in new):
            one = beside(one, taken)
        if taken.get(key := one.name.casefold()) != one and not (way == "skip" and key in taken):
            taken[key] = new[key] = one
    if new:
        bestiary.keep(new.values())
    return [one.name for one in new.values()]


def verdict(request: Request, names: Sequence[str]) -> Widget:
    if not names:
        return text(_("Nothing will be imported."))
    told = _("Kept in the bestiary ({n}): {names}")
    told = told if request.is_for_real else _("To be kept in the bestiary ({n}): {names}")
    return text(told(n=len(names), names=some_of(names)), "strong")


def restore_bestiaries(request: Request, form: Form, texts: Mapping[str, str]) -> list[Widget]:
    """From a backup or a bestiary's file. Returns what is to be told, if anything is new."""
    if len(texts) > _MOST_GAMES or not all(re.fullmatch(r"[\w.-]{1,100}", game) for game in texts):
        raise BadInputError(_("The file could not be read."))
    names = []
    for game, written in texts.items():
        creatures, damaged = read_lines(written)
        names += take_creatures(request, form, game, creatures)
        if damaged:
            form.show(text(_("Entries that cannot be read: {n}", n=len(damaged)), "strong", "serious"))
    return [verdict(request, names)] if names else []

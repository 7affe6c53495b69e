"""A draft in sentences, each of which opens its form."""

import tomllib

from scarbook.editor.draft import Draft
from scarbook.editor.file import File, Named
from scarbook.editor.forms import hits
from scarbook.editor.kinds import KINDS, told
from scarbook.editor.words import _
from scarbook.editor.writing import Data
from scarbook.gamefile.text.parsing import tidied
from scarbook.widgets import Widget, button, grid, open_sheet, row, section, tile
from scarbook.words import Words, bracketed, listed

_MOST_IN_VIEW = 5
_SHEET = ("pools", "boxes", "slots", "counters")


def outline(draft: Draft, language: str) -> list[Widget]:
    if draft.problems:
        return []
    file = File(draft.text, draft.read(draft.text), language)
    begun = tomllib.loads(tidied(draft.start))
    add = button(_("Add to the sheet"), open_sheet("editor.add"), "plus")
    rules = [
        button(_("Add a rule"), open_sheet("editor.part", of="triggers"), "plus"),
        button(_("Add a save"), open_sheet("editor.part", of="save"), "plus"),
    ]
    sheet = [
        *_group(_("Points and counters"), file, begun, *_SHEET),
        *_group(_("Stats"), file, begun, "stats"),
        *_group(_("States"), file, begun, "states"),
        *_group(_("Tables"), file, begun, "tables"),
    ]
    return [
        section(_("On the character sheet"), [*sheet, add]),
        *([section(_("Hits"), [grid(tiles)])] if (tiles := _hits(file)) else []),
        section(
            _("When this happens, do that"),
            [*_group(_("Rules"), file, begun, "triggers"), row(*rules, fill=True)],
        ),
    ]


def _group(title: Words, file: File, begun: Data, *sections: str) -> list[Widget]:
    """A long one is folded, except for what the draft has added."""
    parts = {name: one for name, one in file.own(*sections).items() if not one.entry.get("hidden")}
    old = [name for name, one in parts.items() if name in begun.get(one.section, ())]
    folded = old if len(old) > _MOST_IN_VIEW else []
    away = grid(_tile(name, parts[name], file) for name in folded)
    tiles = [_tile(name, one, file) for name, one in parts.items() if name not in folded]
    return [
        *(
            [section(bracketed(title, len(folded)), [away], folded=True) | {"key": sections[0]}]
            if folded
            else []
        ),
        *([grid(tiles) | {"key": sections[0]}] if tiles else []),
    ]


def _tile(name: str, part: Named, file: File) -> Widget:
    effects = button(_("What each row does"), open_sheet("editor.rows", named=name), style="link")
    return tile(
        part.label,
        *told(part, file),
        key=name,
        icon=KINDS[part.section].icon,
        action=open_sheet("editor.part", of=part.section, named=name),
        links=[effects] if part.section == "tables" else (),
    )


def _hits(file: File) -> list[Widget]:
    way = (
        []
        if file.is_add_on
        else [tile(_("Where hits go"), *hits.told(file), icon="swords", action=open_sheet("editor.hits"))]
    )
    if file.places and "locations" not in file.data:
        return way
    places = listed(file.places.values()) or _("None. Tap to add them.")
    return [*way, tile(_("Hit locations"), places, icon="crosshair", action=open_sheet("editor.locations"))]

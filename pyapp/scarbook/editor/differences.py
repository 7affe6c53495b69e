"""For the rules screen: the added rules, and how the game's file differs from the shelf's."""

from collections.abc import Iterator

from scarbook.editor.file import File
from scarbook.editor.kinds import KINDS, told
from scarbook.editor.words import _
from scarbook.gamefile import read_game
from scarbook.gamefile.add_ons.ruleset import AddedRules, without_add_ons
from scarbook.gamefile.sheets import SECTIONS
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.rules.shelf import SHELF, game_text
from scarbook.widgets import Widget, button, grid, open_sheet, run, section, tile
from scarbook.words import Joined, Words, captioned, dotted

_LISTED = (*SECTIONS, "triggers", "actions", "settings")
_OTHERS = {
    "locations": _("Hit locations"),
    "location_dice": _("Hit locations"),
    "initiative": _("Initiative"),
    "round": _("Length of a round"),
    "attacks": _("Attacks"),
    "enemies": _("Enemies"),
    "lists": _("Lists"),
    "steps": _("Shared steps"),
    "rules": _("The rules in words"),
}


def own_rules(rules: AnyRuleSet, language: str) -> list[Widget]:
    added, game = list(_added(rules, language))[::-1], without_add_ons(rules)
    changes = list(_changes(game, language)) if game.key in SHELF else []
    shelf = read_game(game_text(game.key)).title if changes else ""
    share = button(_("Share"), run("editor.share_rule"), "share-2", style="quiet")
    return [
        *([section(_("Added rules"), [grid(added)])] if added else []),
        *(
            [section(_("How this table differs from {game}", game=shelf), [grid(changes), share])]
            if changes
            else []
        ),
    ]


def _added(rules: AnyRuleSet, language: str) -> Iterator[Widget]:
    while isinstance(rules, AddedRules):
        game, file = rules.game, File(rules.game.text, rules, language)
        title, parts = file.say(game.title), file.own(*SECTIONS, "triggers").values()
        lines = [
            captioned("" if one.label == title else one.label, line)
            for one in parts
            for line in told(one, file)
            if line and not one.entry.get("hidden")
        ]
        links = [
            button(label, action, style="link", spoken=dotted(label, title))
            for label, action in (
                (_("Edit"), run("editor.edit_rule", key=game.key)),
                (_("Share"), run("editor.share_rule", key=game.key)),
                (_("Remove"), open_sheet("rules.remove_add_on", key=game.key)),
            )
        ]
        yield tile(
            title, *([game.summary] if game.summary else lines), key=game.key, tone="accent", links=links
        )
        rules = rules.inner


def _changes(game: AnyRuleSet, language: str) -> Iterator[Widget]:
    shelf = game_text(game.key)
    if game.files.game == shelf:
        return
    old, new = File(shelf, read_game(shelf), language), File(game.files.game, game, language)
    for name in _LISTED:
        before, after = old.own(name), new.own(name)
        for key, part in after.items():
            if key in before and part.entry == before[key].entry:
                continue
            was = told(before[key], old) if key in before and name in KINDS else []
            now = told(part, new) if name in KINDS else []
            gone: list[Words] = (
                [before[key].label] if key in before and before[key].label != part.label else []
            )
            gone += [line for line in was if line and str(line) not in map(str, now)]
            yield tile(
                part.label,
                *(line for line in now if str(line) not in map(str, was)),
                _("Before: {lines}", lines=Joined(gone, "; ")) if gone else "",
                badge=_("Changed") if key in before else _("New"),
            )
        yield from (tile(part.label, badge=_("Removed")) for key, part in before.items() if key not in after)
    others = {str(label): label for key, label in _OTHERS.items() if old.data.get(key) != new.data.get(key)}
    yield from (tile(label, badge=_("Changed")) for label in others.values())

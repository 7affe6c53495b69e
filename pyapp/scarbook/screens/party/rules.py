"""The rules screen: each ruling with its origin, and this party's choice where there is one."""

from scarbook.play.book import book_of, game_title, rulings_of
from scarbook.play.game.rulings import ORIGINS, Ruling
from scarbook.play.party import AnyParty
from scarbook.widgets import PRINT, Widget, button, grid, open_sheet, row, run, section, text, tile
from scarbook.words import _

OWN_RULES_AT = 3
"""Where the table's own rules go: under the game's name and the buttons that add them."""


def rules_screen(party: AnyParty) -> list[Widget]:
    rules, rulings = party.rules, rulings_of(party)
    changes = [button(_("Add a rule"), open_sheet("editor.add_rule"), "plus", style="primary")]
    if rules.files.game:
        changes.append(button(_("House-rule this game"), run("editor.house_rule"), "pencil"))
    return [
        row(text(game_title(party), "lead"), button(_("Party set-up"), open_sheet("set_up"), "settings-2")),
        text((book_of(party) or rules).summary, "muted"),
        row(*changes, fill=True),
        *rules.reference(party),
        section(
            _("Rulings you can change"),
            [grid(_ruling(party, one) for one in rulings if one.alternatives)],
        ),
        section(_("Other rulings"), [grid(_ruling(party, one) for one in rulings if not one.alternatives)]),
        button(_("Print the house rules"), PRINT, "printer", style="quiet"),
        text(rules.credit, "muted"),
        text(_("Scarbook is an unofficial fan tool. Its German and Russian are model-written."), "muted"),
    ]


def _ruling(party: AnyParty, ruling: Ruling) -> Widget:
    changed = any(alternative.of(party) != alternative.default for alternative in ruling.alternatives)
    book = book_of(party)
    by_the_book = bool(book and any(one.key in book.settings for one in ruling.alternatives))
    default = _("The house rules: {answer}") if by_the_book else _("By default: {answer}")
    return tile(
        ruling.question,
        ruling.own_answer(party)
        or (default(answer=ruling.answer) if changed and not ruling.is_optional else ruling.answer),
        *ruling.choices(party),
        key=ruling.key,
        overline=ORIGINS["base" if by_the_book else ruling.origin],
        icon="settings-2" if ruling.alternatives else None,
        tone="accent" if changed else None,
        badge=_("By the book") if by_the_book else _("Changed") if changed else None,
        action=open_sheet("change_ruling", ruling=ruling.key) if ruling.alternatives else None,
    )

"""The rules screen: each ruling with its origin, and this party's choice where there is one."""

from scarbook.play.party import AnyParty
from scarbook.play.rulings import ORIGINS, Ruling, setting_in_words
from scarbook.widgets import PRINT, Widget, button, grid, open_sheet, row, section, text, tile
from scarbook.words import _


def rules_screen(party: AnyParty) -> list[Widget]:
    rules = party.rules
    return [
        row(text(rules.title, "lead"), button(_("Party set-up"), open_sheet("set_up"), "settings-2")),
        text(rules.summary, "muted"),
        *rules.reference(party),
        section(
            _("Rulings you can change"),
            [grid(_ruling(party, one) for one in rules.rulings if one.alternatives)],
        ),
        section(
            _("Other rulings"), [grid(_ruling(party, one) for one in rules.rulings if not one.alternatives)]
        ),
        button(_("Print the house rules"), PRINT, "printer", style="quiet"),
        text(rules.credit, "muted"),
        text(_("Scarbook is an unofficial fan tool. Its German and Russian are model-written."), "muted"),
    ]


def _ruling(party: AnyParty, ruling: Ruling) -> Widget:
    choices = [
        _("{label}: {value}", label=alternative.label, value=setting_in_words(alternative.of(party)))
        for alternative in ruling.alternatives
    ]
    changed = any(alternative.of(party) != alternative.default for alternative in ruling.alternatives)
    return tile(
        ruling.question,
        _("By default: {answer}", answer=ruling.answer) if changed else ruling.answer,
        *choices,
        key=ruling.key,
        overline=ORIGINS[ruling.origin],
        icon="settings-2" if ruling.alternatives else None,
        tone="accent" if changed else None,
        badge=_("Changed") if changed else None,
        action=open_sheet("change_ruling", ruling=ruling.key) if ruling.alternatives else None,
    )

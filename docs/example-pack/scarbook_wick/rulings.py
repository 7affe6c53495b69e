"""What a group may settle differently."""

from scarbook.pack import Amount, Ruling
from scarbook_wick.words import _

HOURS_TO_REKINDLE = Amount("hours_to_rekindle", _.phrase("hours", "Hours for each point"), 1, 1, 24)

RULINGS = (
    Ruling(
        "rekindling",
        _("How fast does a flame recover?"),
        _("By one point an hour, unless it is out."),
        "ours",
        (HOURS_TO_REKINDLE,),
    ),
)

"""The part of the address after ``#``: which party is open, on which screen."""

import re
from typing import Any, NamedTuple

from scarbook.widgets import Action, go

HOME = "party"
FIGHT = "fight"
SCARS = "scars"
TABLE, TABLE_RULES = "table", "table-rules"
PLAYERS = "players"
PARTIES = "parties"
EDITOR = "editor"


class Route(NamedTuple):
    """A ``party`` by its id, or the ``demo`` of a game. With neither, whichever party was open last."""

    party: str = ""
    screen: str = HOME
    page: int = 1
    # Whose lines the log shows, or whose card is open on the board.
    who: int = 0
    demo: str = ""
    # What the log is searched for.
    find: str = ""
    # What the editor has open, and which of its pages if not the forms.
    draft: str = ""
    view: str = ""

    def to(self, screen: str) -> "Route":
        """Another screen of the same party."""
        return Route(self.party, screen, demo=self.demo)

    def go(self, **changes: Any) -> Action:
        """What a button does that leads here, or to this route with some changes."""
        return go(str(self._replace(**changes)))

    def __str__(self) -> str:
        parts = {
            "party": self.party,
            "demo": self.demo,
            "screen": "" if self.screen == HOME else self.screen,
            "who": self.who,
            "page": "" if self.page == 1 else self.page,
            "find": self.find.encode().hex(),
            "draft": self.draft,
            "view": self.view,
        }
        fragment = "&".join(f"{name}={value}" for name, value in parts.items() if value)
        return f"#{fragment}" if fragment else ""


def read_route(fragment: str) -> Route:
    parts = dict(part.partition("=")[::2] for part in fragment.removeprefix("#").split("&"))
    demo = parts.get("demo", "")
    page, who = (
        int(digits) if (digits := parts.get(name, "")[:9]).isdecimal() else 0 for name in ("page", "who")
    )
    find = parts.get("find", "")
    words = bytes.fromhex(find).decode(errors="replace") if re.fullmatch("([0-9a-f]{2}){1,240}", find) else ""
    party, draft, view = (parts.get(name, "") for name in ("party", "draft", "view"))
    return Route(
        "" if demo else party, parts.get("screen") or HOME, max(1, page), who, demo, words, draft, view
    )

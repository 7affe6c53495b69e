"""The part of the address after ``#``: which party is open, on which screen."""

from typing import NamedTuple

from scarbook.saves.parcel import LINK_PREFIX

SAMPLE_PREFIX = "sample-"
HOME = "party"
PLAYERS = "players"
PARTIES = "parties"


class Route(NamedTuple):
    """``party`` is empty for whichever party was open last."""

    party: str = ""
    screen: str = HOME
    page: int = 1
    # Whose lines the log shows; 0 for everyone's.
    who: int = 0

    def __str__(self) -> str:
        is_sample = self.party.startswith(SAMPLE_PREFIX)
        parts = {
            "demo" if is_sample else "party": self.party.removeprefix(SAMPLE_PREFIX),
            "screen": "" if self.screen == HOME else self.screen,
            "who": self.who,
            "page": "" if self.page == 1 else self.page,
        }
        fragment = "&".join(f"{name}={value}" for name, value in parts.items() if value)
        return f"#{fragment}" if fragment else ""


def link_data(fragment: str) -> str | None:
    """What a link from another device carries."""
    return fragment.removeprefix(LINK_PREFIX) if fragment.startswith(LINK_PREFIX) else None


def read_route(fragment: str) -> Route:
    parts = dict(part.partition("=")[::2] for part in fragment.removeprefix("#").split("&"))
    party = SAMPLE_PREFIX + parts["demo"] if parts.get("demo") else parts.get("party", "")
    page, who = (
        int(digits) if (digits := parts.get(name, "")[:9]).isdecimal() else 0 for name in ("page", "who")
    )
    return Route(party, parts.get("screen") or HOME, max(1, page), who)

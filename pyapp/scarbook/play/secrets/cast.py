"""Who could be seen at each step of the log. It is worked out backwards, from how things stand now."""

from collections.abc import Callable

from scarbook.play.history.entries import Entry
from scarbook.play.party import AnyParty
from scarbook.play.secrets.names import censor, offstage_names
from scarbook.play.sight import SIGHTS, Sight, least, sight_of
from scarbook.words import _

GAP = _.phrase("told_gap", "Lines {first} to {last} are damaged and cannot be read (block {name})")
"""It stands for lines that are lost. Any enemy may have come out of hiding in them."""
# For logs from before sight was marked: the most that could be seen before each of these was told.
_AT_MOST_BEFORE: dict[str, Sight] = {"shown": "hidden", "revealed": "veiled"}


class Cast:
    """A step tells no more of someone than could be seen then, nor than can be seen now."""

    def __init__(self, party: AnyParty, reader: int) -> None:
        self._reader = reader
        self._has_private_numbers = party.private_numbers
        self._names = party.names()
        self._players = {one.id for one in party.on_side("player")}
        self._now = {one.id: sight_of(party, one, reader) for one in party.characters}
        self._offstage = {one.id: one for encounter in party.encounters for one in encounter.enemies}
        self._offstage_names = offstage_names(party)
        self._earlier_names: dict[int, set[str]] = {}
        self._before = dict(self._now)
        self._during = dict(self._now)

    def go_back_to(self, entry: Entry) -> None:
        """Call it for each step that has happened, the latest first."""
        marks = entry.marks or ()
        was = {mark[1]: mark[4] for mark in marks if mark[0] == "seen" and mark[4] in SIGHTS}
        for _kind, who, _now, _offset, name, side, is_known in (one for one in marks if one[0] == "left"):
            if who not in self._now:
                self._remember(who, name, side, was.get(who), is_known=is_known)
        after = dict(self._before)
        for fact in entry.stored_facts:
            key, who = fact["text"].get(""), fact.get("who", 0)
            if key in tuple(_AT_MOST_BEFORE) and who in after:
                self._before[who] = least(after[who], _AT_MOST_BEFORE[key])
            elif key == "numbers_open":
                self._before |= {one: least(after[one], "veiled") for one in self._players}
            elif key == GAP.key:
                self._before |= dict.fromkeys(after.keys() - self._players, "hidden")
            elif key == "renamed":
                self._earlier_names.setdefault(who, set()).add(str(fact["text"].get("old")))
        self._before |= {who: sight for who, sight in was.items() if who in after}
        self._during = {who: least(now, after[who], self._before[who]) for who, now in self._now.items()}

    def _remember(self, who: int, name: str, side: str, was: Sight | None, *, is_known: bool) -> None:
        """Someone who has left for good, or waits offstage."""
        if who in self._offstage:
            is_known = not self._offstage[who].hidden
        if side == "player":
            self._players.add(who)
        sight = was or ("hidden" if not is_known else "open" if side == "player" else "veiled")
        if side == "player" and self._has_private_numbers:
            sight = least(sight, "veiled")
        self._names[who], self._now[who], self._before[who] = name, sight, sight

    def sight(self, who: int) -> Sight:
        return "open" if who and who == self._reader else self._during.get(who, "hidden")

    def is_open_player(self, who: int) -> bool:
        return who in self._players and self.sight(who) == "open"

    def name(self, who: int) -> str:
        """Empty for whoever may not be mentioned."""
        return "" if self.sight(who) == "hidden" else self._names[who]

    def censor(self) -> Callable[[str], str]:
        hidden = [who for who in self._names if self.sight(who) == "hidden"]
        secret = (name for who in hidden for name in (self._names[who], *self._earlier_names.get(who, ())))
        return censor((*secret, *self._offstage_names), filter(None, map(self.name, self._names)))

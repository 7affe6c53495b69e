"""A party and its characters. Nothing here changes in place: a command makes a new party."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from scarbook.play.spans import DAY, HOUR

if TYPE_CHECKING:
    from scarbook.play.game.ruleset import RuleSet

Sheet = TypeVar("Sheet")
"""What a game knows about one character."""
Shared = TypeVar("Shared")
"""What a game knows about the party as a whole."""

Side: TypeAlias = Literal["player", "enemy"]
FightStyle: TypeAlias = Literal["each", "sides", "none"]
ComesBack: TypeAlias = Literal["never", "turn", "round", "fight", "rest", "day", "time", "die"]
Setting: TypeAlias = bool | int | float | str


@dataclass(frozen=True)
class NothingShared:
    """The ``Shared`` of a game that keeps nothing for the party as a whole."""


@dataclass(frozen=True)
class Condition:
    """One of the group's own, which any character of any game can have."""

    id: int
    name: str
    modifier: int = 0
    ends_at: int | None = None
    # For a duration in rounds: the fighter on whose turn it began, and as whose turn begins it ends.
    # It is 0 if nobody had the turn.
    turn_of: int | None = None
    # It lasts to the end of that turn, which is the character's own or that of whoever caused it.
    through: Literal["", "own", "causer"] = ""
    # For damage each round: answers to the game's ``hit``, when it next falls due, and how often it is owed.
    hit: dict[str, Setting] | None = None
    hurts_at: int | None = None
    owed: int = 0


@dataclass(frozen=True)
class Supply:
    """Something that is spent, such as spell slots or arrows."""

    id: int
    name: str
    most: int
    spent: int = 0
    back: ComesBack = "never"
    # For a rest: the game's event, perhaps with a choice and its word after dots.
    rest: str = ""
    seconds: int = 0
    # For a recharge die.
    sides: int = field(default=6, metadata={"within": (2, 100)})
    least: int = 5
    rolls_owed: int = 0
    back_at: int | None = None


@dataclass(frozen=True)
class Attack:
    """The pad's ``answers`` under a name that is the character's only once. Dice are kept as they are typed.

    It is rolled with ``to_hit`` against the target's defence, or the target rolls a ``save``, or neither.
    """

    name: str
    answers: dict[str, Setting] = field(default_factory=dict)
    to_hit: int | None = field(default=None, metadata={"within": (-99, 999)})
    save: str = ""
    save_difficulty: int = field(default=0, metadata={"within": (0, 999)})
    # How much of it lands on a target who makes the save.
    on_save: Literal["half", "none"] = "half"


@dataclass(frozen=True)
class Character(Generic[Sheet]):
    """What every game knows of a character, around the game's own ``sheet``."""

    id: int
    name: str
    side: Side
    notes: str
    sheet: Sheet
    conditions: tuple[Condition, ...] = ()
    # Left out of the players' view.
    hidden: bool = False
    # An enemy whose numbers the players may see.
    revealed: bool = False
    # For a character who has come from another party.
    origin: Origin[Sheet] | None = None
    # Its name when it was first added, once it has another; no correction changes that. It tells those
    # apart who got one id, around an undo or on two devices.
    first_name: str = ""
    # The number that the app has put at the end of its name, if any.
    number: int = 0
    supplies: tuple[Supply, ...] = ()
    attacks: tuple[Attack, ...] = ()

    @property
    def added_as(self) -> str:
        """The name that it had when it was added."""
        return self.first_name or self.name

    @property
    def stem(self) -> str:
        """The name without the app's number. One that the user typed, as in "Agent 47", stays."""
        return self.name.removesuffix(f" {self.number}") if self.number else self.name

    @property
    def own_modifier(self) -> int:
        """The sum of the modifiers of the group's own conditions."""
        return sum(condition.modifier for condition in self.conditions)


@dataclass(frozen=True)
class Origin(Generic[Sheet]):
    """Who a character is on every device, and the last version that both sides had."""

    identity: str
    trips: int
    common: Character[Sheet]
    # Of the party that sent ``common``.
    revision: int = 0
    arrived_at: int = 0
    # That party's identity. Only it and this one have had ``common``.
    sender: str = ""


@dataclass(frozen=True)
class Change:
    """Something that got better or worse during a skip. ``what`` is a text as the log stores it."""

    who: int
    better: bool
    what: Any


@dataclass(frozen=True)
class Skip:
    """Time that has been asked for and has not all passed yet."""

    since: int
    until: int
    # The characters who spend it resting, in a game where that matters.
    resting: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()
    # Kept beside the clock's own, which rounds that are played meanwhile set for themselves.
    app_rolls: bool = False
    # It stops for nothing: whatever comes up is put off.
    regardless: bool = False


@dataclass(frozen=True)
class PutOff:
    """A prompt that no longer holds the clock. It is forgotten once that prompt is gone."""

    who: int
    question: str
    since: int


@dataclass(frozen=True)
class Clock:
    """Game time, in seconds since the party began."""

    now: int = 0
    # What the clock showed at 0. Setting the clock moves this, so that no timer notices.
    offset: int = 8 * HOUR
    # The end of the rounds being played. It is kept apart from the skip because rounds are
    # played while a skip waits for a dying character.
    playing_until: int | None = None
    skip: Skip | None = None
    # Whether the app rolls for the table until the clock arrives.
    app_rolls: bool = False
    put_off: tuple[PutOff, ...] = ()

    @property
    def reading(self) -> int:
        """What the clock shows, in seconds since the first midnight. Timers use ``now``."""
        return self.now + self.offset

    @property
    def day(self) -> int:
        """The day that the clock shows, from 1."""
        return self.reading // DAY + 1

    @property
    def waits_until(self) -> int | None:
        """Where the clock is headed, if something has stopped it."""
        return self.skip.until if self.skip else self.playing_until


@dataclass(frozen=True)
class Fight:
    """``order`` holds the ids of those who take part, and ``turn`` is a place in it."""

    order: tuple[int, ...]
    turn: int = 0
    round: int = 1
    # Each has a place, each place belongs to a side, or there are rounds and no turns.
    style: FightStyle = "each"
    # Initiative, by the fighter's id.
    scores: dict[str, int] = field(default_factory=dict)
    # Those whose turn in this round is over, or has gone by.
    acted: tuple[int, ...] = ()
    # The round is over, and the next begins once nothing holds the clock.
    waiting: bool = False
    round_at: int = 0
    # Whether each round begins by asking for initiative.
    anew: bool = False
    # The round has begun, and its first turn waits for the new initiative.
    unrolled: bool = False
    # Those who came in after their place, and count as having acted unless they move further down.
    late: tuple[int, ...] = ()
    # Whether like enemies share one initiative.
    together: bool = False

    @property
    def acting(self) -> int | None:
        """Whose turn it is."""
        return None if self.waiting or self.unrolled or self.style == "none" else self.order[self.turn]

    def has_had_turn(self, who: int) -> bool:
        """Whether this fighter's turn in this round has begun or gone by."""
        return who in self.acted or who == self.acting


@dataclass(frozen=True)
class FightHabit:
    """How the last fight was started, which the page offers for the next."""

    order: Literal["listed", "initiative", "none"] = "listed"
    by_side: bool = False
    anew: bool = False
    together: bool = False


@dataclass(frozen=True)
class Encounter(Generic[Sheet]):
    """Enemies who wait offstage, where no time passes."""

    id: int
    name: str
    enemies: tuple[Character[Sheet], ...] = ()
    # When they left the stage, if they were kept from play and not prepared.
    kept_at: int | None = None


@dataclass(frozen=True)
class Party(Generic[Sheet, Shared]):
    """Everything that is saved but the history. ``RuleSet.new_party`` makes one, and ``step`` the next.

    ``settings`` holds only the alternatives that were changed: read one with its own ``of(party)``.
    """

    rules: RuleSet[Sheet, Shared] = field(repr=False)
    name: str
    shared: Shared
    characters: tuple[Character[Sheet], ...] = ()
    settings: Mapping[str, Setting] = field(default_factory=dict)
    clock: Clock = Clock()
    fight: Fight | None = None
    last_id: int = 0
    # The group's own enemy presets.
    presets: tuple[Character[Sheet], ...] = ()
    encounters: tuple[Encounter[Sheet], ...] = ()
    fight_habit: FightHabit = FightHabit()
    # Whether the players are kept from each other's numbers, as in a duel.
    private_numbers: bool = False
    # Conditions for reuse, each as the answers to its dialog.
    kept_conditions: tuple[dict[str, Setting], ...] = ()
    # Whether it is kept by a player, for their own character.
    solo: bool = False

    @property
    def now(self) -> int:
        """Game time, in seconds since the party began."""
        return self.clock.now

    def has_turns(self, who: int) -> bool:
        """Whether they take turns now. Not while time is skipped, or whole rounds are played at once."""
        fight, clock = self.fight, self.clock
        if fight is None or fight.style == "none" or who not in fight.order:
            return False
        return clock.skip is None if clock.playing_until is None else clock.playing_until <= fight.round_at

    def next_turn_at(self, who: int) -> int:
        """The time of the round in which their next turn begins. Without turns, that is the next round."""
        is_to_come = self.fight and self.has_turns(who) and not self.fight.has_had_turn(who)
        return self.now + (0 if is_to_come else self.rules.round_seconds(self))

    @property
    def is_solo(self) -> bool:
        """Whether it shows as one player's own sheet. With anybody else in it, it is a party like any."""
        return self.solo and len(self.characters) <= 1 and not self.on_side("enemy")

    @property
    def title(self) -> str:
        """Its name, or for a player alone that of their character."""
        return self.characters[0].name if self.is_solo and self.characters else self.name

    def on_side(self, side: Side) -> list[Character[Sheet]]:
        """The players or the enemies, in the order of their cards."""
        return [character for character in self.characters if character.side == side]

    def names(self, ids: Iterable[int] | None = None) -> dict[int, str]:
        """Everyone's name by their id, or the names of just these in this order."""
        names = {one.id: one.name for one in self.characters}
        return names if ids is None else {who: names[who] for who in ids}

    def find(self, who: object) -> Character[Sheet] | None:
        """As ``character``, but ``None`` if there is none."""
        return next((one for one in self.characters if who in (one.id, one.name)), None)

    def character(self, who: object) -> Character[Sheet]:
        """The character with this id, or the first with this name. Raises ``KeyError`` if there is none."""
        for character in self.characters:
            if who in (character.id, character.name):
                return character
        raise KeyError(who)


AnyParty: TypeAlias = Party[Any, Any]
AnyCharacter: TypeAlias = Character[Any]
AnyEncounter: TypeAlias = Encounter[Any]

"""What is stored about a crew."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from scarbook.pack import Character, NothingShared, Party, Table, within

Location: TypeAlias = Literal["head", "torso", "right_arm", "left_arm", "right_leg", "left_leg"]
Severity: TypeAlias = Literal["light", "serious", "critical", "mortal"]
Stat: TypeAlias = Literal["int", "ref", "cool", "ma", "body"]
Effect: TypeAlias = Literal[
    "broken",
    "rib",
    "brain",
    "eye",
    "amputation",
    "lung",
    "abdomen",
    "groin",
    "skull",
    "amnesia",
    "blind",
]

STATS: tuple[Stat, ...] = ("int", "ref", "cool", "ma", "body")


@dataclass(frozen=True)
class Armour:
    sp: int = within(0, 999, 0)
    # What repair brings it back to.
    full: int = 0
    # Wear that a lowered SP has had no room for.
    worn_beyond: int = within(0, 999, 0)

    def resized_to(self, full: int) -> "Armour":
        wear = self.full - self.sp + self.worn_beyond
        return Armour(max(0, full - wear), full, max(0, min(999, wear - full)))


@dataclass(frozen=True)
class Wound:
    id: int
    location: Location
    severity: Severity
    points: int = field(metadata={"within": (1, 99_999)})
    # When it reached this severity, which is as far as treatment can be dated back.
    reached_at: int
    worsens_at: int | None = None
    # For a Mortal wound, that means surgery.
    treated: bool = False
    effects: tuple[Effect, ...] = ()
    description: str = ""


@dataclass(frozen=True)
class Harm:
    """An effect that outlasts its wound."""

    id: int
    effect: Effect
    location: Location
    # What a broken skull has cost of INT and of REF.
    loss: int = 0


@dataclass(frozen=True)
class Sheet:
    stats: dict[Stat, int] = field(
        default_factory=lambda: dict.fromkeys(STATS, 6), metadata={"within": (1, 99)}
    )
    firefights: int = within(0, 999999, 0)
    armour: dict[Location, Armour] = field(default_factory=dict)
    cover: tuple[Location, ...] = ()
    wounds: tuple[Wound, ...] = ()
    harms: tuple[Harm, ...] = ()
    next_save_at: int | None = None
    stabilised: bool = False
    saves_suspended: bool = False
    next_point_at: int | None = None
    dead: bool = False
    # When the next point was due before a quicker rate brought it forward.
    slow_point_at: int | None = None
    initiative_bonus: int = within(-99, 99, 0)
    # Saves that hits have called for, and that are still to be rolled.
    stun_saves: int = within(0, 999, 0)
    limb_saves: int = within(0, 4, 0)
    # In a burst, the points after each hit but the last. Its Stun save goes by them.
    burst_points: tuple[int, ...] = ()
    # The last failed Stun save, for as long as the fighter is down, and the last try to get up.
    stunned_at: int | None = None
    tried_at: int | None = None
    # Where the hit that killed outright has struck.
    fatal_hit: Location | None = None
    # Of cover that can be shot through.
    cover_sp: int | None = field(default=None, metadata={"within": (0, 999)})
    # When a skip found a stun or its saves while their rule was off. They lapse once time has moved on.
    stun_paused_at: int | None = None

    def armour_on(self, location: Location) -> Armour:
        return self.armour.get(location, Armour())

    @property
    def stunned(self) -> bool:
        return self.stunned_at is not None and not self.dead

    @property
    def damage(self) -> int:
        return sum(wound.points for wound in self.wounds)

    @property
    def ticking(self) -> list[Wound]:
        """The wounds that will worsen unless they are treated."""
        return [] if self.dead else [wound for wound in self.wounds if wound.worsens_at is not None]

    @property
    def needs_surgery(self) -> bool:
        return not self.dead and any(
            wound.severity == "mortal" and not wound.treated for wound in self.wounds
        )


Fighter: TypeAlias = Character[Sheet]
Crew: TypeAlias = Party[Sheet, NothingShared]
CrewTable: TypeAlias = Table[Sheet, NothingShared]

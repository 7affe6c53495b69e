"""What is stored about a party under the Rule of Three."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from scarbook.pack import Character, Party, Table, within

Scale: TypeAlias = Literal["life", "sanity", "prestige"]
Checks: TypeAlias = Literal["physical", "strength", "fingers", "action_knowledge", "social", "all"]
Display: TypeAlias = Literal["advised", "slots", "numbers"]
DamageEntry: TypeAlias = Literal["fixed", "number", "weapon", "rolled"]

BASE_LIFE = 100
UNCONSCIOUS_UNDER = 10
KNOCKED_OUT_ABOVE = 60


@dataclass(frozen=True)
class Gauge:
    """One scale of one character, with the Geistesblitz points (GBP) of its category."""

    rating: int = within(0, 999, 0)
    gbp: int = 0
    spent: int = within(-999999, 9999, 0)
    levelled: int = within(0, 99999, 0)
    points: int = within(0, 999999, 1)
    # What reaching 0 has meant. It is stored, because the group may change that ruling later.
    left_play: bool = False
    lost_competence: bool = False
    # Points that are missing and GBP that are spent, beyond what a lowered maximum or rating has room for.
    missing_beyond: int = within(0, 999999, 0)
    spent_beyond: int = within(0, 999, 0)
    # The points are the share that is left of the base game's Life, whatever the maximum becomes.
    follows_base_life: bool = False

    @property
    def base(self) -> int:
        return self.rating + 1

    @property
    def maximum(self) -> int:
        return self.base + self.spent + self.levelled

    @property
    def missing(self) -> int:
        return self.maximum - self.points

    def resized_to(self, new: "Gauge") -> "Gauge":
        """``new``, with the points that this gauge has under that maximum."""
        points, beyond = points_under(new.maximum, self)
        return replace(new, points=points, missing_beyond=beyond)

    def rated(self, rating: int) -> "Gauge":
        """As many GBP stay spent."""
        left = self.gbp - self.spent_beyond + rating - self.rating
        return replace(self, rating=rating, gbp=max(0, left), spent_beyond=max(0, -left))

    def at(self, points: int) -> "Gauge":
        """After a hit, healing or setting, what an earlier maximum had no room for is forgotten."""
        return replace(self, points=points, missing_beyond=0, follows_base_life=False)


@dataclass(frozen=True)
class BaseLife:
    """Life by the base game, for mixed play."""

    points: int = within(0, 999999, BASE_LIFE)
    maximum: int = within(1, 999999, BASE_LIFE)
    knocked_out: bool = False
    missing_beyond: int = within(0, 999999, 0)

    @property
    def missing(self) -> int:
        return self.maximum - self.points

    def resized_to(self, maximum: int) -> "BaseLife":
        points, beyond = points_under(maximum, self)
        return replace(self, maximum=maximum, points=points, missing_beyond=beyond)


def points_under(maximum: int, old: Gauge | BaseLife) -> tuple[int, int]:
    """Under a new maximum as many points are missing as before, but a scale is never brought to 0.

    Also gives the missing points that there is no room for.
    """
    if not old.points:
        return 0, 0
    left = maximum - old.missing - old.missing_beyond
    return max(1, left), max(0, 1 - left)


def share_of(whole: int, points: int, maximum: int) -> int:
    """Rounded up."""
    return -(-points * whole // maximum)


def would_look_unhurt(maximum: int, old: Gauge | BaseLife) -> bool:
    """Under a maximum of 1, a hurt scale's last point would pass for a full scale."""
    return maximum == 1 and old.points > 0 and old.missing > 0


@dataclass(frozen=True)
class FreshWound:
    """A wound that still awaits its trade, its description and its duration."""

    id: int
    scale: Scale
    permanent: bool


@dataclass(frozen=True)
class Wound:
    id: int
    scale: Scale
    # None for a permanent wound.
    ends_at: int | None
    entry: str | None = None
    description: str = ""
    penalty: int = 0
    checks: Checks = "physical"
    # Those with whom a defamation counts.
    group: str = ""
    hours_forgotten: int = 0
    # Up to when the bleeding has been seen to. Each round since then has a reminder.
    bled_at: int | None = None
    # When a wound that was made permanent by hand would have ended.
    would_end_at: int | None = None


@dataclass(frozen=True)
class Sheet:
    life: Gauge = Gauge()
    sanity: Gauge = Gauge()
    prestige: Gauge = Gauge()
    base_life: BaseLife = BaseLife()
    action_talent: int | None = None
    # Life points bought in the base game that do not yet make a whole point.
    remainder: int = 0
    fresh_wounds: tuple[FreshWound, ...] = ()
    wounds: tuple[Wound, ...] = ()
    scars: tuple[Wound, ...] = ()
    points_to_divide: int = within(0, 999999, 0)
    slept_on: int | None = None
    # When the sleep, or the skipped day, that is under way restores points. A new loss starts that afresh.
    wakes_at: int | None = None
    cared_for_on: int | None = None

    def gauge(self, scale: Scale) -> Gauge:
        return self.life if scale == "life" else self.sanity if scale == "sanity" else self.prestige

    def with_gauge(self, scale: Scale, gauge: Gauge) -> "Sheet":
        wakes_at = None if gauge.missing > self.gauge(scale).missing else self.wakes_at
        return replace(self, wakes_at=wakes_at, **{scale: gauge})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Setup:
    mortality: int = within(1, 10, 4)
    scales: tuple[Scale, ...] = ("life", "sanity", "prestige")
    base_life: bool = False
    display: Display = "advised"
    damage_entry: DamageEntry = "fixed"
    wounds: bool = True
    separate_wound_roll: bool = False
    player_decides: bool = False
    mental_illness: bool = True
    drastic_changes: bool = True
    left_out: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.scales:
            raise ValueError("scales: there is none")

    @property
    def module_scales(self) -> tuple[Scale, ...]:
        """The scales that follow this module, and not the base game."""
        return tuple(scale for scale in self.scales if scale != "life") if self.base_life else self.scales

    def is_base_life(self, scale: Scale) -> bool:
        return self.base_life and scale == "life"


Hero: TypeAlias = Character[Sheet]
Group: TypeAlias = Party[Sheet, Setup]
GroupTable: TypeAlias = Table[Sheet, Setup]


def ends(setup: Setup, sheet: Sheet) -> list[Scale]:
    """The scales by which the character has left play."""
    return [
        scale
        for scale in setup.scales
        if (sheet.base_life.points == 0 if setup.is_base_life(scale) else sheet.gauge(scale).left_play)
    ]


def is_unconscious(setup: Setup, sheet: Sheet) -> bool:
    life = sheet.base_life
    # A creature with fewer than 10 points in all is awake for as long as it is unhurt.
    return (
        setup.base_life
        and 0 < life.points < life.maximum
        and (life.points < UNCONSCIOUS_UNDER or life.knocked_out)
    )


def following_base_life(sheet: Sheet, setup: Setup) -> Sheet:
    life, base = sheet.life, sheet.base_life
    if setup.base_life or not life.follows_base_life:
        return sheet
    points = share_of(life.maximum, base.points, base.maximum)
    return replace(sheet, life=replace(life, points=points, missing_beyond=0))

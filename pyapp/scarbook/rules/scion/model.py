"""What is stored about a Scion party."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scarbook.pack import Character, Party, Table, within

Level: TypeAlias = Literal["bruised", "injured", "maimed"]
Damage: TypeAlias = Literal["bashing", "lethal", "aggravated"]


@dataclass(frozen=True)
class Injury:
    id: int
    level: Level
    # Which of its level's boxes it fills, so that the box that was tapped is the one crossed.
    slot: int
    damage: Damage
    # None for a persistent injury.
    heals_at: int | None
    example: str | None = None
    description: str = ""
    fated: bool = False
    # Unknown for an injury from an older save.
    taken_at: int | None = None


@dataclass(frozen=True)
class TakenOut:
    """The condition lingers after ``scene``, the last one that the character had to sit out."""

    scene: int
    conceded: bool = False
    note: str = ""


@dataclass(frozen=True)
class Sheet:
    stamina: int = within(0, 99, 2)
    scale: int = within(0, 99, 0)
    mortal: bool = False
    armour: int = within(0, 2, 0)
    armour_filled: int = within(0, 2, 0)
    # Plain Health boxes in place of injury boxes, as enemies have.
    health: int | None = within(1, 999, None)
    health_filled: int = within(0, 999, 0)
    injuries: tuple[Injury, ...] = ()
    taken_out: TakenOut | None = None
    dead: bool = False
    # An enemy's, by the published game. They are only shown.
    defence: int | None = within(0, 99, None)
    primary: int | None = within(0, 99, None)
    secondary: int | None = within(0, 99, None)
    desperation: int | None = within(0, 99, None)
    # The condition that a character had on getting plain Health, in case the injury boxes come back.
    taken_out_before: TakenOut | None = None

    @property
    def health_left(self) -> int:
        return max(0, (self.health or 0) - self.health_filled)

    @property
    def pools(self) -> dict[str, int]:
        """The Defence and the pools that it has."""
        keys = ("defence", "primary", "secondary", "desperation")
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


@dataclass(frozen=True)
class Shared:
    momentum: int = 0
    scene: int = 1
    # Seconds skipped towards the hour that ends a scene.
    skipped: int = 0


Hero: TypeAlias = Character[Sheet]
Band: TypeAlias = Party[Sheet, Shared]
BandTable: TypeAlias = Table[Sheet, Shared]


def is_out(band: Band, sheet: Sheet) -> bool:
    """Whether the character is out of this scene, and not just carrying an earlier one's condition."""
    if sheet.health is not None:
        return sheet.health_filled >= sheet.health
    return sheet.taken_out is not None and sheet.taken_out.scene == band.shared.scene


def is_down(band: Band, hero: Hero) -> bool:
    return hero.sheet.dead or is_out(band, hero.sheet)

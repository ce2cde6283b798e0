"""The facts of a Barbu deal, the house rules, and the parts that make up each contract."""

from dataclasses import dataclass, field
from typing import Literal

from games.rules.checks import Shape

Contract = Literal[
    "no_tricks", "no_hearts", "no_queens", "barbu", "last_two", "salade", "domino", "trumps"
]

# A contract scores the sum of its parts.
PARTS: dict[Contract, tuple[str, ...]] = {
    "no_tricks": ("tricks",),
    "no_hearts": ("hearts",),
    "no_queens": ("queens",),
    "barbu": ("king",),
    "last_two": ("last_two",),
    "salade": ("tricks", "hearts", "queens", "king", "last_two"),
    "domino": ("domino",),
    "trumps": ("trumps",),
}
PART_KEYS = {
    "tricks": ("tricks",),
    "hearts": ("hearts", "ace_of_hearts"),
    "queens": ("queens",),
    "king": ("king_of_hearts",),
    "last_two": ("second_last_trick", "last_trick"),
    "domino": ("order",),
    "trumps": ("tricks",),
}
COUNT_KEYS = ("tricks", "hearts", "queens")
SEAT_KEYS = ("ace_of_hearts", "king_of_hearts", "second_last_trick", "last_trick")
POSITIVE_CONTRACTS = ("domino", "trumps")


def keys_of(contract: Contract) -> tuple[str, ...]:
    return tuple(key for part in PARTS[contract] for key in PART_KEYS[part])


@dataclass(frozen=True)
class BarbuDeal(Shape):
    contract: Contract
    declarer: int = 0
    tricks: tuple[int, ...] | None = None
    hearts: tuple[int, ...] | None = None
    queens: tuple[int, ...] | None = None
    ace_of_hearts: int | None = None
    king_of_hearts: int | None = None
    second_last_trick: int | None = None
    last_trick: int | None = None
    order: tuple[int, ...] | None = None
    doubles: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Points(Shape):
    trick: int = -2
    heart: int = -2
    ace_of_hearts: int = -6
    queen: int = -6
    king_of_hearts: int = -20
    second_last_trick: int = -10
    last_trick: int = -20
    trump_trick: int = 5
    domino: tuple[int, ...] = (45, 20, 5, -5)


@dataclass(frozen=True)
class InPlay(Shape):
    tricks: int = 13
    hearts: int = 13
    queens: int = 4


@dataclass(frozen=True)
class BarbuRules(Shape):
    points: Points = field(default_factory=Points)
    in_play: InPlay = field(default_factory=InPlay)
    contracts: tuple[Contract, ...] = tuple(name for name in PARTS if name != "trumps")
    rounds: int | None = None
    rotation: Literal["each_deal", "in_a_row"] = "each_deal"
    doubling: bool = False
    sweep: bool = False
    lowest_wins: bool = False

    @property
    def deals_each(self) -> int:
        return self.rounds or len(self.contracts)

    def needs(self, key: str) -> bool:
        """Whether the fact changes any score."""
        if key == "ace_of_hearts":
            return self.points.ace_of_hearts != self.points.heart
        return key != "second_last_trick" or self.points.second_last_trick != 0

"""The facts of a Tarot deal, the house rules, and the numbers that no table changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from games.rules.checks import Shape

Contract = Literal["prise", "pousse", "garde", "garde_sans", "garde_contre"]
Side = Literal["attack", "defence"]
PoigneeSize = Literal["simple", "double", "triple"]

CONTRACTS: tuple[Contract, ...] = get_args(Contract)
POIGNEE_SIZES: tuple[PoigneeSize, ...] = get_args(PoigneeSize)

CARD_POINTS = 91
TARGETS = (56, 51, 41, 36)  # by the attack's bouts
TRUMPS_WITH_EXCUSE = 22
POIGNEE_TRUMPS = {3: (13, 15, 18), 4: (10, 13, 15), 5: (8, 10, 13)}
PLAYERS_WITH_PARTNER = 5


@dataclass(frozen=True)
class Poignee(Shape):
    size: PoigneeSize
    by: int | None = None


@dataclass(frozen=True)
class PassedDeal(Shape):
    passed: Literal["all_passed", "petit_sec"]


@dataclass(frozen=True)
class TarotDeal(Shape):
    taker: int
    contract: Contract
    bouts: int
    points: float  # as entered; all arithmetic uses `half_points`
    partner: int | None = None
    poignees: tuple[Poignee, ...] = ()
    petit_au_bout: Side | None = None
    chelem_announced: bool = False
    chelem_by: Side | None = None
    miseres: tuple[int, ...] = ()

    @property
    def half_points(self) -> int:
        return int(self.points * 2)

    @property
    def target(self) -> int:
        return TARGETS[self.bouts]

    @property
    def made(self) -> bool:
        return self.half_points >= 2 * self.target

    @property
    def margin(self) -> int:
        """How far from the target, a half point going to the winning side."""
        return (abs(self.half_points - 2 * self.target) + 1) // 2

    @property
    def ally(self) -> int | None:
        """The partner's seat, unless the taker is alone."""
        return None if self.partner == self.taker else self.partner

    def is_winner(self, seat: int) -> bool:
        return (seat in (self.taker, self.ally)) == self.made


@dataclass(frozen=True)
class ContractValue(Shape):
    base: int
    multiplier: int


@dataclass(frozen=True)
class ChelemValues(Shape):
    announced: int = 400
    made: int = 200
    failed: int = 200
    defence: int = 200


@dataclass(frozen=True)
class TarotRules(Shape):
    contracts: Mapping[Contract, ContractValue] = field(
        default_factory=lambda: {
            "prise": ContractValue(25, 1),
            "garde": ContractValue(25, 2),
            "garde_sans": ContractValue(25, 4),
            "garde_contre": ContractValue(25, 6),
        }
    )
    poignees: tuple[int, ...] = (20, 30, 40)
    poignee_to: Literal["winners", "holder"] = "winners"
    petit_au_bout: int = 10
    chelem: ChelemValues = field(default_factory=ChelemValues)
    misere: int = 0
    rounding: int = 0  # of the margin
    share_rounding: int = 0
    after_passed: Literal["next_dealer", "same_dealer"] = "next_dealer"

    @property
    def offered(self) -> list[tuple[Contract, ContractValue]]:
        """The contracts in order of bidding, which stored JSON does not keep."""
        return [(name, self.contracts[name]) for name in CONTRACTS if name in self.contracts]

    def poignee_value(self, size: PoigneeSize) -> int:
        return self.poignees[POIGNEE_SIZES.index(size)]

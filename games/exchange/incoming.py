"""What a file holds once it is checked and scored: all that is left to do is to store it."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from uuid import UUID

from games.rules.game import Json
from games.rules.outcome import Problem


class IncomingDeal(NamedTuple):
    id: UUID
    version: int
    dealer: int
    lineup: tuple[int, ...]
    facts: str  # as JSON text, a fifth of the size of the objects
    note: str
    scores: tuple[int, ...]


@dataclass(kw_only=True)
class IncomingSession:
    game: str
    names: list[str]
    rules: Json
    seating: list[int]
    playing: int
    deals: list[IncomingDeal]
    title: str
    played_on: date
    finished: bool
    end_deals: int | None = None
    end_rounds: int | None = None
    # Set where the next dealer does not follow from the deals. `chosen_after` is a deal's number.
    chosen_dealer: int | None = None
    chosen_after: int = 0

    @property
    def totals(self) -> list[int]:
        totals = [0] * len(self.names)
        for deal in self.deals:
            for player, score in zip(deal.lineup, deal.scores, strict=True):
                totals[player] += score
        return totals


@dataclass(frozen=True)
class IncomingGroup:
    name: str
    players: dict[str, bool] = field(default_factory=dict)  # by name: whether retired
    usual_rules: Json = field(default_factory=dict)
    season_month: int | None = None


@dataclass
class Incoming:
    """Without a `group`, it is one session. `remarks` say what was left aside or looks wrong."""

    sessions: list[IncomingSession]
    group: IncomingGroup | None = None
    remarks: list[Problem] = field(default_factory=list)

    @property
    def deal_count(self) -> int:
        return sum(len(session.deals) for session in self.sessions)

    @property
    def names(self) -> list[str]:
        """Everyone named, as often as they are."""
        listed = list(self.group.players) if self.group else []
        return listed + [name for session in self.sessions for name in session.names]

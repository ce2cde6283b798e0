"""What a file holds once it is checked and scored: all that is left to do is to store it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import getrandbits
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from games.exchange.grid.questions import Question
from games.parsing import text
from games.rules.game import Json
from games.rules.outcome import Problem

if TYPE_CHECKING:
    from games.exchange.tournament_json import IncomingTournament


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
    lines: str = ""  # one of `Session.Lines`, where rows of free scores are what was played
    end_deals: int | None = None
    end_rounds: int | None = None
    end_score: int | None = None
    # Set where the next dealer does not follow from the deals. `chosen_after` is a deal's number.
    chosen_dealer: int | None = None
    chosen_after: int = 0
    dealer_in_doubt: bool = False
    earlier_tables: list[Json] | None = None  # as a session's, with deals' numbers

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
    players: dict[str, Json] = field(default_factory=dict)  # by name: their other fields
    usual_rules: Json = field(default_factory=dict)
    season_month: int | None = None
    championship: Json = field(default_factory=dict)


@dataclass(frozen=True)
class GridNames:
    """A grid, unlike an export, may spell one person's name in two ways, even in one session."""

    together: Sequence[Collection[str]]  # lists of names that are surely different people
    respelt: Callable[[Mapping[str, str]], "Incoming"]  # reads it again, with some names replaced


@dataclass
class Incoming:
    """Without a `group`, it is one session. `remarks` say what was left aside or looks wrong."""

    sessions: list[IncomingSession]
    group: IncomingGroup | None = None
    remarks: list[Problem] = field(default_factory=list)
    tournaments: list["IncomingTournament"] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # an open one may change the rest
    grid_names: GridNames | None = None

    @property
    def played(self) -> "list[IncomingSession | IncomingTournament]":
        return [*self.sessions, *self.tournaments]

    @property
    def deal_count(self) -> int:
        tables = [table for tournament in self.tournaments for table in tournament.tables]
        return sum(len(session.deals) for session in self.sessions + tables)

    @property
    def names(self) -> list[str]:
        """Everyone named, as often as they are."""
        listed = list(self.group.players) if self.group else []
        listed += [name for session in self.sessions for name in session.names]
        for tournament in self.tournaments:
            listed += tournament.names
            listed += [name for table in tournament.tables for name in table.names]
        return listed

    @property
    def name_lists(self) -> list[Collection[str]]:
        """In each of these, a player can stand only once."""
        return [self.group.players if self.group else (), *(one.names for one in self.played)]

    @property
    def totals(self) -> dict[str, int]:
        """Of everyone who played, by the first spelling of their name."""
        spellings: dict[str, str] = {}
        totals: Counter[str] = Counter()
        for played in self.played:
            for name, score in zip(played.names, played.totals, strict=True):
                totals[spellings.setdefault(text.name_key(name), name)] += score
        return dict(totals)


def new_id() -> UUID:
    """For what a file leaves without an id. It is not a secret.

    Each `uuid4` makes a system call, and thousands in a row starve other threads of the GIL.
    """
    return UUID(int=getrandbits(128), version=4)

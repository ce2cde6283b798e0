"""The contract that each game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from games.rules.free_scores import FreeScores
from games.rules.outcome import Problem, Settlement, refuse_any
from games.rules.table import Table

Json = dict[str, Any]
Rules = TypeVar("Rules")
Deal = TypeVar("Deal")
Deal_co = TypeVar("Deal_co", covariant=True)


class Played(Protocol[Deal_co]):
    """A deal in a session, with the player indexes of its dealer and of its seats."""

    @property
    def dealer(self) -> int: ...
    @property
    def lineup(self) -> Sequence[int]: ...
    @property
    def deal(self) -> Deal_co: ...


def after_last_dealer(table: Table, past: Sequence[Played[Any]]) -> int:
    """If that dealer has left, the deal goes on from the seat that they had."""
    dealer = past[-1].dealer
    if dealer in table.seating:
        return table.after(dealer)
    lineups = (played.lineup for played in reversed(past) if dealer in played.lineup)
    seats = list(next(lineups, None) or sorted([*table.seating, dealer]))
    seat = seats.index(dealer)
    onward = (player for player in seats[seat:] + seats[:seat] if player in table.seating)
    return next(onward, table.seating[0])


class Game(ABC, Generic[Rules, Deal]):
    """In every method, `past` holds the deals that took a turn: no rows of free scores."""

    key: ClassVar[str]
    sizes: ClassVar[range]  # how many can play a deal
    usual_size: ClassVar[int]
    most_sitting_out: ClassVar[int] = 0
    mostly_penalties: ClassVar[bool] = False  # see ranking.py
    standard_rules: Rules

    @abstractmethod
    def deal_type(self, facts: Json) -> type[Deal]: ...

    @abstractmethod
    def check_rules(self, rules: Rules) -> Iterator[Problem]: ...

    @abstractmethod
    def score(self, deal: Deal, rules: Rules, players: int) -> Settlement: ...

    @abstractmethod
    def presets(self, players: int) -> dict[str, Json]:
        """Named changes to the standard rules, the usual one first."""

    def first_preset(self, players: int) -> Json:
        """What this many players start with."""
        return next(iter(self.presets(players).values()))

    def settle(self, deal: Deal | FreeScores, rules: Rules, players: int) -> Settlement:
        if isinstance(deal, FreeScores):
            return deal.settle(players)
        refuse_any(self.check_size("", players))
        return self.score(deal, rules, players)

    def check_size(self, field: str, players: int) -> Iterator[Problem]:
        if players not in self.sizes:
            yield Problem("player_count", field, {"low": self.sizes[0], "high": self.sizes[-1]})

    @property
    def most_seated(self) -> int:
        return self.sizes[-1] + self.most_sitting_out

    def check_table(self, rules: Rules, table: Table) -> Iterator[Problem]:
        seated = len(table.seating)
        if not self.sizes[0] <= seated <= self.most_seated:
            limits = {"low": self.sizes[0], "high": self.most_seated}
            yield Problem("player_count", "players", limits)
        elif table.playing > seated or (table.has_sitters_out and not self.most_sitting_out):
            yield Problem("playing_count", "playing", {"playing": table.playing, "seated": seated})
        else:
            yield from self.check_size("playing", table.playing)

    def lowest_wins(self, rules: Rules) -> bool:
        return False

    def completed(self, facts: Json, dealer_seat: int) -> Json:
        """The facts with whatever follows from the dealer written in."""
        return facts

    def is_passed(self, deal: Deal) -> bool:
        return False

    def length(self, rules: Rules, table: Table) -> int | None:
        """How many deals a game lasts, where the rules say."""
        return None

    def dealers(
        self, rules: Rules, table: Table, past: Sequence[Played[Deal]], chosen: int | None
    ) -> Iterator[int]:
        """The coming dealers, from `chosen` if there is one. Ends when the game does."""
        if chosen is not None:
            dealer = chosen
        elif not past:
            dealer = table.seating[0]
        elif self.keeps_the_deal(rules, table, past[-1]):
            dealer = past[-1].dealer
        else:
            dealer = after_last_dealer(table, past)
        while True:
            yield dealer
            dealer = table.after(dealer)

    def deals_again(self, table: Table, last: Played[Deal]) -> bool:
        """A dealer who sits out deals again after a passed deal."""
        return table.has_sitters_out and last.dealer in table.seating and self.is_passed(last.deal)

    def keeps_the_deal(self, rules: Rules, table: Table, last: Played[Deal]) -> bool:
        """`deals_again`, or whatever the house rules put in its place."""
        return self.deals_again(table, last)

    def session_warnings(
        self, played: Played[Deal], rules: Rules, others: Iterable[Played[Deal]]
    ) -> Iterator[Problem]:
        """Warnings that depend on the session's other deals."""
        return iter(())

    def warnings_in_order(
        self,
        played: Played[Deal],
        rules: Rules,
        earlier: Iterable[Played[Deal]],
        later: Iterable[Played[Deal]],
    ) -> Iterator[Problem]:
        """`session_warnings` for a deal whose place is known, without those of other deals."""
        return self.session_warnings(played, rules, chain(earlier, later))

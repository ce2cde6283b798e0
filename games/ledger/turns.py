"""Who deals and plays next, and when the session ends. Nothing here reads the database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.utils.functional import cached_property

from games.ledger.deals import StoredDeal
from games.rules import AnyGame
from games.rules.game import after_last_dealer
from games.rules.table import Table


@dataclass(frozen=True)
class Turn:
    """A deal that is still to be played."""

    number: int
    dealer: int
    lineup: list[int]


@dataclass(kw_only=True)
class Turns:
    """static/js/table/session/turns.js does the same on the phone. A test holds the two equal."""

    game: AnyGame
    rules: Any
    table: Table
    deals: Sequence[StoredDeal]  # those on the sheet, free scores included
    table_of: Callable[[StoredDeal], Table]  # as it was for that deal
    # A dealer picked by hand, who deals next as long as the deal `chosen_after` is the last turn.
    chosen_dealer: int | None = None
    chosen_after: int = 0
    end_deals: int | None = None
    end_rounds: int | None = None

    @cached_property
    def past(self) -> list[StoredDeal]:
        """The deals that took a turn."""
        return [stored for stored in self.deals if not stored.is_free]

    @property
    def chosen(self) -> int | None:
        """The next dealer, if they were picked by hand."""
        last = self.past[-1].pk if self.past else 0
        holds = self.chosen_after == last and self.chosen_dealer in self.table.seating
        return self.chosen_dealer if holds else None

    def coming(self, most: int) -> list[Turn]:
        """Fewer than `most` where the rules end the game."""
        dealers = islice(self.game.dealers(self.rules, self.table, self.past, self.chosen), most)
        return [self._turn(n, dealer) for n, dealer in enumerate(dealers, len(self.deals) + 1)]

    @cached_property
    def next(self) -> Turn:
        coming = self.coming(1)
        return coming[0] if coming else self.at(len(self.deals) + 1)

    @property
    def is_played_out(self) -> bool:
        """Whether the rules leave nobody a deal. `next` is then only the place of a penalty."""
        return not self.coming(1)

    @property
    def possible_dealers(self) -> list[int]:
        """The rules may skip a player who has had all their deals."""
        return [
            player
            for player in self.table.seating
            if next(self.game.dealers(self.rules, self.table, self.past, player), None) == player
        ]

    def table_at(self, number: int) -> Table:
        """As it was for the deal of this number, or as it is for one still to come."""
        is_past = 1 <= number <= len(self.deals)
        return self.table_of(self.deals[number - 1]) if is_past else self.table

    def at(self, number: int, *, redeal: bool = True) -> Turn:
        """The likely turn of a deal inserted at this number.

        Where later dealers will follow the rotation, a new first deal keeps the first dealer.
        """
        table = self.table_at(number)
        earlier = [stored for stored in self.past if stored.number < number]
        if earlier:
            dealers = self.game.dealers(self.rules, table, earlier, None)
            return self._turn(number, next(dealers, after_last_dealer(table, earlier)))
        first = self.past[0].dealer if self.past else self.chosen
        if not redeal or first is None or first not in table.seating:
            first = table.seating[0]
        return self._turn(number, first)

    def lineup_after_change(
        self, number: int, was: int, dealer: int, lineup: list[int]
    ) -> list[int]:
        """Who plays once the dealer `was` is corrected, unless the lineup was picked by hand."""
        table = self.table_at(number)
        follows = dealer in table.seating and set(lineup) == set(table.lineup(was))
        return list(table.lineup(dealer)) if follows and table.has_sitters_out else lineup

    @cached_property
    def deals_left(self) -> int | None:
        """Before the end that the rules or the table have set, if that is a number of deals."""
        left = []
        if length := self.game.length(self.rules, self.table):
            left.append(len(self.coming(length)))
        if self.end_deals:
            left.append(self.end_deals - self.deals_played)
        if self.end_rounds:
            left.append(self.end_rounds * len(self.table.seating) - self.turns_dealt)
        return max(0, min(left)) if left else None

    @property
    def deals_played(self) -> int:
        return sum(not self.game.is_passed(stored.deal) for stored in self.past)

    @property
    def turns_dealt(self) -> int:
        """How many times the deal has passed on, each whole round counted at the present size."""
        steps: list[tuple[Table, list[int]]] = []
        for stored in self.past:
            table = self.table_of(stored)
            if not self.game.keeps_the_deal(self.rules, table, stored):
                steps.append((table, [stored.dealer]))

        rounds, seated = 0, self.table.seating
        dealt: list[int] = []  # in the round under way
        for table, dealers in [*steps, (self.table, [])]:
            # A round loses the deal of someone who leaves, unless another takes their seat.
            gone = [player for player in dealt if player in seated and player not in table.seating]
            for player in gone[: max(0, len(seated) - len(table.seating))]:
                dealt.remove(player)
            seated = table.seating
            if len(dealt) >= len(seated):
                rounds, dealt = rounds + 1, []
            dealt += dealers
            if len(dealt) == len(seated):
                rounds, dealt = rounds + 1, []
        return rounds * len(seated) + len(dealt)

    def _turn(self, number: int, dealer: int) -> Turn:
        return Turn(number, dealer, list(self.table_at(number).lineup(dealer)))

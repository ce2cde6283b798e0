"""Who deals and plays next, and when the session ends. Nothing here reads the database."""

from collections.abc import Sequence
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
    game: AnyGame
    rules: Any
    table: Table
    deals: Sequence[StoredDeal]  # those on the sheet, free scores included
    # A dealer picked by hand, who deals next as long as the deal `chosen_after` is the last turn.
    chosen_dealer: int | None = None
    chosen_after: int = 0
    end_deals: int | None = None
    end_rounds: int | None = None

    @cached_property
    def past(self) -> list[StoredDeal]:
        """The deals that took a turn."""
        return [stored for stored in self.deals if not stored.is_free]

    def coming(self, most: int) -> list[Turn]:
        """Fewer than `most` where the rules end the game."""
        dealers = islice(self.game.dealers(self.rules, self.table, self.past, self._chosen), most)
        return [self._turn(n, dealer) for n, dealer in enumerate(dealers, len(self.deals) + 1)]

    @cached_property
    def next(self) -> Turn:
        coming = self.coming(1)
        return coming[0] if coming else self.at(len(self.deals) + 1)

    def at(self, number: int) -> Turn:
        """The likely turn of a deal inserted at this number."""
        earlier = [stored for stored in self.past if stored.number < number]
        following = after_last_dealer(self.table, earlier) if earlier else self.table.seating[0]
        dealers = self.game.dealers(self.rules, self.table, earlier, None)
        return self._turn(number, next(dealers, following))

    @cached_property
    def deals_left(self) -> int | None:
        """Before the end that the rules or the table have set, if there is one."""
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
        """How many times the deal has passed on."""
        return sum(not self.game.deals_again(self.table, stored) for stored in self.past)

    @property
    def _chosen(self) -> int | None:
        last = self.past[-1].pk if self.past else 0
        holds = self.chosen_after == last and self.chosen_dealer in self.table.seating
        return self.chosen_dealer if holds else None

    def _turn(self, number: int, dealer: int) -> Turn:
        return Turn(number, dealer, list(self.table.lineup(dealer)))

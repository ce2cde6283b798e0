"""Who sits where, who sits out, and who ranks where."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """`seating` holds player indexes in order of play; `playing` of them take part in a deal."""

    seating: tuple[int, ...]
    playing: int

    @property
    def has_sitters_out(self) -> bool:
        return len(self.seating) > self.playing

    def after(self, player: int) -> int:
        if player not in self.seating:
            return self.seating[0]
        return self.seating[(self.seating.index(player) + 1) % len(self.seating)]

    def without(self, player: int) -> "Table":
        seating = tuple(seated for seated in self.seating if seated != player)
        return Table(seating, min(self.playing, len(seating)))

    def lineup(self, dealer: int) -> tuple[int, ...]:
        """The dealer sits out first, then the seats just before the dealer."""
        seat = self.seating.index(dealer) if dealer in self.seating else 0
        out = {self.seating[seat - back] for back in range(len(self.seating) - self.playing)}
        return tuple(player for player in self.seating if player not in out)


def ranks(totals: Sequence[int], lowest_wins: bool = False) -> list[int]:
    """Equal totals share a rank: 1, 1, 3."""
    sign = -1 if lowest_wins else 1
    return [1 + sum(sign * other > sign * total for other in totals) for total in totals]

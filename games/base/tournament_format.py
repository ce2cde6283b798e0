"""How a game is played in a tournament, and how a field divides into tables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TournamentFormat:
    size: int  # of a full table
    least_entrants: int
    usual_deals: int | None  # none where the rules end the game
    odd_tables: bool = False  # whether leftover players make tables of three or five, or rest
    zero_sum: bool = False
    contracts_break_ties: bool = False

    def table_sizes(self, players: int, leftover: str = "three") -> list[int]:
        """Odd tables come last. Those whom these tables do not seat have a rest."""
        full, left = divmod(players, self.size)
        if self.odd_tables:
            threes = [3] * (-players % self.size)
            fives = [5] * left
            for odd in (fives, threes) if leftover == "five" else (threes, fives):
                if sum(odd) <= players:
                    return [self.size] * ((players - sum(odd)) // self.size) + odd
        return [self.size] * full

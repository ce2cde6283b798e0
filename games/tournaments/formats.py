"""How each game is played in a tournament, and how a field divides into tables."""

from dataclasses import dataclass

from games.rules import AnyGame

MOST_ENTRANTS = 400  # counting those who have left
MOST_ROUNDS = 60
MOST_DEALS = 100  # in a round
MOST_MINUTES = 600
MOST_PENALTIES = 2_000
MOST_PENALTY_POINTS = 100_000
USUAL_PENALTY = 100
USUAL_ROUNDS = 5


@dataclass(frozen=True)
class Format:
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


def format_of(game: AnyGame) -> Format:
    if game.key == "tarot":
        return Format(
            4,
            least_entrants=6,
            usual_deals=5,
            odd_tables=True,
            zero_sum=True,
            contracts_break_ties=True,
        )
    size = game.usual_size
    return Format(size, least_entrants=size, usual_deals=None if game.key == "barbu" else size)

from dataclasses import asdict

from games.poker_joker.words import COMBINATIONS
from games.rules.poker_joker import Hand, PokerJokerDeal, PokerJokerRules, hand_lines
from games.rules.poker_joker.grid import COLUMNS, ROWS

# Between them: every combination, and columns that adjacency changes.
EXAMPLE_GRIDS = (
    ("11111111", "11011100", "10111110", "01010011"),
    ("11101101", "01111100", "11010110", "10111011"),
)
FULL_GRID = Hand(grid=("1" * COLUMNS,) * ROWS)
SUITS = "♠♥♦♣"


def figures(rules: PokerJokerRules, players: int) -> dict[str, object]:
    return {
        "combinations": [(key, COMBINATIONS[key], n) for key, n in asdict(rules.points).items()],
        "full_grid": sum(line.amount for line in hand_lines(FULL_GRID, rules, seat=0)),
        "grids": [list(zip(SUITS, grid, strict=True)) for grid in EXAMPLE_GRIDS],
    }


def examples(rules: PokerJokerRules, players: int) -> list[PokerJokerDeal]:
    return [PokerJokerDeal(tuple(Hand(grid=grid) for grid in EXAMPLE_GRIDS))]

"""Poker Joker: two players each score the face-up cards of their own 4 × 8 grid."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field

from games.rules.checks import Shape, check_length, check_range, check_value
from games.rules.game import Game, Json
from games.rules.outcome import Line, Problem, Settlement, refuse_any
from games.rules.poker_joker import grid
from games.rules.poker_joker.grid import COLUMNS, ROWS, Combinations

FACE_UP_GAP = 2  # the players take turns, so their grids fill at the same pace


@dataclass(frozen=True)
class Hand(Shape):
    grid: tuple[str, ...] | None = None
    combinations: Combinations | None = None


@dataclass(frozen=True)
class PokerJokerDeal(Shape):
    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class PokerJokerRules(Shape):
    points: Combinations = field(default_factory=lambda: Combinations(2, 3, 4, 5, 10))
    adjacent: bool = False


class PokerJoker(Game[PokerJokerRules, PokerJokerDeal]):
    key = "poker_joker"
    sizes = range(2, 3)
    usual_size = 2
    standard_rules = PokerJokerRules()

    def deal_type(self, facts: Json) -> type[PokerJokerDeal]:
        return PokerJokerDeal

    def check_rules(self, rules: PokerJokerRules) -> Iterator[Problem]:
        for name, value in asdict(rules.points).items():
            yield from check_value(f"points.{name}", value)

    def score(self, deal: PokerJokerDeal, rules: PokerJokerRules, players: int) -> Settlement:
        refuse_any(check_length("hands", deal.hands, players))
        refuse_any(
            problem.under(f"hands.{seat}")
            for seat, hand in enumerate(deal.hands)
            for problem in check_hand(hand)
        )
        lines = [hand_lines(hand, rules, seat) for seat, hand in enumerate(deal.hands)]
        return Settlement(
            tuple(sum(line.amount for line in of_hand) for of_hand in lines),
            tuple(line for of_hand in lines for line in of_hand),
            tuple(_warnings(deal, rules)),
        )

    def presets(self, players: int) -> dict[str, Json]:
        return {"standard": {}, "adjacent": {"adjacent": True}}


def combinations_of(hand: Hand, rules: PokerJokerRules) -> Combinations:
    return hand.combinations or grid.count(hand.grid or (), rules.adjacent)


def hand_lines(hand: Hand, rules: PokerJokerRules, seat: int) -> list[Line]:
    values = vars(rules.points)
    return [
        Line(name, count * values[name], {"seat": seat, "count": count, "each": values[name]})
        for name, count in vars(combinations_of(hand, rules)).items()
        if count
    ]


def check_hand(hand: Hand) -> Iterator[Problem]:
    if (hand.grid is None) == (hand.combinations is None):
        yield Problem("grid_or_combinations")
    elif counts := hand.combinations:
        for name, count in vars(counts).items():
            yield from check_range(f"combinations.{name}", count, 0, COLUMNS)
        if counts.paire + counts.brelan + counts.carre > COLUMNS:
            yield Problem("too_many_columns", "combinations")
        if counts.quinte + counts.rangee > ROWS:
            yield Problem("too_many_rows", "combinations")
    elif not _is_grid(hand.grid or ()):
        yield Problem("grid_shape", "grid")


def _is_grid(rows: tuple[str, ...]) -> bool:
    return len(rows) == ROWS and all(len(row) == COLUMNS and not row.strip("01") for row in rows)


def _warnings(deal: PokerJokerDeal, rules: PokerJokerRules) -> Iterator[Problem]:
    for seat, hand in enumerate(deal.hands):
        if hand.grid and hand.grid[0][0] == "0":
            yield Problem("ace_hidden", f"hands.{seat}.grid", {"seat": seat})
        if hand.combinations and not grid.some_grid_gives(hand.combinations, rules.adjacent):
            yield Problem("no_such_grid", f"hands.{seat}.combinations", {"seat": seat})
    face_up = ["".join(hand.grid).count("1") for hand in deal.hands if hand.grid]
    if face_up and max(face_up) - min(face_up) > FACE_UP_GAP:
        yield Problem("uneven_grids", "hands", {"first": face_up[0], "second": face_up[1]})

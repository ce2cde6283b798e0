"""The combinations in a Poker Joker grid: rows ♠ ♥ ♦ ♣, columns A to 7, "1" for face up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from games.rules.checks import Shape

ROWS, COLUMNS = 4, 8
QUINTE_RUN = 5
COLUMN_COMBINATIONS = {2: "paire", 3: "brelan", 4: "carre"}


@dataclass(frozen=True)
class Combinations(Shape):
    """How many of each a hand holds."""

    paire: int = 0
    brelan: int = 0
    carre: int = 0
    quinte: int = 0
    rangee: int = 0


def count(grid: Sequence[str], adjacent: bool) -> Combinations:
    return Combinations(**Counter(_made(grid, adjacent)))


def _made(grid: Sequence[str], adjacent: bool) -> Iterator[str]:
    for column in zip(*grid, strict=True):
        if name := COLUMN_COMBINATIONS.get(_combining("".join(column), adjacent)):
            yield name
    for row in grid:
        if (run := _combining(row, adjacent=True)) >= QUINTE_RUN:
            yield "rangee" if run == COLUMNS else "quinte"


def _combining(cards: str, adjacent: bool) -> int:
    """How many cards of a line are face up, or only how many are in its longest unbroken run."""
    return max(map(len, cards.split("0"))) if adjacent else cards.count("1")


def some_grid_gives(counts: Combinations, adjacent: bool) -> bool:
    bit = counts.paire * _STEPS[2] + counts.brelan * _STEPS[3] + counts.carre * _STEPS[4]
    return bool(_reachable(adjacent).get((counts.quinte, counts.rangee), 0) >> bit & 1)


# The numbers of paires, brelans and carrés are the digits of a bit's position, in base 9.
_STEPS = {0: 0, 1: 0, 2: 1, 3: 9, 4: 81}
_QUINTE_OVER = -1


@cache
def _reachable(adjacent: bool) -> dict[tuple[int, int], int]:
    """For each (quintes, rangées), the column counts that go with it, as a set of bits.

    There are 2³² grids, so this walks the columns and remembers only each row's current run.
    """
    steps = [_STEPS[_combining("".join(c), adjacent)] for c in product("01", repeat=ROWS)]
    by_runs: dict[tuple[int, ...], int] = {(0,) * ROWS: 1}
    for _ in range(COLUMNS):
        following: dict[tuple[int, ...], int] = defaultdict(int)
        for runs, bits in by_runs.items():
            for next_runs, step in zip(product(*map(_next_runs, runs)), steps, strict=True):
                following[next_runs] |= bits << step
        by_runs = following

    reachable: dict[tuple[int, int], int] = defaultdict(int)
    for runs, bits in by_runs.items():
        quintes = sum(run == _QUINTE_OVER or QUINTE_RUN <= run < COLUMNS for run in runs)
        reachable[quintes, runs.count(COLUMNS)] |= bits
    return dict(reachable)


def _next_runs(run: int) -> tuple[int, int]:
    """A row's run after a hidden card, and after a face-up one."""
    if run == _QUINTE_OVER:
        return run, run
    return _QUINTE_OVER if run >= QUINTE_RUN else 0, run + 1

"""Running totals: the scores that they stand for, and whether some figures may be such."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from math import sqrt

from games.exchange.grid import days
from games.exchange.grid.layout.words import mostly
from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.roles import Role, Table

ANY_YEAR = 2000  # only the order of the dates matters here


def steps(
    lines: Sequence[Line], sessions: Mapping[Table, int], *, by_date: bool, carries_on: bool
) -> Iterator[Scores]:
    """What was scored in each line of scores, if it holds each player's total so far.

    A table starts from what is carried into it, or from the table before if it `carries_on`.
    """
    reached: dict[object, Scores] = {}
    carried: Scores = {}
    for line in lines:
        if line.role is Role.CARRIED:
            carried = carried | line.scores
        elif line.role is Role.SCORE:
            table = None if carries_on else (sessions[line.table], line.sitting)
            before = reached.setdefault((table, line.day if by_date else None), {})
            before.update(carried)
            yield {name: total - before.get(name, 0) for name, total in line.scores.items()}
            before.update(line.scores)
            carried = {}


def is_newest_first(lines: Sequence[Line]) -> bool:
    """Whether their dates, and their numbers within a date, mostly go down."""
    written = list(dict.fromkeys(line.day for line in lines if line.day))
    orders = days.possible_orders(written)
    dates = days.dates_of(written, orders[0], ANY_YEAR) if orders else []
    date_of = dict(zip(written, dates, strict=False))

    def place(line: Line) -> tuple[date, list[int]]:
        numbers = re.findall(r"\d{1,5}", line.label[:30])
        return (line.day and date_of.get(line.day)) or date.min, list(map(int, numbers))

    moves = [(place(one), place(two)) for one, two in pairwise(lines) if one.table is two.table]
    return mostly(after < before for before, after in moves if after != before)


def may_be_running(written: Sequence[Scores], scored: Sequence[Scores]) -> bool:
    """`scored` holds the steps between the figures that are `written`."""
    pairs = [pair for pair in zip(written, scored, strict=True) if pair[0] != pair[1]]
    figures = [figure for line, _ in pairs for figure in line.values()]
    moves = [move for _, line in pairs for move in line.values()]
    if not figures:
        return False
    # Where every score is a gain, or every score a loss, totals only move away from zero.
    if min(figures) >= 0 or max(figures) <= 0:
        direction = sum(figures)
        backward = sum(move * direction < 0 for move in moves) / len(moves)
        if backward <= 0.1:
            return True
        # Among Barbu's losses, a Domino moves totals back now and then.
        if min(figures) >= 0 or (backward > 0.35 and len(pairs) > 3):
            return False
    # Players on one side of a deal score alike, and their totals soon drift apart.
    variety, in_steps = (sum(len(set(pair[n].values())) for pair in pairs) for n in (0, 1))
    is_balanced = not any(sum(line.values()) for line, _ in pairs)
    if is_balanced and len(pairs) > 1 and variety < 0.8 * len(figures):
        return in_steps <= variety
    # A deal's scores are smaller than totals, and more often alike. In doubt, it is better to ask.
    intricacy, of_steps = (sum(_intricacy(pair[n]) for pair in pairs) for n in (0, 1))
    return of_steps < 1.05 * intricacy


def _intricacy(line: Scores) -> float:
    """The square root keeps one large score from deciding."""
    return sum(map(sqrt, set(map(abs, line.values()))))


def size_of(scored: Sequence[Scores]) -> float:
    return sum(abs(score) for scores in scored for score in scores.values())

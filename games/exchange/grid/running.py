"""Running totals: the scores that they stand for, and whether some figures may be such."""

from collections.abc import Iterator, Mapping, Sequence

from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.roles import Role, Table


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


def may_be_running(written: Sequence[Scores], scored: Sequence[Scores]) -> bool:
    """`scored` holds the steps between the figures that are `written`."""
    pairs = [pair for pair in zip(written, scored, strict=True) if pair[0] != pair[1]]
    figures = [figure for line, _ in pairs for figure in line.values()]
    moves = [move for _, line in pairs for move in line.values()]
    if not figures:
        return False
    # Where every score is a gain, or every score a loss, totals only move away from zero.
    if min(figures) >= 0 or max(figures) <= 0:
        if 10 * sum(move * sum(figures) < 0 for move in moves) <= len(moves):
            return True
        if min(figures) >= 0:
            return False
    # Totals stay close to the line before, and tell apart players whose scores were alike.
    variety = [sum(len(set(pair[side].values())) for pair in pairs) for side in (0, 1)]
    return sum(map(abs, moves)) < 0.75 * sum(map(abs, figures)) or variety[1] < 0.9 * variety[0]

"""Running totals: how to tell them from deals, and the deals that they stand for."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from games.exchange.grid.lines.content import Scores, summed

LINES_TO_BE_SURE = 3


def steps(rows: Iterable[Scores], start: Scores) -> Iterator[Scores]:
    reached = dict(start)
    for scores in rows:
        yield {name: total - reached.get(name, 0) for name, total in scores.items()}
        reached.update(scores)


def goes_on_from(before: Scores, first: Scores) -> bool:
    """Whether a new table's first totals are one deal on from the last table's, and not from 0."""
    (deal,) = steps([first], before)
    return not sum(deal.values()) and _variety([deal]) < _variety([first])


def closing_totals(rows: Sequence[Scores]) -> Scores:
    """What the rows come to, whether they are deals or running totals."""
    deals = list(steps(rows, {}))
    return summed(deals if look_like_running_totals(rows, deals) else rows)


def look_like_running_totals(rows: Sequence[Scores], deals: Sequence[Scores]) -> bool:
    """`deals` are what the rows would stand for."""
    if len(rows) < LINES_TO_BE_SURE:
        return False
    sizes = [abs(sum(scores.values())) for scores in rows]
    # Where every score is a gain, or every score a loss, totals only ever move away from zero.
    directions = {step > 0 for scores in deals for step in scores.values() if step}
    if len(directions) == 1 and sizes[-1] > (2.3 if len(rows) < 5 else 1.3) * sizes[0]:
        return True
    if max(map(len, rows)) < 3:
        return False
    # Players on one side of a deal score alike, and their totals soon drift apart.
    if _variety(deals) < 0.85 * _variety(rows):
        return True
    # Where deals do not sum to zero, the sum of the totals outgrows any one deal.
    usual_step = median(abs(sum(scores.values())) for scores in deals)
    return usual_step > 0 and median(sizes) > 2 * max(usual_step, min(sizes))


def _variety(rows: Iterable[Scores]) -> int:
    return sum(len(set(scores.values())) for scores in rows)

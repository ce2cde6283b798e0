"""Rows of totals, which are checked and never added, and the signs of running totals."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from games.exchange.grid.lines import Grid, Line, Scores, TotalsRow
from games.rules.outcome import Problem, Refused

# With fewer deals than this, one may well equal the sum of the others by chance.
DEALS_TO_BE_SURE = 3


def summed(rows: Iterable[Scores]) -> Scores:
    total: Counter[str] = Counter()
    for scores in rows:
        total.update(scores)
    return dict(total)


def find_unlabelled(grid: Grid, unmarked: set[int], *, numbered: bool) -> None:
    """Takes the last or the first line of the block just read for its totals, if it is."""
    start = grid.starts[-1]
    for end in (-1, 0):
        others = grid.lines[start:]
        if len(others) < 2:
            return
        line = others.pop(end)
        if line.row not in unmarked:
            continue
        spaced = abs(line.row - others[end].row) > 1 and _are_adjacent(others)
        set_apart = spaced or not any(other.row in unmarked for other in others)
        if _is_totals(line, others, set_apart=set_apart, is_last=end == -1):
            grid.lines[start:] = others
            position = len(grid.lines) if end else start
            grid.totals.append(TotalsRow(line.row, line.scores, position, line.sheet))
            grid.remarks.append(_at(line.row, "grid_row_taken_for_total"))
            return
        if set_apart and numbered and not line.note:
            grid.remarks.append(_at(line.row, "grid_row_unnumbered"))


def _are_adjacent(lines: Sequence[Line]) -> bool:
    return lines[-1].row - lines[0].row == len(lines) - 1


def _is_totals(line: Line, others: Sequence[Line], *, set_apart: bool, is_last: bool) -> bool:
    sums = summed(other.scores for other in others)
    agreeing = sum(0 != score == sums.get(name) for name, score in line.scores.items())
    differing = sum(line.scores.get(name, 0) != total for name, total in sums.items())
    deals = sum(any(other.scores.values()) for other in others)
    if set_apart:
        repeats_last = is_last and not line.note and line.scores == others[-1].scores
        return repeats_last or (agreeing >= max(2, differing) and (deals > 1 or not line.note))
    if deals >= DEALS_TO_BE_SURE:
        return agreeing > 1 + differing and differing <= 1
    if is_last and deals > 1 and agreeing and not differing:
        raise Refused(_at(line.row, "grid_total_or_deal"))
    return False


def mismatches(grid: Grid, deals: Sequence[Scores], breaks: Iterable[int]) -> Iterator[Problem]:
    """`deals` are what each line scored, and `breaks` the positions where the date changes.

    A row may total the sheet, or the lines up to it or after it, as far as the nearest names,
    totals or date.
    """
    sums = _Sums(deals)
    end = len(deals)
    edges = [
        sorted({0, end, *positions})
        for positions in ([], grid.starts, (row.position for row in grid.totals), breaks)
    ]
    for row in grid.totals:
        at = row.position
        spans = [(edge[bisect_left(edge, at) - 1], at) for edge in edges if at]
        spans += [(at, edge[bisect_right(edge, at)]) for edge in edges if at < end]
        wrong = min(
            (list(sums.differences(row.scores, *span)) for span in [*spans, (0, end)]), key=len
        )
        if wrong:
            name, computed = wrong[0]
            params = {"name": name, "written": row.scores[name], "computed": computed}
            yield _at(row.row, "grid_total_differs", **params, sheet=row.sheet)


class _Sums:
    """Any player's total between two positions, without adding the deals up again."""

    def __init__(self, deals: Sequence[Scores]) -> None:
        self._positions: dict[str, list[int]] = defaultdict(list)
        self._totals: dict[str, list[int]] = defaultdict(lambda: [0])
        for position, scores in enumerate(deals):
            for name, score in scores.items():
                self._positions[name].append(position)
                self._totals[name].append(self._totals[name][-1] + score)

    def differences(self, written: Scores, start: int, end: int) -> Iterator[tuple[str, int]]:
        for name, score in written.items():
            positions, totals = self._positions[name], self._totals[name]
            total = totals[bisect_left(positions, end)] - totals[bisect_left(positions, start)]
            if total != score:
                yield name, total


def look_like_running_totals(rows: Sequence[Scores], steps: Sequence[Scores]) -> bool:
    """`steps` are the deals that the rows would stand for."""
    if len(rows) < DEALS_TO_BE_SURE:
        return False
    sizes = [abs(sum(scores.values())) for scores in rows]
    # Where every score is a gain, or every score a loss, totals only ever move away from zero.
    directions = {step > 0 for scores in steps for step in scores.values() if step}
    if len(directions) == 1 and sizes[-1] > (2.3 if len(rows) < 5 else 1.3) * sizes[0]:
        return True
    if max(map(len, rows)) < 3:
        return False
    # Players on one side of a deal score alike, and their totals soon drift apart.
    if _variety(steps) < 0.85 * _variety(rows):
        return True
    # Where deals do not sum to zero, the sum of the totals outgrows any one deal.
    usual_step = median(abs(sum(scores.values())) for scores in steps)
    return usual_step > 0 and median(sizes) > 2 * max(usual_step, min(sizes))


def _variety(rows: Iterable[Scores]) -> int:
    return sum(len(set(scores.values())) for scores in rows)


def _at(row: int, code: str, **params: object) -> Problem:
    return Problem(code, f"rows.{row}", {"row": row, **params})

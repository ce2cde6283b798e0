"""Checks the file's own totals against its scores, and says whose they cover."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from games.exchange.grid.lines.content import Content, Line, Scores, nonzero
from games.exchange.grid.roles import Role

Span = tuple[int, int]  # of lines of scores, from the first to just past the last


class Totals:
    def __init__(
        self, lines: Sequence[Line], scored: Sequence[Scores], summaries: Sequence[Content]
    ) -> None:
        """`scored` holds what each line of scores stands for, in order."""
        self.exist = bool(summaries) or len(lines) > len(scored)
        self.wrong: list[tuple[Line, str, float]] = []  # with a name, and what the scores give
        self.wrong_summaries: list[Content] = []
        self.carried_in: list[Line] = []  # from play that is not in the file
        self.unchecked: list[str] = []  # those with a score that no total includes
        if not self.exist:
            return
        # By name, the position of each score and the total after it.
        self._positions: dict[str, list[int]] = defaultdict(list)
        self._sums: dict[str, list[float]] = defaultdict(lambda: [0])
        for position, scores in enumerate(scored):
            for name, score in (item for item in scores.items() if item[1]):
                self._positions[name].append(position)
                self._sums[name].append(self._sums[name][-1] + score)
        self._covered: dict[str, list[Span]] = defaultdict(list)
        self._edges = _edges(lines)
        self._check_lines(lines)
        for summary in summaries:
            if self._differences(summary.total, (0, len(scored)), {}):
                self.wrong_summaries.append(summary)
        self.unchecked = [name for name in list(self._positions) if not self._is_covered(name)]

    @property
    def agree(self) -> bool:
        return self.exist and not (self.wrong or self.wrong_summaries or self.unchecked)

    def _check_lines(self, lines: Sequence[Line]) -> None:
        """A total may be that of the lines before it, after it or around it, as far as any edge."""
        stated = {nonzero(line.scores) for line in lines if line.role is Role.TOTAL}
        position, carried = 0, None
        for line in lines:
            if carried and carried[0].table is not line.table and not line.table.continues:
                carried = None
            if line.role is Role.SCORE:
                position += 1
                continue
            tries: list[tuple[Span, Scores]] = [(span, {}) for span in self._spans(position)]
            if carried and line.role is Role.TOTAL:
                tries.insert(0, ((carried[1], position), carried[0].scores))
            closest = None
            for span, start in tries:
                wrong = self._differences(line.scores, span, start)
                closest = wrong if closest is None or len(wrong) < len(closest) else closest
                if not wrong:
                    break
            if line.role is Role.TOTAL:
                self.wrong += [(line, name, total) for name, total in closest or ()]
                continue
            carried = line, position
            if closest and nonzero(line.scores) and nonzero(line.scores) not in stated:
                self.carried_in.append(line)

    def _spans(self, at: int) -> list[Span]:
        starts = [edges[max(bisect_left(edges, at) - 1, 0)] for edges in self._edges]
        ends = [edges[min(bisect_right(edges, at), len(edges) - 1)] for edges in self._edges]
        spans = [(start, at) for start in starts] + [(at, end) for end in ends]
        spans += zip(starts, ends, strict=True)
        return [span for span in dict.fromkeys(spans) if span[0] < span[1]] or [(0, 0)]

    def _differences(self, written: Scores, span: Span, start: Scores) -> list[tuple[str, float]]:
        """If there are none, the span counts as covered for these players."""
        wrong = []
        for name, score in written.items():
            first, last = (self._sums[name][bisect_left(self._positions[name], n)] for n in span)
            if (total := start.get(name, 0) + last - first) != score:
                wrong.append((name, total))
        for name in () if wrong else written:
            self._covered[name].append(span)
        return wrong

    def _is_covered(self, name: str) -> bool:
        positions, reached = self._positions[name], 0
        for start, end in sorted(self._covered[name]):
            if bisect_left(positions, start) <= reached:
                reached = max(reached, bisect_left(positions, end))
        return reached == len(positions)


def _edges(lines: Sequence[Line]) -> list[list[int]]:
    """Where the file, a sheet, a table, a date, a sitting or a list begins, or a total stands."""
    keys, totals, double_totals = [], 0, 0
    for before, line in pairwise([None, *lines]):
        if line and line.role is Role.SCORE:
            place = (
                line.table.sheet,
                line.table,
                line.day,
                (line.day, line.sitting),
                id(line.rows),
            )
            keys.append((None, *place, totals, double_totals))
        else:  # a round's total and its evening's may stand together
            totals += 1
            double_totals += bool(before and before.role is not Role.SCORE)
    return [
        [0, *(at for at in range(1, len(keys)) if key[at] != key[at - 1]), len(keys)]
        for key in zip(*keys, strict=True)
    ] or [[0]]

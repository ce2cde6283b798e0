"""Checks the file's own totals against the deals, and says whose are vouched for."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from games.exchange.grid.lines.content import Content, Line, Scores, fingerprint, summed
from games.exchange.grid.roles import Role
from games.exchange.grid.running import steps
from games.rules.outcome import Problem

Span = tuple[int, int]  # of deals, from the first to just past the last


@dataclass
class Verdict:
    has_totals: bool = False
    mismatches: list[Problem] = field(default_factory=list)
    carried_in: list[Problem] = field(default_factory=list)  # from play that is not in the file
    unchecked: list[str] = field(default_factory=list)  # those with a score that no total includes

    @property
    def agrees(self) -> bool:
        return self.has_totals and not (self.mismatches or self.carried_in or self.unchecked)


def check(lines: Sequence[Line], deals: Sequence[Scores], summaries: Sequence[Content]) -> Verdict:
    """`deals` are what each line of scores stands for, in order."""
    if not summaries and all(line.role is Role.SCORE for line in lines):
        return Verdict()
    checker = _Checker(lines, deals)
    position = 0
    carried: tuple[Line, int] | None = None
    for line in lines:
        if carried and carried[0].table is not line.table and not line.table.continues:
            carried = None
        if line.role is Role.SCORE:
            position += 1
        elif line.role is Role.TOTAL:
            checker.check_total(line, position, carried)
        else:
            checker.check_carried(line, position)
            carried = line, position
    for summary in summaries:
        checker.check_summary(summary)
    checker.verdict.unchecked = checker.unchecked()
    return checker.verdict


class _Checker:
    def __init__(self, lines: Sequence[Line], deals: Sequence[Scores]) -> None:
        self.verdict = Verdict()
        self.deals, self.end = deals, len(deals)
        # By name, the position of each score and the total after it.
        self.positions: dict[str, list[int]] = defaultdict(list)
        self.totals: dict[str, list[int]] = defaultdict(lambda: [0])
        for position, scores in enumerate(deals):
            for name, score in scores.items():
                if score:
                    self.positions[name].append(position)
                    self.totals[name].append(self.totals[name][-1] + score)
        self.vouched: dict[str, list[Span]] = defaultdict(list)
        self.written = {fingerprint(line.scores) for line in lines if line.role is Role.TOTAL}
        self.edges = _edges(lines, self.end)

    def check_total(self, line: Line, at: int, carried: tuple[Line, int] | None) -> None:
        """It may total the deals before it, after it or around it, as far as any edge."""
        self.verdict.has_totals = True
        tries: list[tuple[Span, Scores]] = [(span, {}) for span in self._spans(at)]
        if carried:
            tries.insert(0, ((carried[1], at), carried[0].scores))
        closest: list[tuple[str, int]] | None = None
        for span, start in tries:
            wrong = list(self._differences(line.scores, span, start))
            if not wrong:
                self._vouch(line.scores, span)
                return
            closest = wrong if closest is None or len(wrong) < len(closest) else closest
        self._report(line, line.scores, closest or [])

    def check_carried(self, line: Line, at: int) -> None:
        is_known = fingerprint(line.scores) in self.written or not any(line.scores.values())
        for span in self._spans(at):
            if span[1] == at and not any(self._differences(line.scores, span, {})):
                self._vouch(line.scores, span)
                return
        if not is_known:
            figures = ", ".join(f"{name} {score:+}" for name, score in line.scores.items() if score)
            doubt = line.doubt("grid_carried_in", "grid_column_carried_in", figures=figures)
            self.verdict.carried_in.append(doubt)

    def check_summary(self, summary: Content) -> None:
        """Its totals are the whole file's. One that is not up to date still has whole evenings."""
        rows = [line.scores for line in summary.deals]
        if not rows:
            return
        self.verdict.has_totals = True
        stated = [line for line in summary.lines if line.role is Role.TOTAL][-1:]
        final, whole = stated[0].scores if stated else summed(rows), (0, self.end)
        if not (wrong := list(self._differences(final, whole, {}))):
            self._vouch(final, whole)
            return
        for evenings in (rows, list(steps(rows, {}))):
            is_whole = not stated or fingerprint(final) == fingerprint(summed(evenings))
            if is_whole and all(fingerprint(scores) in self.stretches for scores in evenings):
                for scores in evenings:
                    self._vouch(scores, self.stretches[fingerprint(scores)])
                return
        self._report((stated or summary.deals)[-1], final, wrong)

    @cached_property
    def stretches(self) -> dict[object, Span]:
        """Each deal, and the deals between each two edges, by their totals."""
        spans = (span for edges in (range(self.end + 1), *self.edges) for span in pairwise(edges))
        return {fingerprint(summed(self.deals[start:end])): (start, end) for start, end in spans}

    def unchecked(self) -> list[str]:
        return [name for name in list(self.positions) if not self._is_vouched_for(name)]

    def _is_vouched_for(self, name: str) -> bool:
        positions, reached = self.positions[name], 0
        for start, end in sorted(self.vouched[name]):
            if bisect_left(positions, start) <= reached:
                reached = max(reached, bisect_left(positions, end))
        return reached == len(positions)

    def _spans(self, at: int) -> list[Span]:
        """Those that end at it come first, and the widest of those."""
        starts = [edges[max(bisect_left(edges, at) - 1, 0)] for edges in self.edges]
        ends = [edges[min(bisect_right(edges, at), len(edges) - 1)] for edges in self.edges]
        spans = [(start, at) for start in starts] + [(at, end) for end in ends]
        spans += zip(starts, ends, strict=True)
        return [span for span in dict.fromkeys(spans) if span[0] < span[1]] or [(0, 0)]

    def _differences(self, written: Scores, span: Span, start: Scores) -> Iterator[tuple[str, int]]:
        for name, score in written.items():
            positions, totals = self.positions[name], self.totals[name]
            first, last = (totals[bisect_left(positions, edge)] for edge in span)
            if (total := start.get(name, 0) + last - first) != score:
                yield name, total

    def _vouch(self, scores: Scores, span: Span) -> None:
        for name in scores:
            self.vouched[name].append(span)

    def _report(self, line: Line, written: Scores, wrong: list[tuple[str, int]]) -> None:
        self.verdict.mismatches += [
            line.problem("grid_total_differs", name, written=written[name], computed=computed)
            for name, computed in wrong
        ]


def _edges(lines: Sequence[Line], end: int) -> list[list[int]]:
    """Where the file, a sheet, a table, a date, a sitting, a list or a run of deals begins."""
    deals = [line for line in lines if line.role is Role.SCORE]
    runs = (len(list(run)) for is_deal, run in groupby(lines, _is_deal) if is_deal)
    keys = (
        [line.table.sheet.number for line in deals],
        [id(line.table) for line in deals],
        [line.day for line in deals],
        [(line.day, line.sitting) for line in deals],
        [id(line.rows) for line in deals],
        [number for number, length in enumerate(runs) for _ in range(length)],
    )
    changes = ([at for at in range(1, end) if key[at] != key[at - 1]] for key in keys)
    return [[0, *positions, end] for positions in ([], *changes, _between_totals(lines, end))]


def _between_totals(lines: Sequence[Line], end: int) -> list[int]:
    """Where two totals stand together, as a round's and its evening's do."""
    positions = accumulate(map(_is_deal, lines))
    totals = Counter(
        at for at, line in zip(positions, lines, strict=True) if line.role is Role.TOTAL
    )
    return [at for at, count in totals.items() if count > 1 and 0 < at < end]


def _is_deal(line: Line) -> bool:
    return line.role is Role.SCORE

"""What a grid's lines stand for: which day each was played, and what each player scored in it."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

from games.exchange.grid import totals
from games.exchange.grid.lines import Grid, Line, Scores
from games.rules.outcome import Problem, Refused

ROWS = ("deals", "totals", "totals_by_date")
DATE_ORDERS = ("day_first", "month_first")


class Deals:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._scores: dict[str, list[Scores]] = {}

    @cached_property
    def date_orders(self) -> list[str]:
        """The orders in which every date is one that exists, where they make a difference."""
        dates = {line.date for line in self.grid.lines if line.date}
        if all(found.day_first == found.month_first for found in dates):
            return [DATE_ORDERS[0]]
        if orders := [o for o in DATE_ORDERS if all(getattr(found, o) for found in dates)]:
            return orders
        row = next(line.row for line in self.grid.lines if line.date and not line.date.day_first)
        raise Refused(Problem("grid_dates_mixed", f"rows.{row}", {"row": row}))

    def day_of(self, line: Line, order: str | None) -> date | None:
        order = order if order in self.date_orders else self.date_orders[0]
        return getattr(line.date, order) if line.date else None

    @property
    def readings(self) -> list[str]:
        if self.grid.game:
            return ["deals"]
        return list(ROWS if self.grid.has_several_dates else ROWS[:2])

    def scores(self, rows: str) -> list[Scores]:
        """For each line."""
        if rows not in self._scores:
            as_written = [line.scores for line in self.grid.lines]
            self._scores[rows] = as_written if rows == "deals" else list(self._steps(rows))
        return self._scores[rows]

    def _steps(self, rows: str) -> Iterator[Scores]:
        reached: Scores = {}
        stretch = None
        for line in self.grid.lines:
            if stretch != (here := (line.sheet, line.date if rows == "totals_by_date" else None)):
                stretch, reached = here, {}
            yield {name: total - reached.get(name, 0) for name, total in line.scores.items()}
            reached.update(line.scores)

    def mismatches(self, rows: str) -> Iterator[Problem]:
        lines = self.grid.lines
        breaks = (at for at in range(1, len(lines)) if lines[at].date != lines[at - 1].date)
        return totals.mismatches(self.grid, self.scores(rows), breaks)

    @cached_property
    def proven(self) -> str | None:
        """The one reading, if any, that the file's own totals agree with."""
        if self.grid.game or not self.grid.totals:
            return "deals" if self.grid.game else None
        return next((rows for rows in self.readings if not any(self.mismatches(rows))), None)

    @cached_property
    def likely(self) -> str:
        if self.proven:
            return self.proven
        written = self.scores("deals")
        running = [
            rows
            for rows in self.readings[1:]
            if totals.look_like_running_totals(written, self.scores(rows))
        ]
        return min(running, key=self._spread, default="deals")

    def _spread(self, rows: str) -> int:
        return sum(abs(score) for scores in self.scores(rows) for score in scores.values())

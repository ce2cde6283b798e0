"""A whole file as it is understood: its deals in order, their dates, and its totals checked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import groupby

from django.utils import timezone

from games import limits
from games.exchange.choices import ALL_SHEETS, ROWS, Choices
from games.exchange.grid import days, running, totals
from games.exchange.grid.guess.tables import guess_tables
from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.roles import SCORING, Mends, Role, Table, read_mends
from games.exchange.grid.sheets import Sheet
from games.rules.outcome import Problem, Refused


def read_sheets(sheets: Sequence[Sheet], choices: Choices) -> "Reading":
    """Hidden rows and columns count or not as the user says, or else as the totals show."""
    counted = Reading(sheets, choices)
    if not counted.hidden or choices.hidden == "count":
        return counted
    if not choices.hidden and counted.verdict.agrees:
        return counted
    mends = ",".join(
        f"{problem.params['place']}:aside" for problem in counted.hidden if problem.params
    )
    skipped = Reading(sheets, replace(choices, roles=f"{mends},{choices.roles}"))
    skipped.hidden, skipped.skips_hidden = counted.hidden, True
    if choices.hidden or skipped.verdict.agrees:
        return skipped
    counted.asks_hidden = True
    return counted


class Reading:
    def __init__(self, sheets: Sequence[Sheet], choices: Choices) -> None:
        self.sheets, self.choices = sheets, choices
        self.mends = _mends(sheets, choices)
        self.contents = guess_tables(sheets, self.mends)
        self.tables = [content.table for content in self.contents]
        self.counted = [content for content in self.contents if not content.table.is_summary]
        self.lines = [line for content in self.counted for line in content.lines]
        self.deals = [line for line in self.lines if line.role is Role.SCORE]
        self.names = list(dict.fromkeys(name for one in self.counted for name in one.names))
        self.game = next((table.game for table in self.tables if table.game), "")
        self.title = next((content.title for content in self.contents if content.title), "")
        self.hidden = [found for one in self.counted for found in self._hidden_in(one.table)]
        self.skips_hidden = self.asks_hidden = False
        # Tables that only give the names again share the number of the first.
        self.table_numbers: dict[Table, int] = {}
        number = 0
        for table in self.tables:
            self.table_numbers[table] = number = number + (not table.continues)
        self._scores: dict[str, list[Scores]] = {}
        self._verdicts: dict[str, totals.Verdict] = {}

    @property
    def faults(self) -> list[Problem]:
        """What stops the import until the file or a role is changed."""
        if not self.contents:
            return [Problem("grid_no_names")]
        if len(self.names) > limits.PLAYERS_IN_GROUP:
            return [Problem("too_many_names", params={"limit": limits.PLAYERS_IN_GROUP})]
        found = [question for content in self.counted for question in content.table.questions]
        found = found or [fault for content in self.counted for fault in content.faults]
        if not found and not self.date_orders:
            line = next(line for line in self.deals if line.day and not line.day.day_first)
            found.append(line.problem("grid_dates_mixed"))
        return found

    def _hidden_in(self, table: Table) -> Iterator[Problem]:
        sheet, mends = table.sheet, self.mends[table.sheet.number]
        for row in table.rows_of(Role.SCORE) if sheet.hidden_rows else []:
            if row.number in sheet.hidden_rows and row.number not in mends.rows:
                yield table.about_row("grid_row_hidden", row)
        for column in table.columns_of(*SCORING):
            if column in sheet.hidden_columns and column not in mends.columns:
                yield table.about_column("grid_column_hidden", column)

    # Dates

    @cached_property
    def _days(self) -> list[days.Day]:
        return [day for day, _ in groupby(line.day for line in self.deals) if day]

    @cached_property
    def date_orders(self) -> list[str]:
        return days.possible_orders(self._days)

    @property
    def has_several_dates(self) -> bool:
        return len(set(self._days)) > 1

    @property
    def lacks_year(self) -> bool:
        return days.lacks_year(self._days)

    def dates(self, order: str | None, year: int | None) -> list[date | None]:
        """For each deal. Without a year, the last date is the latest that has passed."""
        order = order if order in self.date_orders else self.date_orders[0]
        today = timezone.localdate()
        found = days.dates_of(self._days, order, year or today.year)
        if self.lacks_year and not year:
            latest = max(found)
            late = (
                latest.year - today.year + ((latest.month, latest.day) > (today.month, today.day))
            )
            found = days.dates_of(self._days, order, max(today.year - late, limits.YEARS[0]))
        remaining = iter(found)
        dates: list[date | None] = []
        for day, run in groupby(line.day for line in self.deals):
            dates += [next(remaining) if day else None] * len(list(run))
        return dates

    # Deals or running totals

    @property
    def row_kinds(self) -> list[str]:
        """What the lines may be."""
        return ["deals"] if self.game else list(ROWS if self.has_several_dates else ROWS[:2])

    def scores(self, rows: str) -> list[Scores]:
        """What was scored in each deal, if the lines are of this kind."""
        if rows not in self._scores:
            as_written = [line.scores for line in self.deals]
            self._scores[rows] = as_written if rows == "deals" else list(self._steps(rows))
        return self._scores[rows]

    def _steps(self, rows: str) -> Iterator[Scores]:
        """Each table runs on from where it stopped, or from the totals carried into it."""
        reached: dict[object, Scores] = {}
        carried: Scores = {}
        before: Scores = {}
        for line in self.lines:
            if line.role is Role.CARRIED:
                carried = carried | line.scores
            elif line.role is Role.SCORE:
                stretch = (*self.sitting_of(line), line.day if rows == "totals_by_date" else None)
                if stretch not in reached:
                    goes_on = rows == "totals" and running.goes_on_from(before, line.scores)
                    reached[stretch] = dict(before) if goes_on else {}
                before = reached[stretch]
                before.update(carried)
                yield from running.steps([line.scores], before)
                before.update(line.scores)
                carried = {}

    def sitting_of(self, line: Line) -> tuple[int, str]:
        return self.table_numbers[line.table], line.sitting

    def verdict_for(self, rows: str) -> totals.Verdict:
        if rows not in self._verdicts:
            summaries = [content for content in self.contents if content.table.is_summary]
            self._verdicts[rows] = totals.check(self.lines, self.scores(rows), summaries)
        return self._verdicts[rows]

    @property
    def verdict(self) -> totals.Verdict:
        return self.verdict_for(self.rows)

    @property
    def rows(self) -> str:
        return self.choices.rows if self.choices.rows and not self.game else self.likely_rows

    @cached_property
    def proven_rows(self) -> str | None:
        """The kind, if any, that the file's own totals agree with."""
        if self.game or not self.verdict_for("deals").has_totals:
            return "deals" if self.game else None
        return next(
            (rows for rows in self.row_kinds if not self.verdict_for(rows).mismatches), None
        )

    @cached_property
    def likely_rows(self) -> str:
        if self.proven_rows:
            return self.proven_rows
        kinds = [
            rows
            for rows in self.row_kinds[1:]
            if running.look_like_running_totals(self.scores("deals"), self.scores(rows))
        ]
        return min(kinds, key=self._spread, default="deals")

    def _spread(self, rows: str) -> int:
        return sum(abs(score) for scores in self.scores(rows) for score in scores.values())


def _mends(sheets: Sequence[Sheet], choices: Choices) -> dict[int, Mends]:
    """For every sheet. `sheet` and `players` are short ways to say the same as `roles`."""
    told = read_mends(choices.roles)
    names = [sheet.name for sheet in sheets if sheet.rows]
    only = choices.sheet if choices.sheet != ALL_SHEETS and len(names) > 1 else None
    if only and only not in names:
        raise Refused(Problem("grid_sheet_needed", "sheet", {"expected": ", ".join(names)}))
    for sheet in sheets:
        mends = told.setdefault(sheet.number, Mends())
        mends.players = mends.players or choices.players
        if only:
            mends.role = Role.SCORE if sheet.name == only else Role.ASIDE
    return told

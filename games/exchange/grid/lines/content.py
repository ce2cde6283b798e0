"""What a table holds, once it is read."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from games.exchange.grid.days import Day
from games.exchange.grid.questions import Excerpt, Question
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row
from games.rules.outcome import Problem

Scores = dict[str, float]  # by name, for those who played; whole numbers or halves


@dataclass(slots=True)
class Line:
    """A deal, a round or an evening; or the totals that the file gives for some."""

    role: Role  # SCORE, TOTAL or CARRIED
    table: Table
    row: Row
    column: int | None = None  # where the players are down the side
    rows: dict[str, Row] | None = None  # each player's, where they are down the side
    scores: Scores = field(default_factory=dict)
    label: str = ""  # its number, its date or its heading
    day: Day | None = None
    has_own_day: bool = False  # rather than that of a title, or of a line above
    is_adjusted: bool = False  # it includes a bonus or a penalty
    sitting: str = ""  # what the file calls the table that played it
    title: str = ""
    note: str = ""

    @property
    def own_column(self) -> int | None:
        """The column that gives it its role. None if its rows do."""
        return self.column if self.table.lines_are_columns else None

    @property
    def own_rows(self) -> list[Row]:
        return list(self.rows.values()) if self.rows else [self.row]

    @property
    def is_given(self) -> bool:
        """Whether the person has given it its role."""
        overrides = self.table.overrides
        if self.own_column is not None:
            return self.own_column in overrides.columns
        return self.row.number in overrides.rows

    @property
    def excerpt(self) -> Excerpt:
        return Excerpt(self.table.sheet, self.table.header, self.own_rows, self.own_column)

    def problem(self, code: str, name: str = "", **params: object) -> Problem:
        row = (self.rows or {}).get(name, self.row)
        return self.table.sheet.problem(code, row, self.column, name=name, **params)

    def ask(self, of_row: str, of_column: str, *roles: Role, kind: str = "") -> Question:
        """Which role it has, under the code that fits its shape."""
        table = self.table
        if self.own_column is not None:
            return table.ask_column(of_column, self.own_column, *roles, kind=kind)
        return table.ask_rows(
            table.sheet.problem(of_row, self.row), self.own_rows, *roles, kind=kind
        )


@dataclass(eq=False)
class Content:
    """What one table holds."""

    table: Table
    lines: list[Line] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    columns: dict[str, int] = field(default_factory=dict)  # by name, where they are across the top
    title: str = ""
    faults: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)

    @cached_property
    def scored(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.SCORE]

    @cached_property
    def total(self) -> Scores:
        return summed(line.scores for line in self.scored)


def summed(rows: Iterable[Scores]) -> Scores:
    total: Scores = defaultdict(int)
    for scores in rows:
        for name, score in scores.items():
            total[name] += score
    return dict(total)


def nonzero(scores: Scores) -> frozenset[tuple[str, float]]:
    """The same for two lines that differ only by zeros and empty cells."""
    return frozenset((name, score) for name, score in scores.items() if score)

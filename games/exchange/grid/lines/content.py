"""What a table holds, once it is read."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.exchange.grid.days import Day
from games.exchange.grid.roles import Mends, Role, Table
from games.exchange.grid.sheets import Row
from games.rules.outcome import Problem

Scores = dict[str, int]  # by name, in the order of the file; only those who played


@dataclass(slots=True)
class Line:
    """A deal, a round or an evening; or the totals that the file gives for some."""

    role: Role  # SCORE, TOTAL or CARRIED
    table: Table
    row: Row
    column: int | None = None  # where the players are down the side
    scores: Scores = field(default_factory=dict)
    day: Day | None = None
    sitting: str = ""  # what the file calls the table that played it
    title: str = ""
    note: str = ""
    rows: dict[str, Row] | None = None  # each player's, where they are down the side

    def problem(self, code: str, name: str = "", **params: object) -> Problem:
        row = (self.rows or {}).get(name, self.row)
        sheet = self.table.sheet
        place = (
            sheet.place(row=row.number) if self.column is None else sheet.place(column=self.column)
        )
        return sheet.problem(code, row, self.column, name=name, place=place, **params)

    def take_for(self, role: Role, mends: Mends) -> bool:
        """Makes its cells a total or a carried total, unless the user has said. True if it did."""
        table, column = self.table, self.column
        if column is not None and table.deals_are_columns:
            if column in mends.columns or table.column_roles[column] is role:
                return False
            table.column_roles[column] = role
            table.doubts.append(table.about_column("grid_column_taken_for_total", column))
            return True
        rows = list(self.rows.values()) if self.rows else [self.row]
        if any(row.number in mends.rows for row in rows):
            return False
        for row in rows:
            table.take_for_total(row, role)
        return True


@dataclass
class Content:
    """What one table holds."""

    table: Table
    lines: list[Line] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    title: str = ""
    faults: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)

    @property
    def deals(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.SCORE]


def summed(rows: Iterable[Scores]) -> Scores:
    total: Scores = defaultdict(int)
    for scores in rows:
        for name, score in scores.items():
            total[name] += score
    return dict(total)


def fingerprint(scores: Scores) -> frozenset[tuple[str, int]]:
    """The same for two lines that differ only by zeros and empty cells."""
    return frozenset((name, score) for name, score in scores.items() if score)

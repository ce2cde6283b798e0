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

    @property
    def own_column(self) -> int | None:
        """The column that gives it its role. None if its rows do."""
        if self.column is None:
            return None
        if self.role is Role.SCORE:
            return self.column if self.table.deals_are_columns else None
        return self.column if self.table.column_roles[self.column] is self.role else None

    @property
    def own_rows(self) -> list[Row]:
        return list(self.rows.values()) if self.rows else [self.row]

    def problem(self, code: str, name: str = "", **params: object) -> Problem:
        row = (self.rows or {}).get(name, self.row)
        return self.table.sheet.problem(code, row, self.column, name=name, **params)

    def doubt(self, of_rows: str, of_column: str, **params: object) -> Problem:
        """Under the code that fits it, with the places where the user can answer."""
        if (column := self.own_column) is not None:
            return self.table.about_column(of_column, column, **params)
        place = ",".join(self.table.sheet.place(row=row.number) for row in self.own_rows)
        return self.table.sheet.problem(of_rows, self.row, None, place=place, **params)

    def is_told(self, mends: Mends) -> bool:
        """Whether the user has given it its role."""
        if (column := self.own_column) is not None:
            return column in mends.columns
        return any(row.number in mends.rows for row in self.own_rows)

    def take_for(self, role: Role, mends: Mends) -> bool:
        """Makes its cells a total or a carried total, unless the user has said. True if it did."""
        if self.is_told(mends):
            return False
        table = self.table
        if (column := self.own_column) is None:
            for row in self.own_rows:
                table.take_for_total(row, role)
        elif table.column_roles[column] is not role:
            table.column_roles[column] = role
            table.doubts.append(table.about_column("grid_column_taken_for_total", column))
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

"""What the cells of a table are for. A cell takes its role from its row and its column."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum, auto

from games.exchange.grid.letters import column_at
from games.exchange.grid.sheets import Row, Sheet, quoted
from games.rules.outcome import Problem, Refused


class Role(StrEnum):
    NAME = auto()
    SCORE = auto()
    MINUS = auto()  # a score to take away, in the second of a player's two columns
    TOTAL = auto()  # checked, and never added
    CARRIED = auto()  # a total brought forward from earlier play
    DATE = auto()
    NUMBER = auto()  # of a deal
    TABLE = auto()  # each one is a session
    TITLE = auto()
    NOTE = auto()
    LABEL = auto()  # it only says what other cells are
    ASIDE = auto()


SCORING = (Role.SCORE, Role.MINUS)
FIGURES = (*SCORING, Role.TOTAL, Role.CARRIED)
SHEET_ROLES = (Role.SCORE, Role.TOTAL, Role.ASIDE)
DIRECTIONS = ("across", "down")


@dataclass(eq=False)
class Table:
    """A part of a sheet with one row of headings: the players' names, unless they are `down`."""

    sheet: Sheet
    rows: list[Row]
    header: Row
    down: bool = False
    row_roles: dict[int, Role] = field(default_factory=dict)
    column_roles: dict[int, Role] = field(default_factory=dict)
    gains_of: dict[int, int] = field(default_factory=dict)  # for a "-" column, the "+" beside it
    is_summary: bool = False  # its scores repeat those of other tables, so they are totals
    continues: bool = False  # it only gives the names again, in the session of the table above
    game: str = ""  # of one of Scorekeeper's own exports
    doubts: list[Problem] = field(default_factory=list)
    row_doubts: dict[int, Problem] = field(default_factory=dict)  # a later guess replaces the doubt
    questions: list[Problem] = field(default_factory=list)  # nothing is imported until answered

    @property
    def above(self) -> list[Row]:
        return [row for row in self.rows if row.number < self.header.number]

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row.number > self.header.number]

    @property
    def deals_are_columns(self) -> bool:
        """Unlike a list with a row for each player and score, where one column has every deal."""
        return self.down and len(self.columns_of(Role.SCORE)) > 1

    def columns_of(self, *roles: Role) -> list[int]:
        return sorted(column for column, role in self.column_roles.items() if role in roles)

    def rows_of(self, *roles: Role) -> list[Row]:
        return [row for row in self.rows if self.row_roles[row.number] in roles]

    def heading(self, row: Row, column: int) -> str:
        """Over "-" and "+", a heading is written in the first of the two columns."""
        is_second = self.gains_of.get(column - 1) == column
        return row.cells.get(column - 1 if is_second and column - 1 in row.cells else column, "")

    def role_at(self, row: int, column: int) -> Role:
        of_row, of_column = self.row_roles[row], self.column_roles.get(column, Role.ASIDE)
        if of_column is Role.MINUS and column in self.gains_of:
            gains = self.column_roles[self.gains_of[column]]
            of_column = gains if gains in (Role.TOTAL, Role.CARRIED) else of_column
        if of_row is Role.NAME:
            return Role.NAME if of_column in SCORING and not self.down else Role.LABEL
        if of_row not in FIGURES:
            return of_row
        if of_row is not Role.SCORE and of_column not in (Role.NAME, Role.ASIDE):
            return of_row if of_column in FIGURES else Role.LABEL
        return Role.TOTAL if self.is_summary and of_column in SCORING else of_column

    def take_for_total(self, row: Row, role: Role = Role.TOTAL) -> None:
        """Its label does not say so, so the user is told."""
        self.row_roles[row.number] = role
        self.row_doubts[row.number] = self.about_row("grid_row_taken_for_total", row)

    def about_row(self, code: str, row: Row, **params: object) -> Problem:
        return self.sheet.problem(code, row, None, place=self.sheet.place(row=row.number), **params)

    def about_column(self, code: str, column: int, **params: object) -> Problem:
        place, value = self.sheet.place(column=column), quoted(self.heading(self.header, column))
        return self.sheet.problem(code, self.header, column, place=place, value=value, **params)


@dataclass
class Mends:
    """What the user has said of one sheet, which overrules any guess."""

    role: Role | None = None
    players: str | None = None
    rows: dict[int, Role] = field(default_factory=dict)
    columns: dict[int, Role] = field(default_factory=dict)


_MEND = re.compile(r"(?:(\d{1,3})!)?(?:([1-9]\d{0,6})|([A-Za-z]{1,2}))?:([a-z]+)", re.ASCII)


def read_mends(written: str) -> dict[int, Mends]:
    """From "C:aside,7:total,2!:down", by the number of each sheet. The last word wins."""
    mends: dict[int, Mends] = defaultdict(Mends)
    for one in filter(None, written.split(",")):
        found = _MEND.fullmatch(one.strip())
        sheet, row, column, word = found.groups() if found else (None, None, None, "")
        allowed = list(Role) if row or column else [*SHEET_ROLES, *DIRECTIONS]
        if word not in allowed:
            raise Refused(Problem("unknown_choice", "roles", {"expected": ", ".join(allowed)}))
        mend = mends[int(sheet or 1)]
        if row:
            mend.rows[int(row)] = Role(word)
        elif column:
            mend.columns[column_at(column.upper())] = Role(word)
        elif word in DIRECTIONS:  # what was said of its rows and columns no longer holds
            mends[int(sheet or 1)] = Mends(mend.role, word)
        else:
            mend.role = Role(word)
    return dict(mends)

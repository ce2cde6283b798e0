"""What the cells of a table are for. A cell takes its role from its row and its column."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from games.exchange.grid.labels import folded
from games.exchange.grid.letters import column_at, letter
from games.exchange.grid.questions import Excerpt, Question, ask_role
from games.exchange.grid.sheets import Row, Sheet, quoted
from games.rules.outcome import Problem, Refused


class Role(StrEnum):
    NAME = auto()
    SCORE = auto()
    MINUS = auto()  # a score to take away: a penalty, or the second of a player's two columns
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


@dataclass
class RoleOverrides:
    """What the person has said of one sheet, which overrules its labels."""

    role: Role | None = None
    players: str | None = None
    rows: dict[int, Role] = field(default_factory=dict)
    columns: dict[int, Role] = field(default_factory=dict)
    tables: dict[str, Role] = field(default_factory=dict)  # by their first cell, such as "A12"


@dataclass(eq=False)
class Table:
    """A part of a sheet with one row of headings: the players' names, unless they are `down`."""

    sheet: Sheet
    rows: list[Row]
    header: Row
    overrides: RoleOverrides
    down: bool = False
    row_roles: dict[int, Role] = field(default_factory=dict)
    column_roles: dict[int, Role] = field(default_factory=dict)
    gains_of: dict[int, int] = field(default_factory=dict)  # for a "-" column, the "+" beside it
    is_summary: bool = False  # its scores repeat those of other tables, so they are totals
    continues: bool = False  # it only gives the names again, in the session of the table above
    game: str = ""  # of one of Scorekeeper's own exports
    questions: list[Question] = field(default_factory=list)

    @property
    def above(self) -> list[Row]:
        return [row for row in self.rows if row.number < self.header.number]

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row.number > self.header.number]

    @property
    def corner(self) -> str:
        return f"{letter(min(self.rows[0].cells))}{self.rows[0].number}"

    @property
    def given_role(self) -> Role | None:
        """The role that the person gave to the whole table, or to its sheet."""
        return self.overrides.tables.get(self.corner) or self.overrides.role

    @cached_property
    def lines_are_columns(self) -> bool:
        """Unlike a list with a row for each player and score, where one column has every line."""
        return self.down and len(self.columns_of(*FIGURES)) > 1 and not self.columns_of(Role.NUMBER)

    @property
    def lists_each_name_once(self) -> bool:
        """Unlike a list with a row for each score, where every row may spell its name anew."""
        return not self.down or self.lines_are_columns

    def columns_of(self, *roles: Role) -> list[int]:
        return sorted(column for column, role in self.column_roles.items() if role in roles)

    def rows_of(self, *roles: Role) -> list[Row]:
        return [row for row in self.rows if self.row_roles[row.number] in roles]

    def heading(self, column: int) -> str:
        """Over "+" and "-", a heading is written in the first of the two columns."""
        cells = self.header.cells
        is_second = self.gains_of.get(column - 1) == column or column in self.gains_of
        return cells.get(column) or (cells.get(column - 1, "") if is_second else "")

    def role_at(self, row: int, column: int) -> Role:
        of_row, of_column = self.row_roles[row], self.column_roles.get(column, Role.ASIDE)
        if of_column is Role.MINUS and column in self.gains_of:
            gains = self.column_roles[self.gains_of[column]]
            of_column = of_column if gains is Role.SCORE else gains
        if of_row is Role.NAME:
            return Role.NAME if of_column in SCORING and not self.down else Role.LABEL
        if of_row not in FIGURES:
            return of_row
        if of_row is not Role.SCORE and of_column not in (Role.NAME, Role.ASIDE):
            return of_row if of_column in FIGURES else Role.LABEL
        return Role.TOTAL if self.is_summary and of_column in SCORING else of_column

    def about_column(self, code: str, column: int, **params: object) -> Problem:
        value = quoted(self.heading(column))
        return self.sheet.problem(code, self.header, column, value=value, **params)

    def ask_column(self, code: str, column: int, *roles: Role, kind: str | None = None) -> Question:
        """Unless a `kind` is given, columns under the same heading are asked about together."""
        rows = [row for row in self.body if column in row.cells]
        excerpt = Excerpt(self.sheet, self.header, rows, column)
        kind = folded(self.heading(column)) if kind is None else kind
        place = self.sheet.place(column=column)
        return ask_role(self.about_column(code, column), [place], roles, excerpt, kind)

    def ask_rows(self, problem: Problem, rows: list[Row], *roles: Role, kind: str = "") -> Question:
        places = (self.sheet.place(row=row.number) for row in rows)
        return ask_role(problem, places, roles, Excerpt(self.sheet, self.header, rows), kind)

    def ask_whole(self, code: str) -> Question:
        """Whether to count the table."""
        problem = self.sheet.problem(code, self.rows[0])
        excerpt = Excerpt(self.sheet, self.header, self.body)
        place = self.sheet.place() + self.corner
        return ask_role(problem, [place], (Role.ASIDE, Role.SCORE), excerpt)


_OVERRIDE = re.compile(r"(?:(\d{1,3})!)?([A-Za-z]{1,2})?([1-9]\d{0,6})?:([a-z]+)", re.ASCII)


def read_overrides(written: str) -> dict[int, RoleOverrides]:
    """From "C:aside,7:total,2!:down", by the number of each sheet. The last word wins."""
    overrides: dict[int, RoleOverrides] = defaultdict(RoleOverrides)
    for one in filter(None, written.split(",")):
        found = _OVERRIDE.fullmatch(one.strip())
        sheet, column, row, word = found.groups() if found else (None, None, None, "")
        allowed: list[str] = [*SHEET_ROLES] if row and column else [*Role]
        allowed = allowed if row or column else [*SHEET_ROLES, *DIRECTIONS]
        if word not in allowed:
            raise Refused(Problem("unknown_choice", "roles", {"expected": ", ".join(allowed)}))
        own = overrides[int(sheet or 1)]
        if row and column:
            own.tables[column.upper() + row] = Role(word)
        elif row:
            own.rows[int(row)] = Role(word)
        elif column:
            own.columns[column_at(column.upper())] = Role(word)
        elif word in DIRECTIONS:  # what was said of its rows and columns no longer holds
            overrides[int(sheet or 1)] = RoleOverrides(own.role, word)
        else:
            own.role, own.tables = Role(word), {}
    return dict(overrides)

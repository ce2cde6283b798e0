"""A page of a sheet as the preview draws it: each cell with its role."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from games.exchange.grid.letters import letter
from games.exchange.grid.questions import Excerpt
from games.exchange.grid.reading import Reading
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row, Sheet, quoted
from games.limits import TITLE_LENGTH

ROWS_ON_A_PAGE = 100
CELLS_ON_A_PAGE = 4_000
ROWS_IN_A_SAMPLE = 4
COLUMNS_IN_A_SAMPLE = 12

Sample = list[tuple[int, list[tuple[str, bool]]]]  # rows by number; cells, and whether in question


class Cell(NamedTuple):
    text: str
    role: Role
    span: int = 1


class Head(NamedTuple):
    """The number of a row or the letter of a column."""

    label: str
    place: str
    is_hidden: bool


@dataclass(frozen=True)
class Tab:
    sheet: Sheet
    role: Role  # of the whole sheet
    is_down: bool


@dataclass(frozen=True)
class Drawing:
    tabs: list[Tab]
    tab: Tab
    columns: list[Head]
    rows: list[tuple[Head, list[Cell]]]
    page: int
    pages: int

    @property
    def roles(self) -> list[Role]:
        used = {cell.role for _, cells in self.rows for cell in cells if cell.text}
        return [role for role in Role if role in used]


def draw(reading: Reading, shown: int | None, page: int) -> Drawing | None:
    """`shown` is the number of a sheet; by default, the first with scores."""
    tables: dict[Sheet, list[Table]] = defaultdict(list)
    for table in reading.tables:
        tables[table.sheet].append(table)
    tabs = [_tab(sheet, tables[sheet]) for sheet in reading.sheets if sheet.rows]
    if not tabs:
        return None
    tab = max(tabs, key=lambda tab: (tab.sheet.number == shown, tab.role is Role.SCORE))
    sheet = tab.sheet
    columns = sorted({column for row in sheet.rows for column in row.cells})
    size = min(ROWS_ON_A_PAGE, CELLS_ON_A_PAGE // len(columns))
    pages = -(-len(sheet.rows) // size)
    page = min(max(page, 1), pages)
    rows = sheet.rows[(page - 1) * size : page * size]
    roles = _roles(tables[sheet], rows)
    return Drawing(
        tabs,
        tab,
        [Head(letter(c), sheet.place(column=c), c in sheet.hidden_columns) for c in columns],
        [(_head(sheet, row), _cells(row, columns, roles)) for row in rows],
        page,
        pages,
    )


def sample_of(excerpt: Excerpt) -> Sample:
    """The header, and the first of the rows that a question is about."""
    rows = [row for row in (excerpt.header, *excerpt.rows[:ROWS_IN_A_SAMPLE]) if row.cells]
    columns = sorted({column for row in rows for column in row.cells})
    if excerpt.column in columns:  # with its neighbours, so that it is in sight on a phone
        at = columns.index(excerpt.column)
        columns = list(dict.fromkeys([*columns[:1], *columns[max(at - 2, 0) : at + 2]]))
    return [
        (
            row.number,
            [
                (quoted(row.cells.get(c, "")), c == excerpt.column)
                for c in columns[:COLUMNS_IN_A_SAMPLE]
            ],
        )
        for row in rows
    ]


def _head(sheet: Sheet, row: Row) -> Head:
    return Head(str(row.number), sheet.place(row=row.number), row.number in sheet.hidden_rows)


def _cells(row: Row, columns: list[int], roles: dict[tuple[int, int], Role]) -> list[Cell]:
    cells = [
        Cell(quoted(row.cells.get(column, "")), roles.get((row.number, column), Role.ASIDE))
        for column in columns
    ]
    if list(row.cells) == columns[:1] and cells[0].role in (Role.TITLE, Role.TABLE, Role.DATE):
        return [Cell(quoted(row.first, TITLE_LENGTH), cells[0].role, len(columns))]
    return cells


def _tab(sheet: Sheet, tables: list[Table]) -> Tab:
    counted = [table for table in tables if not table.is_summary]
    role = Role.SCORE if counted else Role.TOTAL if tables else Role.ASIDE
    return Tab(sheet, role, any(table.down for table in (counted or tables)[:1]))


def _roles(tables: list[Table], rows: list[Row]) -> dict[tuple[int, int], Role]:
    wanted = {row.number for row in rows}
    return {
        (row.number, column): table.role_at(row.number, column)
        for table in tables
        for row in table.rows
        if row.number in wanted
        for column in row.cells
    }

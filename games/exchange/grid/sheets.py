"""The cells of a sheet as text, whatever kind of file it came from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games import limits
from games.exchange.grid.letters import letter
from games.rules.outcome import Problem, Refused

LAST_ROW = 1_048_576  # of any spreadsheet program
MOST_ROWS = limits.DEALS_IN_GROUP + 10_000  # that hold something: deals, headings and totals
MOST_COLUMNS = 600
MOST_CELLS = 1_200_000
MOST_BLANKS = 30_000_000
QUOTED_LENGTH = 30


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, from 0; only those that hold something

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()), "")


@dataclass(eq=False)
class Sheet:
    rows: list[Row]
    name: str = ""
    number: int = 1
    is_one_of_several: bool = False
    thousands_mark: str = ""  # where the kind of file settles what "1,234" means
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # By row and column, each cell that a merged number covers, and where that number is.
    merged: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)

    def problem(self, code: str, row: Row, column: int | None = None, **params: object) -> Problem:
        return Problem(code, f"rows.{row.number}", self.where(row, column) | params)

    def where(self, row: Row, column: int | None = None) -> dict[str, object]:
        where: dict[str, object] = {"row": row.number, "value": quoted(row.text)}
        if column is not None:
            where |= {"column": letter(column), "value": quoted(row.cells.get(column, ""))}
        return where | {"sheet": self.name} if self.is_one_of_several else where

    def place(self, *, row: int | None = None, column: int | None = None) -> str:
        """How the `roles` parameter names the sheet, or one of its rows or columns."""
        return f"{self.number}!{row or ('' if column is None else letter(column))}"


def numbered(records: Iterable[list[str]]) -> Iterator[Row]:
    """The rows that hold something. Stops at once in a sheet too large to be a score grid."""
    rows = filled = blanks = 0
    for number, record in enumerate(records, 1):
        cells = {
            column: text for column, cell in enumerate(record) if cell and (text := cell.strip())
        }
        rows += bool(cells)
        filled += len(cells)
        blanks += len(record) - len(cells)
        too_long = number > LAST_ROW or rows > MOST_ROWS
        too_wide = max(cells, default=0) >= MOST_COLUMNS
        if too_long or too_wide or filled > MOST_CELLS or blanks > MOST_BLANKS:
            raise too_large()
        if cells:
            yield Row(number, cells)


def too_large() -> Refused:
    return Refused(Problem("grid_too_large", params={"rows": MOST_ROWS, "columns": MOST_COLUMNS}))


def quoted(text: str, length: int = QUOTED_LENGTH) -> str:
    """Enough of a cell to find it by."""
    shown = "".join(c if c.isprintable() else " " for c in text[:length])
    return f"{shown}…" if len(text) > length else shown

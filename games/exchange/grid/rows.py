"""The rows of a sheet, whatever kind of file it came from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from games import limits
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

    def problem(self, code: str, column: int | None = None, **params: object) -> Problem:
        where: dict[str, object] = {"row": self.number, "value": quoted(self.text)}
        if column is not None:
            where |= {"column": letter(column), "value": quoted(self.cells.get(column, ""))}
        return Problem(code, f"rows.{self.number}", where | params)


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Callable[[], Iterator[Row]]  # reads only as far as it is asked to
    thousands_mark: str = ""  # where the kind of file settles what "1,234" means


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
            raise too_large(number)
        if cells:
            yield Row(number, cells)


def too_large(row: int) -> Refused:
    params = {"row": row, "rows": MOST_ROWS, "columns": MOST_COLUMNS}
    return Refused(Problem("grid_too_large", f"rows.{row}", params))


def letter(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def quoted(text: str, length: int = QUOTED_LENGTH) -> str:
    """Enough of a cell to find it by."""
    shown = "".join(c if c.isprintable() else " " for c in text[:length])
    return f"{shown}…" if len(text) > length else shown

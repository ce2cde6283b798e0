"""Ranked rows of scores, as the wall, the printout and the picture take them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from games.base import numbers
from games.web.messaging import Line, results_text

# The figures that fit across A4 at 10 pt, beside the names and the totals.
CHARACTERS_ON_PAPER = 48


@dataclass(frozen=True)
class Cell:
    points: int | None
    struck: bool = False  # a result that does not count


@dataclass(frozen=True)
class Row:
    rank: int | None
    name: str
    cells: Sequence[Cell]  # one for each of the board's columns
    total: int
    remark: str = ""
    prize: str = ""


@dataclass(frozen=True)
class Board:
    title: str
    subtitle: str
    columns: Sequence[str]  # short headings, between the name and the total
    rows: Sequence[Row]  # best first
    signed: bool = True  # whether a positive figure shows its plus sign
    warning: str = ""  # why these standings may be wrong

    @property
    def has_prizes(self) -> bool:
        return any(row.prize for row in self.rows)

    @property
    def lines(self) -> list[Line]:
        return [
            (row.rank, row.name, figure(row.total, self.signed)) for row in self.rows if row.rank
        ]

    @property
    def text(self) -> str:
        """For a message, or the local paper."""
        asides = (row.prize or row.remark for row in self.rows if row.rank)
        lines = (
            (rank, name, f"{total} ({aside})" if aside else total)
            for (rank, name, total), aside in zip(self.lines, asides, strict=True)
        )
        heading = filter(None, (self.title, self.subtitle, self.warning))
        return results_text("\n".join(heading), lines)

    def with_columns(self, part: slice) -> "Board":
        rows = [replace(row, cells=row.cells[part]) for row in self.rows]
        return replace(self, columns=self.columns[part], rows=rows)


def figure(points: int | None, signed: bool) -> str:
    if points is None:
        return ""
    return numbers.signed(points) if signed else numbers.plain(points)


def on_paper(board: Board) -> list[Board]:
    """In parts that each fit the width of a page, and that all have the names and totals."""
    figures = (figure(cell.points, board.signed) for row in board.rows for cell in row.cells)
    widest = max(map(len, (*board.columns, *figures)), default=0)
    most = max(1, CHARACTERS_ON_PAPER // (widest + 1))
    count = len(board.columns)
    width = ceil(count / ceil(count / most)) if count else 1
    return [board.with_columns(slice(n, n + width)) for n in range(0, count or 1, width)]

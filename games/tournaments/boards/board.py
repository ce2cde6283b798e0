"""Ranked rows of scores, as the wall, the printout and the picture take them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from games.base import numbers

COLUMNS_ON_PAPER = 18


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


@dataclass(frozen=True)
class Board:
    title: str
    subtitle: str
    columns: Sequence[str]  # short headings, between the name and the total
    rows: Sequence[Row]  # best first
    signed: bool = True  # whether a positive figure shows its plus sign


def figure(points: int | None, signed: bool) -> str:
    if points is None:
        return ""
    return numbers.signed(points) if signed else numbers.plain(points)


def on_paper(board: Board) -> list[Board]:
    """In parts that each fit the width of a page, and that all have the names and totals."""
    count = len(board.columns)
    width = ceil(count / ceil(count / COLUMNS_ON_PAPER)) if count else 1
    parts = (slice(start, start + width) for start in range(0, count or 1, width))
    return [
        replace(
            board,
            columns=board.columns[part],
            rows=[replace(row, cells=row.cells[part]) for row in board.rows],
        )
        for part in parts
    ]

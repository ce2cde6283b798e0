"""How a board is cut up to fill a screen: pages of panes that stand side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from games.tournaments.board import Board, Row

# wall.css has a type size for each of these.
ROW_COUNTS = (8, 12, 16, 20, 24, 30)
COLUMN_COUNTS = (2, 5, 8, 12, 20)
ROWS_ON_A_PAGE = 60

T = TypeVar("T")


@dataclass(frozen=True)
class Wall:
    pages: list[list[Sequence[Row]]]
    panes: int  # on a page
    rows: int  # that a pane has room for
    columns: int  # likewise


def wall_of(board: Board) -> Wall:
    columns = _enough(len(board.columns), COLUMN_COUNTS)
    most_panes = 3 if columns <= 2 else 2 if columns <= 8 else 1
    on_a_page = min(ROWS_ON_A_PAGE, most_panes * ROW_COUNTS[-1])
    # Pages are filled evenly, so that the 61st player does not get a page alone.
    page_count = ceil(len(board.rows) / on_a_page) or 1
    shown = ceil(len(board.rows) / page_count)
    panes = min(most_panes, 1 if shown <= 16 else 2 if shown <= 40 else 3)
    rows = ceil(shown / panes) or 1
    pages = _in_runs(_in_runs(board.rows, rows), panes)
    return Wall([list(page) for page in pages], panes, _enough(rows, ROW_COUNTS), columns)


def _enough(count: int, steps: Sequence[int]) -> int:
    return next((step for step in steps if step >= count), steps[-1])


def _in_runs(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]

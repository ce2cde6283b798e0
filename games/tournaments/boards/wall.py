"""How standings and seating are laid out on a screen for the room: in the largest type that fits.

Lengths are pixels of a 1920 × 1080 screen, and wall.css scales them to any other. On a small
screen the type stops shrinking, and what no longer fits goes to the next page.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from games.tournaments.boards.board import Board, Row, figure
from games.tournaments.reads.results import TableResult

PLAYERS_ON_A_PAGE = 60
WIDTH, HEIGHT = 1840, 900
PANE_GAP = 48
SIDE_WIDTH = 300  # beside the seating, for the QR code and those who rest
SMALLEST_READABLE = 16
WIDEST_ROW = 54  # in ems: what 1024 pixels hold in the smallest type that wall.css allows there

# wall.css has a class for each of these.
TYPE_SIZES = (12, 14, 16, 18, 20, 22, 24, 27, 30, 34, 38, 43, 48, 54, 64)
ROW_COUNTS = (8, 10, 12, 14, 16, 18, 20, 22, 24, 27, 30)
PANES = range(1, 4)
TABLES_ACROSS = range(1, 7)

# In ems, for the widest of the usual system fonts.
LETTER, DIGIT, PADDING, LINE = 0.62, 0.72, 0.7, 1.3
SMALL_FIGURES, SMALL_WORDS = 0.8, 0.55

T = TypeVar("T")


@dataclass(frozen=True)
class StandingsWall:
    board: Board
    pages: list[Sequence[Sequence[Row]]]  # each of panes that stand side by side
    rows: int  # that a pane has room for
    type_size: int


@dataclass(frozen=True)
class SeatingWall:
    pages: list[Sequence[TableResult]]
    across: int
    type_size: int


def wall_of(board: Board) -> StandingsWall:
    # The earliest columns give way, so that the names and the totals stay readable.
    while board.columns and _row_width(board) > WIDEST_ROW:
        board = board.with_columns(slice(1, None))
    ems = _row_width(board)

    def widest_type(panes: int) -> float:
        return (WIDTH - PANE_GAP * (panes - 1)) / panes / ems

    # Rows too wide to stand side by side take more pages instead.
    most_panes = max((n for n in PANES if widest_type(n) >= SMALLEST_READABLE), default=1)
    shown = _even_share(len(board.rows), min(PLAYERS_ON_A_PAGE, most_panes * ROW_COUNTS[-1]))
    layouts = [
        (_type_within(widest_type(panes), HEIGHT / (room + 1) / LINE), -panes, -room)
        for panes in PANES[:most_panes]
        for room in ROW_COUNTS
        if panes * room >= shown
    ]
    type_size, panes, room = map(abs, max(layouts))
    pages = _in_runs(_in_runs(board.rows, ceil(shown / panes)), panes)
    return StandingsWall(board, pages, room, type_size)


def _row_width(board: Board) -> float:
    """In ems."""

    def width_of(figures: Sequence[int | None]) -> float:
        return PADDING + DIGIT * max([3, *(len(figure(n, board.signed)) for n in figures)])

    names = (len(row.name) + SMALL_WORDS * len(row.remark) for row in board.rows)
    columns = zip(*([cell.points for cell in row.cells] for row in board.rows), strict=True)
    return (
        width_of([])  # the rank
        + (PADDING + LETTER * max([6, *names]))
        + SMALL_FIGURES * sum(map(width_of, columns))
        + SMALL_FIGURES * LETTER * max([0, *(len(row.prize) for row in board.rows)])
        + width_of([row.total for row in board.rows])
    )


def seating_wall(tables: Sequence[TableResult], table_size: int) -> SeatingWall:
    shown = _even_share(len(tables), PLAYERS_ON_A_PAGE // table_size)
    letters = max([8, *(len(player.name) for table in tables for player in table.players)])
    lines = 1 + max(len(table.players) for table in tables)
    # Each table also has its margins, and a letter for each seat.
    width, height = 2.5 + LETTER * letters, 1 + LINE * lines

    def type_size(across: int) -> int:
        down = ceil(shown / across)
        return _type_within((WIDTH - SIDE_WIDTH) / across / width, HEIGHT / down / height)

    across = max(TABLES_ACROSS, key=type_size)
    return SeatingWall(_in_runs(tables, shown), across, type_size(across))


def _type_within(*most: float) -> int:
    return max((size for size in TYPE_SIZES if size <= min(most)), default=TYPE_SIZES[0])


def _even_share(count: int, most: int) -> int:
    """For each page, so that the 61st player does not get a page alone."""
    return ceil(count / ceil(count / most)) if count else 1


def _in_runs(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]

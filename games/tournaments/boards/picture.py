"""The picture of a tournament, an evening or a season: a podium, then everyone's scores."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.parsing.short_names import short_names
from games.tournaments.boards.board import Board, Row, figure
from games.web.pictures.canvas import Canvas, drawable, font
from games.web.pictures.podium import (
    CARD,
    EDGE,
    FELT_HEIGHT,
    GROUND,
    INK,
    MARGIN,
    SOFT,
    WIDTH,
    Step,
    draw_podium,
    on_podium,
)

MOST_ROWS = 60  # chat apps shrink a taller picture until it cannot be read
MOST_COLUMNS = 7  # with more, it shows the totals alone
GAP, ROW_HEIGHT, FOOT_HEIGHT = 24, 56, 60
LEFT, RIGHT = MARGIN + 24, WIDTH - MARGIN - 24
NAME_LEFT, COLUMN_WIDTH, TOTAL_WIDTH = LEFT + 62, 80, 130
REMARK_WIDTH = 200  # where there are no columns
NAME_SIZE, CELL_SIZE = 30, 24
NARROWEST_LETTER = 13  # on average, once a name has been shrunk to fit


def draw_board(board: Board) -> bytes:
    rows, left_out = board.rows[:MOST_ROWS], len(board.rows[MOST_ROWS:])
    columns = board.columns if len(board.columns) <= MOST_COLUMNS else ()
    names = [
        drawable(row.name) or _("Player %(number)s") % {"number": number}
        for number, row in enumerate(rows, 1)
    ]
    top = FELT_HEIGHT + GAP
    bottom = top + (1 + len(rows) + bool(left_out)) * ROW_HEIGHT
    canvas = Canvas(WIDTH, bottom + GAP + FOOT_HEIGHT, GROUND)

    ranking = [
        Step(row.rank, name, figure(row.total, board.signed))
        for row, name in zip(rows, names, strict=True)
        if row.rank
    ]
    draw_podium(canvas, board.title, board.subtitle, on_podium(ranking))

    canvas.panel((MARGIN, top, WIDTH - MARGIN, bottom), CARD, 24)
    edges = [RIGHT - TOTAL_WIDTH - COLUMN_WIDTH * n for n in reversed(range(len(columns)))]
    y = top + ROW_HEIGHT // 2
    for edge, column in zip(edges, columns, strict=True):
        canvas.text((edge, y), drawable(column), SOFT, 22, COLUMN_WIDTH - 8, align="r")
    canvas.text((RIGHT, y), _("Total"), SOFT, 22, TOTAL_WIDTH, align="r")
    name_width = (
        RIGHT - TOTAL_WIDTH - (COLUMN_WIDTH * len(columns) or REMARK_WIDTH + GAP) - NAME_LEFT
    )
    for row, name in zip(rows, short_names(names, name_width // NARROWEST_LETTER), strict=True):
        y += ROW_HEIGHT
        remark = drawable(row.prize) or row.remark
        is_remark_below = bool(row.prize or (columns and remark))
        name_y = y - 9 if is_remark_below else y
        canvas.text((NAME_LEFT, name_y), name, INK, NAME_SIZE, name_width, bold=True)
        if is_remark_below:
            canvas.text((NAME_LEFT, y + 16), remark, SOFT, 18, name_width)
        else:
            canvas.text(
                (RIGHT - TOTAL_WIDTH - GAP, y), row.remark, SOFT, 24, REMARK_WIDTH, align="r"
            )
        _draw_figures(canvas, y, board, row, edges)
    if left_out:
        more = ngettext("and %(count)s more player", "and %(count)s more players", left_out)
        canvas.text((NAME_LEFT, y + ROW_HEIGHT), more % {"count": left_out}, SOFT, 26, WIDTH)
    canvas.text((WIDTH / 2, bottom + GAP + 18), "Scorekeeper", SOFT, 24, WIDTH, align="m")
    return canvas.png()


def _draw_figures(canvas: Canvas, y: int, board: Board, row: Row, edges: Sequence[int]) -> None:
    canvas.band((LEFT, y - ROW_HEIGHT // 2, RIGHT, y - ROW_HEIGHT // 2), EDGE)
    canvas.text((LEFT + 40, y), str(row.rank or "–"), SOFT, 26, 56, align="r")
    for edge, cell in zip(edges, row.cells, strict=False):
        if cell.points is not None:
            text = figure(cell.points, board.signed)
            canvas.text((edge, y), text, SOFT, CELL_SIZE, COLUMN_WIDTH - 8, align="r")
            if cell.struck:
                width = min(COLUMN_WIDTH - 8, round(font(CELL_SIZE).getlength(text)))
                canvas.band((edge - width - 2, y, edge + 2, y + 1), INK)
    total = figure(row.total, board.signed)
    canvas.text((RIGHT, y), total, INK, NAME_SIZE, TOTAL_WIDTH - 12, bold=True, align="r")

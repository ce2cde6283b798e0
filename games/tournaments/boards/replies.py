"""What the standings of a tournament, an evening and a season have in common."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.tournaments.boards.board import Board


def picture_reply(board: Board) -> HttpResponse:
    # Here, so that a server that draws no picture does not hold Pillow in memory.
    from games.tournaments.boards.picture import draw_board

    name = slugify(f"{board.title} {board.subtitle}")
    headers = {
        "Content-Type": "image/png",
        "Content-Disposition": content_disposition_header(False, f"{name}.png"),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(draw_board(board), headers=headers)

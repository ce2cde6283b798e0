from pathlib import Path

import pytest

from games.tournaments.boards import wall
from games.tournaments.boards.board import Board, Cell, Row, on_paper

CSS = Path(__file__).resolve().parents[2] / "static/css"


def board_of(players, rounds=5, name="Marie-Thérèse Rousseau"):
    rows = [Row(n + 1, name, [Cell(-1234)] * rounds, -1234) for n in range(players)]
    return Board("", "", [str(number) for number in range(rounds)], rows)


@pytest.mark.parametrize(("players", "pages"), [(6, 1), (22, 1), (60, 1), (61, 2), (400, 7)])
def test_each_page_takes_up_to_60_players_in_order(players, pages):
    shown = wall.wall_of(board_of(players, rounds=8))
    panes = [pane for page in shown.pages for pane in page]
    assert len(shown.pages) == pages
    assert [row.rank for pane in panes for row in pane] == list(range(1, players + 1))
    assert max(map(len, panes)) <= shown.rows


def test_fewer_players_and_shorter_names_get_larger_type():
    boards = board_of(60), board_of(24), board_of(24, name="Léa"), board_of(8)
    sizes = [wall.wall_of(board).type_size for board in boards]
    assert sizes == sorted(set(sizes))


def test_a_long_tournament_keeps_its_latest_rounds_in_sight():
    shown = wall.wall_of(board_of(8, rounds=20)).board
    assert (len(shown.columns), shown.columns[-1], len(shown.rows[0].cells)) == (9, "19", 9)


def test_a_long_season_is_printed_in_parts():
    parts = on_paper(board_of(8, rounds=40))
    assert [len(part.columns) for part in parts] == [8] * 5


def test_every_layout_has_its_style():
    styles = (CSS / "wall.css").read_text() + (CSS / "tournament-wall.css").read_text()
    steps = {"type": wall.TYPE_SIZES, "rows": wall.ROW_COUNTS, "across": wall.TABLES_ACROSS}
    for name, numbers in steps.items():
        for number in numbers:
            assert f".{name}-{number} {{ --{name}: {number}; }}" in styles

"""Recognises the header of Scorekeeper's own CSV, where whatever follows the facts is a player."""

from functools import cache

from django.conf import settings
from django.utils import translation

from games.exchange.csv_columns import headings
from games.exchange.grid.labels import folded
from games.exchange.grid.layout import Layout
from games.exchange.grid.rows import Row
from games.rules import GAMES


def exported_layout(header: Row) -> Layout | None:
    words = [folded(cell) for cell in header.cells.values()]
    for game, keys, expected in _known_headers():
        if words[: len(expected)] == expected:
            column = dict(zip(keys, header.cells, strict=False))
            layout = Layout(
                number=column["number"],
                date=column["date"],
                notes=[column["note"]],
                game=game,
                session=column.get("session"),
                title=column.get("title"),
            )
            for player in list(header.cells)[len(keys) :]:
                layout.add_player(header, player)
            return layout
    return None


@cache
def _known_headers() -> list[tuple[str, list[str], list[str]]]:
    known = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for game in GAMES.values():
                for of_group in (False, True):
                    columns = headings(game, of_group=of_group)
                    known.append((game.key, list(columns), [*map(folded, columns.values())]))
    return known

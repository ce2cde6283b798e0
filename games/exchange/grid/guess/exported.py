"""Recognises the header of Scorekeeper's own CSV, where whatever follows the facts is a player."""

from functools import cache

from django.conf import settings
from django.utils import translation

from games.exchange.csv_columns import headings
from games.exchange.grid.labels import folded
from games.exchange.grid.roles import Role
from games.exchange.grid.sheets import Row
from games.rules import GAMES

_ROLES = {
    "session": Role.TABLE,
    "title": Role.TITLE,
    "number": Role.NUMBER,
    "date": Role.DATE,
    "note": Role.NOTE,
}


def exported_columns(header: Row) -> tuple[str, dict[int, Role]] | None:
    """The game, and the role of each column."""
    words = [folded(cell) for cell in header.cells.values()]
    for game, keys, expected in _known_headers():
        if words[: len(expected)] == expected:
            facts = zip(header.cells, (_ROLES.get(key, Role.LABEL) for key in keys), strict=False)
            return game, dict.fromkeys(header.cells, Role.SCORE) | dict(facts)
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

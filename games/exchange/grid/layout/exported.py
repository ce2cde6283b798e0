"""Recognises the header of Scorekeeper's own CSV, where whatever follows the facts is a player."""

from functools import cache
from itertools import product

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
    "round": Role.NUMBER,
    "date": Role.DATE,
    "note": Role.NOTE,
}


def exported_columns(header: Row) -> tuple[str, dict[int, Role]] | None:
    """The game, and the role of each column."""
    words = [folded(cell) for cell in header.cells.values()]
    for game, expected in _known_headers():
        if words[: len(expected)] == list(expected.values()):
            roles = (_ROLES.get(key, Role.LABEL) for key in expected)
            facts = dict(zip(header.cells, roles, strict=False))
            return game, dict.fromkeys(header.cells, Role.SCORE) | facts
    return None


@cache
def _known_headers() -> list[tuple[str, dict[str, str]]]:
    known = []
    for (language, _), game in product(settings.LANGUAGES, GAMES.values()):
        with translation.override(language):
            columns = {key: folded(word) for key, word in headings(game, of_group=True).items()}
        # Those of a group, of a group before it gave rounds and tables, and of a session.
        for absent in ((), ("round", "table"), ("round", "table", "session", "title")):
            known.append((game.key, {key: columns[key] for key in columns if key not in absent}))
    return known

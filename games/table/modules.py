"""The scripts that a scoring sheet needs before its form works, found from their import lines."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.conf import settings

from games.rules import GAMES

ENTRY = "js/table/sheet/scorer.js"
FREE_SCORES = "js/table/entry/free-scores.js"
STYLES = ("sheet", "entry", "games/poker_joker", "tournament-sheet", "news")
LATER = ("js/table/sheet/later.js", "js/web/live.js", "django_htmx/htmx-2.min.js")
STATIC_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def sheet_modules(game: str) -> list[str]:
    """The page gives the addresses of the form's modules, so no import line leads to those."""
    found = [ENTRY, f"js/games/{game}/entry.js", f"js/games/{game}/scoring.js", FREE_SCORES]
    for name in found:
        source = Path(settings.STATICFILES_DIRS[0], name).read_text("utf-8")
        for path in STATIC_IMPORT.findall(source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if imported not in found:
                found.append(imported)
    return found


def sheet_files() -> list[str]:
    """The styles and scripts of every game's sheet, the most urgent first."""
    modules = [name for game in GAMES for name in sheet_modules(game)]
    return list(dict.fromkeys([*(f"css/{name}.css" for name in STYLES), *modules, *LATER]))

"""The columns of a CSV export that come before the players'. Each game's own are in its module."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, Protocol

from django.utils.functional import Promise
from django.utils.translation import pgettext

from games.per_game import module_for
from games.rules import AnyGame
from games.wording import words_for

Cell = str | float | date | None


class GameFacts(Protocol):
    # The first column says what kind of deal it is.
    HEADINGS: Mapping[str, Promise]
    # From a deal, the names by seat and the rules: cells under the keys of HEADINGS.
    cells: Callable[[Any, Sequence[str], Any], Mapping[str, Cell]]


def facts_for(game: AnyGame) -> GameFacts:
    return module_for(game, __name__)


def headings(game: AnyGame, *, of_group: bool) -> dict[str, str]:
    session = {"session": pgettext("column", "Session"), "title": pgettext("column", "Title")}
    return {
        **(session if of_group else {}),
        "number": pgettext("column", "Deal"),
        "date": pgettext("column", "Date"),
        "dealer": str(words_for(game).dealer),
        **{key: str(heading) for key, heading in facts_for(game).HEADINGS.items()},
        "note": pgettext("column", "Note"),
    }

"""The columns of a CSV export that come before the players'."""

from django.utils.translation import pgettext

from games.registry import definition_of
from games.rules import AnyGame
from games.web.captions import words_for


def headings(game: AnyGame, *, of_group: bool) -> dict[str, str]:
    session = {
        "session": pgettext("column", "Session"),
        "title": pgettext("column", "Title"),
        "round": pgettext("column", "Round"),
        "table": pgettext("column", "Table"),
    }
    return {
        **(session if of_group else {}),
        "number": pgettext("column", "Deal"),
        "date": pgettext("column", "Date"),
        "dealer": str(words_for(game).dealer),
        **{key: str(heading) for key, heading in definition_of(game).csv_columns.HEADINGS.items()},
        "note": pgettext("column", "Note"),
    }

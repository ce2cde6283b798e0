"""The words on the button of each answer."""

from django.utils.translation import pgettext_lazy

from games.rules import GAMES
from games.web.captions import words_for

_WORDS = {
    "roles": {
        "score": pgettext_lazy("answer", "Count as scores"),
        "total": pgettext_lazy("answer", "Take for totals"),
        "aside": pgettext_lazy("answer", "Leave aside"),
        "carried": pgettext_lazy("answer", "Leave aside"),
    },
    "players": {
        "across": pgettext_lazy("answer", "Across the top"),
        "down": pgettext_lazy("answer", "Down the side"),
    },
    "rows": {
        "deals": pgettext_lazy("answer", "Scores to add up"),
        "totals": pgettext_lazy("answer", "Running totals"),
        "totals_by_date": pgettext_lazy("answer", "Running totals, anew each date"),
    },
    "carry": {
        "true": pgettext_lazy("answer", "They carry on"),
        "false": pgettext_lazy("answer", "They start from zero"),
    },
    "lines": {
        "deals": pgettext_lazy("answer", "A deal"),
        "rounds": pgettext_lazy("answer", "A round"),
        "evenings": pgettext_lazy("answer", "An evening"),
    },
    "split": {
        "date": pgettext_lazy("answer", "An evening for each date"),
        "none": pgettext_lazy("answer", "One session"),
    },
    "dates": {
        "day_first": pgettext_lazy("answer", "The day"),
        "month_first": pgettext_lazy("answer", "The month"),
    },
    "day": {
        "first": pgettext_lazy("answer", "The first of the month"),
        "last": pgettext_lazy("answer", "The last of the month"),
    },
    "hidden": {
        "count": pgettext_lazy("answer", "Count as scores"),
        "skip": pgettext_lazy("answer", "Leave aside"),
    },
    "zeros": {
        "absent": pgettext_lazy("answer", "Was not playing"),
        "played": pgettext_lazy("answer", "Played, and scored 0"),
    },
    "halves": {"round": pgettext_lazy("answer", "Round the halves")},
    "unbalanced": {
        "mend": pgettext_lazy("answer", "Correct the odd figure"),
        "keep": pgettext_lazy("answer", "Keep as written"),
    },
    "check_totals": {"false": pgettext_lazy("answer", "Trust the scores, and ignore the totals")},
}


def answer_words(field: str, value: str) -> str:
    if field == "game":
        return str(words_for(GAMES[value]).name)
    return str(_WORDS.get(field, {}).get(value.rpartition(":")[2], value))

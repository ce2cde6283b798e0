"""The roles of a grid's cells in words, and those that the preview offers."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

NAMES = {
    "name": pgettext_lazy("role of a cell", "Names"),
    "score": pgettext_lazy("role of a cell", "Scores"),
    "minus": pgettext_lazy("role of a cell", "Losses (−)"),
    "total": pgettext_lazy("role of a cell", "Totals"),
    "carried": pgettext_lazy("role of a cell", "Carried forward"),
    "date": pgettext_lazy("role of a cell", "Dates"),
    "number": pgettext_lazy("role of a cell", "Deal numbers"),
    "table": pgettext_lazy("role of a cell", "Tables"),
    "title": pgettext_lazy("role of a cell", "Title"),
    "note": pgettext_lazy("role of a cell", "Notes"),
    "label": pgettext_lazy("role of a cell", "Headings"),
    "aside": pgettext_lazy("role of a cell", "Left aside"),
}
FOR_ROWS = {
    role: NAMES[role] for role in ("name", "score", "total", "carried", "date", "table", "aside")
}
FOR_COLUMNS = {role: words for role, words in NAMES.items() if role not in ("title", "label")}
FOR_SHEETS = {role: NAMES[role] for role in ("score", "total", "aside")}

_COUNT = {"score": pgettext_lazy("answer", "Count as scores")}
_TOTAL = {"total": pgettext_lazy("answer", "Take for totals")}
_ASIDE = {"aside": pgettext_lazy("answer", "Leave aside")}
# The roles that would settle each problem or doubt.
ANSWERS = {
    "grid_players_needed": {
        "across": pgettext_lazy("answer", "Across the top"),
        "down": pgettext_lazy("answer", "Down the side"),
    },
    "grid_total_or_deal": _COUNT | _TOTAL,
    "grid_column_unsure": _COUNT | _TOTAL | _ASIDE,
    "grid_row_unsure": _COUNT | _ASIDE,
    "grid_names_again": _ASIDE,
    "grid_row_unnamed": _ASIDE,
    "grid_row_taken_for_total": _COUNT,
    "grid_column_taken_for_total": _COUNT,
    "grid_row_unnumbered": _COUNT | _TOTAL | _ASIDE,
    "grid_row_like_total": _TOTAL | _COUNT,
    "grid_column_like_total": _TOTAL | _COUNT,
    "grid_carried_in": _COUNT,
    "grid_column_carried_in": _COUNT,
    "grid_table_repeated": _ASIDE,
}
# Beside its buttons, a question need not name the API's parameter.
QUESTIONS = {
    "grid_players_needed": _("Row %(row)s: where are the players’ names?"),
    "grid_total_or_deal": _(
        "Row %(row)s equals the sum of the rows above: is it a total or a deal?"
    ),
    "grid_column_unsure": _("Column %(column)s, “%(value)s”: are these figures scores?"),
    "grid_row_unsure": _("Row %(row)s, “%(value)s”: are these figures scores?"),
}

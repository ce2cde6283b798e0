"""The roles of a grid's cells in words, and those that the preview offers."""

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

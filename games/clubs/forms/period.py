"""The dates between which statistics are counted."""

from collections.abc import Mapping
from datetime import date

from games.parsing.dates import read_date
from games.rules.outcome import Problem, Refused, refuse_any


def read_date_range(query: Mapping[str, str]) -> tuple[date | None, date | None]:
    """`from` and `to`, either of which may be left empty."""
    days: dict[str, date] = {}
    problems: list[Problem] = []
    for field in ("from", "to"):
        try:
            if typed := query.get(field, "").strip():
                days[field] = read_date(typed, field)
        except Refused as refusal:
            problems += refusal.problems
    refuse_any(problems)
    if days.get("to", date.max) < days.get("from", date.min):
        raise Refused(Problem("dates_reversed", "to"))
    return days.get("from"), days.get("to")

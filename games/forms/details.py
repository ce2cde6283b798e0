"""The fields of a session's details."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from games import limits
from games.models import Session
from games.parsing import text
from games.parsing.dates import read_date
from games.rules.outcome import Problem, Refused


def initial(session: Session) -> dict[str, str]:
    return {
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "end_unit": "deals" if session.end_deals else "rounds" if session.end_rounds else "",
        "end": str(session.end_deals or session.end_rounds or ""),
    }


def read(data: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of `services.details.set_details`."""
    details = {"title": data.get("title", ""), "played_on": _read_date(data.get("played_on", ""))}
    if (unit := data.get("end_unit")) in ("deals", "rounds"):
        details[f"end_{unit}"] = text.read_integer(data.get("end", ""), "end")
    return details


def _read_date(typed: str) -> date:
    years = limits.YEARS
    refusal = Refused(Problem("date_invalid", "played_on", {"low": years[0], "high": years[-1]}))
    try:
        day = read_date(typed, "played_on")
    except Refused:
        raise refusal from None
    if day.year not in years:
        raise refusal
    return day

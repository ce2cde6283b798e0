"""What a score grid cannot say for itself. The preview's fields and the API's query are alike."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from games.exchange.grid.deals import DATE_ORDERS, ROWS
from games.rules import GAMES
from games.rules.outcome import Problem, refuse_any

ALL_SHEETS = "*"  # no sheet can have this name
_TRUTH = ("true", "false")
_ALLOWED = {
    "game": tuple(GAMES),
    "rows": ROWS,
    "split": ("none", "date"),
    "dates": DATE_ORDERS,
    "check_totals": _TRUTH,
    "finished": _TRUTH,
}


@dataclass(frozen=True)
class Choices:
    """None stands for a question that has not been answered."""

    game: str | None = None
    rows: str | None = None
    sheet: str | None = None
    split: str | None = None
    dates: str | None = None
    check_totals: bool = True
    finished: bool = False


KEYS = [field.name for field in fields(Choices)]


def read_choices(given: Mapping[str, str]) -> Choices:
    refuse_any(
        Problem("unknown_choice", key, {"expected": ", ".join(allowed)})
        for key, allowed in _ALLOWED.items()
        if given.get(key) and given[key] not in allowed
    )
    return Choices(
        game=given.get("game") or None,
        rows=given.get("rows") or None,
        sheet=given.get("sheet") or None,
        split=given.get("split") or None,
        dates=given.get("dates") or None,
        check_totals=given.get("check_totals") != "false",
        finished=given.get("finished") == "true",
    )

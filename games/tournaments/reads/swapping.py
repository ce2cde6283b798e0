"""What two players would gain and lose by changing places in a round."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.tournaments.reads.results import Competitor, Results, RoundResult
from games.tournaments.reads.showing import place_of
from games.tournaments.reads.standings import standings


@dataclass(frozen=True)
class Position:
    place: str  # in words
    score: int | None  # in that round
    total: int


def swap_preview(
    results: Results, played: RoundResult, one: int, other: int
) -> list[tuple[Competitor, Position, Position]]:
    """Each of the two, before and after."""
    rows = [row for row in standings(results) if row.entrant.index in (one, other)]
    now = [
        Position(_place(played, row.entrant), row.rounds[played.number - 1], row.total)
        for row in rows
    ]
    return [
        (row.entrant, old, Position(new.place, new.score, old.total + _gain(old, new)))
        for row, old, new in zip(rows, now, reversed(now), strict=True)
    ]


def _gain(old: Position, new: Position) -> int:
    return (new.score or 0) - (old.score or 0)


def _place(played: RoundResult, entrant: Competitor) -> str:
    if place := place_of(played, entrant.index):
        table, seat = place
        name = _("Table %(table_number)s") % {"table_number": table.number}
        return f"{name} · {seat.name}"
    return _("Rest") if entrant in played.resting else _("At no table")

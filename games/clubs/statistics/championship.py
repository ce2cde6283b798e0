"""A season's evenings, added up in the way that the group has chosen."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from games.clubs.statistics.ranking import Ranking
from games.clubs.statistics.results import Result
from games.models import Tournament
from games.parsing.text import name_key
from games.rules.table import ranks
from games.tournaments.boards.board import Cell

ABSENT = Cell(None)


@dataclass(frozen=True)
class Evening:
    """A tournament, or else all the sessions of one date."""

    day: date
    tournament: Tournament | None
    points: dict[int, int]  # what it is worth, by player


@dataclass
class Row:
    player_id: int
    name: str
    cells: list[Cell]  # one for each evening
    evenings: int  # played
    attendance: int  # the points for that
    rank: int | None = None  # none with too few evenings

    @property
    def total(self) -> int:
        return self.attendance + sum(cell.points or 0 for cell in self.cells if not cell.struck)


@dataclass(frozen=True)
class Championship:
    ranking: Ranking
    evenings: list[Evening]  # oldest first
    rows: list[Row]  # best first
    lowest_wins: bool

    @property
    def signed(self) -> bool:
        """Points by place are never negative, and need no plus sign."""
        return self.ranking.worth == "total"

    @property
    def has_dropped(self) -> bool:
        return any(cell.struck for row in self.rows for cell in row.cells)


def championship(
    results: Sequence[Result], names: Mapping[int, str], ranking: Ranking
) -> Championship:
    """Where only some sessions are won by the lowest total, theirs count with the sign reversed."""
    by_total = ranking.worth == "total"
    lowest_wins = by_total and bool(results) and all(result.lowest_wins for result in results)
    sign = -1 if lowest_wins else 1
    evenings = [_evening(own, by_total, sign) for own in _by_evening(results)]
    players = {player for evening in evenings for player in evening.points}
    rows = [_row(player, names.get(player, ""), evenings, ranking, sign) for player in players]

    def is_ranked(row: Row) -> bool:
        return row.evenings >= ranking.least_evenings

    rows.sort(key=lambda row: (not is_ranked(row), -sign * row.total, name_key(row.name)))
    first_with: dict[int, int] = {}
    for place, row in enumerate(filter(is_ranked, rows), 1):
        row.rank = first_with.setdefault(row.total, place)
    return Championship(ranking, evenings, rows, lowest_wins)


def latest_month(results: Sequence[Result]) -> date | None:
    """The first day of this month, or of the last one before it that has a result."""
    this_month = timezone.localdate().replace(day=1)
    months = {result.played_on.replace(day=1) for result in results}
    return max((month for month in months if month <= this_month), default=None)


def _by_evening(results: Sequence[Result]) -> list[list[Result]]:
    evenings = defaultdict(list)
    for result in results:
        evenings[result.played_on, result.tournament].append(result)
    return list(evenings.values())


def _evening(results: Sequence[Result], by_total: bool, sign: int) -> Evening:
    first = results[0]
    merits: Counter[int] = Counter()
    for result in results:
        for finish in result.finishes:
            merits[finish.player_id] += result.merit(finish.total)
    if by_total:
        points = [sign * merit for merit in merits.values()]
    else:
        # A tournament has tie-breaks of its own, and ranks last whoever abandons.
        own_places = [finish.rank for finish in first.finishes]
        places = own_places if first.tournament else ranks(list(merits.values()))
        points = [len(places) + 1 - place for place in places]
    return Evening(first.played_on, first.tournament, dict(zip(merits, points, strict=True)))


def _row(player: int, name: str, evenings: Sequence[Evening], ranking: Ranking, sign: int) -> Row:
    played = {
        position: evening.points[player]
        for position, evening in enumerate(evenings)
        if player in evening.points
    }
    best_first = sorted(played, key=lambda position: -sign * played[position])
    counted = set(best_first[: ranking.best])
    cells = [
        Cell(played[position], struck=position not in counted) if position in played else ABSENT
        for position in range(len(evenings))
    ]
    return Row(player, name, cells, len(played), sign * ranking.attendance * len(played))

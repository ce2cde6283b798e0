"""The tables of one date, as one leaderboard for each game."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Max, Min, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.base.numbers import deal_count
from games.clubs.statistics.listing import TournamentSummary, tournament_summaries
from games.clubs.statistics.results import names_in, results
from games.clubs.statistics.standings import Standings, standings
from games.models import Group
from games.rules import GAMES
from games.table.reads.summaries import Summary, summaries
from games.tournaments.boards.board import Board, Cell, Row
from games.web.captions import words_for
from games.web.messaging import results_in_brief

MOST_TABLES = 40  # listed one by one; the leaderboard counts them all


@dataclass(frozen=True)
class Evening:
    day: date
    is_latest: bool
    previous: date | None
    next: date | None
    leaderboards: dict[str, Standings]  # by game
    tournaments: list[TournamentSummary]  # which have standings of their own
    tables: list[Summary]
    unlisted: int
    boards: dict[str, Board]  # the same leaderboards

    @property
    def text(self) -> str:
        return "\n\n".join(board.text for board in self.boards.values())

    @property
    def brief(self) -> str:
        boards = self.boards.values()
        return " · ".join(f"{one.subtitle} · {results_in_brief(one.lines)}" for one in boards)


def latest_evening(group: Group) -> date:
    """Not simply today, so that a leaderboard left open does not go blank at midnight."""
    today = timezone.localdate()
    latest = (
        played.filter(played_on__lte=today).aggregate(day=Max("played_on"))["day"]
        for played in (group.live_sessions, group.live_tournaments)
    )
    return max(filter(None, latest), default=today)


def evening_of(group: Group, day: date) -> Evening:
    sessions = group.plain_sessions.filter(played_on=day)
    around = [
        played.aggregate(
            previous=Max("played_on", filter=Q(played_on__lt=day)),
            next=Min("played_on", filter=Q(played_on__gt=day)),
        )
        for played in (group.live_sessions, group.live_tournaments)
    ]
    tables = summaries(list(sessions.order_by("-pk")[:MOST_TABLES])[::-1])
    ranked = leaderboards(group, day)
    return Evening(
        day,
        day == latest_evening(group),
        max((days["previous"] for days in around if days["previous"]), default=None),
        min((days["next"] for days in around if days["next"]), default=None),
        ranked,
        tournament_summaries(group.live_tournaments.filter(played_on=day)),
        tables,
        sessions.count() - len(tables),
        _boards(group, day, ranked),
    )


def leaderboards(group: Group, day: date) -> dict[str, Standings]:
    played, names = results(group.plain_sessions.filter(played_on=day)), names_in(group)
    by_game = {key: [result for result in played if result.game == key] for key in GAMES}
    return {key: standings(own, names, "total") for key, own in by_game.items() if own}


def boards(group: Group, day: date) -> dict[str, Board]:
    """By game. A player's first, second and third sessions stand in for a tournament's rounds."""
    return _boards(group, day, leaderboards(group, day))


def _boards(group: Group, day: date, ranked: dict[str, Standings]) -> dict[str, Board]:
    title = group.name or _("The evening’s leaderboard")
    return {
        key: _board(title, f"{words_for(GAMES[key]).name} · {date_format(day, 'l j F Y')}", table)
        for key, table in ranked.items()
    }


def _board(title: str, subtitle: str, table: Standings) -> Board:
    cells = defaultdict(list)
    for result in table.results:
        for finish in result.finishes:
            sign = 1 if result.lowest_wins == table.lowest_wins else -1
            cells[finish.player_id].append(Cell(sign * finish.total))
    most = max(map(len, cells.values()))
    count = most if most > 1 else 0  # a single column would repeat the total
    rows = [
        Row(
            row.rank,
            row.name,
            (cells[row.player_id] + [Cell(None)] * count)[:count],
            row.total,
            deal_count(row.deals) if row.deals else "",
        )
        for row in table.rows
    ]
    columns = [_("Session %(number)s") % {"number": number} for number in range(1, count + 1)]
    return Board(title, subtitle, columns, rows)

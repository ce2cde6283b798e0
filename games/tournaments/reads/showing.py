"""A tournament's tables and standings, as its pages show them."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.models import Deal, Role, Seating, Session, Visit
from games.rules.table import Table
from games.tournaments import sentences as words
from games.tournaments.boards.board import Board, Cell, Row
from games.tournaments.draw import movement
from games.tournaments.reads.results import Competitor, Results, RoundResult, TableResult
from games.tournaments.reads.standings import standings


class Seat(NamedTuple):
    name: str
    player: Competitor
    score: int | None


@dataclass(frozen=True)
class Progress:
    table: TableResult
    deals: int  # passed ones aside
    has_phone: bool  # whether a player has opened its sheet
    heard_at: datetime


def seats_at(table: TableResult) -> list[Seat]:
    names = words.seat_names(len(table.players))
    return list(map(Seat, names, table.players, table.scores))


def place_of(played: RoundResult, index: int) -> tuple[TableResult, Seat] | None:
    for table in played.tables:
        if any(player.index == index for player in table.players):
            return table, next(seat for seat in seats_at(table) if seat.player.index == index)
    return None


def next_tables(results: Results, played: RoundResult) -> dict[int, list[int]]:
    """Where the FFT's movement sends each seat after this round, by the number of its table."""
    tournament = results.tournament
    is_moving = played.seating == tournament.seating == Seating.FFT
    if not is_moving or played.number == tournament.round_count:
        return {}
    following = movement.moved(played.seated.tables, played.number + 1)
    numbers = {index: number for number, table in enumerate(following, 1) for index in table}
    return {
        table.number: [numbers[player.index] for player in table.players] for table in played.tables
    }


def progress_of(played: RoundResult) -> list[Progress]:
    sessions = Session.objects.filter(tournament_table__round=played.pk)
    deals = Deal.objects.filter(session__in=sessions, removed=False)
    turns = deals.exclude(facts__has_any_keys=["manual", "passed"])
    counts = Counter(turns.values_list("session", flat=True))
    visits = Visit.objects.filter(link__session=OuterRef("pk"), link__role=Role.PLAY)
    rows = sessions.values_list("pk", Exists(visits), "updated_at")
    heard = {pk: (has_phone, updated_at) for pk, has_phone, updated_at in rows}
    return [
        Progress(table, counts[table.session_id], *heard[table.session_id])
        for table in played.tables
        if table.session_id in heard  # unless the round has just been undone
    ]


def deals_in_round(results: Results) -> int | None:
    size = results.format.size
    by_rules = results.game.length(results.rules, Table(tuple(range(size)), size))
    return min(filter(None, (results.tournament.deals, by_rules)), default=None)


def seconds_left(results: Results) -> int | None:
    """On the clock of a timed round that is being played."""
    minutes, played = results.tournament.minutes, results.current
    if not (minutes and played and played.unfinished):
        return None
    now = timezone.now()
    end = (played.clock_started_at or now) + timedelta(minutes=minutes)
    return max(0, round((end - now).total_seconds()))


def state_of(results: Results) -> str:
    if not results.current:
        return _("Not started")
    if results.is_over:
        return _("Final standings")
    params = {"number": results.current.number, "rounds": results.tournament.round_count}
    if results.is_waiting:
        return _("Round %(number)s of %(rounds)s in progress") % params
    return _("After round %(number)s of %(rounds)s") % params


def board_of(results: Results) -> Board:
    rows = standings(results) if any(played.scores for played in results.rounds) else []
    columns = [words.round_heading(played.number) for played in results.rounds]
    if has_penalties := any(row.penalty for row in rows):
        columns.append(pgettext("the penalties’ column", "Pen."))
    return Board(
        words.title_of(results.tournament),
        f"{words.date_of(results.tournament)} · {state_of(results)}",
        columns,
        [
            Row(
                row.rank,
                row.name,
                [Cell(n) for n in row.rounds + ([row.penalty or None] if has_penalties else [])],
                row.total,
                str(words.STATUSES[row.entrant.status]),
            )
            for row in rows
        ],
    )

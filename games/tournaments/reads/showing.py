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
from games.table.reads.filters import FREE_SCORES, PASSED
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
    length: int | None  # the deals that it should play
    has_phone: bool  # whether a player has opened its sheet
    heard_at: datetime

    @property
    def is_short(self) -> bool:
        """Whether it finished with deals missing, and no slip gives its totals."""
        return self.table.finished and not self.table.slip and self.deals < (self.length or 1)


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


def progress_of(results: Results, played: RoundResult) -> list[Progress]:
    sessions = Session.objects.filter(tournament_table__round=played.pk)
    deals = Deal.objects.filter(~FREE_SCORES, ~PASSED, session__in=sessions, removed=False)
    counts = Counter(deals.values_list("session", flat=True))
    visits = Visit.objects.filter(link__session=OuterRef("pk"), link__role=Role.PLAY)
    rows = sessions.values_list("pk", "end_deals", Exists(visits), "updated_at")
    progress = {
        pk: (counts[pk], deals_in_round(results, agreed), has_phone, updated_at)
        for pk, agreed, has_phone, updated_at in rows
    }
    return [Progress(table, *progress[table.session_id]) for table in played.tables]


def incomplete_tables(results: Results) -> list[Progress]:
    """Those of the current round that the organiser should look at before going on."""
    progress = progress_of(results, results.current) if results.current else []
    return [state for state in progress if state.is_short or not state.table.finished]


def deals_in_round(results: Results, agreed: int | None) -> int | None:
    size = results.format.size
    by_rules = results.game.length(results.rules, Table(tuple(range(size)), size))
    return min(filter(None, (agreed, by_rules)), default=None)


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
        return _("Entries are open")
    if results.is_over:
        return _("Provisional standings") if results.late_tables else _("Final standings")
    params = {"number": results.current.number, "rounds": results.tournament.round_count}
    if results.is_waiting:
        return _("Round %(number)s of %(rounds)s in progress") % params
    return _("After round %(number)s of %(rounds)s") % params


def doubts_about(results: Results) -> str:
    """Why the standings may yet change, other than by the round in play."""
    late = [(table.round, table.number) for table in results.late_tables]
    sentences = (
        (_("Late deals await the organiser’s decision: %(tables)s."), late),
        (_("Scores are still to come: %(tables)s."), results.left_open),
    )
    return " ".join(
        sentence % {"tables": words.place_names(places)} for sentence, places in sentences if places
    )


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
                row.prize,
            )
            for row in rows
        ],
        warning=doubts_about(results),
    )

"""Tournaments as they stand, read in a number of queries that does not grow with them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Sum
from django.utils.functional import cached_property

from games.models import (
    Deal,
    Entrant,
    Participant,
    Penalty,
    Round,
    RoundScore,
    Tournament,
    TournamentTable,
)
from games.parsing import shapes
from games.rules import GAMES
from games.tournaments.draw.seating import Seated
from games.tournaments.formats import format_of

# The id, in a table's session, of the row of free scores that holds its paper slip.
SLIP_ID = UUID("00000000-0000-4000-8000-000000000511")


def mean_score(scores: Collection[int]) -> int:
    """A half is rounded away from zero."""
    return int((Decimal(sum(scores)) / len(scores)).to_integral_value(ROUND_HALF_UP))


@dataclass(frozen=True)
class Competitor:
    pk: int
    index: int
    player_id: int
    name: str
    status: str
    penalty: int

    @property
    def is_playing(self) -> bool:
        return self.status == Entrant.Status.PLAYING


@dataclass
class TableResult:
    number: int
    session_id: int
    finished: bool
    has_slip: bool
    players: list[Competitor] = field(default_factory=list)  # in order of play
    points: list[int | None] = field(default_factory=list)  # none before a player's first deal

    @property
    def has_begun(self) -> bool:
        return self.finished or any(points is not None for points in self.points)

    @property
    def scores(self) -> list[int | None]:
        return [(points or 0) if self.has_begun else None for points in self.points]


@dataclass
class RoundResult:
    pk: int
    number: int
    seating: str
    clock_started_at: datetime | None
    tables: list[TableResult] = field(default_factory=list)
    resting: list[Competitor] = field(default_factory=list)
    listed: dict[int, int] = field(default_factory=dict)  # from a list of results, by index

    @property
    def unfinished(self) -> list[TableResult]:
        return [table for table in self.tables if not table.finished]

    @cached_property
    def scores(self) -> dict[int, int]:
        """By entrant's index. Whoever rests has the mean of the others."""
        scores = self.listed | {
            player.index: score
            for table in self.tables
            for player, score in zip(table.players, table.scores, strict=True)
            if score is not None
        }
        if not scores:
            return {}
        mean = mean_score(scores.values())
        return scores | {player.index: mean for player in self.resting}

    @property
    def seated(self) -> Seated:
        tables = [[player.index for player in table.players] for table in self.tables]
        return Seated(tables, [player.index for player in self.resting], self.seating)


class Results:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.game = GAMES[tournament.game]
        self.format = format_of(self.game)
        self.entrants: list[Competitor] = []  # by index
        self.rounds: list[RoundResult] = []  # those started

    @cached_property
    def rules(self) -> Any:
        return shapes.read(type(self.game.standard_rules), self.tournament.rules)

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins(self.rules)

    @property
    def current(self) -> RoundResult | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def is_waiting(self) -> bool:
        """Whether a table of the current round is still playing."""
        return bool(self.current and self.current.unfinished)

    @property
    def is_over(self) -> bool:
        all_started = len(self.rounds) == self.tournament.round_count
        return not self.is_waiting and (all_started or bool(self.tournament.finished_at))


def load_results(tournament: Tournament) -> Results:
    return results_of([tournament])[tournament.pk]


def results_of(tournaments: Iterable[Tournament]) -> dict[int, Results]:
    """By the tournament's primary key."""
    found = {tournament.pk: Results(tournament) for tournament in tournaments}
    # Each query reads only what belongs to rows already read, and the entrants come last, so that
    # a round or a latecomer added meanwhile cannot leave a seat without its player.
    rounds = _load_rounds(found)
    tables = _load_tables(rounds)
    seats = list(
        Participant.objects.filter(session__tournament_table__round__in=rounds)
        .order_by("session", "index")
        .values_list("session", "index", "player")
        .annotate(Sum("scores__points"))
    )
    others = RoundScore.objects.filter(round__in=rounds).order_by("entrant__index")
    elsewhere = list(others.values_list("round", "entrant__player", "points"))
    entrants = _load_entrants(found)

    for session, _, player, points in seats:
        round_pk, table = tables[session]
        table.players.append(entrants[rounds[round_pk][0], player])
        table.points.append(points)
    for round_pk, player, listed in elsewhere:
        tournament_pk, played = rounds[round_pk]
        entrant = entrants[tournament_pk, player]
        if listed is None:
            played.resting.append(entrant)
        else:
            played.listed[entrant.index] = listed
    return found


def _load_rounds(found: dict[int, Results]) -> dict[int, tuple[int, RoundResult]]:
    """By primary key, each with its tournament's."""
    rounds = {}
    for row in Round.objects.filter(tournament__in=found).order_by("number"):
        played = RoundResult(row.pk, row.number, row.seating, row.clock_started_at)
        found[row.tournament_id].rounds.append(played)
        rounds[row.pk] = row.tournament_id, played
    return rounds


def _load_tables(rounds: dict[int, tuple[int, RoundResult]]) -> dict[int, tuple[int, TableResult]]:
    """By their session's primary key, each with its round's."""
    slips = Deal.objects.filter(session=OuterRef("session"), uuid=SLIP_ID, removed=False)
    rows = TournamentTable.objects.filter(round__in=rounds).order_by("number")
    columns = rows.values_list("round", "number", "session", "session__finished_at", Exists(slips))
    tables = {}
    for round_pk, number, session, finished_at, has_slip in columns:
        table = TableResult(number, session, bool(finished_at), has_slip)
        rounds[round_pk][1].tables.append(table)
        tables[session] = round_pk, table
    return tables


def _load_entrants(found: dict[int, Results]) -> dict[tuple[int, int], Competitor]:
    """By tournament and player."""
    penalties: dict[int, int] = defaultdict(int)
    given = Penalty.objects.filter(entrant__tournament__in=found, removed=False)
    penalties.update(given.values_list("entrant").annotate(Sum("points")))
    rows = Entrant.objects.filter(tournament__in=found).order_by("index")
    entrants = {}
    for tournament, pk, index, player, name, status in rows.values_list(
        "tournament", "pk", "index", "player", "player__name", "status"
    ):
        entrants[tournament, player] = Competitor(pk, index, player, name, status, penalties[pk])
        found[tournament].entrants.append(entrants[tournament, player])
    return entrants

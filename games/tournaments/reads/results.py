"""Tournaments as they stand, read in a number of queries that does not grow with them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Sum
from django.utils.functional import cached_property

from games.models import (
    Deal,
    Entrant,
    LateDeal,
    Participant,
    Penalty,
    Round,
    RoundScore,
    Tournament,
    TournamentTable,
)
from games.parsing import shapes
from games.rules import GAMES
from games.table.reads.filters import FREE_SCORES
from games.tournaments.draw.seating import Seated
from games.tournaments.formats import format_of

# A file writes a slip as a last row of free scores with this id, which holds what the deals lack.
SLIP_ID = UUID("00000000-0000-4000-8000-000000000511")


def mean_score(scores: Collection[int]) -> int:
    """A half is rounded away from zero."""
    return int((Decimal(sum(scores)) / len(scores)).to_integral_value(ROUND_HALF_UP))


def missed_score(scores: Collection[int], *, lowest_wins: bool, zero_sum: bool) -> int:
    """Absence never gains: a round missed scores 0, or the round's mean if that is worse."""
    mean = mean_score(scores) if scores and not zero_sum else 0
    return max(0, mean) if lowest_wins else min(0, mean)


def is_penalty(free_scores: Sequence[int]) -> bool:
    """Points that only pass from one player to another are part of their table's result."""
    return sum(free_scores) != 0


class SheetPenalty(NamedTuple):
    """A penalty that was entered on a table's sheet, as a row of free scores."""

    player_id: int
    points: int
    note: str
    round: int
    table: int


@dataclass(frozen=True)
class Competitor:
    pk: int
    index: int
    player_id: int
    name: str
    status: str
    penalty: int
    paid: bool

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def is_playing(self) -> bool:
        return self.status == Entrant.Status.PLAYING


@dataclass
class TableResult:
    number: int
    session_id: int
    finished: bool
    slip: list[int] | None
    players: list[Competitor] = field(default_factory=list)  # in order of play
    # From the deals, penalties aside. None before a player's first deal.
    points: list[int | None] = field(default_factory=list)

    @property
    def has_deals(self) -> bool:
        return any(points is not None for points in self.points)

    @property
    def has_begun(self) -> bool:
        return self.finished or self.has_deals

    @property
    def dealt(self) -> list[int]:
        return [points or 0 for points in self.points]

    @property
    def scores(self) -> list[int | None]:
        if not self.has_begun:
            return [None] * len(self.players)
        return list(self.slip or self.dealt)

    @property
    def differs(self) -> bool:
        """Whether the slip and the deals on the sheet give different totals."""
        return bool(self.slip) and self.has_deals and self.slip != self.dealt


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

    @cached_property
    def present(self) -> set[int]:
        return self.seated.players | set(self.listed)

    @property
    def seated(self) -> Seated:
        tables = [[player.index for player in table.players] for table in self.tables]
        return Seated(tables, [player.index for player in self.resting], self.seating)


class LateTable(NamedTuple):
    """A table for which a phone has sent something that the organiser has yet to decide on."""

    round: int
    number: int
    id: UUID  # its session's


class Results:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.game = GAMES[tournament.game]
        self.format = format_of(self.game)
        self.entrants: list[Competitor] = []  # in order of index
        self.rounds: list[RoundResult] = []  # those started
        self.sheet_penalties: list[SheetPenalty] = []

    def entrant_at(self, index: int | None) -> Competitor | None:
        return next((entrant for entrant in self.entrants if entrant.index == index), None)

    @property
    def scores_by_position(self) -> list[dict[int, int]]:
        """Each round's scores, by the place in `entrants`, as a file names players."""
        places = {entrant.index: place for place, entrant in enumerate(self.entrants)}
        return [{places[who]: n for who, n in played.scores.items()} for played in self.rounds]

    def missed_score(self, played: RoundResult) -> int:
        scores = [*played.listed.values()]
        scores += [n for table in played.tables for n in table.scores if n is not None]
        return missed_score(scores, lowest_wins=self.lowest_wins, zero_sum=self.format.zero_sum)

    @cached_property
    def late_tables(self) -> list[LateTable]:
        """Unlike the rest, this costs a query for each tournament."""
        late = LateDeal.objects.filter(table__round__tournament=self.tournament, decided=False)
        rows = late.values_list("table__round__number", "table__number", "table__session__uuid")
        return sorted(map(LateTable._make, rows.distinct()))

    @property
    def left_open(self) -> list[tuple[int, int]]:
        """The round and number of each unfinished table that the room has gone on without."""
        return [(one.number, table.number) for one in self.rounds[:-1] for table in one.unfinished]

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
        is_ending = all_started or bool(self.tournament.finished_at)
        return is_ending and not any(played.unfinished for played in self.rounds)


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
        .annotate(Sum("scores__points"), Count("scores"))
    )
    on_sheets = _load_sheet_penalties(rounds)
    others = RoundScore.objects.filter(round__in=rounds).order_by("entrant__index")
    elsewhere = list(others.values_list("round", "entrant__player", "points"))

    for session, seat, player, points, rows in seats:
        round_pk, table = tables[session]
        tournament_pk, played = rounds[round_pk]
        given = on_sheets.get((session, seat), [])
        table.points.append(points - sum(n for n, _ in given) if rows > len(given) else None)
        found[tournament_pk].sheet_penalties += [
            SheetPenalty(player, n, note, played.number, table.number) for n, note in given if n
        ]
    entrants = _load_entrants(found)
    for session, _, player, *_ in seats:
        round_pk, table = tables[session]
        table.players.append(entrants[rounds[round_pk][0], player])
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
    for row in Round.objects.filter(tournament__in=found, undone=False).order_by("number"):
        played = RoundResult(row.pk, row.number, row.seating, row.clock_started_at)
        found[row.tournament_id].rounds.append(played)
        rounds[row.pk] = row.tournament_id, played
    return rounds


def _load_tables(rounds: dict[int, tuple[int, RoundResult]]) -> dict[int, tuple[int, TableResult]]:
    """By their session's primary key, each with its round's."""
    rows = TournamentTable.objects.filter(round__in=rounds).order_by("number")
    columns = rows.values_list("round", "number", "session", "session__finished_at", "slip")
    tables = {}
    for round_pk, number, session, finished_at, slip in columns:
        table = TableResult(number, session, bool(finished_at or slip), slip)
        rounds[round_pk][1].tables.append(table)
        tables[session] = round_pk, table
    return tables


def _load_sheet_penalties(rounds: Collection[int]) -> dict[tuple[int, int], list[tuple[int, str]]]:
    """The points and the note of each, by session and seat."""
    rows = Deal.objects.filter(
        FREE_SCORES, session__tournament_table__round__in=rounds, removed=False
    )
    found = defaultdict(list)
    for session, lineup, facts, note in rows.values_list("session", "lineup", "facts", "note"):
        if is_penalty(facts["manual"]):
            for seat, points in zip(lineup, facts["manual"], strict=True):
                found[session, seat].append((points, note))
    return found


def _load_entrants(found: dict[int, Results]) -> dict[tuple[int, int], Competitor]:
    """By tournament and player."""
    penalties: dict[tuple[int, int], int] = defaultdict(int)
    given = Penalty.objects.filter(entrant__tournament__in=found, removed=False)
    for tournament, player, points in given.values_list(
        "entrant__tournament", "entrant__player", "points"
    ):
        penalties[tournament, player] += points
    for tournament, results in found.items():
        for penalty in results.sheet_penalties:
            penalties[tournament, penalty.player_id] += penalty.points
    rows = Entrant.objects.filter(tournament__in=found).order_by("index")
    entrants = {}
    for tournament, pk, index, player, name, status, paid in rows.values_list(
        "tournament", "pk", "index", "player", "player__name", "status", "paid"
    ):
        entrant = Competitor(pk, index, player, name, status, penalties[tournament, player], paid)
        entrants[tournament, player] = entrant
        found[tournament].entrants.append(entrant)
    return entrants

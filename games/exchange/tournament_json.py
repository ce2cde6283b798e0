"""A tournament as JSON, and back. Its tables are sessions, named by their place in a list."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal
from uuid import UUID

from django.utils import timezone

from games import limits
from games.exchange.incoming import IncomingSession, new_id
from games.parsing import shapes, text
from games.rules import AnyGame
from games.rules.checks import Shape, check_range
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any, within
from games.tournaments import checks
from games.tournaments.document import SeatingName
from games.tournaments.formats import format_of
from games.tournaments.reads.results import SLIP_ID, is_penalty, mean_score, missed_score


@dataclass(frozen=True)
class EntrantRecord(Shape):
    name: str
    status: Literal["playing", "excused", "abandoned"] = "playing"
    number: int | None = None
    paid: bool = False


@dataclass(frozen=True)
class ScoreRecord(Shape):
    player: int
    points: int


@dataclass(frozen=True)
class RoundRecord(Shape):
    tables: list[int] = field(default_factory=list)
    resting: list[int] = field(default_factory=list)
    scores: list[ScoreRecord] = field(default_factory=list)  # of those who sat at no known table
    seating: SeatingName = "mixed"


@dataclass(frozen=True)
class PenaltyRecord(Shape):
    player: int
    points: int
    id: UUID = field(default_factory=new_id)
    note: str = ""


@dataclass(frozen=True)
class TournamentRecord(Shape):
    game: str
    players: list[EntrantRecord]
    round_count: int
    rounds: list[RoundRecord]
    title: str = ""
    played_on: date = field(default_factory=timezone.localdate)
    rules: Json = field(default_factory=dict)
    deals: int | None = None
    minutes: int | None = None
    seating: SeatingName = "mixed"
    leftover: Literal["three", "five"] = "three"
    fee: int = 0
    prizes: list[str] = field(default_factory=list)
    finished: bool = False
    penalties: list[PenaltyRecord] = field(default_factory=list)


@dataclass(frozen=True)
class IncomingTournament:
    """Checked, so that all that is left to do is to store it."""

    record: TournamentRecord
    names: list[str]
    tables: list[IncomingSession]
    rounds: list[dict[int, int]]  # each round's scores, by entrant
    penalties: list[int]  # by entrant

    @property
    def totals(self) -> list[int]:
        game = shapes.read_game(self.game)
        lowest_wins = game.lowest_wins(shapes.read_rules(game, self.record.rules))
        missed = [
            missed_score(one.values(), lowest_wins=lowest_wins, zero_sum=format_of(game).zero_sum)
            for one in self.rounds
        ]
        return [
            penalty + sum(one.get(index, n) for one, n in zip(self.rounds, missed, strict=True))
            for index, penalty in enumerate(self.penalties)
        ]

    @property
    def result_count(self) -> int:
        """As `limits.RESULTS_IN_GROUP` counts them."""
        rounds = self.record.rounds
        return len(self.names) + sum(len(one.scores) + len(one.resting) for one in rounds)

    @property
    def game(self) -> str:
        return self.record.game

    @property
    def title(self) -> str:
        return self.record.title

    @property
    def played_on(self) -> date:
        return self.record.played_on


def sheet_penalties(table: IncomingSession) -> list[int]:
    """By seat, from the rows of free scores that are penalties."""
    points = [0] * len(table.names)
    for deal in table.deals:
        if deal.id != SLIP_ID and is_penalty(deal.scores) and "manual" in json.loads(deal.facts):
            for player, score in zip(deal.lineup, deal.scores, strict=True):
                points[player] += score
    return points


def table_scores(table: IncomingSession) -> list[int]:
    return [total - n for total, n in zip(table.totals, sheet_penalties(table), strict=True)]


def read_tournament(document: Json, tables: Sequence[IncomingSession]) -> IncomingTournament:
    return _checked(shapes.read(TournamentRecord, document), tables)


def results_tournament(
    game: AnyGame,
    rules: Json,
    title: str,
    played_on: date,
    names: Sequence[str],
    rounds: Sequence[Sequence[int | None]],
) -> IncomingTournament:
    """A finished tournament known by each round's scores, with None for a round missed."""
    record = TournamentRecord(
        game=game.key,
        rules=rules,
        title=title,
        played_on=played_on,
        players=[EntrantRecord(name) for name in names],
        round_count=len(rounds),
        rounds=[
            RoundRecord(scores=[ScoreRecord(who, n) for who, n in enumerate(row) if n is not None])
            for row in rounds
        ],
        finished=True,
    )
    return _checked(record, [])


def _checked(record: TournamentRecord, tables: Sequence[IncomingSession]) -> IncomingTournament:
    game = shapes.read_game(record.game)
    typed = [player.name for player in record.players]
    names = checks.clean_entrants(typed, 1 if record.rounds else 0, stored=set(typed))
    refuse_any(_check_format(record, tables))
    rounds, penalised = [], [0] * len(names)
    indexes = {text.name_key(name): index for index, name in enumerate(names)}
    for number, played in enumerate(record.rounds):
        with within(f"rounds.{number}"):
            rounds.append(_round_scores(played, tables, names, indexes))
    for table in tables:
        for name, points in zip(table.names, sheet_penalties(table), strict=True):
            penalised[indexes[text.name_key(name)]] += points
    penalties = []
    for number, penalty in enumerate(record.penalties):
        with within(f"penalties.{number}"):
            most = limits.PENALTY_POINTS
            refuse_any(check_range("player", penalty.player, 0, len(names) - 1))
            refuse_any(check_range("points", penalty.points, -most, most))
            note = text.clean(penalty.note, "note", limits.NOTE_LENGTH)
        penalties.append(replace(penalty, note=note))
        penalised[penalty.player] += penalty.points
    cleaned = replace(
        record,
        title=text.clean(record.title, "title", limits.TITLE_LENGTH),
        rules=checks.clean_rules(game, record.rules),
        penalties=penalties,
        prizes=checks.clean_prizes(record.prizes),
        players=list(_numbered(record.players)),
    )
    return IncomingTournament(cleaned, names, list(tables), rounds, penalised)


def _numbered(players: Sequence[EntrantRecord]) -> Iterator[EntrantRecord]:
    """Numbers rise down the list. Someone without one takes the next."""
    last = 0
    for place, player in enumerate(players):
        number = last + 1 if player.number is None else player.number
        refuse_any(check_range(f"players.{place}.number", number, last + 1, limits.ENTRANT_NUMBER))
        yield replace(player, number=(last := number))


def _check_format(record: TournamentRecord, tables: Sequence[IncomingSession]) -> Iterator[Problem]:
    yield from checks.check_lengths(record.round_count, record.deals, record.minutes)
    yield from check_range("played_on", record.played_on.year, limits.YEARS[0], limits.YEARS[-1])
    yield from checks.check_fee(record.fee)
    if len(record.rounds) > record.round_count:
        yield Problem("too_many", "rounds", {"limit": record.round_count})
    if len(record.penalties) > limits.PENALTIES_IN_TOURNAMENT:
        yield Problem("too_many", "penalties", {"limit": limits.PENALTIES_IN_TOURNAMENT})
    places = sorted(place for played in record.rounds for place in played.tables)
    if places != list(range(len(tables))) or not all(_is_table(record, one) for one in tables):
        yield Problem("tables_mismatch", "rounds")


def _is_table(record: TournamentRecord, session: IncomingSession) -> bool:
    seats = list(range(len(session.names)))
    return session.game == record.game and session.seating == seats and len(seats) <= 5


def _round_scores(
    played: RoundRecord,
    tables: Sequence[IncomingSession],
    names: Sequence[str],
    indexes: dict[str, int],
) -> dict[int, int]:
    """By entrant, once they are known to have one place each. A table not begun has no scores."""
    places: list[tuple[int, int | None]] = []
    for listed in played.scores:
        refuse_any(check_range("scores", listed.points, -MAX_FREE_SCORE, MAX_FREE_SCORE))
        places.append((listed.player, listed.points))
    for table in (tables[place] for place in played.tables):
        for name, total in zip(table.names, table_scores(table), strict=True):
            if (index := indexes.get(text.name_key(name))) is None:
                raise Refused(Problem("unknown_entrant", "tables", {"name": name}))
            places.append((index, total if table.deals or table.finished else None))
    counted = [score for _, score in places if score is not None]
    mean = mean_score(counted) if counted else None
    places += [(index, mean) for index in played.resting]
    placed = set()
    for index, _ in places:
        if index not in range(len(names)):
            raise Refused(Problem("unknown_player", params={"last": len(names) - 1}))
        if index in placed:
            raise Refused(Problem("entrant_twice", params={"name": names[index]}))
        placed.add(index)
    return {index: score for index, score in places if score is not None}

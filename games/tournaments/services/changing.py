"""What every write to a tournament shares: one transaction, one revision, one line of history."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Max, QuerySet

from games.ledger.writing import Conflict
from games.models import Entrant, Session, Tournament, TournamentTable
from games.models.locking import locked, revise
from games.refusals import Unknown
from games.rules.outcome import Problem, Refused


@contextmanager
def changing(tournament: Tournament) -> Iterator[None]:
    """Organisers take turns, and each sees the tournament as the one before left it."""
    with locked(tournament):
        if tournament.deleted_at:
            raise Unknown(Problem("link_ended"))
        yield


def log(tournament: Tournament, kind: str, **details: object) -> None:
    """Saves the tournament. sentences.py puts each kind into words."""
    revise(tournament)
    tournament.changes.create(kind=kind, details=details)


def check_unfinished(tournament: Tournament) -> None:
    if tournament.finished_at:
        raise Conflict(Problem("tournament_finished"))


def entrant_at(tournament: Tournament, index: int) -> Entrant:
    if entrant := tournament.entrants.select_related("player").filter(index=index).first():
        return entrant
    last = tournament.entrants.aggregate(last=Max("index", default=0))["last"]
    raise Refused(Problem("unknown_player", "player", {"last": last}))


def sessions_of(tournament: Tournament, round_number: int | None = None) -> QuerySet[Session]:
    """The tables of one live round, or of them all."""
    rounds = tournament.live_rounds
    if round_number is not None:
        rounds = rounds.filter(number=round_number)
    return Session.objects.filter(tournament_table__round__in=rounds)


def set_closed(sessions: QuerySet[Session], closed: bool) -> None:
    tables = TournamentTable.objects.filter(session__in=sessions, closed=not closed)
    revise(Session.objects.filter(tournament_table__in=tables))
    tables.update(closed=closed)

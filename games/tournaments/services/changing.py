"""What every write to a tournament shares: one transaction, one revision, one line of history."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet

from games.ledger.writing import Conflict
from games.models import Session, Tournament
from games.models.locking import locked, revise
from games.refusals import Unknown
from games.rules.outcome import Problem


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


def sessions_of(tournament: Tournament, round_number: int) -> QuerySet[Session]:
    return Session.objects.filter(
        tournament_table__round__tournament=tournament, tournament_table__round__number=round_number
    )

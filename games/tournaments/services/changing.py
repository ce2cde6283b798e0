"""What every write to a tournament shares: one transaction, one revision, one line of history."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from games.ledger.writing import Conflict
from games.models import Session, Tournament
from games.refusals import Unknown
from games.rules.outcome import Problem


@contextmanager
def changing(tournament: Tournament) -> Iterator[None]:
    """Organisers take turns, and each sees the tournament as the one before left it."""
    with transaction.atomic():
        tournament.refresh_from_db(from_queryset=Tournament.objects.select_for_update())
        if tournament.deleted_at:
            raise Unknown(Problem("link_ended"))
        yield


def log(tournament: Tournament, kind: str, **details: object) -> None:
    """Saves the tournament. wording/tournaments.py puts each kind into words."""
    tournament.revision += 1
    tournament.save()
    tournament.changes.create(kind=kind, details=details)


def check_unfinished(tournament: Tournament) -> None:
    if tournament.finished_at:
        raise Conflict(Problem("tournament_finished"))


def sessions_of(tournament: Tournament, round_number: int) -> QuerySet[Session]:
    return Session.objects.filter(
        tournament_table__round__tournament=tournament, tournament_table__round__number=round_number
    )


def lock_tables(tournament: Tournament, round_number: int) -> None:
    """So that no deal is saved between a check of this round's tables and what depends on it."""
    list(sessions_of(tournament, round_number).select_for_update(of=["self"]).values_list("pk"))

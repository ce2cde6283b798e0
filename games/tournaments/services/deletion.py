"""Deleting a tournament with its tables, and bringing it back."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games.links.deleted import check_restorable
from games.models import Session, Tournament
from games.models.imports import bringing_back
from games.models.locking import locked, revise
from games.players.services import capacity
from games.players.services.capacity import check_room


def delete_tournament(tournament: Tournament) -> None:
    """With its tables."""
    with locked(tournament):
        if not tournament.deleted_at:
            _set_deleted(tournament, timezone.now())


def undelete_tournament(tournament: Tournament, *, anyway: bool = False) -> None:
    with locked(tournament):
        if tournament.deleted_at:
            check_restorable(tournament)
            if not anyway:
                bringing_back.send(Tournament, target=tournament)
            check_room(tournament.group, _tables_of(tournament))
            _set_deleted(tournament, None)
            capacity.check_tournaments(tournament.group)


def _set_deleted(tournament: Tournament, moment: datetime | None) -> None:
    revise(tournament, deleted_at=moment)
    revise(_tables_of(tournament), deleted_at=moment)


def _tables_of(tournament: Tournament) -> QuerySet[Session]:
    return Session.objects.filter(tournament_table__round__tournament=tournament)

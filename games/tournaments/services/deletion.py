"""Deleting a tournament with its tables, and bringing it back."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.links.deleted import check_restorable
from games.models import Session, Tournament
from games.players.services import capacity, groups
from games.players.services.capacity import check_room


@transaction.atomic
def delete_tournament(tournament: Tournament) -> None:
    """With its tables."""
    _lock_tournament(tournament)
    if not tournament.deleted_at:
        _set_deleted(tournament, timezone.now())


def undelete_tournament(tournament: Tournament) -> None:
    with groups.changing(tournament.group):
        _lock_tournament(tournament)
        if tournament.deleted_at:
            check_restorable(tournament)
            check_room(tournament.group, _tables_of(tournament))
            _set_deleted(tournament, None)
            capacity.check_tournaments(tournament.group)


def _lock_tournament(tournament: Tournament) -> None:
    tournament.refresh_from_db(from_queryset=Tournament.objects.select_for_update())


def _set_deleted(tournament: Tournament, moment: datetime | None) -> None:
    tournament.deleted_at = moment
    tournament.revision += 1
    tournament.save()
    _tables_of(tournament).update(deleted_at=moment, revision=F("revision") + 1)


def _tables_of(tournament: Tournament) -> QuerySet[Session]:
    return Session.objects.filter(tournament_table__round__tournament=tournament)

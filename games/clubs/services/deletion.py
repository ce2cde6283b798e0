"""Deleting a group and undoing that, and erasing for good whatever was deleted long ago."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone

from games.links.deleted import check_restorable
from games.models import Group, Player, Session, Tournament, restorable_since
from games.models.locking import locked
from games.models.pace import Pace
from games.players.services import roster

ROWS_ERASED_AT_ONCE = 1_000  # counting sessions and deals


def delete_group(group: Group) -> None:
    with locked(group):
        group.deleted_at = group.deleted_at or timezone.now()
        group.save()


def undelete_group(group: Group) -> None:
    """Sessions that had been deleted one by one stay deleted."""
    with locked(group):
        check_restorable(group)
        group.deleted_at = None
        group.save()


def erase_expired() -> tuple[int, int]:
    """Erases what can no longer be brought back. Says how many groups, and other sessions."""
    expired = Q(deleted_at__lte=restorable_since())
    # Oldest first: the hidden group of an import can still seat another group's players.
    old_groups = list(Group.objects.filter(expired).order_by("deleted_at"))
    for group in old_groups:
        erase_group(group)
    for tournament in list(Tournament.objects.filter(expired)):
        _erase(tournament, tournament.entrants.values_list("player", flat=True))
    old_sessions = list(Session.objects.filter(expired))
    for session in old_sessions:
        _erase(session, session.participants.values_list("player", flat=True))
    return len(old_groups), len(old_sessions)


def erase_group(group: Group) -> None:
    """Piece by piece, since a transaction as large as a group would keep tables from saving."""
    pace, batch, rows = Pace(), [], 0
    for pk, deals in group.sessions.values_list("pk").annotate(Count("deals")):
        batch.append(pk)
        rows += 1 + deals
        if rows >= ROWS_ERASED_AT_ONCE:
            Session.objects.filter(pk__in=batch).delete()
            batch, rows = [], 0
            pace.rest_if_due()
    for tournament in group.tournaments.all():
        tournament.delete()
        pace.rest_if_due()
    group.delete()


def _erase(played: Session | Tournament, player_ids: Iterable[int]) -> None:
    """With the players and the unnamed group that only it needed."""
    player_ids = list(player_ids)
    # Outside a transaction, Django gathers the rows first and takes the write lock only to delete.
    played.delete()
    with transaction.atomic():
        roster.remove_unused(Player.objects.filter(pk__in=player_ids))
        emptied = Group.objects.filter(pk=played.group_id, name="", sessions=None, tournaments=None)
        # An import that was undone still needs its group, to be brought back.
        emptied.exclude(imports__held_in__isnull=False).delete()

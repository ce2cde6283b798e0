"""Deleting a session, a tournament or a group, undoing that, and erasing them for good."""

from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from games import limits
from games.models import Group, Player, Session, Tournament, restorable_since
from games.rules.outcome import Problem, Refused
from games.services import capacity, groups
from games.services.imports.pace import Pace
from games.services.tournaments.guards import check_outside_tournament
from games.services.writing import lock_session

ROWS_ERASED_AT_ONCE = 1_000  # counting sessions and deals


@transaction.atomic
def delete_session(session: Session) -> None:
    check_outside_tournament(session)
    lock_session(session)
    if not session.deleted_at:
        session.deleted_at = timezone.now()
        _save(session)


def undelete_session(session: Session) -> None:
    check_outside_tournament(session)
    with groups.changing(session.group):
        lock_session(session)
        if session.deleted_at:
            _check_in_time(session)
            groups.check_room(session.group, [session])
            session.deleted_at = None
            _save(session)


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
            _check_in_time(tournament)
            groups.check_room(tournament.group, _tables_of(tournament))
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


def delete_group(group: Group) -> None:
    with groups.changing(group):
        group.deleted_at = group.deleted_at or timezone.now()
        group.save()


def undelete_group(group: Group) -> None:
    """Sessions that had been deleted one by one stay deleted."""
    with groups.changing(group):
        _check_in_time(group)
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
        Player.objects.filter(pk__in=player_ids, participations=None, entries=None).delete()
        emptied = Group.objects.filter(pk=played.group_id, name="", sessions=None, tournaments=None)
        # An import that was undone still needs its group, to be brought back.
        emptied.exclude(imports__held_in__isnull=False).delete()


def _check_in_time(target: Session | Tournament | Group) -> None:
    if target.deleted_at and target.deleted_at <= restorable_since():
        raise Refused(Problem("too_late_to_undelete", params={"days": limits.DAYS_TO_UNDELETE}))


def _save(session: Session) -> None:
    session.revision += 1
    session.save()
    # The sheet that offers this session as its rematch changes too.
    groups.refresh_sheets(Session.objects.filter(links__children__session=session))

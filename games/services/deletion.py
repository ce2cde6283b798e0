"""Deleting a session or a group, undoing that, and erasing them for good."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games import limits
from games.models import Group, Player, Session, restorable_since
from games.rules.outcome import Problem, Refused
from games.services import groups
from games.services.writing import lock_session


@transaction.atomic
def delete_session(session: Session) -> None:
    lock_session(session)
    if not session.deleted_at:
        session.deleted_at = timezone.now()
        _save(session)


def undelete_session(session: Session) -> None:
    with groups.changing(session.group):
        lock_session(session)
        if session.deleted_at:
            _check_in_time(session)
            groups.check_room(session.group, [session])
            session.deleted_at = None
            _save(session)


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
    """Erases what can no longer be brought back. Says how many groups, and other sessions.

    One transaction for each, so that tables being scored never wait long.
    """
    expired = Q(deleted_at__lte=restorable_since())
    old_groups = list(Group.objects.filter(expired))
    for group in old_groups:
        group.delete()
    old_sessions = list(Session.objects.filter(expired).select_related("group"))
    for session in old_sessions:
        _erase_session(session)
    return len(old_groups), len(old_sessions)


@transaction.atomic
def _erase_session(session: Session) -> None:
    seated = list(session.participants.values_list("player", flat=True))
    session.delete()
    Player.objects.filter(pk__in=seated, participations=None).delete()
    Group.objects.filter(pk=session.group_id, name="", sessions=None).delete()


def _check_in_time(target: Session | Group) -> None:
    if target.deleted_at and target.deleted_at <= restorable_since():
        raise Refused(Problem("too_late_to_undelete", params={"days": limits.DAYS_TO_UNDELETE}))


def _save(session: Session) -> None:
    session.revision += 1
    session.save()
    # The sheet that offers this session as its rematch changes too.
    groups.refresh_sheets(Session.objects.filter(links__children__session=session))

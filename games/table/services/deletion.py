"""Deleting a session, and bringing it back."""

from django.db import transaction
from django.utils import timezone

from games.ledger.writing import lock_session
from games.links.deleted import check_restorable
from games.models import Session
from games.players.services import groups
from games.players.services.capacity import check_room
from games.table.services.fixed import check_not_fixed


@transaction.atomic
def delete_session(session: Session) -> None:
    check_not_fixed(session)
    lock_session(session)
    if not session.deleted_at:
        session.deleted_at = timezone.now()
        _save(session)


def undelete_session(session: Session) -> None:
    check_not_fixed(session)
    with groups.changing(session.group):
        lock_session(session)
        if session.deleted_at:
            check_restorable(session)
            check_room(session.group, [session])
            session.deleted_at = None
            _save(session)


def _save(session: Session) -> None:
    session.revision += 1
    session.save()
    # The sheet that offers this session as its rematch changes too.
    groups.refresh_sheets(Session.objects.filter(links__children__session=session))

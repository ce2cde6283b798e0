"""Deleting a session, and bringing it back."""

from datetime import datetime

from django.utils import timezone

from games.links.deleted import check_restorable
from games.models import Session
from games.models.imports import bringing_back
from games.models.locking import locked, revise
from games.players.services.capacity import check_room
from games.table.services.fixed import check_not_fixed


def delete_session(session: Session) -> None:
    with locked(session):
        check_not_fixed(session)
        if not session.deleted_at:
            _set_deleted(session, timezone.now())


def undelete_session(session: Session, *, anyway: bool = False) -> None:
    with locked(session):
        check_not_fixed(session)
        if session.deleted_at:
            check_restorable(session)
            if not anyway:
                bringing_back.send(Session, target=session)
            check_room(session.group, [session])
            _set_deleted(session, None)


def _set_deleted(session: Session, moment: datetime | None) -> None:
    revise(session, deleted_at=moment)
    # The sheet that offers this session as its rematch changes too.
    revise(Session.objects.filter(links__children__session=session))

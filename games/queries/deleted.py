"""What has been deleted and can still be brought back."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from games import limits
from games.models import Group, Link, Role, Session, restorable_since
from games.queries.groups import label


@dataclass(frozen=True)
class Deleted:
    title: str
    deleted_at: datetime
    undo_url: str

    @property
    def erased_at(self) -> datetime:
        return self.deleted_at + timedelta(days=limits.DAYS_TO_UNDELETE)


def restorable(device: str | None) -> list[Deleted]:
    """What this browser holds a link to bring back, the latest first."""
    if not device:
        return []
    since = restorable_since()
    links = Link.objects.filter(
        Q(role=Role.SCORE, session__deleted_at__gt=since, session__group__deleted_at=None)
        | Q(role=Role.RUN_GROUP, group__deleted_at__gt=since),
        visits__device=device,
        revoked_at=None,
    )
    found = filter(None, map(restorable_by, links.select_related("session", "group")))
    return sorted(found, key=lambda deleted: deleted.deleted_at, reverse=True)


def restorable_by(link: Link) -> Deleted | None:
    """What a scoring or running link can bring back."""
    if link.role == Role.SCORE and link.session:
        return _deleted(link.session, reverse("undelete_session", args=[link.secret]))
    if link.role == Role.RUN_GROUP and link.group:
        return _deleted(link.group, reverse("undelete_group", args=[link.secret]))
    return None


def restorable_in(group: Group, secret: str) -> list[Deleted]:
    sessions = group.sessions.filter(deleted_at__gt=restorable_since()).order_by("-deleted_at")
    found = (
        _deleted(session, reverse("group_undelete_session", args=[secret, session.uuid]))
        for session in sessions
    )
    return list(filter(None, found))


def _deleted(target: Session | Group, undo_url: str) -> Deleted | None:
    if not target.deleted_at or target.deleted_at <= restorable_since():
        return None
    title = label(target) if isinstance(target, Session) else target.name or _("My sessions")
    return Deleted(title, target.deleted_at, undo_url)

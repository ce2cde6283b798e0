"""What has been deleted and can still be brought back."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from games import limits
from games.models import Group, Link, Role, Session, Tournament, restorable_since
from games.rules.outcome import Problem, Refused
from games.web.labels import label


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
        Q(
            role=Role.SCORE,
            session__deleted_at__gt=since,
            session__group__deleted_at=None,
            session__tournament_table=None,
        )
        | Q(
            role=Role.RUN_TOURNAMENT,
            tournament__deleted_at__gt=since,
            tournament__group__deleted_at=None,
        )
        | Q(role=Role.RUN_GROUP, group__deleted_at__gt=since),
        visits__device=device,
        revoked_at=None,
    )
    links = links.select_related("session", "tournament", "group")
    return _latest_first(
        map(restorable_by, links.prefetch_related("session__participants__player"))
    )


def restorable_by(link: Link) -> Deleted | None:
    """What a scoring or running link can bring back."""
    if link.role == Role.SCORE and link.session:
        return _deleted(link.session, reverse("undelete_session", args=[link.secret]))
    if link.role == Role.RUN_TOURNAMENT and link.tournament:
        return _deleted(link.tournament, reverse("undelete_tournament", args=[link.secret]))
    if link.role == Role.RUN_GROUP and link.group:
        return _deleted(link.group, reverse("undelete_group", args=[link.secret]))
    return None


def restorable_in(group: Group, secret: str) -> list[Deleted]:
    recent = Q(deleted_at__gt=restorable_since())
    sessions = group.sessions.filter(recent, tournament_table=None)
    by_route: dict[str, Iterable[Session | Tournament]] = {
        "group_undelete_session": sessions.prefetch_related("participants__player"),
        "group_undelete_tournament": group.tournaments.filter(recent),
    }
    return _latest_first(
        _deleted(played, reverse(route, args=[secret, played.uuid]))
        for route, all_played in by_route.items()
        for played in all_played
    )


def _latest_first(found: Iterable[Deleted | None]) -> list[Deleted]:
    return sorted(filter(None, found), key=lambda deleted: deleted.deleted_at, reverse=True)


def _deleted(target: Session | Tournament | Group, undo_url: str) -> Deleted | None:
    if not target.deleted_at or target.deleted_at <= restorable_since():
        return None
    title = (target.name or _("My sessions")) if isinstance(target, Group) else label(target)
    return Deleted(title, target.deleted_at, undo_url)


def check_restorable(target: Session | Tournament | Group) -> None:
    if target.deleted_at and target.deleted_at <= restorable_since():
        raise Refused(Problem("too_late_to_undelete", params={"days": limits.DAYS_TO_UNDELETE}))

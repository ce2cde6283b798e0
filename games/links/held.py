"""What a browser can do between groups and sessions, by the links that it has opened."""

from uuid import UUID

from django.db.models import QuerySet

from games.models import Link, Role, Session

MOST_OFFERED = 30


def held_links(device: str | None) -> QuerySet[Link]:
    """Those that still work, the last opened first."""
    if not device:
        return Link.objects.none()
    return Link.objects.filter(
        visits__device=device,
        revoked_at=None,
        group__deleted_at=None,
        session__deleted_at=None,
        session__group__deleted_at=None,
        tournament__deleted_at=None,
        tournament__group__deleted_at=None,
    ).order_by("-visits__seen_at")


def link_to_session(device: str | None, session_id: UUID) -> Link | None:
    """The strongest, where the browser has several."""
    links = held_links(device).filter(session__uuid=session_id).select_related("session__group")
    return max(links, key=lambda link: link.strength, default=None)


def link_to_group(device: str | None, session: Session) -> Link | None:
    links = held_links(device).filter(group=session.group_id)
    return max(links, key=lambda link: link.strength, default=None)


def groups_run(device: str | None) -> list[Link]:
    links = held_links(device).filter(role=Role.RUN_GROUP).exclude(group__name="")
    return list(links.select_related("group"))


def lone_sessions(device: str | None) -> list[Session]:
    """The sessions outside any named group that this browser can score."""
    links = held_links(device).filter(
        role=Role.SCORE, session__group__name="", session__tournament_table=None
    )
    return [link.session for link in links.select_related("session")[:MOST_OFFERED] if link.session]

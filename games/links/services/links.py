"""The links that give access, and the browsers that have opened them."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Group, Link, Role, Session, Tournament, Visit
from games.models.locking import revise
from games.rules.outcome import Problem, Refused

# Opening a sheet should not cost a write each time.
VISIT_PRECISION = timedelta(hours=1)


def live_link(target: Session | Group | Tournament, role: Role) -> Link:
    """Made when it is first needed, if the target has none."""
    return target.links.get_or_create(role=role, revoked_at=None)[0]


def rematch_offered(link: Link) -> Link | None:
    """The link, in the same role, to the rematch of this link's session."""
    return link.children.filter(revoked_at=None, session__deleted_at=None).last()


def rematch_of(session: Session) -> Session | None:
    """Even when no live link leads to it: a replaced link keeps its `parent`."""
    rematches = Session.objects.filter(links__parent__session=session, deleted_at=None)
    return rematches.order_by("pk").last()


def rematch_to_join(session: Session) -> Session | None:
    """The rematch already started, if any. Refuses if this session's scorers were shut out."""
    if offered := rematch_offered(live_link(session, Role.SCORE)):
        return offered.session
    if rematch_of(session):
        raise Refused(Problem("rematch_link_replaced"))
    return None


def sessions_opened(link: Link) -> list[Session]:
    """The link's session, then the rematches that it leads to, deleted ones included."""
    opened = Session.objects.filter(links__in=_with_descendants([link])).distinct()
    return list(opened.select_related("group").order_by("pk"))


@transaction.atomic
def replace_link(link: Link, also: Q | None = None) -> Link | None:
    """Ends a link, the others that match `also`, and all those that they led to.

    Returns the link's successor, or None if someone else has just replaced it.
    """
    now = timezone.now()
    if not Link.objects.filter(pk=link.pk, revoked_at=None).update(revoked_at=now):
        return None
    others = Link.objects.filter(also, revoked_at=None) if also else Link.objects.none()
    # A group can have thousands of these, and making their successors would hold up every table.
    # No other link leads to them or from them, so `live_link` can do it when one is asked for.
    others.filter(session__isnull=False, parent=None, children=None).update(revoked_at=now)
    ended = _with_descendants([link, *others])
    Link.objects.filter(pk__in=[old.pk for old in ended]).update(revoked_at=now)
    return _make_successors(ended)[link.pk]


def _with_descendants(links: Iterable[Link]) -> list[Link]:
    found: dict[int, Link] = {}
    while generation := {link.pk: link for link in links if link.pk not in found}:
        found |= generation
        links = Link.objects.filter(parent__in=list(generation), revoked_at=None)
    return list(found.values())


def _make_successors(ended: list[Link]) -> dict[int, Link]:
    """By the ended link's id. They lead to each other as the ended links did."""
    waiting = {old.pk: old for old in ended}
    parents = {old.parent_id for old in ended if old.parent_id}
    outside = Link.objects.filter(pk__in=parents - waiting.keys())
    # A tournament still leads to its tables. An earlier sheet stops offering its rematch, or its
    # holders would be handed the new link.
    successors = {kept.pk: kept for kept in outside.exclude(tournament=None)}
    revise(Session.objects.filter(links__in=outside))
    while ready := [old for old in waiting.values() if old.parent_id not in waiting]:
        made = Link.objects.bulk_create(
            Link(
                role=old.role,
                session_id=old.session_id,
                group_id=old.group_id,
                tournament_id=old.tournament_id,
                parent=successors.get(old.parent_id or 0),
            )
            for old in ready
        )
        for old, new in zip(ready, made, strict=True):
            successors[old.pk] = new
            del waiting[old.pk]
    return successors


def note_visit(device: str, link: Link) -> None:
    now = timezone.now()
    if not link.visits.filter(device=device, seen_at__gt=now - VISIT_PRECISION).exists():
        Visit.objects.bulk_create(
            [Visit(device=device, link=link, seen_at=now)],
            update_conflicts=True,
            unique_fields=["device", "link"],
            update_fields=["seen_at"],
        )

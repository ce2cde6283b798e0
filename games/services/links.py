"""The links that give access, and the browsers that have opened them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Group, Link, Role, Session, Visit
from games.rules.outcome import Problem, Refused
from games.services.writing import writing

# Opening a sheet should not cost a write each time.
VISIT_PRECISION = timedelta(hours=1)


def live_link(target: Session | Group, role: Role) -> Link:
    return target.links.get(role=role, revoked_at=None)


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


@transaction.atomic
def replace_link(link: Link) -> Link | None:
    """Ends a link and those that it led to. None if someone else has just replaced it."""
    successor = _replace_link(link, parent=None)
    pending = [(link, successor)]
    while pending:
        old, new = pending.pop()
        if new:
            children = old.children.filter(revoked_at=None)
            pending += [(child, _replace_link(child, parent=new)) for child in children]
    return successor


def replace_session_link(session: Session, link: Link) -> Link | None:
    """`replace_link`, with a line in the session's history."""
    with writing(session) as write:
        if successor := replace_link(link):
            write.log("link", "replaced", {}, {"role": link.role})
        return successor


@transaction.atomic
def replace_group_link(link: Link, *, with_sessions: bool) -> Link | None:
    """`replace_link`, and if asked the links of the group's sessions that it gave away."""
    successor = replace_link(link)
    if successor and with_sessions:
        role = Role.SCORE if link.role == Role.RUN_GROUP else Role.VIEW
        live = Link.objects.filter(session__group=link.group_id, role=role, revoked_at=None)
        ended = list(live.select_for_update(of=["self"]))
        Link.objects.filter(pk__in=[old.pk for old in ended]).update(revoked_at=timezone.now())
        successors = {old.pk: Link(role=role, session_id=old.session_id) for old in ended}
        Link.objects.bulk_create(successors.values())
        for old in ended:
            successors[old.pk].parent = successors.get(old.parent_id or 0)
        Link.objects.bulk_update([new for new in successors.values() if new.parent], ["parent"])
    return successor


def _replace_link(link: Link, parent: Link | None) -> Link | None:
    if not Link.objects.filter(pk=link.pk, revoked_at=None).update(revoked_at=timezone.now()):
        return None
    return Link.objects.create(
        role=link.role, session_id=link.session_id, group_id=link.group_id, parent=parent
    )


def note_visit(device: str, link: Link) -> None:
    now = timezone.now()
    if not link.visits.filter(device=device, seen_at__gt=now - VISIT_PRECISION).exists():
        Visit.objects.bulk_create(
            [Visit(device=device, link=link, seen_at=now)],
            update_conflicts=True,
            unique_fields=["device", "link"],
            update_fields=["seen_at"],
        )

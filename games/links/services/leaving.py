"""Taking a session out of the group that it was brought into."""

from django.db.models import QuerySet

from games.links.services import links, replacing
from games.models import Change, Group, Imported, Link, Participant, Role, Session
from games.models.locking import locked, revise

SUBJECT = "group"


def take_out(link: Link, keep: str = "") -> list[Link]:
    """Replaces a scoring link, and takes what it opens out of the groups that it was brought into.

    Returns the new link, then the running links of the unnamed groups that hold the sessions
    from here on. Returns none if someone else has just replaced the link.
    """
    brought = [opened for opened in links.sessions_opened(link) if opened.brought]
    left = {opened.group for opened in brought}
    with locked(link.target, *left):
        if not (successor := replacing.replace(link, keep)):
            return []
        leaving = Session.objects.filter(pk__in=[opened.pk for opened in brought])
        return [successor, *(_leave(group, leaving.filter(group=group)) for group in left)]


def _leave(group: Group, moving: QuerySet[Session]) -> Link:
    """The group keeps its players, and the sessions get their own under the same names."""
    home = Group.objects.create()
    revise(moving)
    seats = Participant.objects.filter(session__in=moving)
    for player in group.players.filter(participations__in=seats).distinct():
        namesake = home.players.create(name=player.name, key=player.key)
        seats.filter(player=player).update(player=namesake)
    log_move(moving, group, joined=False)
    moving.update(group=home, brought=False)
    return links.live_link(home, Role.RUN_GROUP)


def log_move(moving: QuerySet[Session], group: Group, *, joined: bool) -> None:
    """Under the revision that `revise` has just given each session."""
    Change.objects.bulk_create(
        Change(
            session=session,
            revision=session.revision,
            subject=SUBJECT,
            kind="moved",
            before={},
            after={"name": group.name, "joined": joined},
        )
        for session in moving.all()
    )
    # Undoing an import in the group that they leave must not reach them.
    Imported.objects.filter(session__in=moving).delete()

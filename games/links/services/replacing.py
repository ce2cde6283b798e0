"""Replacing a link together with all that its holder could have learnt from it."""

from django.db.models import Q

from games.ledger.writing import writing
from games.links.services import links
from games.models import Link, Role, Session, Tournament

# To follow, to play and to run. A link leads to those of its own rank and of the ranks before it.
RANKS = (
    {Role.VIEW_GROUP, Role.VIEW_TOURNAMENT, Role.VIEW},
    {Role.MEMBER_GROUP, Role.PLAY_TOURNAMENT, Role.PLAY, Role.EDIT},
    {Role.RUN_GROUP, Role.RUN_TOURNAMENT, Role.SCORE},
)


def rank_of(role: str) -> int:
    return next(rank for rank, roles in enumerate(RANKS) if role in roles)


def replace(link: Link, keep: str = "") -> Link | None:
    """Returns the link's successor, or None if someone else has just replaced it.

    `keep` is a weaker role whose links are spared, with all that they lead to.
    """
    weakest = rank_of(keep) + 1 if keep else 0
    roles = {role for rank in RANKS[weakest : rank_of(link.role) + 1] for role in rank}
    if link.session:
        return _replace_in_session(link.session, link, roles)
    if link.tournament:
        tables = Session.objects.filter(tournament_table__round__tournament=link.tournament)
        opened = Q(tournament=link.tournament) | Q(session__in=tables)
    else:
        opened = (
            Q(group=link.group_id)
            | Q(session__in=Session.objects.filter(group=link.group_id))
            | Q(tournament__in=Tournament.objects.filter(group=link.group_id))
        )
    return links.replace_link(link, opened & Q(role__in=roles))


def _replace_in_session(session: Session, link: Link, roles: set[Role]) -> Link | None:
    # No other link of a table shows its players' link, and each shows its tournament's viewing one.
    opened = Q(session__in=links.sessions_opened(link), role__in=roles - {Role.PLAY})
    if Role.VIEW in roles and (table := getattr(session, "tournament_table", None)):
        opened |= Q(tournament=table.round.tournament_id, role=Role.VIEW_TOURNAMENT)
    with writing(session) as write:
        if successor := links.replace_link(link, opened):
            for role in sorted(roles & {Role.SCORE, Role.VIEW}):
                write.log("link", "replaced", {}, {"role": role})
        return successor

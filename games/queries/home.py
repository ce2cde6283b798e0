"""The sessions and groups that one browser has opened."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Q, Sum

from games.models import Link, Participant, Role, Session
from games.rules import GAMES
from games.wording import words_for

MOST_LINKS = 120
MOST_SESSIONS = 30
MOST_SILENT_GROUPS = 3


@dataclass(frozen=True)
class Known:
    link: Link
    title: str
    totals: list[tuple[str, int]]


@dataclass(frozen=True)
class Opened:
    in_progress: list[Known] = field(default_factory=list)
    finished: list[Known] = field(default_factory=list)
    groups: list[Link] = field(default_factory=list)
    silent_groups: list[Known] = field(default_factory=list)


def opened_by(device: str | None) -> Opened:
    opened = Opened()
    if not device:
        return opened
    links = Link.objects.filter(visits__device=device, revoked_at=None)
    of_sessions = (
        links.filter(~Q(session=None), session__deleted_at=None, session__group__deleted_at=None)
        .select_related("session")
        .order_by("-session__updated_at")
    )
    held = _strongest(list(of_sessions[:MOST_LINKS]))[:MOST_SESSIONS]
    totals = _totals([link.session for link in held if link.session])
    tables: dict[int, Known] = {}
    for link in held:
        if session := link.session:
            title = session.title or words_for(GAMES[session.game]).title(session.playing)
            known = Known(link, title, totals[session.pk])
            (opened.finished if session.finished_at else opened.in_progress).append(known)
            tables.setdefault(session.group_id, known)

    of_groups = links.filter(~Q(group__name="") | Q(group__in=tables), ~Q(group=None))
    for link in _strongest(list(of_groups.filter(group__deleted_at=None).select_related("group"))):
        if link.group and link.group.name:
            opened.groups.append(link)
        elif link.group:
            opened.silent_groups.append(Known(link, "", tables[link.group.pk].totals))
    opened.silent_groups.sort(key=lambda known: -known.link.pk)
    del opened.silent_groups[MOST_SILENT_GROUPS:]
    return opened


def _strongest(links: list[Link]) -> list[Link]:
    """One link for each session or group, in the order given."""
    best: dict[tuple[int | None, int | None], Link] = {}
    for link in links:
        target = link.session_id, link.group_id
        if target not in best or link.role in (Role.SCORE, Role.RUN_GROUP):
            best[target] = link
    return list(best.values())


def _totals(sessions: list[Session]) -> dict[int, list[tuple[str, int]]]:
    totals = defaultdict(list)
    for session, _, name, total in (
        Participant.objects.filter(session__in=sessions)
        .values_list("session", "index", "player__name")
        .annotate(total=Sum("scores__points", default=0))
        .order_by("index")
    ):
        totals[session].append((name, total))
    return totals

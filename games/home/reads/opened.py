"""The sessions, groups and tournaments that one browser has opened."""

from dataclasses import dataclass, field

from django.db.models import Q

from games.ledger import Ledger
from games.links.held import held_links
from games.models import Link
from games.parsing.short_names import short_names
from games.table.reads import sheet
from games.table.reads.totals import totals_of

MOST_LINKS = 120
MOST_SESSIONS = 30
MOST_UNNAMED_GROUPS = 3
MOST_TOURNAMENTS = 5


@dataclass(frozen=True)
class Known:
    link: Link
    title: str
    totals: list[tuple[str, int]]

    @property
    def short_totals(self) -> list[tuple[str, int]]:
        names = short_names([name for name, _ in self.totals])
        return [(name, total) for name, (_, total) in zip(names, self.totals, strict=True)]


@dataclass(frozen=True)
class Opened:
    in_progress: list[Known] = field(default_factory=list)
    finished: list[Known] = field(default_factory=list)
    groups: list[Link] = field(default_factory=list)
    unnamed_groups: list[Known] = field(default_factory=list)
    tournaments: list[Link] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.in_progress or self.finished or self.groups or self.tournaments)


def opened_by(device: str | None) -> Opened:
    opened = Opened()
    if not device:
        return opened
    links = held_links(device)
    of_sessions = (
        links.filter(session__isnull=False, session__tournament_table=None)
        .select_related("session")
        .order_by("-session__updated_at")
    )
    held = _strongest(list(of_sessions[:MOST_LINKS]))[:MOST_SESSIONS]
    totals = totals_of([link.session for link in held if link.session])
    tables: dict[int, Known] = {}
    for link in held:
        if session := link.session:
            known = Known(link, sheet.title(Ledger(session)), list(totals[session.pk].items()))
            (opened.finished if session.finished_at else opened.in_progress).append(known)
            tables.setdefault(session.group_id, known)

    of_groups = links.filter(~Q(group__name="") | Q(group__in=tables), ~Q(group=None))
    for link in _strongest(list(of_groups.select_related("group"))):
        if link.group and link.group.name:
            opened.groups.append(link)
        elif link.group:
            opened.unnamed_groups.append(Known(link, "", tables[link.group.pk].totals))
    opened.unnamed_groups.sort(key=lambda known: -known.link.pk)
    del opened.unnamed_groups[MOST_UNNAMED_GROUPS:]

    of_tournaments = links.exclude(tournament=None).select_related("tournament")[:MOST_LINKS]
    opened.tournaments.extend(_strongest(list(of_tournaments))[:MOST_TOURNAMENTS])
    return opened


def _strongest(links: list[Link]) -> list[Link]:
    """One link for each session, group or tournament, in the order given."""
    best: dict[tuple[int | None, ...], Link] = {}
    for link in links:
        target = link.session_id, link.group_id, link.tournament_id
        if target not in best or link.strength > best[target].strength:
            best[target] = link
    return list(best.values())

"""The sessions, groups and tournaments that one browser has opened."""

import json
import re
from dataclasses import dataclass, field

from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from games.ledger import Ledger
from games.links.held import held_links
from games.models import Link, Role, Session
from games.parsing.short_names import short_names
from games.parsing.text import name_key
from games.players.members import STILL_PLAYING
from games.table.reads import sheet
from games.table.reads.totals import totals_of

MOST_LINKS = 120
MOST_SESSIONS = 30
MOST_SERIES = 3
MOST_TOURNAMENTS = 5
MOST_NAMES = 8

_SEPARATOR = re.compile("[,;]")  # at which the form cuts a field into several names


@dataclass(frozen=True)
class Known:
    link: Link
    session: Session
    totals: dict[str, int]

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.session)

    @property
    def title(self) -> str:
        return sheet.title(self.ledger)

    @property
    def short_totals(self) -> list[tuple[str, int]]:
        return list(zip(short_names(list(self.totals)), self.totals.values(), strict=True))

    @property
    def is_own(self) -> bool:
        """Rather than a table that this browser only follows."""
        return self.link.allows(Role.EDIT)

    @property
    def is_being_played(self) -> bool:
        session = self.session
        return not session.finished_at and session.updated_at > timezone.now() - STILL_PLAYING

    @property
    def house_rules(self) -> str:
        return json.dumps(self.session.rules) if sheet.has_house_rules(self.ledger) else ""

    @property
    def seated(self) -> list[str]:
        return self.ledger.names_of(self.session.seating)

    @cached_property
    def again(self) -> list[tuple[str, object]]:
        """The fields of the form that starts this table again, unless it has none that would."""
        session, names, most = self.session, self.seated, self.ledger.game.sizes[-1]
        if not self.is_own or session.playing < len(names) < most:
            return []
        if any(map(_SEPARATOR.search, names)):
            return []
        fields: list[tuple[str, object]] = [
            ("game", session.game),
            *(("name", name) for name in names),
            ("playing", session.playing),
            (f"preset_{session.game}", "own"),
            ("rules", json.dumps(session.rules)),
            ("series", self.link.secret),
        ]
        for unit in ("deals", "rounds", "score"):
            if (end := getattr(session, f"end_{unit}")) is not None:
                fields += [("end_unit", unit), ("end", end)]
        return fields


@dataclass(frozen=True)
class Opened:
    sessions: list[Known] = field(default_factory=list)  # the last played first
    groups: list[Link] = field(default_factory=list)
    unnamed_groups: list[tuple[Link, Known]] = field(default_factory=list)
    tournaments: list[Link] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.sessions or self.groups or self.tournaments)

    @property
    def last(self) -> Known | None:
        return self.sessions[0] if self.sessions else None

    @property
    def series(self) -> list[Known]:
        """The last session of each unnamed group, which a new one may join."""
        latest: dict[int, Known] = {}
        for known in self.sessions:
            if known.is_own and not known.session.group.name:
                latest.setdefault(known.session.group_id, known)
        return list(latest.values())

    @property
    def recent_names(self) -> list[str]:
        names: dict[str, str] = {}
        for name in (name for known in self.sessions for name in known.totals):
            if not _SEPARATOR.search(name):
                names.setdefault(name_key(name), name)
        return list(names.values())[:MOST_NAMES]


def opened_by(device: str | None) -> Opened:
    opened = Opened()
    if not device:
        return opened
    links = held_links(device)
    of_sessions = (
        links.filter(session__isnull=False, session__tournament_table=None)
        .select_related("session__group", "session__tournament_table")
        .order_by("-session__updated_at")
    )
    held = _strongest(list(of_sessions[:MOST_LINKS]))[:MOST_SESSIONS]
    sessions = {link: link.session for link in held if link.session}
    totals = totals_of(list(sessions.values()))
    opened.sessions.extend(Known(link, one, totals[one.pk]) for link, one in sessions.items())

    series = {known.session.group_id: known for known in opened.series[:MOST_SERIES]}
    of_groups = links.filter(~Q(group__name="") | Q(group__in=series), ~Q(group=None))
    for link in _strongest(list(of_groups.select_related("group"))):
        if link.group_id in series:
            opened.unnamed_groups.append((link, series[link.group_id]))
        else:
            opened.groups.append(link)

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

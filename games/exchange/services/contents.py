"""Sessions and tournaments, stored or in a file, reduced to what tells them apart."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from games.exchange.incoming import IncomingSession
from games.exchange.tournament_json import IncomingTournament
from games.models import Group, Participant, Score, Session, Tournament
from games.tournaments.reads.results import SLIP_ID, results_of

Arriving = IncomingSession | IncomingTournament
Stored = Session | Tournament
Row = tuple[tuple[str, int], ...]  # the players' keys in alphabetical order, each with its score


@dataclass
class Content:
    game: str
    played_on: date
    title: str
    names: dict[str, str]  # by key
    rows: list[Row]  # a session's deals, or a tournament's rounds
    is_tournament: bool = False
    penalties: Row = ()
    deal_ids: set[UUID] = field(default_factory=set)

    @cached_property
    def scores(self) -> str:
        """A digest of who scored what or, before any score, of who is there."""
        return digest_of(self.rows or sorted(self.names), self.penalties)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.game, self.played_on, self.scores)

    @cached_property
    def totals(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for row in (*self.rows, self.penalties):
            totals.update(dict(row))
        return totals


def digest_of(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()


def content_of(arriving: Arriving, keys: Mapping[str, str]) -> Content:
    """`keys` gives the player's key for each name in the file."""
    own = [keys[name] for name in arriving.names]
    names = dict(zip(own, arriving.names, strict=True))
    content = Content(arriving.game, arriving.played_on, arriving.title, names, [])
    if isinstance(arriving, IncomingTournament):
        _add_results(content, arriving.rounds, arriving.penalties)
        return content
    for deal in arriving.deals:
        players = (own[player] for player in deal.lineup)
        content.rows.append(tuple(sorted(zip(players, deal.scores, strict=True))))
    content.deal_ids = {deal.id for deal in arriving.deals} - {SLIP_ID}
    return content


def stored_contents(group: Group) -> list[tuple[Stored, Content]]:
    """Tournaments' tables are among them, since a group's CSV lists those as sessions."""
    return [*_tournaments(group), *_sessions(group)]


def _tournaments(group: Group) -> Iterable[tuple[Stored, Content]]:
    found = results_of(group.live_tournaments.order_by("pk"))
    keys = dict(group.players.values_list("pk", "key"))
    for results in found.values():
        row, entrants = results.tournament, results.entrants
        names = {keys[entrant.player_id]: entrant.name for entrant in entrants}
        content = Content(row.game, row.played_on, row.title, names, [])
        penalties = [entrant.penalty for entrant in entrants]
        _add_results(content, results.scores_by_position, penalties)
        yield row, content


def _add_results(
    content: Content, rounds: Iterable[Mapping[int, int]], penalties: Iterable[int]
) -> None:
    keys = list(content.names)
    content.is_tournament = True
    content.rows = [tuple(sorted((keys[who], n) for who, n in one.items())) for one in rounds]
    content.penalties = tuple(sorted((k, n) for k, n in zip(keys, penalties, strict=True) if n))


def _sessions(group: Group) -> Iterable[tuple[Stored, Content]]:
    sessions = group.live_sessions
    rows = list(sessions.select_related("tournament_table").defer("rules").order_by("pk"))
    names: dict[int, dict[str, str]] = defaultdict(dict)
    keys = {}
    seats = Participant.objects.filter(session__in=sessions).order_by("index")
    for pk, session, key, name in seats.values_list("pk", "session", "player__key", "player__name"):
        names[session][key] = name
        keys[pk] = key
    contents = {r.pk: Content(r.game, r.played_on, r.title, names[r.pk], []) for r in rows}

    # Tables play on meanwhile, so a later query can name a seat or a deal that an earlier lacks.
    scores = Score.objects.filter(deal__session__in=sessions)
    points = scores.order_by("deal").values_list("deal", "participant", "points")
    scored = {
        deal: tuple(sorted((keys.get(seat, ""), n) for _, seat, n in row))
        for deal, row in groupby(points.iterator(), itemgetter(0))
    }
    deals = group.live_deals.order_by("place").values_list("pk", "session", "uuid")
    for pk, session, uuid in deals.iterator():
        if content := contents.get(session):
            content.rows.append(scored.get(pk, ()))
            content.deal_ids.add(uuid)
    return [(row, contents[row.pk]) for row in rows]

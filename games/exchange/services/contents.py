"""Sessions and tournaments, stored or in a file, reduced to what tells them apart."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Generic, TypeVar

from django.db.models import QuerySet

from games.exchange.incoming import IncomingSession
from games.exchange.tournament_json import IncomingTournament
from games.models import Deal, Entrant, Participant, Score, Session, Tournament
from games.tournaments.reads.results import results_of
from games.tournaments.reads.standings import standings_of

Arriving = IncomingSession | IncomingTournament
Stored = Session | Tournament
Row = tuple[tuple[str, int], ...]  # the players' keys in alphabetical order, each with its score
Source = TypeVar("Source", Arriving, Stored)


@dataclass(eq=False)
class Content(Generic[Source]):
    source: Source
    names: dict[str, str]  # by key
    rows: list[Row] = field(default_factory=list)  # a session's deals, or a tournament's rounds
    standings: dict[str, int] | None = None  # a tournament's totals, with its penalties

    @property
    def played_on(self) -> date:
        return self.source.played_on

    @property
    def is_tournament(self) -> bool:
        return self.standings is not None

    @cached_property
    def digest(self) -> str:
        """Of the game, date, players and scores. It is stored, so it must not change."""
        scores = sorted(item for item in (self.standings or {}).items() if item[1]) or self.rows
        who_scored_what = digest_of(scores or sorted(self.names), ())
        return digest_of(self.source.game, self.played_on, who_scored_what)

    @cached_property
    def totals(self) -> Counter[str]:
        totals = Counter(self.standings)
        for row in () if self.is_tournament else self.rows:
            totals.update(dict(row))
        return totals


def digest_of(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()


def content_of(arriving: Arriving, keys: Mapping[str, str]) -> Content[Arriving]:
    """`keys` gives the player's key for each name in the file."""
    own = [keys[name] for name in arriving.names]
    content: Content[Arriving] = Content(arriving, dict(zip(own, arriving.names, strict=True)))
    if isinstance(arriving, IncomingTournament):
        content.rows = [_row(scores, dict(enumerate(own))) for scores in arriving.rounds]
        content.standings = dict(zip(own, arriving.totals, strict=True))
        return content
    for deal in arriving.deals:
        players = (own[player] for player in deal.lineup)
        content.rows.append(tuple(sorted(zip(players, deal.scores, strict=True))))
    return content


def stored_contents(
    sessions: QuerySet[Session], tournaments: QuerySet[Tournament]
) -> list[Content[Stored]]:
    """A tournament stands for its tables."""
    return [*_tournaments(tournaments), *_sessions(sessions.filter(tournament_table=None))]


def _row(scores: Mapping[int, int], keys: Mapping[int, str]) -> Row:
    return tuple(sorted((keys.get(who, ""), points) for who, points in scores.items()))


def _tournaments(tournaments: QuerySet[Tournament]) -> Iterator[Content[Stored]]:
    found = results_of(tournaments.order_by("pk"))
    entries = Entrant.objects.filter(tournament__in=tournaments)
    key_of = dict(entries.values_list("player", "player__key").distinct())
    for pk, standings in standings_of(found.values()).items():
        entrants = [standing.entrant for standing in standings]
        keys = {entrant.index: key_of.get(entrant.player_id, "") for entrant in entrants}
        yield Content(
            found[pk].tournament,
            {keys[entrant.index]: entrant.name for entrant in entrants},
            [_row(played.scores, keys) for played in found[pk].rounds],
            {keys[standing.entrant.index]: standing.total for standing in standings},
        )


def _sessions(sessions: QuerySet[Session]) -> Iterator[Content[Stored]]:
    rows = list(sessions.defer("rules").order_by("pk"))
    names: dict[int, dict[str, str]] = defaultdict(dict)
    keys = {}
    seats = Participant.objects.filter(session__in=sessions).order_by("index")
    for pk, session, key, name in seats.values_list("pk", "session", "player__key", "player__name"):
        names[session][key] = name
        keys[pk] = key

    # Tables play on meanwhile, so a later query can name a seat or a deal that an earlier lacks.
    scores = Score.objects.filter(deal__session__in=sessions)
    points = scores.order_by("deal").values_list("deal", "participant", "points")
    scored = {
        deal: _row({seat: n for _, seat, n in row}, keys)
        for deal, row in groupby(points.iterator(), itemgetter(0))
    }
    deals = defaultdict(list)
    live = Deal.objects.filter(session__in=sessions, removed=False).order_by("place")
    for pk, session in live.values_list("pk", "session").iterator():
        deals[session].append(scored.get(pk, ()))
    return (Content(row, names[row.pk], deals[row.pk]) for row in rows)

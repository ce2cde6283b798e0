"""How each session and tournament came out: its players' totals and ranks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from games.models import Deal, Group, Participant, Score, Session, Tournament
from games.rules import GAMES
from games.rules.ranking import from_mean
from games.rules.table import ranks
from games.table.reads.filters import LOWEST_WINS, NOT_A_DEAL, PASSED
from games.table.reads.totals import missed_in
from games.tournaments.reads.results import results_of
from games.tournaments.reads.standings import standings_of

# Not one day, since an evening can run past midnight.
OVER_AFTER = timedelta(days=2)

# A player, their total, the deals that they played, and their points in those deals.
Tally = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Finish:
    player_id: int
    total: int  # where scores are mostly penalties, its distance from the mean
    deals: int
    deal_points: int  # the points of those deals alone
    rank: int


@dataclass(frozen=True, slots=True)
class Result:
    """Of a session, or of a whole tournament, whose tables have none of their own."""

    uuid: UUID
    game: str
    played_on: date
    over: bool  # finished, or left unfinished for good
    lowest_wins: bool
    finishes: Sequence[Finish]  # best first, of those who played
    tournament: Tournament | None = None

    @property
    def route(self) -> str:
        """The name of the group's route that opens it."""
        return "group_tournament" if self.tournament else "group_session"

    @property
    def decided(self) -> bool:
        """Whether it counts for wins and ratings."""
        return self.over and len(self.finishes) > 1

    @property
    def margin(self) -> int:
        """Between the first and the second."""
        return abs(self.finishes[0].total - self.finishes[1].total)

    def merit(self, points: int) -> int:
        """Points, the more the better."""
        return -points if self.lowest_wins else points

    def finish_of(self, player_id: int) -> Finish | None:
        return next((finish for finish in self.finishes if finish.player_id == player_id), None)


def names_in(group: Group) -> dict[int, str]:
    """In the order in which they joined."""
    return dict(group.players.order_by("pk").values_list("pk", "name"))


def results(sessions: QuerySet[Session], tournaments: Sequence[Tournament] = ()) -> list[Result]:
    """Oldest first. `sessions` includes the tables of `tournaments`.

    A session in which nothing was scored has no result.
    """
    tallies = _tallies(sessions)
    long_ago = timezone.localdate() - OVER_AFTER
    headers = sessions.annotate(
        over=Q(finished_at__isnull=False) | Q(played_on__lte=long_ago), lowest=LOWEST_WINS
    ).values_list(
        "pk", "tournament_table__round__tournament", "uuid", "game", "played_on", "over", "lowest"
    )
    found = []
    at_tournament: dict[int, list[Tally]] = defaultdict(list)
    for pk, tournament, uuid, game, day, over, lowest in headers.order_by("pk"):
        if tournament:
            at_tournament[tournament] += tallies[pk]
        elif tallies[pk]:
            finishes = _ranked_finishes(game, tallies[pk], bool(lowest))
            found.append(Result(uuid, game, day, over, bool(lowest), finishes))
    if tournaments:
        found += _of_tournaments(tournaments, at_tournament, long_ago)
    return sorted(found, key=lambda result: result.played_on)


def _counted(game: str, totals: list[int]) -> list[int]:
    """Adding up penalties would crown whoever plays least."""
    return from_mean(totals) if GAMES[game].mostly_penalties else totals


def _ranked_finishes(game: str, tallies: Sequence[Tally], lowest_wins: bool) -> list[Finish]:
    totals = _counted(game, [total for _, total, *_ in tallies])
    places = ranks(totals, lowest_wins)
    finishes = (
        Finish(player, total, deals, points, place)
        for (player, _, deals, points), total, place in zip(tallies, totals, places, strict=True)
    )
    return sorted(finishes, key=lambda finish: (finish.rank, finish.player_id))


def _tallies(sessions: QuerySet[Session]) -> dict[int, list[Tally]]:
    """By session, for those who took part in it. The database adds them up."""
    no_deals = Deal.objects.filter(PASSED | NOT_A_DEAL, session__in=sessions)
    asides = Score.objects.filter(deal__in=no_deals)
    aside_sums = asides.values_list("participant").annotate(
        Count("pk"), Sum("points"), passed=Count("pk", filter=Q(deal__facts__has_key="passed"))
    )
    aside = {pk: rest for pk, *rest in aside_sums}
    missed = missed_in(sessions)
    sums = Participant.objects.filter(session__in=sessions).values_list("pk", "session", "player")
    tallies = defaultdict(list)
    for pk, session, player, rows, total in sums.annotate(Count("scores"), Sum("scores__points")):
        rows_aside, points_aside, passed = aside.get(pk, (0, 0, 0))
        if rows > passed:
            counted = total + missed.get((session, player), 0)
            tallies[session].append((player, counted, rows - rows_aside, total - points_aside))
    return tallies


def _of_tournaments(
    tournaments: Sequence[Tournament], tallies: dict[int, list[Tally]], long_ago: date
) -> Iterator[Result]:
    """Totals and ranks are the tournament's own, with its penalties and tie-breaks."""
    loaded = results_of(tournaments)
    for pk, standings in standings_of(loaded.values()).items():
        deals: Counter[int] = Counter()
        deal_points: Counter[int] = Counter()
        for player, _, count, points in tallies[pk]:
            deals[player] += count
            deal_points[player] += points
        # Someone who was entered and never played takes no place from the others.
        played = [standing for standing in standings if standing.has_played]
        event, lowest_wins = loaded[pk].tournament, loaded[pk].lowest_wins
        totals = _counted(event.game, [standing.total for standing in played])
        places: dict[int, int] = {}
        finishes = []
        for place, (standing, total) in enumerate(zip(played, totals, strict=True), 1):
            player, rank = standing.entrant.player_id, places.setdefault(standing.rank, place)
            finishes.append(Finish(player, total, deals[player], deal_points[player], rank))
        if finishes:
            over = loaded[pk].is_over or event.played_on <= long_ago
            yield Result(
                event.uuid, event.game, event.played_on, over, lowest_wins, finishes, event
            )

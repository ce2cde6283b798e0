"""How each session came out: its players' totals and ranks, added up by the database."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.utils import timezone

from games.models import Deal, Group, Participant, Score, Session
from games.rules.table import ranks

# Keys of the stored formats, whatever the game.
LOWEST_WINS = Q(rules__lowest_wins=True)
PASSED = Q(facts__has_key="passed")
FREE_SCORES = Q(facts__has_key="manual")

# Not one day, since an evening can run past midnight.
OVER_AFTER = timedelta(days=2)


@dataclass(frozen=True, slots=True)
class Finish:
    player_id: int
    total: int
    deals: int
    deal_points: int  # the total, penalties aside
    rank: int


@dataclass(frozen=True, slots=True)
class Result:
    uuid: UUID
    game: str
    played_on: date
    over: bool  # finished, or left unfinished for good
    lowest_wins: bool
    finishes: Sequence[Finish]  # best first, of those who played a deal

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
    return dict(group.players.values_list("pk", "name"))


def penalties(sessions: QuerySet[Session]) -> QuerySet[Deal]:
    """Rows of free scores, except on an imported sheet: it has nothing else, so they are deals."""
    dealt = Deal.objects.filter(~FREE_SCORES, session=OuterRef("pk"), removed=False)
    return Deal.objects.filter(FREE_SCORES, session__in=sessions.filter(Exists(dealt)))


def results(sessions: QuerySet[Session]) -> list[Result]:
    """Oldest first, in three queries. A session in which no deal was played has no result."""
    unplayed = Deal.objects.filter(PASSED, session__in=sessions) | penalties(sessions)
    asides = Score.objects.filter(deal__in=unplayed).values_list("participant")
    aside = {pk: rest for pk, *rest in asides.annotate(Count("pk"), Sum("points"))}
    sums = Participant.objects.filter(session__in=sessions).values_list("pk", "session", "player")
    by_session = defaultdict(list)
    for pk, session, player, rows, total in sums.annotate(Count("scores"), Sum("scores__points")):
        rows_aside, points_aside = aside.get(pk, (0, 0))
        if rows > rows_aside:
            by_session[session].append((player, total, rows - rows_aside, total - points_aside))

    long_ago = timezone.localdate() - OVER_AFTER
    headers = sessions.annotate(
        over=Q(finished_at__isnull=False) | Q(played_on__lte=long_ago), lowest=LOWEST_WINS
    ).values_list("pk", "uuid", "game", "played_on", "over", "lowest")
    return [
        Result(uuid, game, day, over, bool(lowest), _finishes(by_session[pk], bool(lowest)))
        for pk, uuid, game, day, over, lowest in headers.order_by("played_on", "pk")
        if pk in by_session
    ]


def _finishes(rows: list[tuple[int, int, int, int]], lowest_wins: bool) -> list[Finish]:
    places = ranks([total for _, total, *_ in rows], lowest_wins)
    finishes = (Finish(*row, place) for row, place in zip(rows, places, strict=True))
    return sorted(finishes, key=lambda finish: (finish.rank, finish.player_id))

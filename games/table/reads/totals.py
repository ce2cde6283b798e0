"""The totals of many sessions at once, added up by the database."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet, Sum

from games.models import Deal, Participant, Session
from games.rules import GAMES
from games.rules.ranking import Played, missed_points
from games.table.reads.filters import FREE_SCORES


def totals_of(sessions: Sequence[Session]) -> dict[int, dict[str, int]]:
    """By session, then by name. As on the sheet, whoever left without a deal has none."""
    seated = {session.pk: session.seating for session in sessions}
    rows = Participant.objects.filter(session__in=sessions).order_by("index")
    sums = rows.values_list("session", "index", "player__name").annotate(Sum("scores__points"))
    totals: dict[int, dict[str, int]] = defaultdict(dict)
    for session, index, name, total in sums:
        if total is not None or index in seated[session]:
            totals[session][name] = total or 0
    return totals


def missed_in(
    sessions: Sequence[Session] | QuerySet[Session], by: str = "player"
) -> dict[tuple[int, int | str], int]:
    """`missed_points` by session and player, who is given `by` a participant's field. No zeros."""
    games = [key for key, game in GAMES.items() if game.mostly_penalties]
    deals = Deal.objects.filter(session__in=sessions, session__game__in=games, removed=False)
    lineups = deals.annotate(free=FREE_SCORES).values_list("session", "lineup", "free")
    rows = defaultdict(list)
    for session, lineup, is_free, points in lineups.annotate(Sum("scores__points")):
        rows[session].append(Played(lineup, points, is_free))
    players = Participant.objects.filter(session__in=sessions, session__game__in=games)
    return {
        (session, player): points
        for session, index, player in players.values_list("session", "index", by)
        if (points := missed_points(index, rows[session]))
    }

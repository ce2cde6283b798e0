"""Keeps a group small enough for its export to be imported again.

Call these in the transaction that writes.
"""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from games import limits
from games.models import Deal, Entrant, Group, Penalty, RoundScore, Session
from games.rules.outcome import Problem, Refused


def check_players(group: Group) -> None:
    if group.players.count() > limits.PLAYERS_AND_GUESTS:
        raise Refused(Problem("too_many_guests", params={"limit": limits.PLAYERS_AND_GUESTS}))


def check_tournaments(group: Group) -> None:
    held = group.live_tournaments
    entries = Entrant.objects.filter(tournament__in=held).count()
    scores = RoundScore.objects.filter(round__tournament__in=held).count()
    penalties = Penalty.objects.filter(entrant__tournament__in=held, removed=False).count()
    check_tournament_counts(held.count(), entries + scores, penalties)


def check_tournament_counts(tournaments: int, results: int, penalties: int) -> None:
    for code, count, limit in (
        ("too_many_tournaments", tournaments, limits.TOURNAMENTS_IN_GROUP),
        ("too_many_results", results, limits.RESULTS_IN_GROUP),
        ("too_many_penalties", penalties, limits.PENALTIES_IN_GROUP),
    ):
        if count > limit:
            raise Refused(Problem(code, params={"limit": limit}))


def check_room(group: Group, arriving: Sequence[Session] | QuerySet[Session]) -> None:
    """Counts sessions and deals, with those that are about to arrive."""
    pks = arriving if isinstance(arriving, QuerySet) else [session.pk for session in arriving]
    held = Session.objects.filter(Q(group=group, deleted_at=None) | Q(pk__in=pks))
    if held.count() > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if Deal.objects.filter(session__in=held, removed=False).count() > limits.DEALS_IN_GROUP:
        raise limits.group_full()

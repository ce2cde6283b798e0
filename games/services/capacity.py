"""Keeps a group small enough for its export to be imported again.

Call these after a write, in its transaction. `groups.check_room` counts sessions and deals.
"""

from games import limits
from games.models import Entrant, Group, Penalty, RoundScore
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

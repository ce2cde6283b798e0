"""Filters on the keys of the stored formats that mean the same in every game."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Deal, Session

# Keys of the stored formats, whatever the game.
LOWEST_WINS = Q(rules__lowest_wins=True)
PASSED = Q(facts__has_key="passed")
FREE_SCORES = Q(facts__has_key="manual")


def free_rows(sessions: QuerySet[Session]) -> QuerySet[Deal]:
    """The rows of free scores that are not deals: penalties, and a tournament's paper slips.

    An imported sheet has nothing but free scores, and there they are the deals.
    """
    dealt = Deal.objects.filter(~FREE_SCORES, session=OuterRef("pk"), removed=False)
    not_imported = sessions.filter(Q(tournament_table__isnull=False) | Exists(dealt))
    return Deal.objects.filter(FREE_SCORES, session__in=not_imported)

"""Filters on the keys of the stored formats that mean the same in every game."""

from django.db.models import Q, QuerySet

from games.models import Deal, Session

# Keys of the stored formats, whatever the game.
LOWEST_WINS = Q(rules__lowest_wins=True)
PASSED = Q(facts__has_key="passed")
FREE_SCORES = Q(facts__has_key="manual")
# On an imported sheet, a row of free scores can be a deal, a round or a whole evening.
NOT_A_DEAL = FREE_SCORES & ~Q(session__lines=Session.Lines.DEALS)


def free_rows(sessions: QuerySet[Session]) -> QuerySet[Deal]:
    """The rows of free scores that only adjust the totals, such as penalties."""
    return Deal.objects.filter(FREE_SCORES, session__in=sessions, session__lines="")

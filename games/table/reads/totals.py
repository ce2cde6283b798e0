"""The totals of many sessions at once, added up by the database."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Sum

from games.models import Participant, Session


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

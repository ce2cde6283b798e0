"""An evening's tables as one live leaderboard."""

from http import HTTPStatus

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.forms.dates import read_date
from games.models import Role
from games.queries.statistics.evening import evening_of, latest_evening
from games.rules.outcome import Refused
from games.views.access import GroupAccess, needs
from games.views.polling import poll_reply
from games.wording import problems

# Deleted sessions stay in the sum, so that a deletion raises it like any other change. It falls
# only when one is erased for good, which live.js takes as it does a restored backup.
_REVISION = """
    SELECT (SELECT COALESCE(SUM(s.revision + 1), 0) FROM games_session s WHERE s.group_id = g.id)
    FROM games_link l JOIN games_group g ON g.id = l.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND g.deleted_at IS NULL
"""


@require_safe
@needs(Role.VIEW_GROUP)
def evening(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    # First, so that a deal saved while the page is being made is still news to it.
    revision = group_revision(access.secret)
    typed, day, problem = request.GET.get("date", "").strip(), None, ""
    try:
        day = read_date(typed, "date") if typed else None
    except Refused as refusal:
        problem = problems.sentence(refusal.problems)
    context = {
        "access": access,
        "evening": evening_of(access.group, day or latest_evening(access.group)),
        "problem": problem,
        "revision": revision,
        "poll_url": access.url("group_poll"),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if problem else HTTPStatus.OK
    return render(request, "statistics/evening.html", context, status=status)


@require_safe
def group_poll(request: HttpRequest, secret: str) -> HttpResponse:
    return poll_reply(request, group_revision(secret))


def group_revision(secret: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(_REVISION, [secret])
        row = cursor.fetchone()
    if not row:
        raise Http404
    return int(row[0])

"""An evening's tables as one live leaderboard."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Role
from games.parsing.dates import read_date
from games.rules.outcome import Refused
from games.statistics.evening import evening_of, latest_evening
from games.views.access import GroupAccess, needs
from games.views.polling import group_revision
from games.wording import problems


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

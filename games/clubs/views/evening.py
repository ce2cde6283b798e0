"""An evening's tables as one live leaderboard: on a phone, on the wall, on paper, in a picture."""

from datetime import date
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.clubs.statistics.evening import boards, evening_of, latest_evening
from games.clubs.views.polling import group_revision
from games.clubs.views.showing import shown, way_back
from games.links.access import GroupAccess, needs
from games.models import Role
from games.parsing.dates import read_date
from games.rules.outcome import Refused
from games.tournaments.boards.replies import picture_reply
from games.web import problems


@shown
def evening(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context = _live_context(access)
    try:
        day, problem = _day(request, access), ""
    except Refused as refusal:
        day, problem = latest_evening(access.group), problems.sentence(refusal.problems)
    context |= {"evening": evening_of(access.group, day), "problem": problem}
    context |= way_back(request, access)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if problem else HTTPStatus.OK
    return render(request, "clubs/statistics/evening.html", context, status=status)


@shown
def evening_wall(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context, day = _live_context(access), _day(request, access)
    context |= {
        "title": access.group.name or _("The evening’s leaderboard"),
        "back": access.url("evening", date=day),
        "boards": boards(access.group, day).values(),
    }
    return render(request, "clubs/statistics/evening_wall.html", context)


@shown
def evening_print(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    day = _day(request, access)
    found = list(boards(access.group, day).values())
    context = {
        "back": access.url("evening", date=day),
        "boards": found,
        "board": found[0] if found else None,
    }
    return render(request, "clubs/statistics/print.html", context)


@shown
def evening_recap(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    day = _day(request, access)
    context = {
        "back": access.url("evening", date=day),
        "board": boards(access.group, day).get(game),
        "picture_url": access.url("evening_picture", game, date=day),
    }
    return render(request, "tournaments/boards/picture.html", context)


@require_safe
@needs(Role.VIEW_GROUP)
def evening_picture(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    if not (board := boards(access.group, _day(request, access)).get(game)):
        raise Http404
    return picture_reply(board)


def _day(request: HttpRequest, access: GroupAccess) -> date:
    typed = request.GET.get("date", "").strip()
    return read_date(typed, "date") if typed else latest_evening(access.group)


def _live_context(access: GroupAccess) -> dict[str, object]:
    """Call it first, so that a deal saved while the page is being made is still news to it."""
    revision = group_revision(access.secret)
    return {"access": access, "revision": revision, "poll_url": access.url("group_poll")}

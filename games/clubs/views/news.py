"""The part of a sheet that announces records and changes of rank.

The sheet asks for it separately, a moment after each change, so that no save waits for it.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.clubs.statistics.news import moves, new_records
from games.links.access import SessionAccess, needs
from games.models import Role


@require_safe
@needs(Role.VIEW)
def news(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session = access.session
    context = {}
    if session.group.name:
        context = {"records": new_records(session), "moves": list(moves(session))}
    return render(request, "clubs/statistics/news.html", context)

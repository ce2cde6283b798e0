"""What a request gets when its link is unknown, has ended or is too weak."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.links import deleted
from games.links.access import LinkEnded, NotAllowed, TargetDeleted, UnknownLink
from games.rules.outcome import Problem
from games.web.api import is_api
from games.web.errors import failure


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = exception.problem if isinstance(exception, NotAllowed) else Problem("view_only")
    return failure(request, 403, problem)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    gone = isinstance(exception, TargetDeleted) and deleted.restorable_by(exception.link)
    if gone and not is_api(request):
        return render(request, "links/gone.html", {"gone": gone}, status=404)
    if isinstance(exception, LinkEnded):
        return failure(request, 404, Problem("link_ended"))
    if isinstance(exception, UnknownLink):
        return failure(request, 404, Problem("unknown_link"))
    return failure(request, 404, Problem("not_found"))

"""The polls by which an open page asks whether anything has changed.

Each phone polls once a second, so a poll checks its link and reads the revision in one plain query.
"""

from typing import Any

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse


def read_row(query: str, secret: str) -> tuple[Any, ...]:
    """The revision and, for a session, the time of its last change."""
    with connection.cursor() as cursor:
        cursor.execute(query, [secret])
        if not (row := cursor.fetchone()):
            raise Http404
    return tuple(row)


def read_revision(query: str, secret: str) -> int:
    return int(read_row(query, secret)[0])


def poll_reply(request: HttpRequest, revision: int, stamp: str = "") -> HttpResponse:
    """204 while the page's revision is the current one, and so is its stamp if it has one."""
    headers = {"Cache-Control": "no-store"}
    if (request.GET.get("revision"), request.GET.get("stamp", stamp)) == (str(revision), stamp):
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(str(revision), content_type="text/plain", headers=headers)

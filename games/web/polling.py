"""The polls by which an open page asks whether anything has changed.

Each phone polls once a second, so a poll checks its link and reads the revision in one plain query.
"""

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse


def read_revision(query: str, secret: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(query, [secret])
        if not (row := cursor.fetchone()):
            raise Http404
    return int(row[0])


def poll_reply(request: HttpRequest, revision: int) -> HttpResponse:
    """204 while the page's revision is the current one."""
    headers = {"Cache-Control": "no-store"}
    if request.GET.get("revision") == str(revision):
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(str(revision), content_type="text/plain", headers=headers)

"""The two requests that must cost next to nothing. Plain SQL, since the ORM would triple it."""

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

_REVISION = """
    SELECT s.revision FROM games_link l
    JOIN games_session s ON s.id = l.session_id
    JOIN games_group g ON g.id = s.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND s.deleted_at IS NULL AND g.deleted_at IS NULL
"""


@require_safe
def poll(request: HttpRequest, secret: str) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute(_REVISION, [secret])
        row = cursor.fetchone()
    if not row:
        raise Http404
    return poll_reply(request, row[0])


def poll_reply(request: HttpRequest, revision: object) -> HttpResponse:
    """204 while the page's revision is the current one."""
    headers = {"Cache-Control": "no-store"}
    if request.GET.get("revision") == str(revision):
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(str(revision), content_type="text/plain", headers=headers)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain", headers={"Cache-Control": "no-store"})

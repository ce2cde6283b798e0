"""The health check, and the polls by which an open page asks whether anything has changed.

Each phone polls once a second, so a poll checks its link and reads the revision in one plain query.
"""

import re

from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.views.damage import damage_found

_SESSION_REVISION = """
    SELECT s.revision FROM games_link l
    JOIN games_session s ON s.id = l.session_id
    JOIN games_group g ON g.id = s.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND s.deleted_at IS NULL AND g.deleted_at IS NULL
"""
# Deleted sessions stay in the sum, so that a deletion raises it like any other change. It falls
# only when one is erased or taken out, which live.js takes as it does a restored backup.
_GROUP_REVISION = """
    SELECT (SELECT COALESCE(SUM(s.revision + 1), 0) FROM games_session s WHERE s.group_id = g.id)
        + (SELECT COALESCE(SUM(t.revision + 1), 0) FROM games_tournament t WHERE t.group_id = g.id)
    FROM games_link l JOIN games_group g ON g.id = l.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND g.deleted_at IS NULL
"""
_POLL = re.compile(r"/([sg])/([\w-]{22})/poll", re.ASCII)


def is_quiet_poll(path: str, query: str) -> bool:
    """Whether this is a poll with nothing new, as most requests are.

    Anything unexpected falls through to the normal view.
    """
    if not (asked := _POLL.fullmatch(path)):
        return False
    statement = _SESSION_REVISION if asked[1] == "s" else _GROUP_REVISION
    try:
        return query == f"revision={_revision(statement, asked[2])}"
    except (Http404, Error):
        return False
    finally:
        connection.close_if_unusable_or_obsolete()  # gives a pooled connection back


@require_safe
def poll(request: HttpRequest, secret: str) -> HttpResponse:
    return _reply(request, _revision(_SESSION_REVISION, secret))


@require_safe
def group_poll(request: HttpRequest, secret: str) -> HttpResponse:
    return _reply(request, group_revision(secret))


def group_revision(secret: str) -> int:
    return _revision(_GROUP_REVISION, secret)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    text, status = ("damaged", 503) if damage_found.is_set() else ("ok", 200)
    return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})


def _revision(query: str, secret: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(query, [secret])
        if not (row := cursor.fetchone()):
            raise Http404
    return int(row[0])


def _reply(request: HttpRequest, revision: int) -> HttpResponse:
    """204 while the page's revision is the current one."""
    headers = {"Cache-Control": "no-store"}
    if request.GET.get("revision") == str(revision):
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(str(revision), content_type="text/plain", headers=headers)

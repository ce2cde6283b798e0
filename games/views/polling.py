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
# A player's own page leaves out rounds in progress, so that a deal does not wake the whole hall.
_TOURNAMENT_REVISION = """
    SELECT t.revision + (
        SELECT COALESCE(SUM(revision), 0) FROM (
            SELECT SUM(s.revision) AS revision FROM games_round r
            JOIN games_tournamenttable x ON x.round_id = r.id
            JOIN games_session s ON s.id = x.session_id
            WHERE r.tournament_id = t.id GROUP BY r.id {having}
        ) AS rounds
    )
    FROM games_link l
    JOIN games_tournament t ON t.id = l.tournament_id
    JOIN games_group g ON g.id = t.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND t.deleted_at IS NULL AND g.deleted_at IS NULL
"""
_NO_TABLE_PLAYING = "HAVING COUNT(*) FILTER (WHERE s.finished_at IS NULL AND NOT x.closed) = 0"
_STATEMENTS = {
    "/s/poll": _SESSION_REVISION,
    "/g/poll": _GROUP_REVISION,
    "/t/poll": _TOURNAMENT_REVISION.format(having=""),
    "/t/me/poll": _TOURNAMENT_REVISION.format(having=_NO_TABLE_PLAYING),
}
_POLL = re.compile(r"(/[sgt])/([\w-]{22})(/.*)", re.ASCII)


def is_quiet_poll(path: str, query: str) -> bool:
    """Whether this is a poll with nothing new, as most requests are.

    Anything unexpected falls through to the normal view.
    """
    asked = _POLL.fullmatch(path)
    if not (asked and (statement := _STATEMENTS.get(asked[1] + asked[3]))):
        return False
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
def tournament_poll(request: HttpRequest, secret: str, settled: bool = False) -> HttpResponse:
    return _reply(request, tournament_revision(secret, settled))


def tournament_revision(secret: str, settled: bool) -> int:
    """With `settled`, the tables of a round count only once they have all finished."""
    return _revision(_STATEMENTS["/t/me/poll" if settled else "/t/poll"], secret)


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

"""The poll by which an open sheet asks whether its session has changed."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.models.sessions import stamp_of
from games.web.polling import poll_reply, read_row

SESSION_REVISION = """
    SELECT s.revision, s.updated_at FROM games_link l
    JOIN games_session s ON s.id = l.session_id
    JOIN games_group g ON g.id = s.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND s.deleted_at IS NULL AND g.deleted_at IS NULL
"""


@require_safe
def poll(request: HttpRequest, secret: str) -> HttpResponse:
    revision, changed_at = read_row(SESSION_REVISION, secret)
    return poll_reply(request, revision, stamp_of(revision, changed_at))

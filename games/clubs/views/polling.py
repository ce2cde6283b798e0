"""The poll by which a group's open page asks whether any of its tables has changed."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web.polling import poll_reply, read_revision

# Deleted sessions stay in the sum, so that a deletion raises it like any other change. It falls
# only when one is erased or taken out, which live.js takes as it does a restored backup.
GROUP_REVISION = """
    SELECT (SELECT COALESCE(SUM(s.revision + 1), 0) FROM games_session s WHERE s.group_id = g.id)
        + (SELECT COALESCE(SUM(t.revision + 1), 0) FROM games_tournament t WHERE t.group_id = g.id)
    FROM games_link l JOIN games_group g ON g.id = l.group_id
    WHERE l.secret = %s AND l.revoked_at IS NULL AND g.deleted_at IS NULL
"""


@require_safe
def group_poll(request: HttpRequest, secret: str) -> HttpResponse:
    return poll_reply(request, group_revision(secret))


def group_revision(secret: str) -> int:
    return read_revision(GROUP_REVISION, secret)

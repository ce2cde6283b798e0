"""The polls by which a tournament's open pages ask whether it has changed."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web.polling import poll_reply, read_revision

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
LIVE_REVISION = _TOURNAMENT_REVISION.format(having="")
SETTLED_REVISION = _TOURNAMENT_REVISION.format(having=_NO_TABLE_PLAYING)


@require_safe
def tournament_poll(request: HttpRequest, secret: str, settled: bool = False) -> HttpResponse:
    return poll_reply(request, tournament_revision(secret, settled))


def tournament_revision(secret: str, settled: bool) -> int:
    """With `settled`, the tables of a round count only once they have all finished."""
    return read_revision(SETTLED_REVISION if settled else LIVE_REVISION, secret)

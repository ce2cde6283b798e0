"""Answers a poll that has nothing new, ahead of Django's middleware."""

import re

from django.db import Error, connection
from django.http import Http404

from games.clubs.views.polling import GROUP_REVISION
from games.models.sessions import stamp_of
from games.table.views.polling import SESSION_REVISION
from games.tournaments.views.polling import LIVE_REVISION, SETTLED_REVISION
from games.web.polling import read_row

_STATEMENTS = {
    "/s/poll": SESSION_REVISION,
    "/g/poll": GROUP_REVISION,
    "/t/poll": LIVE_REVISION,
    "/t/me/poll": SETTLED_REVISION,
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
        row = read_row(statement, asked[2])
        stamp = f"&stamp={stamp_of(*row)}" if len(row) > 1 else ""
        return query.removesuffix(stamp) == f"revision={row[0]}"
    except (Http404, Error):
        return False
    finally:
        connection.close_if_unusable_or_obsolete()  # gives a pooled connection back

"""What the tests of groups share."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.ledger import Ledger
from games.models import Session
from games.table.services import sessions
from tests.factories import SessionFactory, add_deal


def played(group=None, **options):
    """A finished Tarot session: +186 for the first player and −62 for each of the others."""
    session = SessionFactory(group=group, **options)
    add_deal(session)
    sessions.set_finished(session, True)
    return session


def stored(session):
    return Session.objects.get(pk=session.pk)


def sheet_of(session):
    ledger = Ledger(stored(session))
    return dict(zip(ledger.names, ledger.totals, strict=True))


def names_in(group):
    return set(group.players.values_list("name", flat=True))


def queries_for(client, url):
    client.get(url)  # the first visit is noted
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)

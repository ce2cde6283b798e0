"""Tables in the middle of an evening, and the deals that they are about to save."""

from dataclasses import dataclass
from random import Random
from urllib.parse import urlencode
from uuid import UUID

from django.db import connection, transaction
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.demo import plausible_deal
from games.ledger import Ledger
from games.models import Role, Session
from games.registry import definition_of
from games.rules import GAMES
from scorekeeper.wsgi import application
from tests.factories import NAMES, SessionFactory, add_deal, sheet_url

_random = Random(6)


@dataclass(frozen=True)
class ComingDeal:
    id: UUID
    scores: list[int]
    fields: str  # as its form sends them


@dataclass(frozen=True)
class Table:
    session: Session
    sheet: str
    viewed_sheet: str
    coming: list[ComingDeal]


@transaction.atomic
def table(game, dealt, coming=0, group=None):
    names = NAMES[: GAMES[game].usual_size]
    session = SessionFactory(game=game, names=names, group=group)
    for _ in range(dealt):
        _play(session)
    with transaction.atomic():
        rehearsal = Session.objects.get(pk=session.pk)
        deals = [_as_form(_play(rehearsal)) for _ in range(coming)]
        transaction.set_rollback(True)
    return Table(session, sheet_url(session), sheet_url(session, Role.VIEW), deals)


def _play(session):
    return add_deal(session, plausible_deal(_random, Ledger(session)))


def _as_form(entry):
    fields = {key: getattr(entry, key) for key in ("id", "number", "dealer", "lineup")}
    fields |= definition_of(entry.game).deal_form.fields_of(entry.deal, entry.lineup)
    if "passed" in entry.facts:
        fields |= entry.facts
    return ComingDeal(entry.id, entry.scores, urlencode(fields, doseq=True))


def query_count(path):
    """Counted in this process, which has the server's code and database."""
    statuses = []
    with CaptureQueriesContext(connection) as queries:
        application(RequestFactory().get(path).environ, lambda status, _: statuses.append(status))
    assert statuses[0].startswith("2"), statuses
    return len(queries)

"""Tables in the middle of an evening, and the deals that they are about to save."""

import json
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
from games.table.reads.sheet import form_shape
from scorekeeper.wsgi import application
from tests.factories import NAMES, SessionFactory, add_deal, secret_of, sheet_url

_random = Random(6)


@dataclass(frozen=True)
class ComingDeal:
    id: UUID
    scores: list[int]
    fields: str  # as its form asks for a preview
    body: str  # as the queue sends it


@dataclass(frozen=True)
class Table:
    session: Session
    sheet: str
    viewed_sheet: str
    api: str
    form_shape: str
    coming: list[ComingDeal]


@transaction.atomic
def table(game, dealt, coming=0, group=None):
    names = NAMES[: GAMES[game].usual_size]
    session = SessionFactory(game=game, names=names, group=group)
    for _ in range(dealt):
        _play(session)
    with transaction.atomic():
        rehearsal = Session.objects.get(pk=session.pk)
        deals = [_coming_deal(rehearsal) for _ in range(coming)]
        transaction.set_rollback(True)
    sheets = sheet_url(session), sheet_url(session, Role.VIEW)
    api = f"/api/v1/sessions/{secret_of(session)}"
    return Table(session, *sheets, api, form_shape(Ledger(session)), deals)


def _play(session):
    return add_deal(session, plausible_deal(_random, Ledger(session)))


def _coming_deal(session):
    earlier = Ledger(session).deals
    deal = _play(session)
    table = {"id": deal.id, "dealer": deal.dealer, "lineup": deal.lineup}
    fields = table | definition_of(deal.game).deal_form.fields_of(deal.deal, deal.lineup)
    if "passed" in deal.facts:
        fields |= deal.facts
    body = table | {"deal": deal.facts, "follows": earlier[-1].id if earlier else None}
    return ComingDeal(
        deal.id, deal.scores, urlencode(fields, doseq=True), json.dumps(body, default=str)
    )


def query_count(path):
    """Counted in this process, which has the server's code and database."""
    statuses = []
    with CaptureQueriesContext(connection) as queries:
        application(RequestFactory().get(path).environ, lambda status, _: statuses.append(status))
    assert statuses[0].startswith("2"), statuses
    return len(queries)

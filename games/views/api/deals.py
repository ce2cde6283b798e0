"""Adding, correcting and removing a session's deals."""

from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from games.exchange.document import deal_document
from games.models import Role
from games.parsing import text
from games.rules.checks import Shape
from games.rules.game import Json
from games.rules.outcome import Problem, refuse_any
from games.services import deals
from games.views.access import SessionAccess, needs
from games.views.api.plumbing import problem_documents, read_body, reply


@dataclass(frozen=True)
class NewDeal(Shape):
    id: UUID
    deal: Json
    number: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    before: UUID | None = None


@dataclass(frozen=True)
class Correction(Shape):
    deal: Json
    version: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None


@needs(Role.SCORE)
def add(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sent = read_body(request, NewDeal)
    saved = deals.add_deal(
        access.session,
        sent.id,
        sent.deal,
        number=sent.number,
        dealer=sent.dealer,
        lineup=sent.lineup,
        note=sent.note or "",
        before=sent.before,
    )
    return _deal_reply(saved, 201 if saved.change else 200)


@needs(Role.SCORE)
def correct(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    sent = read_body(request, Correction)
    saved = deals.correct_deal(
        access.session,
        deal_id,
        sent.deal,
        version=sent.version,
        dealer=sent.dealer,
        lineup=sent.lineup,
        note=sent.note,
    )
    return _deal_reply(saved)


@needs(Role.SCORE)
def remove(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    # A misspelt `version` must not turn a careful removal into a blind one.
    refuse_any(Problem("unknown_key", key) for key in request.GET if key != "version")
    typed = request.GET.get("version")
    version = None if typed is None else text.read_integer(typed, "version")
    return _deal_reply(deals.remove_deal(access.session, deal_id, version=version))


def _deal_reply(saved: deals.Saved, status: int = 200) -> HttpResponse:
    warnings = problem_documents(saved.warnings, saved.ledger.names_of(saved.stored.lineup))
    return reply(deal_document(saved.stored) | {"warnings": warnings}, status)

"""Adding, correcting, removing and restoring a session's deals."""

from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from games.ledger.document import deal_document
from games.links.access import NotAllowed, SessionAccess, needs
from games.models import Role
from games.parsing import text
from games.rules.checks import Shape
from games.rules.game import Json
from games.rules.outcome import Problem, refuse_any
from games.table.api.replies import follows_in
from games.table.services import deals
from games.table.services.late_deals import KeptForOrganiser, keep_for_organiser
from games.web.api import flag_in, problem_documents, read_body, reply
from games.web.errors import refusal_response


@dataclass(frozen=True)
class NewDeal(Shape):
    id: UUID
    deal: Json
    number: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    before: UUID | None = None
    follows: UUID | None = None
    redeal: bool = False
    reopen: bool = False


@dataclass(frozen=True)
class Correction(Shape):
    deal: Json
    version: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    key: UUID | None = None


@needs(Role.PLAY, even_closed=True)
def add(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sent = read_body(request, NewDeal)
    access.check_deal(sent.deal)
    if sent.reopen and not access.can_edit:
        raise NotAllowed("organiser_only")
    try:
        with keep_for_organiser(
            access.link, sent.id, sent.deal, sent.dealer, sent.lineup, sent.note or ""
        ):
            saved = deals.add_deal(
                access.session,
                sent.id,
                sent.deal,
                number=sent.number,
                dealer=sent.dealer,
                lineup=sent.lineup,
                note=sent.note or "",
                before=sent.before,
                follows=follows_in(request, sent.follows),
                redeal=sent.redeal,
                reopen=sent.reopen,
            )
    except KeptForOrganiser as kept:
        return refusal_response(request, kept)
    return _deal_reply(saved, 201 if saved.change else 200)


@needs(Role.PLAY)
def correct(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    sent = read_body(request, Correction)
    access.check_deal(sent.deal)
    _check_stored_deal(access, deal_id)
    saved = deals.correct_deal(
        access.session,
        deal_id,
        sent.deal,
        version=sent.version,
        dealer=sent.dealer,
        lineup=sent.lineup,
        note=sent.note,
        key=sent.key,
    )
    return _deal_reply(saved)


@needs(Role.PLAY)
def remove(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    # A misspelt `version` must not turn a careful removal into a blind one.
    unknown = (key for key in request.GET if key not in ("version", "redeal"))
    refuse_any(Problem("unknown_key", key) for key in unknown)
    typed = request.GET.get("version")
    version = None if typed is None else text.read_integer(typed, "version")
    _check_stored_deal(access, deal_id)
    redeal = flag_in(request, "redeal")
    return _deal_reply(deals.remove_deal(access.session, deal_id, version=version, redeal=redeal))


@needs(Role.PLAY)
def restore(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    _check_stored_deal(access, deal_id)
    return _deal_reply(deals.restore_deal(access.session, deal_id))


def _check_stored_deal(access: SessionAccess, deal_id: UUID) -> None:
    """A link that cannot enter a penalty cannot change one either."""
    if not access.can_edit and (stored := access.ledger.find(deal_id)):
        access.check_deal(stored.facts)


def _deal_reply(saved: deals.Saved, status: int = 200) -> HttpResponse:
    warnings = problem_documents(saved.warnings, saved.ledger.names_of(saved.stored.lineup))
    response = reply(deal_document(saved.stored) | {"warnings": warnings}, status)
    if saved.change:
        response["Revision"] = saved.change.revision
    return response

"""Adding, correcting, removing and restoring a session's deals."""

import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from games.ledger import Ledger
from games.ledger.document import api_document, deal_document
from games.links.access import SessionAccess, needs
from games.models import Role
from games.parsing import text
from games.rules.game import Json
from games.rules.outcome import Problem, refuse_any
from games.table.services import batches, deals, submitting
from games.table.services.late_deals import KeptForOrganiser
from games.web.api import flag_in, problem_documents, read_body, reply
from games.web.errors import refusal_response


@needs(Role.PLAY, even_closed=True)
def add(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    try:
        saved = submitting.add(access, read_body(request, submitting.NewDeal))
    except KeptForOrganiser as kept:
        return refusal_response(request, kept)
    return _deal_reply(saved, 201 if saved.change else 200)


@needs(Role.PLAY)
def correct(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    sent = read_body(request, submitting.Correction)
    return _deal_reply(submitting.correct(access, deal_id, sent))


@needs(Role.PLAY)
def remove(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    # A misspelt `version` must not turn a careful removal into a blind one.
    unknown = (key for key in request.GET if key not in ("version", "redeal"))
    refuse_any(Problem("unknown_key", key) for key in unknown)
    typed = request.GET.get("version")
    version = None if typed is None else text.read_integer(typed, "version")
    redeal = "redeal" not in request.GET or flag_in(request, "redeal")
    return _deal_reply(submitting.remove(access, deal_id, version=version, redeal=redeal))


@needs(Role.PLAY)
def restore(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    return _deal_reply(submitting.restore(access, deal_id))


@needs(Role.PLAY, even_closed=True)
def take_changes(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    batch = read_body(request, batches.Batch)
    outcome = batches.take(access, batch)
    ledger, revision = Ledger(access.session), batch.stamp.partition("-")[0]
    session = api_document(ledger, int(revision) if re.fullmatch("[0-9]{1,9}", revision) else None)
    if session["unchanged"] and session["sync"]["since"] != batch.stamp:
        session = api_document(ledger)
    document = {
        "session": session,
        "stale": outcome.is_stale,
        "kept": outcome.kept,
        "warnings": {str(key): _warnings(saved) for key, saved in outcome.saved.items()},
    }
    if outcome.refused:
        key, refusal = outcome.refused
        document["refused"] = {"key": key, "errors": problem_documents(refusal.problems)}
    return reply(document)


def _warnings(saved: deals.Saved) -> list[Json]:
    return problem_documents(saved.warnings, saved.ledger.names_of(saved.stored.lineup))


def _deal_reply(saved: deals.Saved, status: int = 200) -> HttpResponse:
    response = reply(deal_document(saved.stored) | {"warnings": _warnings(saved)}, status)
    if saved.change:
        response["Revision"] = saved.change.revision
    return response

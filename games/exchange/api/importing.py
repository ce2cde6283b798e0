"""Importing a file sent as the raw body."""

from collections import Counter
from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse

from games.exchange import choices
from games.exchange.api.imports import outcome_document
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.exchange.upload import Upload, in_turn
from games.links.access import GroupAccess, needs
from games.links.visitor import address_of
from games.models import Group, Role
from games.rules.outcome import Problem, refuse_any
from games.table.api.replies import created_reply
from games.web.api import problem_documents, reply

MOST_WARNINGS = 100  # of one kind


def create(request: HttpRequest) -> HttpResponse:
    return _import(request, None, {})


@needs(Role.RUN_GROUP, locks=False)
def into_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    query = request.GET.dict()
    decisions = {key: query[key] for key in query if key.partition(".")[0] in ("changed", "player")}
    return _import(request, access.group, decisions)


def _import(request: HttpRequest, into: Group | None, decisions: Mapping[str, str]) -> HttpResponse:
    known = {*choices.KEYS, *decisions}
    refuse_any(Problem("unknown_key", key) for key in request.GET if key not in known)
    chosen = choices.read_choices(request.GET.dict())
    upload = Upload(request.body)
    with in_turn(upload):
        incoming = upload.read(chosen, into)
        outcome = carry_out(plan_for(incoming, into, decisions), address=address_of(request))
    read = {
        "totals": incoming.totals,
        "warnings": problem_documents(_of_every_kind(incoming.remarks)),
    }
    if not (into or incoming.group):
        return created_reply(request, outcome.sessions[0], **read)
    status = 200 if into and not outcome.record else 201
    return reply(outcome_document(request, outcome) | read, status)


def _of_every_kind(remarks: list[Problem]) -> list[Problem]:
    counts: Counter[str] = Counter()
    kept = []
    for remark in remarks:
        counts[remark.code] += 1
        if counts[remark.code] <= MOST_WARNINGS:
            kept.append(remark)
    return kept

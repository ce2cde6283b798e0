"""Importing a file sent as the raw body."""

from collections import Counter

from django.http import HttpRequest, HttpResponse

from games.exchange.api.imports import outcome_document
from games.exchange.choices import is_choice, read_choices
from games.exchange.grid.questions import Unanswered
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.exchange.upload import Upload
from games.links.access import GroupAccess, needs
from games.links.visitor import address_of
from games.models import Link, Role
from games.rules.outcome import Problem, refuse_any
from games.table.api.replies import created_reply
from games.web.api import problem_documents, reply
from games.web.statuses import status_of

MOST_WARNINGS = 100  # of one kind


def create(request: HttpRequest) -> HttpResponse:
    return _import(request, None)


@needs(Role.RUN_GROUP, locks=False)
def into_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _import(request, access.link)


def _import(request: HttpRequest, link: Link | None) -> HttpResponse:
    query, into = request.GET, link.group if link else None
    decisions = ("player", "changed") if into else ("player",)
    unknown = (
        key for key in query if not is_choice(key) and key.partition(".")[0] not in decisions
    )
    refuse_any(Problem("unknown_key", key) for key in unknown)
    given = {key: query.get(key, "") for key in query} | {"roles": ",".join(query.getlist("roles"))}
    plan = plan_for(Upload(request.body).read(read_choices(given), into), into, query)
    incoming = plan.incoming
    try:
        outcome = carry_out(plan, link=link, address=address_of(request))
    except Unanswered as refusal:
        errors = problem_documents(refusal.problems)
        for error, question in zip(errors, refusal.questions, strict=True):
            error["answers"] = list(question.answers)
        return reply({"errors": errors}, status_of(refusal))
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

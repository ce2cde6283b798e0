"""Importing a file sent as the raw body."""

from django.http import HttpRequest, HttpResponse

from games.exchange import choices
from games.exchange.upload import Upload, in_turn
from games.models import Role
from games.rules.outcome import Problem, refuse_any
from games.services import links
from games.services.importing import store
from games.services.rate import counted_creation
from games.views.api.plumbing import absolute_url, created_reply, problem_documents, reply
from games.views.visitor import address_of

MOST_WARNINGS = 100


def create(request: HttpRequest) -> HttpResponse:
    refuse_any(Problem("unknown_key", key) for key in request.GET if key not in choices.KEYS)
    chosen = choices.read_choices(request.GET.dict())
    upload = Upload(request.body)
    with in_turn(upload):
        incoming = upload.read(chosen)
        with counted_creation(address_of(request)):
            group, sessions = store(incoming)
    warnings = problem_documents(incoming.remarks[:MOST_WARNINGS])
    if not incoming.group:
        return created_reply(request, sessions[0], warnings=warnings)
    urls = {
        key: absolute_url(request, "group", links.live_link(group, role).secret)
        for key, role in (("url", Role.RUN_GROUP), ("view_url", Role.VIEW_GROUP))
    }
    return reply({**urls, "sessions": len(sessions), "warnings": warnings}, 201)

"""What every endpoint shares: JSON in, JSON out, and a reply for each refusal."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from games.ledger.document import deal_document
from games.ledger.writing import Conflict, DealsSince
from games.parsing import shapes
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.web.problems import message
from games.web.requests import View

T = TypeVar("T")

# A club's own site may call the API from its pages. No cookie counts here, so any origin is safe.
CROSS_ORIGIN_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Retry-After, Content-Disposition, Revision",
}


def is_api(request: HttpRequest) -> bool:
    return request.path_info == "/api" or request.path_info.startswith("/api/")


def endpoint(**views: View) -> View:
    """One address, with a view for each method. A view refuses by raising `Refused`."""
    if "GET" in views:
        views["HEAD"] = views["GET"]

    @csrf_exempt
    def dispatch(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if view := views.get(request.method or ""):
            return view(request, **arguments)
        if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
            return _preflight(views)
        return HttpResponseNotAllowed(views)

    return dispatch


def _preflight(methods: Iterable[str]) -> HttpResponse:
    headers = {
        "Access-Control-Allow-Methods": ", ".join(methods),
        "Access-Control-Allow-Headers": "Content-Type, If-None-Match",
        "Access-Control-Max-Age": "7200",
    }
    return HttpResponse(status=204, headers=headers)


def read_body(request: HttpRequest, shape: type[T]) -> T:
    return shapes.read(shape, shapes.parse_json(request.body))


def read_options(request: HttpRequest, shape: type[T]) -> T:
    """The same, where every key is optional and so is the body."""
    return read_body(request, shape) if request.body else shape()


def flag_in(request: HttpRequest, name: str) -> bool:
    """From the query."""
    value = request.GET.get(name, "0")
    if value not in ("0", "1", "false", "true"):
        raise Refused(Problem("unknown_choice", name, {"expected": "0, 1"}))
    return value in ("1", "true")


def reply(document: Json, status: int = 200) -> JsonResponse:
    return JsonResponse(document, status=status, json_dumps_params={"ensure_ascii": False})


def problem_documents(problems: Iterable[Problem], names: Sequence[str] = ()) -> list[Json]:
    return [
        {"code": problem.code, "field": problem.field, "message": message(problem, names)}
        for problem in problems
    ]


def refusal_reply(refusal: Refused, status: int) -> JsonResponse:
    document: Json = {"errors": problem_documents(refusal.problems)}
    if isinstance(refusal, Conflict) and refusal.stored:
        document["deal"] = deal_document(refusal.stored)
    if isinstance(refusal, DealsSince):
        document["deals"] = [deal_document(stored) for stored in refusal.deals]
    return reply(document, status)


def absolute_url(request: HttpRequest, route: str, secret: str) -> str:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return origin + reverse(route, args=[secret])

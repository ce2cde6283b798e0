"""What holds for every route: limits on the body, worded refusals, and discreet headers."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, UnreadablePostError
from django.utils.cache import patch_vary_headers

from games import limits
from games.rules.outcome import Problem, Refused
from games.web.api import CROSS_ORIGIN_HEADERS, is_api
from games.web.errors import failure, is_disk_full, refusal_response

# These take no body, and `curl -X POST` states no length.
BODYLESS_ROUTES = (
    "api_finish",
    "api_reopen",
    "api_rematch",
    "api_restore_deal",
    "api_finish_tournament",
)
WITH_BODY = ("POST", "PUT", "PATCH")
KILOBYTE, MEGABYTE = 1024, 1024 * 1024
# Decoding such a form can take a hundred times its size in memory. A large one is sent in parts.
URLENCODED, URLENCODED_UPLOAD_BYTES = "application/x-www-form-urlencoded", 2 * MEGABYTE


class GuardMiddleware:
    """Goes above the middleware that reads cookies (language) or the body (CSRF)."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if api := is_api(request):
            request.COOKIES = {}
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            response = _worded(request, response)

        # A phone tells our error pages from those of a hotspot or a proxy by this.
        response["Scorekeeper"] = "1"
        response.setdefault("X-Robots-Tag", "noindex, nofollow")
        response.setdefault("Cache-Control", "private, no-cache")
        if api:
            for header, value in CROSS_ORIGIN_HEADERS.items():
                response[header] = value
        elif response.status_code != 204:
            patch_vary_headers(response, ["HX-Request"])
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """Lets a view run only once the whole body has arrived, and is within its limit."""
        length = request.META.get("CONTENT_LENGTH")
        if request.method not in (*WITH_BODY, "DELETE"):
            return None
        # A chunked body would reach the view empty.
        needs_length = is_api(request) and _route(request) not in BODYLESS_ROUTES
        unstated = "HTTP_TRANSFER_ENCODING" in request.META or (needs_length and not length)
        if unstated and request.method in WITH_BODY:
            return failure(request, 411, Problem("length_required"))
        if length and not (length.isascii() and length.isdecimal() and len(length) <= 20):
            return failure(request, 400, Problem("bad_request"))
        if is_upload(request.path_info):  # which `LinkMiddleware` reads, after more checks
            return _check_size(request)
        return _check_size(request) or check_arrived(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refused) else None


def _route(request: HttpRequest) -> str | None:
    return request.resolver_match.url_name if request.resolver_match else None


def is_upload(path: str) -> bool:
    return path.endswith("/import")


def stated_length(request: HttpRequest) -> int:
    return int(request.META.get("CONTENT_LENGTH") or 0)


def _check_size(request: HttpRequest) -> HttpResponse | None:
    if is_upload(request.path_info) and (is_api(request) or request.content_type != URLENCODED):
        # A form's other fields travel with its file.
        most = limits.EXPORT_BYTES + (0 if is_api(request) else limits.BODY_BYTES)
        problem = Problem("upload_too_large", params={"limit": limits.EXPORT_BYTES // MEGABYTE})
    else:
        most = URLENCODED_UPLOAD_BYTES if is_upload(request.path_info) else limits.BODY_BYTES
        problem = Problem("body_too_large", params={"limit": most // KILOBYTE})
    return failure(request, 413, problem) if stated_length(request) > most else None


def check_arrived(request: HttpRequest) -> HttpResponse | None:
    """When a connection drops, the server hands over the part that arrived, with no error.

    Reading it here, outside any transaction, also keeps a stalled upload from holding a lock.
    """
    try:
        if len(request.body) >= stated_length(request):
            return None
    except UnreadablePostError as error:
        if is_disk_full(error):  # a file waits on the disk for its turn
            raise
    return failure(request, 408, Problem("body_incomplete"))


def _worded(request: HttpRequest, empty: HttpResponseNotAllowed) -> HttpResponse:
    problem = Problem("method_not_allowed", params={"allowed": empty["Allow"]})
    response = failure(request, 405, problem)
    for header, value in empty.items():
        response.setdefault(header, value)
    response["Content-Length"] = len(response.content)
    return response

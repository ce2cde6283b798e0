"""What a failed request gets: JSON under /api, a page elsewhere. Neither needs the database."""

import errno
import re
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.http import escape_leading_slashes
from django.utils.translation import gettext_lazy as _

from games.rules.outcome import Problem, Refused
from games.web import damage
from games.web.api import is_api, refusal_reply
from games.web.problems import sentence
from games.web.services import health
from games.web.services.rate import TooFast
from games.web.statuses import status_of

TITLES = {
    "bad_request": _("Request not understood"),
    "wrong_host": _("Wrong address"),
    "view_only": _("This link is for viewing"),
    "form_expired": _("This form has expired"),
    "not_found": _("Page not found"),
    "unknown_link": _("Unknown link"),
    "link_ended": _("This link has ended"),
    "method_not_allowed": _("Not from this address"),
    "body_too_large": _("Too large to send"),
    "upload_too_large": _("Too large to send"),
    "too_fast": _("Too much at once"),
    "server_error": _("Misdeal"),
    "unavailable": _("The scores are out of reach"),
    "database_damaged": _("The scores are out of reach"),
}
OTHER_TITLE = _("This could not be done")
SECONDS_BEFORE_RETRY = 5

# A page below a link, and the link's own address.
_BELOW_LINK = re.compile(r"(/([sgt])/[\w-]{22}/).", re.ASCII)
_WAYS_BACK = {
    "s": _("Back to the sheet"),
    "g": _("Back to the group"),
    "t": _("Back to the tournament"),
}
_NO_WAY_BACK = ("unknown_link", "link_ended", "wrong_host")


def refusal_response(request: HttpRequest, refusal: Refused, status: int = 0) -> HttpResponse:
    status = status or status_of(refusal)
    response = (
        refusal_reply(refusal, status) if is_api(request) else _page(request, refusal, status)
    )
    if isinstance(refusal, TooFast):
        response["Retry-After"] = str(refusal.seconds)
    return response


def failure(request: HttpRequest, status: int, problem: Problem) -> HttpResponse:
    return refusal_response(request, Refused(problem), status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost) and settings.PUBLIC_URL:
        return failure(request, 400, Problem("wrong_host", params={"url": settings.PUBLIC_URL}))
    return failure(request, 400, Problem("bad_request"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return failure(request, 403, Problem("form_expired"))


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, and logs that afterwards."""
    error = sys.exception()
    if error and damage.is_damage(error.__cause__):
        damage.damage_found.set()
        code = "database_damaged"
    # Both drivers report a full disk, a lock and a lost connection as operational errors.
    elif is_disk_full(error) or isinstance(error, OperationalError | InterfaceError):
        health.storage_failed.set()
        code = "unavailable"
    else:
        return failure(request, 500, Problem("server_error"))
    response = failure(request, 503, Problem(code))
    response["Retry-After"] = str(SECONDS_BEFORE_RETRY)
    return response


def is_disk_full(error: BaseException | None) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _page(request: HttpRequest, refusal: Refused, status: int) -> HttpResponse:
    code = refusal.problems[0].code
    context = {
        "code": code,
        "status": status,
        "title": TITLES.get(code, OTHER_TITLE),
        "explanation": sentence(refusal.problems),
    }
    if code not in _NO_WAY_BACK and (below := _BELOW_LINK.match(request.path)):
        context |= {"back_url": below[1], "back_label": _WAYS_BACK[below[2]]}
    if status >= 500 and request.method == "GET":
        context["retry_url"] = escape_leading_slashes(request.get_full_path())
    elif status >= 500 or status in (408, 429):
        context["can_resend"] = True
    # Without the request, so that nothing that failed on the way here is tried again.
    return HttpResponse(render_to_string("web/error.html", context), status=status)

"""Who is asking: the browser's device id, and its network address."""

import re
from collections.abc import Iterable

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from games.links.services import links
from games.models import Link, new_secret

DEVICE_COOKIE = "device"
FIRST_LINK_COOKIE = "first_link"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_SECRET = re.compile(r"[\w-]{22}", re.ASCII)


def device_of(request: HttpRequest) -> str | None:
    device = request.COOKIES.get(DEVICE_COOKIE, "")
    return device if _SECRET.fullmatch(device) else None


def remember(request: HttpRequest, response: HttpResponse, *opened: Link) -> HttpResponse:
    """Lists these links on this browser's home page.

    The server sets the cookie, because Safari erases script storage after a week without a visit.
    """
    known = device_of(request)
    device = known or new_secret()
    _set_cookie(request, response, DEVICE_COOKIE, device)
    if request.method not in ("GET", "HEAD"):
        for link in opened:
            links.note_visit(device, link)
    elif known:
        _try_to_note(device, opened)
    elif opened:
        # A robot or a link preview never sends a cookie back, and so adds no row.
        _set_cookie(request, response, FIRST_LINK_COOKIE, ".".join(link.secret for link in opened))
    return response


def note_first_visit(request: HttpRequest) -> bool:
    """At a browser's second request. Returns whether the cookie that held it can now go."""
    device, first = device_of(request), request.COOKIES.get(FIRST_LINK_COOKIE, "")
    secrets = _SECRET.findall(first)
    return bool(device and first and _try_to_note(device, Link.objects.filter(secret__in=secrets)))


def _try_to_note(device: str, opened: Iterable[Link]) -> bool:
    """On a full disk a page can still be read."""
    try:
        for link in opened:
            links.note_visit(device, link)
    except OperationalError:
        return False
    return True


def _set_cookie(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    secure = request.is_secure()
    response.set_cookie(name, value, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")


def address_of(request: HttpRequest) -> str:
    """Behind the proxy, only the last forwarded address is the proxy's own word."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.PUBLIC_URL else ""
    address: str = forwarded.rpartition(",")[2].strip() or request.META.get("REMOTE_ADDR", "")
    return address[:64]

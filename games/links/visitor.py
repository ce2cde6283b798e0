"""Who is asking: the browser's device id, and its network address."""

import re

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from games.links.services import links
from games.models import Link, new_secret

DEVICE_COOKIE = "device"
DEVICE_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def device_of(request: HttpRequest) -> str | None:
    device = request.COOKIES.get(DEVICE_COOKIE, "")
    return device if re.fullmatch(r"[\w-]{22}", device, re.ASCII) else None


def remember(request: HttpRequest, response: HttpResponse, *opened: Link) -> HttpResponse:
    """Lists these links on this browser's home page.

    The server sets the cookie, because Safari erases script storage after a week without a visit.
    """
    device = device_of(request) or new_secret()
    try:
        for link in opened:
            links.note_visit(device, link)
    except OperationalError:
        # On a full disk a page can still be read, but a failed write undoes its whole request.
        if request.method not in ("GET", "HEAD"):
            raise
    response.set_cookie(
        DEVICE_COOKIE,
        device,
        max_age=DEVICE_COOKIE_SECONDS,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def address_of(request: HttpRequest) -> str:
    """Behind the proxy, only the last forwarded address is the proxy's own word."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.PUBLIC_URL else ""
    address: str = forwarded.rpartition(",")[2].strip() or request.META.get("REMOTE_ADDR", "")
    return address[:64]

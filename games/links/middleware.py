"""What must be done about a request's link before its view runs."""

import threading
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.links import visitor
from games.links.access import open_group
from games.models import Role
from games.rules.outcome import Refused
from games.web.errors import refusal_response
from games.web.middleware import check_arrived, is_upload, stated_length
from games.web.services.rate import count_upload

# So that a rush of uploads does not crowd the tables out of the database.
_ONE_CHECK = threading.Lock()


class LinkMiddleware:
    """Goes below `GuardMiddleware`, and above the middleware that reads the body (CSRF)."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_noted = visitor.note_first_visit(request)
        response = self.get_response(request)
        if is_noted:
            response.delete_cookie(visitor.FIRST_LINK_COOKIE, samesite="Lax")
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        """Reads a file only once its link and its sender's rate allow it."""
        if request.method != "POST" or not is_upload(request.path_info):
            return None
        try:
            with _ONE_CHECK:
                _admit(request, kwargs.get("secret"))
        except Refused as refusal:
            return refusal_response(request, refusal)
        return check_arrived(request)


def _admit(request: HttpRequest, secret: str | None) -> None:
    if secret:
        open_group(secret, Role.RUN_GROUP)
    count_upload(visitor.address_of(request), stated_length(request))
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()  # or a stalled upload holds a pooled one

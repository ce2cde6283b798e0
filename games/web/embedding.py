"""Lets a club's own site show standings in a frame. Every other page refuses to be framed."""

from functools import wraps
from typing import Any

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_exempt

from games.models import Role
from games.web.requests import View


def embeddable(view: View) -> View:
    """Goes under `needs`. A stronger link than the viewing one is never framed."""
    framed: Any = xframe_options_exempt(csp_replace({"frame-ancestors": None})(view))

    @wraps(view)
    def choose(request: HttpRequest, access: Any, **arguments: Any) -> HttpResponse:
        is_viewing = access.link.role in (Role.VIEW_GROUP, Role.VIEW_TOURNAMENT)
        chosen: View = framed if is_viewing else view
        return chosen(request, access, **arguments)

    return choose

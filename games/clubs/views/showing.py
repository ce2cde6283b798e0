"""Standings and records live under the viewing link, and lead back to the visitor's own."""

import re
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.links import held
from games.links.access import GroupAccess, needs
from games.links.services import links
from games.links.visitor import device_of, remember
from games.models import Link, Role
from games.web.requests import View

_GROUP_PAGE = re.compile(r"/g/[\w-]+/([\w/.?=-]*)", re.ASCII)


def shown(view: View) -> View:
    """For a page that is shown or printed: a projector and a printer both give its address away."""

    @wraps(view)
    def checked(request: HttpRequest, access: GroupAccess, **arguments: Any) -> HttpResponse:
        if access.link.role == Role.VIEW_GROUP:
            return view(request, access, **arguments)
        viewing = links.live_link(access.group, Role.VIEW_GROUP)
        response = redirect(request.get_full_path().replace(access.secret, viewing.secret))
        return remember(request, response, access.link)

    safe: View = require_safe(needs(Role.VIEW_GROUP)(checked))
    return safe


def way_back(request: HttpRequest, access: GroupAccess) -> dict[str, object]:
    """Context for a shown page. With `via` before it, a path opens under the visitor's own link."""
    own = _own_link(request, access.group.pk)
    if not own or own.role == Role.VIEW_GROUP:
        return {}
    via = reverse("own_page", args=[access.group.pk]) + "?to="
    return {"via": via, "runs": own.role == Role.RUN_GROUP}


@require_safe
def own_page(request: HttpRequest, group_id: int) -> HttpResponse:
    page, own = _GROUP_PAGE.fullmatch(request.GET.get("to", "")), _own_link(request, group_id)
    if own:
        return redirect(reverse("group", args=[own.secret]) + (page[1] if page else ""))
    if not page:
        raise Http404
    return redirect(page[0])


def _own_link(request: HttpRequest, group_id: int) -> Link | None:
    opened = held.held_links(device_of(request)).filter(group=group_id)
    return max(opened, key=lambda link: link.strength, default=None)

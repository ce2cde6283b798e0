"""A session's links. Each has a page of its own, so that a photograph of one misses the other."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.models import Role
from games.queries.sheet import title
from games.services import links
from games.views.access import LinkEnded, SessionAccess, needs
from games.views.shared_links import shared_link
from games.views.visitor import remember


@require_safe
@needs(Role.VIEW)
def share(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _page(request, access, Role.VIEW)


@require_safe
@needs(Role.SCORE)
def share_scoring(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _page(request, access, Role.SCORE)


@require_POST
@needs(Role.SCORE)
def replace_viewing_link(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    link = links.live_link(access.session, Role.VIEW)
    # A stale page must not end a link that has just been handed out.
    if request.POST.get("link") == link.secret:
        links.replace_session_link(access.session, link)
    messages.success(request, _("Here is the new link. The old one no longer works."))
    return redirect(access.url("share"))


@require_POST
@needs(Role.SCORE)
def replace_scoring_link(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    successor = links.replace_session_link(access.session, access.link)
    if not successor:
        raise LinkEnded
    messages.success(request, _("Here is the new link. The old one no longer works."))
    return remember(request, redirect("share_scoring", successor.secret), successor)


def _page(request: HttpRequest, access: SessionAccess, role: Role) -> HttpResponse:
    shown = SessionAccess(links.live_link(access.session, role), access.session)
    context = {
        "access": access,
        "title": title(access.ledger),
        "shown": shown,
        "link": shared_link(request, shown.url()),
    }
    return render(request, "table/share.html", context)

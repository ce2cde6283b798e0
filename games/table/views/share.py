"""A session's links. Each has a page of its own, so that a photograph of one misses the other."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.links.access import LinkEnded, SessionAccess, needs
from games.links.reach import reach_of
from games.links.services import links
from games.links.shared_links import shared_link
from games.links.visitor import remember
from games.models import Link, Role
from games.table.reads.sheet import title
from games.table.services.leaving import take_out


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
    _announce(request, links.live_link(access.session, Role.VIEW))
    return redirect(access.url("share"))


@require_POST
@needs(Role.SCORE)
def replace_scoring_link(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    also = [Role.VIEW] if "viewing" in request.POST else []
    if "take_out" in request.POST:
        new = take_out(access.session, access.link, also)
    else:
        successor = links.replace_session_link(access.session, access.link, also)
        new = [successor] if successor else []
    if not new:
        raise LinkEnded
    _announce(request, new[0])
    return remember(request, redirect("share_scoring", new[0].secret), *new)


def _announce(request: HttpRequest, new: Link) -> None:
    """Looks again at who is given the link, since the session may have moved meanwhile."""
    if names := [group.name for group in reach_of(new).groups]:
        text = _("The old link no longer works, but the group “%(name)s” is given this new one.")
        messages.success(request, text % {"name": ", ".join(names)})
    else:
        messages.success(request, _("Here is the new link. The old one no longer works."))


def _page(request: HttpRequest, access: SessionAccess, role: Role) -> HttpResponse:
    shown = SessionAccess(links.live_link(access.session, role), access.session)
    context = {
        "access": access,
        "title": title(access.ledger),
        "shown": shown,
        "link": shared_link(request, shown.url()),
        "reach": reach_of(shown.link),
    }
    return render(request, "table/share.html", context)

"""A tournament's links. Each has a page of its own, so that a photograph shows only one."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.links.access import LinkEnded, TournamentAccess, needs
from games.links.services import links
from games.links.shared_links import shared_link
from games.links.visitor import remember
from games.models import Role
from games.tournaments.views.pages import Page

# The most useful first.
ROLES = {"play": Role.PLAY_TOURNAMENT, "view": Role.VIEW_TOURNAMENT, "run": Role.RUN_TOURNAMENT}


def _link_asked(request: HttpRequest, access: TournamentAccess) -> str:
    allowed = [name for name, role in ROLES.items() if access.link.allows(role)]
    asked = request.GET.get("link", "")
    return asked if asked in allowed else allowed[0]


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def share(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    name = _link_asked(request, access)
    shown = TournamentAccess(links.live_link(access.tournament, ROLES[name]), access.tournament)
    link = shared_link(request, shown.url())
    return Page(request, access).render("share", name=name, shown=shown, link=link)


@require_POST
@needs(Role.RUN_TOURNAMENT)
def replace_link(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    name = _link_asked(request, access)
    link = links.live_link(access.tournament, ROLES[name])
    # A stale page must not end a link that has just been handed out.
    if request.POST.get("secret") == link.secret:
        players = Q(tournament=access.tournament, role=Role.PLAY_TOURNAMENT)
        also = players if "players" in request.POST else None
        if not (successor := links.replace_link(link, also)):
            raise LinkEnded
        if link == access.link:
            access = TournamentAccess(successor, access.tournament)
        messages.success(request, _("Here is the new link. The old one no longer works."))
    return remember(request, redirect(access.url("tournament_share", link=name)), access.link)

"""Making a group, its home page, and the way from it to each of its sessions."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.models import Role, new_secret
from games.queries import groups as queries
from games.rules import GAMES
from games.rules.outcome import Refused
from games.services import groups, links
from games.services.rate import counted_creation
from games.views.access import GroupAccess, needs
from games.views.polling import group_revision
from games.views.refusals import status_of
from games.views.requests import page_and_form
from games.views.visitor import address_of, remember
from games.wording import problems


@page_and_form
def new_group(request: HttpRequest) -> HttpResponse:
    name, token = request.POST.get("name", ""), request.POST.get("token") or new_secret()
    context, status = {"name": name, "token": token}, 200
    if request.method == "POST":
        try:
            with counted_creation(address_of(request)):
                link = groups.found_group(name, token)
        except Refused as refusal:
            context["problem"], status = problems.sentence(refusal.problems), status_of(refusal)
        else:
            return remember(request, redirect("group", link.secret), link)
    return render(request, "group/new.html", context, status=status)


@require_safe
@needs(Role.VIEW_GROUP)
def group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context = {
        "access": access,
        "games": GAMES,
        # Before the listing, so that a deal saved meanwhile is still news to the page.
        "revision": group_revision(access.secret),
        "poll_url": access.url("group_poll"),
        "listing": queries.listing(access.group, request.GET.get("page")),
    }
    return remember(request, render(request, "group/home.html", context), access.link)


@require_safe
@needs(Role.VIEW_GROUP)
def group_session(request: HttpRequest, access: GroupAccess, session_id: UUID) -> HttpResponse:
    """Opens a session, or one of its deals, in the role that matches the group's link."""
    session = get_object_or_404(access.group.live_sessions, uuid=session_id)
    secret = links.live_link(session, Role.SCORE if access.can_run else Role.VIEW).secret
    if "deal" not in request.GET:
        return redirect("sheet", secret)
    try:
        return redirect("deal", secret, UUID(request.GET["deal"]))
    except ValueError:
        raise Http404 from None

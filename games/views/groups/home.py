"""Making a group, its home page, and the way from it to each of its sessions."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.forms.group import NewGroupForm
from games.models import Role
from games.queries import groups as queries
from games.rules import GAMES
from games.rules.outcome import Refused
from games.services import groups, links
from games.services.creation import create_once
from games.views.access import GroupAccess, needs
from games.views.polling import group_revision
from games.views.refusals import status_of_form
from games.views.requests import page_and_form
from games.views.visitor import address_of, remember


@page_and_form
def new_group(request: HttpRequest) -> HttpResponse:
    form = NewGroupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        key = ("group", form.cleaned_data["token"], name)
        try:
            link = create_once(address_of(request), key, lambda: groups.create_group(name)).link
            return remember(request, redirect("group", link.secret), link)
        except Refused as refusal:
            form.add_refusal(refusal)
    return render(request, "group/new.html", {"form": form}, status=status_of_form(form))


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

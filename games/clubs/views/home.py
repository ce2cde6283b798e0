"""Making a group, its home page, and the way from it to each of its sessions."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.clubs.forms.group import GroupNameForm, NewGroupForm
from games.clubs.services.settings import create_group
from games.clubs.statistics.listing import listing
from games.clubs.views.polling import group_revision
from games.links import held
from games.links.access import GroupAccess, needs
from games.links.services import links
from games.links.services.creation import create_once
from games.links.visitor import address_of, device_of, remember
from games.models import GROUP_ROLES, TOURNAMENT_ROLES, Role
from games.rules import GAMES
from games.rules.outcome import Refused
from games.web.requests import is_scripted, page_and_form
from games.web.statuses import status_of_form


@page_and_form
def new_group(request: HttpRequest) -> HttpResponse:
    form = NewGroupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        key = ("group", form.cleaned_data["token"], name)
        try:
            link = create_once(address_of(request), key, lambda: create_group(name)).link
            return remember(request, redirect("group", link.secret), link)
        except Refused as refusal:
            form.add_refusal(refusal)
    context = {"form": form, "groups": held.groups_run(device_of(request))}
    return render(request, "clubs/new.html", context, status=status_of_form(form))


@require_safe
@needs(Role.VIEW_GROUP)
def group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context = {
        "access": access,
        "games": GAMES,
        # Before the listing, so that a deal saved meanwhile is still news to the page.
        "revision": group_revision(access.secret),
        "poll_url": access.url("group_poll"),
        "listing": listing(access.group, request.GET.get("page")),
        "key_to_keep": access.can_run and access.group.kept_link != access.link.pk,
        "deleting": access.can_run and "deleting" in request.GET,
    }
    if is_scripted(request) and request.headers.get("HX-Trigger") == "older":
        return render(request, "clubs/home.html#days", context)
    if access.can_run and not access.group.name:
        context |= {"form": GroupNameForm(), "groups": held.groups_run(device_of(request))}
    return remember(request, render(request, "clubs/home.html", context), access.link)


def session_role(access: GroupAccess) -> Role:
    """In which the holder of this link opens the group's sessions."""
    return Role.SCORE if access.can_run else Role.EDIT if access.can_play else Role.VIEW


@require_safe
@needs(Role.VIEW_GROUP)
def group_tournament(
    request: HttpRequest, access: GroupAccess, tournament_id: UUID
) -> HttpResponse:
    tournament = get_object_or_404(access.group.live_tournaments, uuid=tournament_id)
    role = TOURNAMENT_ROLES[GROUP_ROLES.index(Role(access.link.role))]
    return redirect("tournament", links.live_link(tournament, role).secret)


@require_safe
@needs(Role.VIEW_GROUP)
def group_session(request: HttpRequest, access: GroupAccess, session_id: UUID) -> HttpResponse:
    """Opens a session, or one of its deals, in the role that matches the group's link."""
    session = get_object_or_404(access.group.live_sessions, uuid=session_id)
    # A tournament decides who scores its tables.
    only_viewed = not access.can_run and hasattr(session, "tournament_table")
    secret = links.live_link(session, Role.VIEW if only_viewed else session_role(access)).secret
    if "deal" not in request.GET:
        return redirect("sheet", secret)
    try:
        return redirect("deal", secret, UUID(request.GET["deal"]))
    except ValueError:
        raise Http404 from None

"""Deleting a group or one of its sessions, which asks first, and the way back."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.clubs.services import deletion
from games.links import deleted
from games.links.access import GroupAccess, needs
from games.links.undeleting import offer_to_undelete, undelete_or_explain
from games.links.visitor import remember
from games.models import Role
from games.table.services.deletion import delete_session, undelete_session
from games.table.views.deletion import confirm_deletion
from games.tournaments.services.deletion import undelete_tournament
from games.web.requests import page_and_form


@page_and_form
@needs(Role.RUN_GROUP)
def group_delete_session(
    request: HttpRequest, access: GroupAccess, session_id: UUID
) -> HttpResponse:
    session = get_object_or_404(access.group.sessions, uuid=session_id, tournament_table=None)
    if request.method == "POST":
        delete_session(session)
    if session.deleted_at:
        return redirect(access.url("deleted_sessions"))
    return confirm_deletion(request, session, access.url())


@page_and_form
@needs(Role.RUN_GROUP, even_deleted=True)
def delete_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    if request.method == "POST":
        deletion.delete_group(access.group)
        return remember(request, redirect(request.path), access.link)
    if access.group.deleted_at:
        return offer_to_undelete(request, access)
    context = {
        "access": access,
        "sessions": access.group.live_sessions.count(),
        "days": limits.DAYS_TO_UNDELETE,
    }
    return render(request, "clubs/delete_group.html", context)


@require_safe
@needs(Role.RUN_GROUP)
def deleted_sessions(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context = {"access": access, "deleted": deleted.restorable_in(access.group, access.secret)}
    return render(request, "clubs/deleted_sessions.html", context)


@require_POST
@needs(Role.RUN_GROUP)
def group_undelete_session(
    request: HttpRequest, access: GroupAccess, session_id: UUID
) -> HttpResponse:
    session = get_object_or_404(access.group.sessions, uuid=session_id)
    undelete = partial(undelete_session, session, anyway="anyway" in request.POST)
    return undelete_or_explain(request, undelete, access.url())


@require_POST
@needs(Role.RUN_GROUP)
def group_undelete_tournament(
    request: HttpRequest, access: GroupAccess, tournament_id: UUID
) -> HttpResponse:
    tournament = get_object_or_404(access.group.tournaments, uuid=tournament_id)
    undelete = partial(undelete_tournament, tournament, anyway="anyway" in request.POST)
    return undelete_or_explain(request, undelete, access.url())


@require_POST
@needs(Role.RUN_GROUP, even_deleted=True)
def undelete_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return undelete_or_explain(request, lambda: deletion.undelete_group(access.group), access.url())

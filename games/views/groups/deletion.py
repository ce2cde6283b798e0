"""Deleting a session or a group, which asks first, and the way back."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.models import Role, Session
from games.queries import deleted
from games.queries.groups import summaries
from games.rules.outcome import Problem, Refused
from games.services import deletion
from games.views.access import GroupAccess, LinkEnded, SessionAccess, needs
from games.views.refusals import status_of
from games.views.requests import page_and_form
from games.views.visitor import remember
from games.wording import problems


@page_and_form
@needs(Role.SCORE, even_deleted=True)
def delete_session(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    if access.tournament_table:
        return _refused(request, Refused(Problem("tournament_table")))
    if request.method == "POST":
        deletion.delete_session(access.session)
        return remember(request, redirect(request.path), access.link)
    if access.session.deleted_at:
        return _way_back(request, access)
    return _ask_about(request, access.session, access.url())


@page_and_form
@needs(Role.RUN_GROUP)
def group_delete_session(
    request: HttpRequest, access: GroupAccess, session_id: UUID
) -> HttpResponse:
    session = get_object_or_404(access.group.sessions, uuid=session_id, tournament_table=None)
    if request.method == "POST":
        deletion.delete_session(session)
    if session.deleted_at:
        return redirect(access.url("deleted_sessions"))
    return _ask_about(request, session, access.url())


@page_and_form
@needs(Role.RUN_GROUP, even_deleted=True)
def delete_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    if request.method == "POST":
        deletion.delete_group(access.group)
        return remember(request, redirect(request.path), access.link)
    if access.group.deleted_at:
        return _way_back(request, access)
    context = {
        "access": access,
        "sessions": access.group.live_sessions.count(),
        "days": limits.DAYS_TO_UNDELETE,
    }
    return render(request, "group/delete_group.html", context)


@require_safe
@needs(Role.RUN_GROUP)
def deleted_sessions(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    context = {"access": access, "deleted": deleted.restorable_in(access.group, access.secret)}
    return render(request, "group/deleted_sessions.html", context)


@require_POST
@needs(Role.SCORE, even_deleted=True)
def undelete_session(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _undo(request, lambda: deletion.undelete_session(access.session), access.url())


@require_POST
@needs(Role.RUN_GROUP)
def group_undelete_session(
    request: HttpRequest, access: GroupAccess, session_id: UUID
) -> HttpResponse:
    session = get_object_or_404(access.group.sessions, uuid=session_id)
    return _undo(request, lambda: deletion.undelete_session(session), access.url())


@require_POST
@needs(Role.RUN_GROUP)
def group_undelete_tournament(
    request: HttpRequest, access: GroupAccess, tournament_id: UUID
) -> HttpResponse:
    tournament = get_object_or_404(access.group.tournaments, uuid=tournament_id)
    return _undo(request, lambda: deletion.undelete_tournament(tournament), access.url())


@require_POST
@needs(Role.RUN_GROUP, even_deleted=True)
def undelete_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _undo(request, lambda: deletion.undelete_group(access.group), access.url())


def _ask_about(request: HttpRequest, session: Session, back: str) -> HttpResponse:
    context = {"summary": summaries([session])[0], "back": back, "days": limits.DAYS_TO_UNDELETE}
    return render(request, "group/delete_session.html", context)


def _way_back(request: HttpRequest, access: SessionAccess | GroupAccess) -> HttpResponse:
    if not (gone := deleted.restorable_by(access.link)):
        raise LinkEnded
    return render(request, "group/gone.html", {"gone": gone})


def _undo(request: HttpRequest, undelete: Callable[[], None], then: str) -> HttpResponse:
    try:
        undelete()
    except Refused as refusal:
        return _refused(request, refusal)
    return redirect(then)


def _refused(request: HttpRequest, refusal: Refused) -> HttpResponse:
    context = {"problem": problems.sentence(refusal.problems)}
    return render(request, "group/gone.html", context, status=status_of(refusal))

"""Deleting a session, which asks first, and the way back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games import limits
from games.links.access import SessionAccess, needs
from games.links.undeleting import offer_to_undelete, refusal_page, undelete_or_explain
from games.links.visitor import remember
from games.models import Role, Session
from games.rules.outcome import Problem, Refused
from games.table.reads.summaries import summaries
from games.table.services import deletion
from games.web.requests import page_and_form


@page_and_form
@needs(Role.SCORE, even_deleted=True)
def delete_session(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    if access.session.is_fixed:
        return refusal_page(request, Refused(Problem("tournament_table")))
    if request.method == "POST":
        deletion.delete_session(access.session)
        return remember(request, redirect(request.path), access.link)
    if access.session.deleted_at:
        return offer_to_undelete(request, access)
    return confirm_deletion(request, access.session, access.url())


@require_POST
@needs(Role.SCORE, even_deleted=True)
def undelete_session(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    anyway = "anyway" in request.POST
    return undelete_or_explain(
        request, lambda: deletion.undelete_session(access.session, anyway=anyway), access.url()
    )


def confirm_deletion(request: HttpRequest, session: Session, back: str) -> HttpResponse:
    context = {"summary": summaries([session])[0], "back": back, "days": limits.DAYS_TO_UNDELETE}
    return render(request, "table/delete_session.html", context)

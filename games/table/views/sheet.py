"""The sheet, and ending it: finish, reopen, rematch."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.decorators.http import require_POST, require_safe

from games.links.access import SessionAccess, needs
from games.links.visitor import address_of, remember
from games.models import Role
from games.rules import GAMES
from games.rules.outcome import Refused
from games.table.modules import sheet_files
from games.table.services import seats, sessions
from games.table.views.sheet_page import render_blank_sheet, render_sheet
from games.web import problems
from games.web.requests import integer_in, is_scripted, number_asked
from games.web.statuses import status_of


@require_safe
@needs(Role.VIEW)
def sheet(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    undo = number_asked(request, "undo") if access.can_score else 0
    change = access.session.changes.filter(revision=undo).first() if undo else None
    response = render_sheet(request, access, change)
    return response if is_scripted(request) else remember(request, response, access.link)


@require_POST
@needs(Role.PLAY)
def finish(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    change = sessions.set_finished(access.session, True)
    return redirect(access.url_after(change if access.can_edit else None))


@require_POST
@needs(Role.EDIT)
def reopen(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sessions.set_finished(access.session, False)
    return redirect(access.url())


@require_POST
@needs(Role.PLAY)
def choose_dealer(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    try:
        seats.choose_dealer(access.session, integer_in(request, "player"))
    except Refused as refusal:
        return _refused(request, access, refusal)
    return redirect(access.url())


@require_POST
@needs(Role.EDIT)
def rematch(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    try:
        joined = sessions.join_rematch(access.session, access.link, address_of(request))
    except Refused as refusal:
        return _refused(request, access, refusal)
    return redirect("sheet", joined.link.secret)


@require_safe
def blank_sheet(request: HttpRequest, game: str) -> HttpResponse:
    return render_blank_sheet(request, GAMES[game])


@require_safe
def files(request: HttpRequest) -> HttpResponse:
    """For prefetch.js. In the pages themselves, the list would slow their own first paint."""
    return JsonResponse({"files": [static(name) for name in sheet_files()]})


def _refused(request: HttpRequest, access: SessionAccess, refusal: Refused) -> HttpResponse:
    response = render_sheet(request, access, refusal=problems.sentence(refusal.problems))
    response.status_code = status_of(refusal)
    return response

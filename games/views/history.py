"""Every change to a session, and going back on one."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.ledger import Ledger
from games.models import Role
from games.queries.history import describe_change, seat_names
from games.queries.sheet import title
from games.rules.outcome import Refused
from games.services import history as service
from games.views.access import SessionAccess, needs
from games.views.refusals import status_of
from games.views.requests import seen_in
from games.wording.problems import sentence

CHANGES_A_PAGE = 25


@require_safe
@needs(Role.VIEW)
def history(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _page(request, access)


@require_POST
@needs(Role.SCORE)
def restore(request: HttpRequest, access: SessionAccess, revision: int) -> HttpResponse:
    try:
        restored = service.restore(access.session, revision, seen_in(request))
    except Refused as refusal:
        access.session.refresh_from_db()
        reason = sentence(refusal.problems, seat_names(Ledger(access.session), revision))
        return _page(request, access, reason, status_of(refusal))
    # The sheet's own Undo is not followed by another.
    if restored and "offer_undo" in request.POST:
        return redirect(access.url(undo=restored))
    return redirect(access.url())


def _page(
    request: HttpRequest, access: SessionAccess, reason: str = "", status: int = 200
) -> HttpResponse:
    session = access.session
    # Nothing newer than the revision that the Restore buttons will say was seen.
    changes = session.changes.filter(revision__lte=session.revision).order_by("-revision")
    page = Paginator(changes, CHANGES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "access": access,
        "title": title(access.ledger),
        "page": page,
        "changes": [describe_change(access.ledger, change) for change in page],
        "restorable": service.REVERTS,
        "reason": reason,
    }
    return render(request, "table/history.html", context, status=status)

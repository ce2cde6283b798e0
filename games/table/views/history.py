"""Every change to a session, and going back on one."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.ledger import Ledger
from games.links.access import SessionAccess, needs
from games.models import Role
from games.rules.outcome import Refused
from games.table.reads.history import describe_changes, seat_names
from games.table.reads.sheet import title
from games.table.services import history as service
from games.web.problems import sentence
from games.web.requests import is_scripted, number_asked, seen_in
from games.web.statuses import status_of

CHANGES_A_PAGE = 25


@require_safe
@needs(Role.VIEW)
def history(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _page(request, access, number_asked(request, "restored"))


@require_POST
@needs(Role.PLAY)
def restore(request: HttpRequest, access: SessionAccess, revision: int) -> HttpResponse:
    access.check_restore(revision)
    try:
        restored = service.restore(access.session, revision, seen_in(request))
    except Refused as refusal:
        access.session.refresh_from_db()
        reason = sentence(refusal.problems, seat_names(Ledger(access.session), revision))
        return _page(request, access, revision, reason, status_of(refusal))
    if "stay" in request.POST:
        page = access.url("history", restored=revision, undo=restored or "")
        return redirect(f"{page}#change-{revision}")
    return redirect(access.url())


def _page(
    request: HttpRequest, access: SessionAccess, tapped: int, reason: str = "", status: int = 200
) -> HttpResponse:
    """The page that holds the `tapped` revision, if any, with what came of restoring it."""
    session = access.session
    # Nothing newer than the revision that the Restore buttons will say was seen.
    changes = session.changes.filter(revision__lte=session.revision).order_by("-revision")
    number = request.GET.get("page")
    if tapped:
        number = str(changes.filter(revision__gt=tapped).count() // CHANGES_A_PAGE + 1)
    page = Paginator(changes, CHANGES_A_PAGE).get_page(number)
    shown = list(page)
    context = {
        "access": access,
        "title": title(access.ledger),
        "page": page,
        "changes": describe_changes(access.ledger, shown),
        "restorable": [
            change
            for change in shown
            if change.subject in service.REVERTS and access.can_restore(change)
        ],
        "tapped": tapped if tapped in [change.revision for change in shown] else None,
        "undo": number_asked(request, "undo"),
        "reason": reason,
    }
    template = "table/history.html#changes" if is_scripted(request) else "table/history.html"
    return render(request, template, context, status=status)

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import limits
from games.forms import details as form
from games.ledger import snapshots
from games.models import Role
from games.queries.sheet import title
from games.rules.outcome import Refused
from games.services.details import set_details
from games.services.writing import Conflict
from games.views.access import SessionAccess, needs
from games.views.edits import refusal_context
from games.views.refusals import status_of
from games.views.requests import page_and_form, seen_in
from games.wording import changes


@page_and_form
@needs(Role.SCORE)
def details(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    if request.method != "POST":
        return _page(request, access, {"typed": form.initial(access.session)})
    try:
        change = set_details(access.session, **form.read(request.POST), seen=seen_in(request))
    except Refused as refusal:
        context = refusal_context(request, access, refusal, fields=("title", "played_on", "end"))
        if isinstance(refusal, Conflict):
            context["theirs"] = changes.details(snapshots.of_details(access.session))
        return _page(request, access, context, status_of(refusal))
    return redirect(access.url_after(change))


def _page(
    request: HttpRequest, access: SessionAccess, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    ledger = access.ledger
    page = {
        "access": access,
        "title": title(ledger),
        "seen": access.session.revision,
        "length": ledger.game.length(ledger.rules, ledger.table),
        "limits": limits,
    }
    return render(request, "table/details.html", {**page, **context}, status=status)

"""The pages that offer to bring back what was deleted."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.links import deleted
from games.links.access import GroupAccess, LinkEnded, SessionAccess
from games.rules.outcome import Refused
from games.web import problems
from games.web.statuses import status_of


def offer_to_undelete(request: HttpRequest, access: SessionAccess | GroupAccess) -> HttpResponse:
    if not (gone := deleted.restorable_by(access.link)):
        raise LinkEnded
    return render(request, "links/gone.html", {"gone": gone})


def undelete_or_explain(
    request: HttpRequest, undelete: Callable[[], None], then: str
) -> HttpResponse:
    try:
        undelete()
    except Refused as refusal:
        return refusal_page(request, refusal)
    return redirect(then)


def refusal_page(request: HttpRequest, refusal: Refused) -> HttpResponse:
    context = {"problem": problems.sentence(refusal.problems), "code": refusal.problems[0].code}
    return render(request, "links/gone.html", context, status=status_of(refusal))

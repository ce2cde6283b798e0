"""One deal of the sheet: its arithmetic, and removing it."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.links.access import SessionAccess, needs
from games.models import Role
from games.rules.outcome import Refused
from games.table.reads.arithmetic import explain
from games.table.services import submitting
from games.web import problems
from games.web.captions import words_for
from games.web.requests import integer_in, is_scripted
from games.web.statuses import status_of


@require_safe
@needs(Role.VIEW)
def deal(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    template = "table/sheet/deal.html#deal" if is_scripted(request) else "table/sheet/deal.html"
    return render(request, template, _context(access, deal_id))


@require_POST
@needs(Role.PLAY)
def remove_deal(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    try:
        version = integer_in(request, "version") if request.POST.get("version") else None
        change = submitting.remove(access, deal_id, version=version, redeal=True).change
    except Refused as refusal:
        context = _context(access, deal_id) | {"refusal": problems.sentence(refusal.problems)}
        return render(request, "table/sheet/deal.html", context, status=status_of(refusal))
    return redirect(access.url_after(change))


def _context(access: SessionAccess, deal_id: UUID) -> dict[str, Any]:
    ledger = access.ledger
    if not (stored := ledger.find(deal_id)):
        raise Http404
    return {
        "access": access,
        "stored": stored,
        "words": words_for(ledger.game),
        "dealer": ledger.names[stored.dealer],
        "explained": None if stored.removed else explain(ledger, stored),
    }

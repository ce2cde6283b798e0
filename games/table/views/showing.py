"""The pages made to be shown or printed, whose address everyone in the room can read."""

from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.links import held
from games.links.access import SessionAccess, needs
from games.links.services import links
from games.links.visitor import device_of
from games.models import Role
from games.table.reads.printout import printed_deals
from games.table.reads.sheet import heading
from games.table.sentences.house_rules import departures
from games.web.captions import caption, words_for
from games.web.requests import View


def under_viewing_link(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, access: SessionAccess) -> HttpResponse:
        if access.link.role == Role.VIEW:
            return view(request, access)
        viewing = links.live_link(access.session, Role.VIEW)
        return redirect(request.path.replace(access.secret, viewing.secret))

    return require_safe(needs(Role.VIEW)(checked))


@under_viewing_link
def display(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger = access.ledger
    last = ledger.deals[-1] if ledger.deals else None
    scores = dict(zip(last.lineup, last.scores, strict=True)) if last else {}
    context = {
        "access": access,
        "title": heading(ledger),
        "back_url": _back_url(request, access),
        "players": [(standing, scores.get(standing.index)) for standing in ledger.ranking],
        "turn": None if access.session.finished_at else ledger.next_turn,
        "longest_name": max(len(standing.name) for standing in ledger.ranking),
        "words": words_for(ledger.game),
        "last": last,
        "caption": last and caption(ledger.game, last.deal, ledger.names_of(last.lineup)),
        "rematch": links.rematch_offered(access.link),
    }
    return render(request, "table/display.html", context)


@under_viewing_link
def printout(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger, session = access.ledger, access.session
    context = {
        "access": access,
        "title": heading(ledger),
        "back_url": _back_url(request, access),
        "columns": ledger.columns,
        "names": [column.name for column in ledger.columns],
        "deals": printed_deals(ledger),
        "house_rules": departures(ledger.game, session.rules, session.playing),
    }
    return render(request, "table/print.html", context)


@require_safe
def held_sheet(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """The sheet under this browser's own link, which a page for showing must not contain."""
    link = held.link_to_session(device_of(request), session_id)
    return redirect("sheet", link.secret) if link else redirect("home")


def _back_url(request: HttpRequest, access: SessionAccess) -> str:
    session_id = access.session.uuid
    is_held = held.link_to_session(device_of(request), session_id)
    return reverse("held_sheet", args=[session_id]) if is_held else access.url()

"""The sheet, and ending it: finish, reopen, rematch."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games.forms.entry import EntryForm
from games.models import Change, Role
from games.queries import sheet as queries
from games.queries.chart import totals_chart
from games.rules.outcome import Refused
from games.services import links, sessions
from games.services.rate import counted_creation
from games.views.access import SessionAccess, needs
from games.views.refusals import status_of
from games.views.visitor import address_of, remember
from games.wording import problems, words_for

ROWS_AT_FIRST = 28
ROWS_MORE = 100


def is_scripted(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


@require_safe
@vary_on_headers("HX-Request")
@needs(Role.VIEW)
def sheet(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    undo = _number(request, "undo") if access.can_score else 0
    change = access.session.changes.filter(revision=undo).first() if undo else None
    response = render_sheet(request, access, change)
    return response if is_scripted(request) else remember(request, response, access.link)


def header_context(access: SessionAccess) -> dict[str, Any]:
    ledger = access.ledger
    return {
        "access": access,
        "sheet_url": access.url(),
        "session": access.session,
        "ledger": ledger,
        "words": words_for(ledger.game),
        "columns": ledger.columns,
        "column_count": min(len(ledger.columns), queries.MOST_COLUMNS),
        "turn": ledger.next_turn,
        "finished": bool(access.session.finished_at),
        "poll_url": access.url("poll"),
        "revision": access.session.revision,
    }


def render_sheet(
    request: HttpRequest, access: SessionAccess, undoable: Change | None = None, refusal: str = ""
) -> HttpResponse:
    ledger = access.ledger
    latest = max(1, len(ledger.entries) - ROWS_AT_FIRST + 1)
    first = min(_number(request, "from") or latest, latest)
    context = header_context(access) | {
        "title": queries.title(ledger),
        "house_rules": queries.has_house_rules(ledger),
        "rows": queries.rows(ledger, ledger.entries[first - 1 :][::-1]),
        "older": max(1, first - ROWS_MORE) if first > 1 else None,
        "chart": totals_chart(ledger),
        "game_template": f"sheet/{ledger.game.key}.html",
        "prompt": queries.Prompt(ledger),
        "rematch": links.rematch_offered(access.link),
        "undoable": undoable,
        "refusal": refusal,
    }
    if access.can_score:
        entry = EntryForm.for_turn(ledger, ledger.next_turn)
        context |= {"entry": entry, "form": entry.deal, "shape": queries.form_shape(ledger)}
    return render(request, "sheet/sheet.html", context)


def _number(request: HttpRequest, name: str) -> int:
    typed = request.GET.get(name, "")
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 10 else 0


@require_POST
@needs(Role.SCORE)
def finish(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sessions.set_finished(access.session, True)
    return redirect(access.url())


@require_POST
@needs(Role.SCORE)
def reopen(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sessions.set_finished(access.session, False)
    return redirect(access.url())


@require_POST
@needs(Role.SCORE)
def rematch(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    try:
        with counted_creation(address_of(request)):
            session = sessions.start_rematch(access.session)
    except Refused as refusal:
        response = render_sheet(request, access, refusal=problems.sentence(refusal.problems))
        response.status_code = status_of(refusal)
        return response
    return redirect("sheet", links.live_link(session, Role.SCORE).secret)

"""Draws the sheet, and the header that the pages of its form share with it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.forms.entry import EntryForm
from games.models import Change
from games.queries import sheet as queries
from games.queries.chart import totals_chart
from games.queries.rows import rows
from games.registry import definition_of
from games.services import links
from games.views.access import SessionAccess
from games.views.requests import number_asked
from games.wording import words_for

ROWS_AT_FIRST = 28
ROWS_MORE = 100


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
    latest = max(1, len(ledger.deals) - ROWS_AT_FIRST + 1)
    first = min(number_asked(request, "from") or latest, latest)
    context = header_context(access)
    context |= {
        "title": queries.title(ledger),
        "house_rules": queries.has_house_rules(ledger),
        "rows": rows(ledger, ledger.deals[first - 1 :][::-1]),
        "older": max(1, first - ROWS_MORE) if first > 1 else None,
        "chart": totals_chart(ledger),
        "game_template": f"games/{ledger.game.key}/sheet.html",
        "prompt": queries.Prompt(ledger),
        "rematch": links.rematch_offered(access.link),
        "undoable": undoable,
        "refusal": refusal,
        **definition_of(ledger.game).sheet_context(ledger),
    }
    if access.can_score:
        entry_form = EntryForm.for_turn(ledger, ledger.next_turn)
        context |= {"entry_form": entry_form, "shape": queries.form_shape(ledger)}
    return render(request, "sheet/sheet.html", context)

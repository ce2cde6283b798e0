"""The totals, for a tablet or a television."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.links.access import SessionAccess, needs
from games.links.services.links import rematch_offered
from games.models import Role
from games.table.reads.sheet import title
from games.web.captions import caption, words_for


@require_safe
@needs(Role.VIEW)
def display(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger = access.ledger
    last = ledger.deals[-1] if ledger.deals else None
    scores = dict(zip(last.lineup, last.scores, strict=True)) if last else {}
    context = {
        "access": access,
        "title": title(ledger),
        "players": [(standing, scores.get(standing.index)) for standing in ledger.ranking],
        "turn": None if access.session.finished_at else ledger.next_turn,
        "longest_name": max(len(standing.name) for standing in ledger.ranking),
        "words": words_for(ledger.game),
        "last": last,
        "caption": last and caption(ledger.game, last.deal, ledger.names_of(last.lineup)),
        "rematch": rematch_offered(access.link),
    }
    return render(request, "table/display.html", context)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Role
from games.queries.chart import totals_chart
from games.queries.sheet import title
from games.statistics.leaderboard import game_tables, places, some_sat_out
from games.views.access import SessionAccess, needs


@require_safe
@needs(Role.VIEW)
def leaderboard(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger = access.ledger
    context = {
        "access": access,
        "title": title(ledger),
        "places": places(ledger),
        "some_sat_out": some_sat_out(ledger),
        "lowest_wins": ledger.game.lowest_wins(ledger.rules),
        "chart": totals_chart(ledger, height=170),
        "tables": game_tables(ledger),
    }
    return render(request, "table/leaderboard.html", context)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.links.access import SessionAccess, needs
from games.models import Role
from games.table.reads.chart import totals_chart
from games.table.reads.leaderboard import game_tables, places, some_sat_out
from games.table.reads.recap import in_brief
from games.table.reads.series import series_of
from games.table.reads.sheet import heading


@require_safe
@needs(Role.VIEW)
def leaderboard(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger = access.ledger
    context = {
        "access": access,
        "title": heading(ledger),
        "ledger": ledger,
        "in_brief": in_brief(ledger),
        "series": series_of(ledger),
        "places": places(ledger),
        "some_sat_out": some_sat_out(ledger),
        "lowest_wins": ledger.game.lowest_wins(ledger.rules),
        "chart": totals_chart(ledger, height=170),
        "tables": game_tables(ledger),
    }
    return render(request, "table/leaderboard.html", context)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.links.access import SessionAccess, needs
from games.models import Role
from games.table.reads.printout import printed_deals
from games.table.reads.sheet import title
from games.table.sentences.house_rules import departures


@require_safe
@needs(Role.VIEW)
def printout(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger, session = access.ledger, access.session
    context = {
        "access": access,
        "title": title(ledger),
        "columns": ledger.columns,
        "names": [column.name for column in ledger.columns],
        "deals": printed_deals(ledger),
        "house_rules": departures(ledger.game, session.rules, session.playing),
    }
    return render(request, "table/print.html", context)

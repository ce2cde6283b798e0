from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.forms import stake
from games.models import Role
from games.queries.payments import reckoning
from games.queries.sheet import title
from games.rules.outcome import Refused
from games.views.access import SessionAccess, needs
from games.views.refusals import status_of
from games.wording.problems import sentence

USUAL_VALUES = ("1 c", "2 c", "5 c", "10 c", "1 €")


@require_safe
@needs(Role.VIEW)
def settle_up(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """The value is in the address and nowhere else, so a viewing link is enough."""
    typed, status = request.GET.get(stake.FIELD, "").strip(), 200
    context = {
        "access": access,
        "title": title(access.ledger),
        "typed": typed,
        "usual_values": USUAL_VALUES,
    }
    if typed:
        try:
            point = stake.read(typed)
            context["reckoning"] = reckoning(access.ledger, point.cents, point.currency)
        except Refused as refusal:
            context["problem"], status = sentence(refusal.problems), status_of(refusal)
    return render(request, "table/settle_up.html", context, status=status)

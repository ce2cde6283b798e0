from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.links.access import SessionAccess, needs
from games.models import Role
from games.table.forms.stake import StakeForm
from games.table.reads.payments import reckoning
from games.table.reads.sheet import title
from games.web.statuses import status_of_form

USUAL_VALUES = ("1 c", "2 c", "5 c", "10 c", "1 €")


@require_safe
@needs(Role.VIEW)
def settle_up(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """The value is in the address and nowhere else, so a viewing link is enough."""
    form = StakeForm(request.GET)
    stake = form.cleaned_data["value"] if form.is_valid() else None
    context = {
        "access": access,
        "title": title(access.ledger),
        "form": form,
        "usual_values": USUAL_VALUES,
        "reckoning": stake and reckoning(access.ledger, stake.cents, stake.currency),
    }
    part = "#settling" if request.headers.get("HX-Target") == "settling" else ""
    return render(request, f"table/settle_up.html{part}", context, status=status_of_form(form))

"""A group's name and season."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import MONTHS
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games import text
from games.models import Role
from games.rules import GAMES
from games.rules.outcome import Refused
from games.services import groups
from games.views.access import GroupAccess, needs
from games.views.refusals import status_of
from games.wording import problems


@require_http_methods(["GET", "HEAD", "POST"])
@needs(Role.RUN_GROUP)
def group_settings(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    name = request.POST.get("name", access.group.name)
    month = request.POST.get("season_month", str(access.group.season_month))
    refusals, status = {}, 200
    if request.method == "POST":
        try:
            groups.change_settings(access.group, name, text.read_integer(month, "season_month"))
        except Refused as refusal:
            refusals, status = problems.by_field(refusal.problems), status_of(refusal)
        else:
            messages.success(request, _("The group’s settings have been saved."))
            return redirect(access.url())
    context = {
        "access": access,
        "name": name,
        "month": month,
        "months": {str(number): label for number, label in MONTHS.items()},
        "games": GAMES,
        "problem": refusals.get("name"),
        "month_problem": refusals.get("season_month"),
    }
    return render(request, "group/settings.html", context, status=status)

"""A group's name, season and usual rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import MONTHS
from django.utils.translation import gettext as _

from games.forms.house_rules import HouseRulesForm
from games.models import Group, Role
from games.parsing import text
from games.queries.usual_rules import rules_for, usual_size
from games.rules import GAMES, AnyGame
from games.rules.outcome import Refused
from games.services import groups
from games.views.access import GroupAccess, needs
from games.views.refusals import status_of
from games.views.requests import page_and_form
from games.wording import problems
from games.wording.house_rules import departures


@page_and_form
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
        "games": {key: _rules_in_brief(access.group, game) for key, game in GAMES.items()},
        "problem": refusals.get("name"),
        "month_problem": refusals.get("season_month"),
    }
    return render(request, "group/settings.html", context, status=status)


@page_and_form
@needs(Role.RUN_GROUP)
def usual_rules(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    group, played = access.group, GAMES[game]
    players = text.one_of(request.GET.get("players"), played.sizes) or usual_size(group, played)
    data = request.POST if request.method == "POST" else None
    rules = rules_for(group, played, players)
    form, status = HouseRulesForm(played, rules, players, data, request.GET.get("preset")), 200
    if form.is_bound:
        try:
            groups.set_usual_rules(group, played, form.read())
        except Refused as refusal:
            status = status_of(refusal)
        else:
            messages.success(request, _("The usual rules have been saved."))
            return redirect(access.url("group_settings"))
    varies = played.presets(played.sizes[0]) != played.presets(played.sizes[-1])
    context = {"access": access, "form": form, "sizes": played.sizes if varies else ()}
    return render(request, "group/usual_rules.html", context, status=status)


def _rules_in_brief(group: Group, game: AnyGame) -> list[str]:
    players = usual_size(group, game)
    return departures(game, rules_for(group, game, players), players)

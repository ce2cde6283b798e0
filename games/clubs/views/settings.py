"""A group's name, season, championship and usual rules."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.clubs.forms.group import RankingForm, SettingsForm
from games.clubs.services.settings import change_settings, set_ranking, set_usual_rules
from games.clubs.statistics.ranking import describe_ranking, ranking_of
from games.links.access import GroupAccess, needs
from games.models import Group, Role
from games.parsing import text
from games.rules import GAMES, AnyGame
from games.rules.outcome import Refused
from games.table.forms.house_rules import HouseRulesForm
from games.table.reads.usual_rules import rules_for, usual_size
from games.table.sentences.house_rules import departures
from games.web.requests import page_and_form
from games.web.statuses import status_of, status_of_form


@page_and_form
@needs(Role.RUN_GROUP)
def group_settings(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    group = access.group
    initial = {"name": group.name, "season_month": str(group.season_month)}
    # The form that names an unnamed group has no month.
    data = initial | {"name": ""} | request.POST.dict() if request.method == "POST" else None
    form = SettingsForm(data, initial=initial)
    if form.is_valid():
        try:
            change_settings(group, **form.cleaned_data)
        except Refused as refusal:
            form.add_refusal(refusal)
        else:
            messages.success(request, _("The group’s settings have been saved."))
            return redirect(access.url())
    context = {
        "access": access,
        "form": form,
        "ranking": describe_ranking(ranking_of(group)),
        "games": {key: _rules_in_brief(group, game) for key, game in GAMES.items()},
    }
    return render(request, "clubs/settings.html", context, status=status_of_form(form))


@page_and_form
@needs(Role.RUN_GROUP)
def championship_settings(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = RankingForm(data, initial=asdict(ranking_of(access.group)))
    if form.is_valid():
        try:
            set_ranking(access.group, form.choices)
        except Refused as refusal:
            form.add_refusal(refusal)
        else:
            messages.success(request, _("The championship’s choices have been saved."))
            return redirect(access.url("standings"))
    context = {"access": access, "form": form}
    return render(request, "clubs/championship.html", context, status=status_of_form(form))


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
            set_usual_rules(group, played, form.read())
        except Refused as refusal:
            status = status_of(refusal)
        else:
            messages.success(request, _("The usual rules have been saved."))
            return redirect(access.url("group_settings"))
    varies = played.presets(played.sizes[0]) != played.presets(played.sizes[-1])
    context = {"access": access, "form": form, "sizes": played.sizes if varies else ()}
    return render(request, "clubs/usual_rules.html", context, status=status)


def _rules_in_brief(group: Group, game: AnyGame) -> list[str]:
    players = usual_size(group, game)
    return departures(game, rules_for(group, game, players), players)

"""A tournament's settings and rules, and its deletion."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import limits
from games.forms.house_rules import HouseRulesForm
from games.forms.tournaments import SettingsForm, format_fields
from games.models import Role
from games.queries import deleted
from games.rules import GAMES
from games.rules.outcome import Refused
from games.services import deletion
from games.services.tournaments import setup
from games.tournaments.formats import format_of
from games.views.access import LinkEnded, TournamentAccess, needs
from games.views.refusals import status_of, status_of_form
from games.views.requests import page_and_form
from games.views.tournaments.pages import Page
from games.views.visitor import remember
from games.wording.house_rules import departures


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def settings(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    tournament, game = access.tournament, GAMES[access.tournament.game]
    initial = {"title": tournament.title, "played_on": f"{tournament.played_on:%d/%m/%Y}"}
    data = request.POST if request.method == "POST" else None
    form = SettingsForm(data, game, initial | format_fields(game, tournament))
    if form.is_valid():
        try:
            setup.change_settings(tournament, **form.options)
            return redirect(access.url())
        except Refused as refusal:
            form.add_refusal(refusal)
    rules = departures(game, tournament.rules, format_of(game).size)
    return Page(request, access).render("settings", status_of_form(form), form=form, rules=rules)


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def rules(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    tournament, game, status = access.tournament, GAMES[access.tournament.game], 200
    data = request.POST if request.method == "POST" else None
    size, preset = format_of(game).size, request.GET.get("preset")
    form = HouseRulesForm(game, tournament.rules, size, data, preset)
    if form.is_bound:
        try:
            setup.change_rules(tournament, form.read())
        except Refused as refusal:
            form.show_problems(refusal.problems)
            status = status_of(refusal)
        else:
            messages.success(request, _("The tournament’s rules have been saved."))
            return redirect(access.url())
    return Page(request, access).render("rules", status, form=form)


@page_and_form
@needs(Role.RUN_TOURNAMENT, even_deleted=True)
def delete(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if request.method == "POST":
        deletion.delete_tournament(access.tournament)
        return remember(request, redirect(request.path), access.link)
    if not access.tournament.deleted_at:
        return Page(request, access).render("delete", days=limits.DAYS_TO_UNDELETE)
    if not (gone := deleted.restorable_by(access.link)):
        raise LinkEnded
    return render(request, "group/gone.html", {"gone": gone})


@require_POST
@needs(Role.RUN_TOURNAMENT, even_deleted=True)
def undelete(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    deletion.undelete_tournament(access.tournament)
    return redirect(access.url())

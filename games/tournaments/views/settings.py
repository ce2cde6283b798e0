"""A tournament's settings and rules, and its deletion."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import limits
from games.links import deleted
from games.links.access import LinkEnded, TournamentAccess, needs
from games.links.undeleting import undelete_or_explain
from games.links.visitor import remember
from games.models import Role, Tournament
from games.rules import GAMES
from games.rules.outcome import Problem, Refused
from games.table.forms.house_rules import HouseRulesForm
from games.table.sentences.house_rules import departures
from games.tournaments.formats import format_of
from games.tournaments.forms import SettingsForm, format_fields
from games.tournaments.services import setup
from games.tournaments.services.deletion import delete_tournament, undelete_tournament
from games.tournaments.views.pages import Page
from games.web import problems
from games.web.requests import page_and_form
from games.web.statuses import status_of, status_of_form

EMPTY_PRIZES = 6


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
@needs(Role.RUN_TOURNAMENT)
def prizes(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    typed, problem, status = access.tournament.prizes, "", 200
    if request.method == "POST":
        typed = request.POST.getlist("prize")
        try:
            setup.set_prizes(access.tournament, typed)
            return redirect(
                request.path if "more" in request.POST else access.url("tournament_standings")
            )
        except Refused as refusal:
            problem, status = problems.sentence(refusal.problems), status_of(refusal)
    fields = [*typed, *[""] * EMPTY_PRIZES][: limits.PLAYERS_IN_TOURNAMENT]
    return Page(request, access).render(
        "prizes", status, fields=fields, problem=problem, length=limits.PRIZE_LENGTH
    )


@require_POST
@needs(Role.RUN_TOURNAMENT)
def set_wall(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if (shown := request.POST.get("wall", "")) not in Tournament.Wall.values:
        expected = ", ".join(Tournament.Wall.values)
        raise Refused(Problem("unknown_choice", "wall", {"expected": expected}))
    setup.set_wall(access.tournament, shown)
    return redirect(reverse("tournament_tables", args=[access.secret], query=request.GET))


@page_and_form
@needs(Role.RUN_TOURNAMENT, even_deleted=True)
def delete(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if request.method == "POST":
        delete_tournament(access.tournament)
        return remember(request, redirect(request.path), access.link)
    if not access.tournament.deleted_at:
        return Page(request, access).render("delete", days=limits.DAYS_TO_UNDELETE)
    if not (gone := deleted.restorable_by(access.link)):
        raise LinkEnded
    return render(request, "links/gone.html", {"gone": gone})


@require_POST
@needs(Role.RUN_TOURNAMENT, even_deleted=True)
def undelete(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    undo = partial(undelete_tournament, access.tournament, anyway="anyway" in request.POST)
    return undelete_or_explain(request, undo, access.url())

"""The organiser's buttons for a round, and for the end of the tournament."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.links.access import TournamentAccess, needs
from games.models import Role
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.tournaments.services import rounds
from games.tournaments.views.pages import Page, refusal_as_message
from games.web import problems
from games.web.requests import page_and_form, seen_in
from games.web.statuses import status_of


@require_POST
@needs(Role.RUN_TOURNAMENT, locks=False)
def start_round(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    with refusal_as_message(request):
        rounds.start_round(access.tournament, number, link=access.link)
    return redirect(access.url())


@require_POST
@needs(Role.RUN_TOURNAMENT)
def undo_round(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    with refusal_as_message(request):
        rounds.undo_round(access.tournament, number)
    return redirect(access.url())


@require_POST
@needs(Role.RUN_TOURNAMENT)
def restart_clock(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    with refusal_as_message(request):
        rounds.restart_clock(access.tournament, number)
    return redirect(access.url())


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def swap(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    rounds.round_numbered(access.tournament, number)
    problem, status = "", 200
    if request.method == "POST":
        try:
            chosen = [text.read_integer(one, "player") for one in request.POST.getlist("player")]
            if len(chosen) != 2:
                raise Refused(Problem("swap_needs_two"))
            rounds.swap(access.tournament, number, chosen[0], chosen[1], seen=seen_in(request))
        except Refused as refusal:
            problem, status = problems.sentence(refusal.problems), status_of(refusal)
        else:
            messages.success(request, _("The two players have changed places."))
            return redirect(access.url())
    page = Page(request, access)
    shown = next((played for played in page.results.rounds if played.number == number), None)
    return page.render("swap", status, shown=shown, problem=problem)


@require_POST
@needs(Role.RUN_TOURNAMENT)
def finish(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    with refusal_as_message(request):
        rounds.finish(access.tournament)
        return redirect(access.url("tournament_standings"))
    return redirect(access.url())


@require_POST
@needs(Role.RUN_TOURNAMENT)
def reopen(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    rounds.reopen(access.tournament)
    return redirect(access.url())

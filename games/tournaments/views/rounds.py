"""The organiser's buttons for a round, and for the end of the tournament."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.links.access import TournamentAccess, needs
from games.models import Role
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.tournaments.reads import showing
from games.tournaments.reads.results import Results
from games.tournaments.reads.swapping import swap_preview
from games.tournaments.services import rounds
from games.tournaments.views.pages import Page, refusal_as_message
from games.web import problems
from games.web.requests import page_and_form, seen_in
from games.web.statuses import status_of


@page_and_form
@needs(Role.RUN_TOURNAMENT, locks=False)
def start_round(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    if question := _ask_before_going_on(request, access, number):
        return question
    if request.method == "POST":
        with refusal_as_message(request):
            leave_open = "anyway" in request.POST
            rounds.start_round(access.tournament, number, leave_open=leave_open, link=access.link)
    return redirect(access.url())


def _ask_before_going_on(
    request: HttpRequest, access: TournamentAccess, next_round: int | None
) -> HttpResponse | None:
    """A page that lists the tables with deals missing, unless the organiser has seen it."""
    if "anyway" in request.POST:
        return None
    page = Page(request, access)
    is_ahead = next_round in (None, len(page.results.rounds) + 1)
    if not (incomplete := is_ahead and showing.incomplete_tables(page.results)):
        return None
    return page.render("going_on", incomplete=incomplete, next_round=next_round)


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
    """Choosing two players shows what would change. Only the POST changes it."""
    rounds.round_numbered(access.tournament, number)
    page, problem, status = Page(request, access), "", 200
    typed = (request.POST if request.method == "POST" else request.GET).getlist("player")
    shown = next((one for one in page.results.rounds if one.number == number), None)
    changes = None
    if shown and (typed or request.method == "POST" or "chosen" in request.GET):
        try:
            one, other = _two_players(page.results, typed)
            if request.method == "POST":
                rounds.swap(access.tournament, number, one, other, seen=seen_in(request))
                messages.success(request, _("The two players have changed places."))
                return redirect(access.url("tournament_tables", round=number))
            changes = swap_preview(page.results, shown, one, other)
        except Refused as refusal:
            problem, status = problems.sentence(refusal.problems), status_of(refusal)
    seated = {one for table in (shown.tables if shown else ()) for one in table.players}
    others = [one for one in page.results.entrants if one not in seated]
    return page.render("swap", status, shown=shown, others=others, changes=changes, problem=problem)


def _two_players(results: Results, typed: Sequence[str]) -> tuple[int, int]:
    chosen = [text.read_integer(one, "player") for one in typed]
    if len(chosen) != 2 or chosen[0] == chosen[1] or not all(map(results.entrant_at, chosen)):
        raise Refused(Problem("swap_needs_two"))
    return chosen[0], chosen[1]


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def finish(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    is_ending = not access.tournament.finished_at
    if is_ending and (question := _ask_before_going_on(request, access, None)):
        return question
    if request.method == "POST":
        with refusal_as_message(request):
            rounds.finish(access.tournament)
            return redirect(access.url("tournament_standings"))
    return redirect(access.url())


@require_POST
@needs(Role.RUN_TOURNAMENT)
def reopen(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    rounds.reopen(access.tournament)
    return redirect(access.url())

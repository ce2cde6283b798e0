"""The organiser's list of players: latecomers, departures and penalties."""

from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.links.access import TournamentAccess, needs
from games.models import Entrant, Role
from games.players.members import members
from games.rules.outcome import Problem, Refused
from games.tournaments.forms import LatecomerForm, PenaltyForm
from games.tournaments.services import entrants as service
from games.tournaments.views.pages import Page, refusal_as_message
from games.tournaments.views.player import alphabetical
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def entrants(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    form = LatecomerForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            entrant = service.add_entrant(access.tournament, form.cleaned_data["name"])
        except Refused as refusal:
            form.add_refusal(refusal)
        else:
            notice = _("%(name)s joins from the next round") % {"name": entrant.player.name}
            messages.success(request, notice)
            return redirect(access.url("tournament_entrants"))
    page = Page(request, access, settled=True)
    entered = {entrant.player_id for entrant in page.results.entrants}
    known = members(access.tournament.group)
    return page.render(
        "entrants",
        status_of_form(form),
        tab="entrants",
        form=form,
        entrants=alphabetical(page.results.entrants),
        absent=[member.name for member in known if not (member.retired or member.pk in entered)],
    )


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def entrant(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    found = get_object_or_404(access.tournament.entrants, index=index)
    form = PenaltyForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        typed = form.cleaned_data
        try:
            service.give_penalty(
                access.tournament, typed["id"], index, typed["points"], typed["note"]
            )
            return redirect(request.path)
        except Refused as refusal:
            # Most likely the Back button: the form is shown again as a new penalty.
            form = PenaltyForm(request.POST.dict() | {"id": uuid4()})
            form.add_refusal(refusal)
    penalties = found.penalties.filter(removed=False).order_by("pk")
    page = Page(request, access)
    return page.render(
        "entrant", status_of_form(form), entrant=found, form=form, penalties=penalties
    )


@require_POST
@needs(Role.RUN_TOURNAMENT)
def set_status(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    with refusal_as_message(request):
        if (status := request.POST.get("status")) not in Entrant.Status.values:
            expected = ", ".join(Entrant.Status.values)
            raise Refused(Problem("unknown_choice", "status", {"expected": expected}))
        service.set_status(access.tournament, index, str(status))
    return redirect(access.url("tournament_entrants"))


@require_POST
@needs(Role.RUN_TOURNAMENT)
def remove_penalty(
    request: HttpRequest, access: TournamentAccess, index: int, penalty_id: UUID
) -> HttpResponse:
    service.remove_penalty(access.tournament, penalty_id)
    return redirect(access.url("tournament_entrant", index))

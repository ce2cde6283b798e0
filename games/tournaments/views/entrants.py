"""One entrant, for the organiser: their name, their penalties and their departure."""

from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.links.access import TournamentAccess, needs
from games.models import Entrant, Role
from games.rules.outcome import Problem, Refused
from games.tournaments.forms import PenaltyForm, RenameForm
from games.tournaments.services import desk
from games.tournaments.services import entrants as service
from games.tournaments.views.pages import Page, refusal_as_message
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def entrant(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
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
    return _page(request, access, index, status_of_form(form), form=form)


def _page(
    request: HttpRequest, access: TournamentAccess, index: int, status: int, **forms: object
) -> HttpResponse:
    found = get_object_or_404(access.tournament.entrants, index=index)
    page = Page(request, access)
    empty = {"form": PenaltyForm(), "rename": RenameForm(initial={"name": found.player.name})}
    return page.render(
        "entrant",
        status,
        entrant=found,
        has_place=desk.has_place(found),
        penalties=found.penalties.filter(removed=False).order_by("pk"),
        on_sheets=[one for one in page.results.sheet_penalties if one.player_id == found.player_id],
        **empty | forms,
    )


@require_POST
@needs(Role.RUN_TOURNAMENT)
def rename(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    form = RenameForm(request.POST)
    if form.is_valid():
        try:
            desk.rename(access.tournament, index, form.cleaned_data["name"])
            return redirect(access.url("tournament_entrants"))
        except Refused as refusal:
            form.add_refusal(refusal)
    return _page(request, access, index, status_of_form(form), rename=form)


@require_POST
@needs(Role.RUN_TOURNAMENT)
def strike_off(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    if access.tournament.entrants.filter(index=index).exists():  # or else it is a second tap
        with refusal_as_message(request):
            desk.strike_off(access.tournament, index)
    return redirect(access.url("tournament_entrants"))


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

"""A table's paper slip."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.ledger.writing import Conflict
from games.links.access import TournamentAccess, needs
from games.models import Role
from games.refusals import Unknown
from games.rules.outcome import Problem, Refused
from games.tournaments.forms import SlipForm
from games.tournaments.reads import showing
from games.tournaments.services import tables
from games.tournaments.views.pages import Page, refusal_as_message
from games.web.requests import page_and_form, seen_in
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def slip(request: HttpRequest, access: TournamentAccess, number: int, table: int) -> HttpResponse:
    found = tables.table_numbered(access.tournament, number, table)
    session, seen = found.session, found.session.revision
    page = Page(request, access)
    played = next((one for one in page.results.rounds if one.pk == found.round_id), None)
    if not played:
        raise Unknown(Problem("unknown_round", params={"round": number}))
    state = showing.progress_of(page.results, played)[table - 1]
    result = state.table
    form = SlipForm(
        request.POST if request.method == "POST" else None,
        [player.name for player in result.players],
        result.slip or (result.dealt if result.finished and result.has_deals else []),
        page.results.format.zero_sum,
    )
    if form.is_bound:
        seen = seen_in(request)
    if form.is_valid():
        try:
            tables.enter_totals(access.tournament, number, table, form.totals, seen=seen)
        except Refused as refusal:
            form.add_refusal(refusal)
            if isinstance(refusal, Conflict):
                seen = session.revision
        else:
            messages.success(request, _("Table %(number)s’s slip is saved.") % {"number": table})
            return _to_round(access, number)
    return page.render(
        "slip",
        status_of_form(form),
        form=form,
        seats=zip(form, showing.seats_at(result), result.dealt, strict=True),
        number=number,
        state=state,
        seen=seen,
        revision_shown=session.revision,
        can_give_back=found.closed and not access.tournament.finished_at,
    )


def _to_round(access: TournamentAccess, number: int) -> HttpResponse:
    is_current = number >= access.tournament.live_rounds.count()
    return redirect(access.url() if is_current else access.url(round=number))


@require_POST
@needs(Role.RUN_TOURNAMENT)
def close(request: HttpRequest, access: TournamentAccess, number: int, table: int) -> HttpResponse:
    with refusal_as_message(request):
        tables.close(access.tournament, number, table, seen=seen_in(request))
    return _to_round(access, number)


@require_POST
@needs(Role.RUN_TOURNAMENT)
def give_back(
    request: HttpRequest, access: TournamentAccess, number: int, table: int
) -> HttpResponse:
    with refusal_as_message(request):
        tables.give_back(access.tournament, number, table)
    return _to_round(access, number)

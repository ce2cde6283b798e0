"""A table's paper slip, and the deals that reached it too late."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.ledger import Draft, Ledger
from games.ledger.writing import Conflict
from games.links.access import TournamentAccess, needs
from games.models import Role, Visit
from games.rules.outcome import Refused
from games.tournaments.formats import format_of
from games.tournaments.forms import SlipForm
from games.tournaments.reads.results import SLIP_ID
from games.tournaments.sentences import seat_names
from games.tournaments.services import tables
from games.tournaments.views.pages import Page, refusal_as_message
from games.web import captions
from games.web.requests import page_and_form, seen_in
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def slip(request: HttpRequest, access: TournamentAccess, number: int, table: int) -> HttpResponse:
    found = tables.table_numbered(access.tournament, number, table)
    session, is_current = found.session, number == access.tournament.rounds.count()
    ledger, seen = Ledger(session), session.revision
    data = request.POST if request.method == "POST" else None
    totals = ledger.totals if session.finished_at else []
    form = SlipForm(data, ledger.names, totals, format_of(ledger.game).zero_sum)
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
            return redirect(access.url() if is_current else access.url(round=number))
    visits = Visit.objects.filter(link__session=session, link__role=Role.PLAY)
    return Page(request, access).render(
        "slip",
        status_of_form(form),
        form=form,
        seats=zip(form, seat_names(len(ledger.names)), ledger.totals, strict=True),
        number=number,
        table=table,
        seen=seen,
        revision_shown=session.revision,
        entered_totals=ledger.totals,
        is_playing=not session.finished_at,
        deal_count=len(ledger.past),
        may_be_sending=not session.finished_at and visits.exists(),
        can_give_back=found.closed and is_current and not access.tournament.finished_at,
    )


@require_POST
@needs(Role.RUN_TOURNAMENT)
def give_back(
    request: HttpRequest, access: TournamentAccess, number: int, table: int
) -> HttpResponse:
    with refusal_as_message(request):
        tables.give_back(access.tournament, number, table)
    return redirect(access.url())


@require_safe
@needs(Role.RUN_TOURNAMENT)
def late_deals(
    request: HttpRequest, access: TournamentAccess, number: int, table: int
) -> HttpResponse:
    found = tables.table_numbered(access.tournament, number, table)
    ledger = Ledger(found.session)

    def described(draft: Draft) -> dict[str, object]:
        names = ledger.names_of(draft.lineup)
        caption = captions.caption(ledger.game, draft.deal, names)
        return {"caption": caption, "details": captions.details(ledger.game, draft.deal, names)}

    waiting = [
        described(Draft(ledger.game, late.dealer, late.lineup, late.facts)) | {"id": late.uuid}
        for late in found.late_deals.filter(decided=False).order_by("pk")
    ]
    if not waiting:
        return redirect(access.url())
    return Page(request, access).render(
        "late_deals",
        number=number,
        table=table,
        waiting=waiting,
        entered=[described(stored) for stored in ledger.past],
        has_slip=any(stored.id == SLIP_ID for stored in ledger.deals),
    )


@require_POST
@needs(Role.RUN_TOURNAMENT)
def decide_late_deal(
    request: HttpRequest, access: TournamentAccess, number: int, table: int, deal_id: UUID
) -> HttpResponse:
    with refusal_as_message(request):
        counts = "counts" in request.POST
        tables.decide_late_deal(access.tournament, number, table, deal_id, counts=counts)
    return redirect(access.url("tournament_late_deals", number, table))

"""The organiser's page for everything that phones sent to one table too late."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.ledger import Draft, Ledger
from games.links.access import TournamentAccess, needs
from games.models import Role
from games.rules.game import Json
from games.tournaments.reads import showing
from games.tournaments.reads.late import LateSheet
from games.tournaments.services import late as service
from games.tournaments.views.pages import Page, refusal_as_message
from games.web import captions
from games.web.requests import page_and_form, seen_in


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def late_deals(request: HttpRequest, access: TournamentAccess, table_id: UUID) -> HttpResponse:
    flipped = set(request.GET.getlist("flip"))
    if request.method == "POST":
        with refusal_as_message(request):
            use, seen = "use" in request.POST, seen_in(request)
            service.decide(access.tournament, table_id, use=use, seen=seen, flipped=flipped)
        return redirect(request.path)
    late = LateSheet(service.table_with_id(access.tournament, table_id), flipped)
    if not late.changes:
        return redirect(access.url())

    page, ledger = Page(request, access), late.ledger
    table = late.table or late.sent_to
    now, used = table.slip or late.totals(with_changes=False), late.totals(with_changes=True)
    length = showing.deals_in_round(page.results, ledger.session.end_deals)
    deals = sum(
        not (draft.is_free or "passed" in draft.facts) for draft, _ in late.rows(with_changes=True)
    )
    is_safe = not (table.slip or late.names_seen) and deals <= (length or deals)
    return page.render(
        "late_deals",
        late=late,
        table=table,
        seen=service.revision_of(late),
        waiting=[
            _described(ledger, change.draft, change.scores)
            | {
                "change": change,
                "was": change.replaces and _described(ledger, change.replaces, None),
                "flip_url": access.url(
                    "tournament_late_deals", table_id, flip=sorted(flipped ^ {str(change.id)})
                ),
            }
            for change in late.changes
        ],
        entered=[_described(ledger, *row) for row in late.rows(with_changes=False)],
        totals=zip(ledger.names, now, used, strict=True),
        state={"deals": deals, "length": length},
        # Whoever taps the main button without reading must not spoil the standings.
        proposes_use=late.table and (is_safe or now == used),
    )


def _described(ledger: Ledger, draft: Draft, scores: list[int] | None) -> Json:
    names = ledger.names_of(draft.lineup)
    return {
        "caption": captions.caption(ledger.game, draft.deal, names),
        "details": captions.details(ledger.game, draft.deal, names),
        "scores": list(zip(names, scores or (), strict=False)),
    }

"""What everyone with a link can see: the tables, the standings and the history."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.links.access import TournamentAccess, needs
from games.links.services import links
from games.models import LateDeal, Penalty, Role
from games.tournaments.reads import showing
from games.tournaments.sentences import waiting_for
from games.tournaments.services.tables import table_numbered
from games.tournaments.tags import entrant_picked
from games.tournaments.views import player
from games.tournaments.views.pages import Page, round_asked
from games.web.requests import number_asked

CHANGES_A_PAGE = 100


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tournament(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    """Each link opens on what its holder wants first."""
    if access.can_run:
        return _tables(request, access)
    return player.page(request, access) if access.can_play else _standings(request, access)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tables(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return _tables(request, access)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def standings(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return _standings(request, access)


def _tables(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    page = Page(request, access)
    results = page.results
    shown = round_asked(request, results)
    late = LateDeal.objects.filter(table__round__tournament=access.tournament, decided=False)
    return page.render(
        "tables",
        tab="tables",
        shown=shown,
        progress=showing.progress_of(shown) if shown else [],
        deals=showing.deals_in_round(results),
        waiting=waiting_for([table.number for table in shown.unfinished]) if shown else "",
        has_begun=bool(shown and shown.scores),
        can_swap=bool(shown and not all(table.has_begun for table in shown.tables)),
        seconds_left=showing.seconds_left(results),
        next_round=len(results.rounds) + 1,
        late_tables=late.values_list("table__round__number", "table__number").distinct(),
        reopened=[
            (played.number, table.number)
            for played in results.rounds[:-1]
            for table in played.unfinished
        ],
    )


def _standings(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    page = Page(request, access)
    penalties = Penalty.objects.filter(entrant__tournament=access.tournament, removed=False)
    index, entrants = entrant_picked(request, access.tournament), page.results.entrants
    return page.render(
        "standings",
        tab="standings",
        board=showing.board_of(page.results),
        state=showing.state_of(page.results),
        penalties=penalties.select_related("entrant__player").order_by("pk"),
        own_name=next((entrant.name for entrant in entrants if entrant.index == index), None),
    )


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def table(request: HttpRequest, access: TournamentAccess, number: int, table: int) -> HttpResponse:
    """A table's sheet. Players reach the one that they can score from their own page."""
    session = table_numbered(access.tournament, number, table).session
    role = Role.SCORE if access.can_run else Role.VIEW
    return redirect("sheet", links.live_link(session, role).secret)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def history(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    changes = Paginator(access.tournament.changes.order_by("-pk"), CHANGES_A_PAGE)
    shown = changes.get_page(number_asked(request, "page") or 1)
    return Page(request, access).render("history", changes=shown)

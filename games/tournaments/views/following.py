"""What everyone with a link can see: the tables, the standings and the history."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.links.access import TournamentAccess, needs
from games.links.services import links
from games.models import Penalty, Role
from games.tournaments.reads import showing
from games.tournaments.sentences import waiting_for
from games.tournaments.services.tables import table_numbered
from games.tournaments.tags import entrant_picked
from games.tournaments.views import desk, player
from games.tournaments.views.pages import Page, round_asked
from games.web.embedding import embeddable
from games.web.messaging import results_in_brief
from games.web.requests import number_asked

CHANGES_A_PAGE = 100


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tournament(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    """Each link opens on what its holder wants first."""
    if access.can_run:
        is_started = access.tournament.live_rounds.exists()
        return _tables(request, access) if is_started else desk.page(request, access)
    return player.page(request, access) if access.can_play else _standings(request, access)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tables(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return _tables(request, access)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
@embeddable
def standings(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return _standings(request, access)


def _tables(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    page = Page(request, access)
    results = page.results
    shown = round_asked(request, results)
    progress = showing.progress_of(results, shown) if shown else []
    return page.render(
        "tables",
        tab="tables",
        shown=shown,
        progress=progress,
        any_short=any(state.is_short for state in progress),
        waiting=waiting_for([table.number for table in shown.unfinished]) if shown else "",
        has_begun=bool(shown and shown.scores),
        has_deals=any(state.table.slip or state.table.has_deals for state in progress),
        seconds_left=showing.seconds_left(results),
        next_round=len(results.rounds) + 1,
    )


def _standings(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    page = Page(request, access)
    penalties = Penalty.objects.filter(entrant__tournament=access.tournament, removed=False)
    results = page.results
    names = {entrant.player_id: entrant.name for entrant in results.entrants}
    board, own = (
        showing.board_of(results),
        results.entrant_at(entrant_picked(request, access.tournament)),
    )
    return page.render(
        "standings",
        tab="standings",
        board=board,
        brief=f"{board.subtitle} · {results_in_brief(board.lines)}".removesuffix(" · "),
        state=showing.state_of(results),
        penalties=[
            *penalties.order_by("pk").values_list("entrant__player__name", "points", "note"),
            *((names[one.player_id], one.points, one.note) for one in results.sheet_penalties),
        ],
        own_name=own and own.name,
        is_embedded="embed" in request.GET,
    )


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def table(request: HttpRequest, access: TournamentAccess, number: int, table: int) -> HttpResponse:
    """A table's sheet, for scoring if it is the player's own."""
    tournament = access.tournament
    session = table_numbered(tournament, number, table).session
    entries = tournament.entrants.filter(player__participations__session=session)
    is_own = entrant_picked(request, tournament) in entries.values_list("index", flat=True)
    role = Role.VIEW
    if access.can_run:
        role = Role.SCORE
    elif access.can_play and is_own:
        role = Role.PLAY
    return redirect("sheet", links.live_link(session, role).secret)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def history(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    changes = Paginator(access.tournament.changes.order_by("-pk"), CHANGES_A_PAGE)
    shown = changes.get_page(number_asked(request, "page") or 1)
    return Page(request, access).render("history", changes=shown)

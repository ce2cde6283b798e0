"""A tournament on the wall, on paper, and as a picture."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.links.access import TournamentAccess, needs
from games.links.services import links
from games.links.shared_links import SharedLink, shared_link
from games.links.visitor import remember
from games.models import Leftover, Role, Tournament
from games.tournaments import sentences as words
from games.tournaments.boards.replies import picture_reply
from games.tournaments.boards.wall import seating_wall
from games.tournaments.reads import showing
from games.tournaments.reads.results import Results, RoundResult, load_results
from games.tournaments.views.pages import Page, alphabetical, round_asked

PAPERS = ("seating", "slips", "blank", "standings")
LINES_ON_A_TIMED_SLIP = 12
BLANK_SLIPS = 6


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def wall(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if access.can_run:
        return _under_players_link(request, access, "tournament_wall")
    page = Page(request, access)
    results, played = page.results, page.results.current
    heading, seating = showing.state_of(results), None
    if not played:
        present = sum(entrant.is_playing for entrant in results.entrants)
        heading += " · " + words.field_of(results.format, present, access.tournament.leftover)
    elif played.tables and _shows_seating(access.tournament.wall, played):
        seating = seating_wall(played.tables, results.format.size)
    elif 0 < len(played.unfinished) < len(played.tables):
        heading += " · " + words.waiting_for([table.number for table in played.unfinished])
    return page.render(
        "wall",
        back=reverse("held_tournament", args=[access.tournament.uuid]),
        board=None if seating else showing.board_of(results),
        heading=heading,
        seating=seating,
        link=_players_link(request, access) if seating or not played else None,
        seconds_left=showing.seconds_left(results),
    )


def _shows_seating(choice: str, played: RoundResult) -> bool:
    """Unless the organiser has chosen, until every table has a deal or one has finished."""
    if choice != Tournament.Wall.AUTOMATIC:
        return choice == Tournament.Wall.SEATING
    none_finished = len(played.unfinished) == len(played.tables)
    return none_finished and not all(table.has_begun for table in played.tables)


def _under_players_link(request: HttpRequest, access: TournamentAccess, page: str) -> HttpResponse:
    """A projector shows the address bar and a printer adds the address, for the room to read."""
    link = links.live_link(access.tournament, Role.PLAY_TOURNAMENT)
    response = redirect(reverse(page, args=[link.secret], query=request.GET))
    return remember(request, response, access.link)


def _players_link(request: HttpRequest, access: TournamentAccess) -> SharedLink | None:
    return shared_link(request, access.url()) if access.can_play else None


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def printout(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if access.can_run:
        return _under_players_link(request, access, "tournament_print")
    page = Page(request, access)
    results = page.results
    shown = round_asked(request, results)
    paper = request.GET.get("paper")
    if paper not in PAPERS:
        paper = "seating" if results.is_waiting else "standings"
    places = {
        seat.player: (table.number, seat.name)
        for table in (shown.tables if shown else ())
        for seat in showing.seats_at(table)
    }
    moves = showing.next_tables(results, shown) if shown else {}
    return page.render(
        "print",
        back=reverse("held_tournament", args=[access.tournament.uuid]),
        board=showing.board_of(results),
        paper=paper,
        shown=shown,
        slips=[(table, moves.get(table.number)) for table in shown.tables] if shown else [],
        places=[(entrant.name, *places[entrant]) for entrant in alphabetical(list(places))],
        link=_players_link(request, access),
        lines=range(
            1,
            1 + (showing.deals_in_round(results, access.tournament.deals) or LINES_ON_A_TIMED_SLIP),
        ),
        blank_slips=range(BLANK_SLIPS),
        blank_seats=words.seat_names(_largest_table(results)),
    )


def _largest_table(results: Results) -> int:
    """That the count gives now, or that the format can give once more people have come."""
    form, leftover = results.format, results.tournament.leftover
    present = sum(entrant.is_playing for entrant in results.entrants)
    may_seat_five = form.odd_tables and leftover == Leftover.FIVE
    return max([form.size + may_seat_five, *form.table_sizes(present, leftover)])


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def recap(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    context = {
        "board": showing.board_of(load_results(access.tournament)),
        "picture_url": access.url("tournament_picture"),
        "back": access.url("tournament_standings"),
    }
    return render(request, "tournaments/boards/picture.html", context)


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def picture(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return picture_reply(showing.board_of(load_results(access.tournament)))

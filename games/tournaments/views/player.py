"""A player's own page, and the ways between it and their table's sheet."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.links.access import LinkEnded, SessionAccess, TournamentAccess, needs
from games.links.held import held_links
from games.links.services import links
from games.links.visitor import device_of
from games.models import Link, Role, TournamentTable
from games.tournaments.reads import showing
from games.tournaments.reads.results import Results
from games.tournaments.reads.standings import standings
from games.tournaments.services import tables
from games.tournaments.services.changing import entrant_at
from games.tournaments.tags import entrant_cookie, entrant_picked
from games.tournaments.views.pages import Page, alphabetical, refusal_as_message
from games.web.requests import integer_in, number_asked, page_and_form

NAME_KEPT_SECONDS = 30 * 24 * 3600


@page_and_form
@needs(Role.PLAY_TOURNAMENT)
def me(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if request.method != "POST":
        return page(request, access)
    entrant = entrant_at(access.tournament, integer_in(request, "player"))
    response = redirect(access.url("tournament_me"))
    response.set_cookie(
        entrant_cookie(access.tournament),
        str(entrant.index),
        max_age=NAME_KEPT_SECONDS,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def page(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    shown = Page(request, access, settled=True)
    results = shown.results
    entrant = results.entrant_at(entrant_picked(request, access.tournament))
    if not entrant or "change" in request.GET:
        return shown.render("pick", tab="me", entrants=alphabetical(results.entrants))
    played = results.current
    settled = len(results.rounds) - results.is_waiting
    rows = standings(results, settled) if settled else []
    return shown.render(
        "me",
        tab="me",
        entrant=entrant,
        settled=settled,
        standing=next((row for row in rows if row.entrant == entrant), None),
        is_resting=played and entrant in played.resting,
        seconds_left=showing.seconds_left(results),
        left_open=[
            (earlier.number, table.number)
            for earlier in results.rounds[:-1]
            for table in earlier.unfinished
            if entrant in table.players
        ],
        doubts=showing.doubts_about(results),
        **_own_table(results, entrant.index),
    )


def _own_table(results: Results, index: int) -> dict[str, Any]:
    if not (place := results.current and showing.place_of(results.current, index)):
        return {}
    table, seat = place
    link = Link.objects.filter(session=table.session_id, role=Role.PLAY, revoked_at=None).first()
    return {"table": table, "own_seat": seat, "table_link": link}


@require_safe
def held_tournament(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """By the best link that this browser has opened, so that the page before need not show it."""
    device = device_of(request)
    held = held_links(device).filter(tournament__uuid=tournament_id)
    if not (link := max(held, key=lambda link: link.strength, default=None)):
        opened = Link.objects.filter(tournament__uuid=tournament_id, visits__device=device)
        raise LinkEnded if device and opened.exists() else Http404
    if "standings" in request.GET:
        return redirect("tournament_standings", link.secret)
    if table := number_asked(request, "table"):
        return redirect("tournament_table", link.secret, number_asked(request, "round"), table)
    is_playing = "me" in request.GET and link.allows(Role.PLAY_TOURNAMENT)
    return redirect("tournament_me" if is_playing else "tournament", link.secret)


@require_safe
def tournament_group(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """By a link that this browser has opened, so that the tournament's pages need not show it."""
    held = held_links(device_of(request)).filter(group__tournaments__uuid=tournament_id)
    link = max(held, key=lambda link: link.strength, default=None)
    return redirect("group", link.secret) if link else redirect("home")


@require_safe
@needs(Role.VIEW)
def table_tournament(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """A table's link opens its tournament for viewing, unless this browser holds a better one."""
    if not access.tournament_table:
        return redirect(access.url())
    tournament = access.tournament_table.round.tournament
    if not held_links(device_of(request)).filter(tournament=tournament).exists():
        return redirect("tournament", links.live_link(tournament, Role.VIEW_TOURNAMENT).secret)
    # An organiser who also plays came from their own page.
    query = {"me": ""} if access.link.role == Role.PLAY else {}
    return redirect(reverse("held_tournament", args=[tournament.uuid], query=query))


@require_safe
@needs(Role.VIEW)
def table_standings(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """Where the trophy on a table's sheet leads."""
    if not access.tournament_table:
        return redirect(access.url("leaderboard"))
    tournament = access.tournament_table.round.tournament
    if held_links(device_of(request)).filter(tournament=tournament).exists():
        return redirect(reverse("held_tournament", args=[tournament.uuid], query={"standings": ""}))
    viewing = links.live_link(tournament, Role.VIEW_TOURNAMENT)
    return redirect("tournament_standings", viewing.secret)


@require_POST
@needs(Role.PLAY)
def resume_table(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    with refusal_as_message(request):
        tables.resume(get_object_or_404(TournamentTable, session=access.session))
    return redirect(access.url())

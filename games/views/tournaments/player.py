"""A player's own page, and the ways between it and their table's sheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from games.models import Link, Role, TournamentTable
from games.parsing.text import name_key, unaccented
from games.queries.held import held_links
from games.services import links, sessions
from games.services.tournaments.entrants import entrant_at
from games.templatetags.tournaments import entrant_cookie, entrant_picked
from games.tournaments import showing
from games.tournaments.results import Competitor, Results
from games.tournaments.standings import standings
from games.views.access import NotAllowed, SessionAccess, TournamentAccess, needs
from games.views.requests import integer_in, page_and_form
from games.views.tournaments.pages import Page
from games.views.visitor import device_of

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
    results, index = shown.results, entrant_picked(request, access.tournament)
    if index is None or index >= len(results.entrants) or "change" in request.GET:
        return shown.render("pick", tab="me", entrants=alphabetical(results.entrants))
    entrant, played = results.entrants[index], results.current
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
        **_own_table(results, index),
    )


def alphabetical(entrants: list[Competitor]) -> list[Competitor]:
    return sorted(entrants, key=lambda entrant: unaccented(name_key(entrant.name)))


def _own_table(results: Results, index: int) -> dict[str, Any]:
    if not (place := results.current and showing.place_of(results.current, index)):
        return {}
    table, seat = place
    link = Link.objects.filter(session=table.session_id, role=Role.PLAY, revoked_at=None).first()
    return {"table": table, "own_seat": seat, "table_link": link}


@require_safe
@needs(Role.VIEW)
def table_tournament(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """A table's link opens its tournament for viewing, unless this browser holds a better one."""
    tournament = get_object_or_404(TournamentTable, session=access.session).round.tournament
    held = held_links(device_of(request)).filter(tournament=tournament)
    link = max(held, key=lambda link: link.strength, default=None)
    link = link or links.live_link(tournament, Role.VIEW_TOURNAMENT)
    # An organiser who also plays came from their own page.
    is_playing = access.link.role == Role.PLAY and link.allows(Role.PLAY_TOURNAMENT)
    return redirect("tournament_me" if is_playing else "tournament", link.secret)


@require_POST
@needs(Role.PLAY)
def hand_in(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    """No number of deals ends a timed round's table, so its players say when they have finished."""
    table = get_object_or_404(TournamentTable, session=access.session)
    if not table.round.tournament.minutes:
        raise NotAllowed("organiser_only")
    sessions.set_finished(access.session, "resume" not in request.POST)
    return redirect(access.url())

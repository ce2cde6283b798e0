"""The people at the table: seats, dealer, arrivals, departures and names."""

from collections.abc import Callable, Collection, Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import limits
from games.models import Role
from games.parsing import text
from games.queries import seats
from games.queries.sheet import title
from games.rules.outcome import Refused
from games.services import names, table
from games.views.access import SessionAccess, needs
from games.views.edits import refusal_context
from games.views.refusals import status_of
from games.views.requests import integer_in, page_and_form, seen_in
from games.wording import words_for

Context = Mapping[str, object]


@page_and_form
@needs(Role.SCORE)
def players(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session = access.session

    def save(seen: int) -> HttpResponse:
        if "seating" in request.POST:
            order = request.POST["seating"].split(",", limits.PLAYERS_IN_SESSION)
            table.reorder(session, [text.read_integer(i, "seating") for i in order], seen=seen)
            return redirect(access.url("players", moved=request.GET.get("moved", "")[:2]))
        if "playing" in request.POST:
            change = table.set_playing(session, integer_in(request, "playing"), seen=seen)
        else:
            change = table.choose_dealer(session, integer_in(request, "dealer"), seen=seen)
        return redirect(access.url_after(change))

    def shown() -> Context:
        ledger = access.ledger
        return {
            "gone": [standing for standing in ledger.columns if not standing.seated],
            "dealers": [] if session.finished_at else ledger.turns.possible_dealers,
            "dealer_word": words_for(ledger.game).dealer,
            "playing_choices": seats.playing_choices(ledger),
        }

    return _edit(request, access, "table/players.html", save, shown)


@page_and_form
@needs(Role.SCORE)
def arrival(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    def save(seen: int) -> HttpResponse:
        where, _, neighbour = request.POST.get("seat", "").partition(":")
        change = table.arrive(
            access.session,
            request.POST.get("name", ""),
            text.read_integer(neighbour, "seat"),
            replacing=where == "instead",
            playing=integer_in(request, "playing") if "playing" in request.POST else None,
            seen=seen,
        )
        return redirect(access.url_after(change))

    def shown() -> Context:
        ledger = access.ledger
        choices = seats.playing_choices(ledger, newcomers=1)
        by_index = {str(index): name for index, name in enumerate(ledger.names)}
        initial = {
            "name": by_index.get(request.GET.get("returning", ""), ""),
            "seat": f"after:{ledger.table.seating[-1]}" if choices else "",
            "playing": str(table.playing_after_arrival(ledger)),
        }
        return {"playing_choices": choices, "typed": initial}

    return _edit(request, access, "table/arrival.html", save, shown, ("name", "seat", "playing"))


@page_and_form
@needs(Role.SCORE)
def participant(request: HttpRequest, access: SessionAccess, index: int) -> HttpResponse:
    if not access.session.participants.filter(index=index).exists():
        raise Http404

    def save(seen: int) -> HttpResponse:
        if "leave" in request.POST:
            change = table.leave(access.session, index, seen=seen)
        else:
            change = names.rename(access.session, index, request.POST.get("name", ""), seen=seen)
        return redirect(access.url_after(change))

    def shown() -> Context:
        ledger = access.ledger
        return {
            "player": ledger.standings[index],
            "can_leave": seats.can_spare(ledger, index),
            "playing_after": ledger.table.without(index).playing,
        }

    return _edit(request, access, "table/participant.html", save, shown, ("name",))


def _edit(
    request: HttpRequest,
    access: SessionAccess,
    template: str,
    save: Callable[[int], HttpResponse],
    shown: Callable[[], Context],
    fields: Collection[str] = (),
) -> HttpResponse:
    """Saves what was posted. Otherwise, or after a refusal, shows the table as it now stands."""
    refused, status = {}, 200
    if request.method == "POST":
        try:
            return save(seen_in(request))
        except Refused as refusal:
            refused, status = refusal_context(request, access, refusal, fields), status_of(refusal)
    context = {
        "access": access,
        "title": title(access.ledger),
        "seats": seats.seats(access.ledger),
        "seen": access.session.revision,
        "limits": limits,
    }
    return render(request, template, {**context, **shown(), **refused}, status=status)

"""The people at the table: seats, dealer, arrivals, departures and names."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.ledger import Ledger
from games.links.access import SessionAccess, needs
from games.models import Role
from games.parsing import text
from games.table.forms.seats import ArrivalForm, PlayerForm, SeatsForm
from games.table.reads import seats
from games.table.services import seats as table
from games.table.views.edits import edit_page, posted, try_saving
from games.web.captions import words_for
from games.web.requests import page_and_form


@page_and_form
@needs(Role.EDIT)
def players(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    form = SeatsForm(access.session, posted(request))
    change = try_saving(form)
    if form.is_valid() and form.cleaned_data["seating"]:
        return redirect(access.url("players", moved=request.GET.get("moved", "")[:2]))
    if form.is_valid():
        return redirect(access.url_after(change))
    ledger = access.ledger
    return edit_page(
        request,
        access,
        "table/players.html",
        form,
        seats=seats.seats(ledger),
        gone=[standing for standing in ledger.columns if not standing.seated],
        dealers=[] if access.session.finished_at else ledger.turns.possible_dealers,
        words=words_for(ledger.game),
        playing_choices=seats.playing_choices(ledger),
    )


@page_and_form
@needs(Role.EDIT)
def arrival(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session = access.session
    form = ArrivalForm(session, posted(request))
    change = try_saving(form)
    if form.is_valid():
        return redirect(access.url_after(change))
    ledger = access.ledger
    playing_choices = seats.playing_choices(ledger, newcomers=1)
    if playing_choices:
        form.initial["seat"] = f"after:{session.seating[-1]}"
    returning = text.one_of(request.GET.get("returning"), range(len(ledger.names)))
    if returning is not None:
        form.initial["name"] = ledger.names[returning]
    usual_playing = table.playing_after_arrival(ledger)
    has_room_for_more = table.playing_after_arrival(ledger, newcomers=2) > usual_playing
    if not has_room_for_more:
        form.initial["playing"] = str(usual_playing)
    roster = seats.roster(ledger) if returning is None else []
    if roster:
        form.fields["name"].label = _("Or someone new")
    else:
        form.fields["name"].widget.attrs["autofocus"] = returning is None
    return edit_page(
        request,
        access,
        "table/arrival.html",
        form,
        seats=seats.seats(ledger),
        roster=roster,
        playing_choices=playing_choices,
        usual_playing=usual_playing,
        has_room_for_more=has_room_for_more,
    )


@page_and_form
@needs(Role.EDIT)
def participant(request: HttpRequest, access: SessionAccess, index: int) -> HttpResponse:
    # Not `access.ledger`, which is to be loaded after any write.
    names = Ledger(access.session).names
    if index >= len(names):
        raise Http404
    form = PlayerForm(access.session, posted(request), player=index, name=names[index])
    change = try_saving(form)
    if form.is_valid():
        return redirect(access.url_after(change))
    ledger = access.ledger
    can_leave = seats.can_spare(ledger, index)
    return edit_page(
        request,
        access,
        "table/participant.html",
        form,
        player=ledger.standings[index],
        can_leave=can_leave,
        ends_session=can_leave and seats.ends_without(ledger, index),
        playing_after=ledger.table.without(index).playing,
    )

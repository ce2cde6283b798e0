"""The desk: who has come and who has paid, before the first round and after it."""

from collections.abc import Collection, Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from games.links.access import TournamentAccess, needs
from games.models import Role
from games.players.members import Member, members
from games.players.pasted import PastedList, read_list
from games.rules.outcome import Refused
from games.table.sentences.house_rules import departures
from games.tournaments import sentences as words
from games.tournaments.forms import ArrivalForm
from games.tournaments.services import desk as service
from games.tournaments.services.rounds import players_needed
from games.tournaments.views.pages import Page, alphabetical, refusal_as_message
from games.web.requests import is_scripted, page_and_form
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_TOURNAMENT)
def desk(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    if "member" in request.POST:  # tapped, so there is no list to read
        with refusal_as_message(request):
            return _admit(request, access, [request.POST["member"]])
        return redirect(request.path)
    return page(request, access)


def page(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    tournament, known = access.tournament, members(access.tournament.group)
    form = ArrivalForm(request.POST if request.method == "POST" else None)
    pasted = read_list(request.POST.get("name", ""), request.POST, known)
    gone = tournament.entrants.exclude(status="playing").values_list("player", flat=True)
    returning = had_left(request, pasted, known, set(gone))
    if form.is_valid() and not (pasted.to_check or returning):
        try:
            return _admit(request, access, pasted.names)
        except Refused as refusal:
            form.add_refusal(refusal)

    shown = Page(request, access, settled=True)
    results = shown.results
    entered = {entrant.player_id for entrant in results.entrants}
    present = sum(entrant.is_playing for entrant in results.entrants)
    paid = sum(entrant.paid for entrant in results.entrants)
    return shown.render(
        "desk",
        status_of_form(form),
        tab="entrants",
        form=form,
        pasted=pasted,
        returning=returning,
        # While people queue, the last to arrive is the one whom the desk is dealing with.
        entrants=alphabetical(results.entrants) if results.rounds else results.entrants[::-1],
        absent=[member for member in known if not (member.retired or member.pk in entered)],
        count=words.field_of(results.format, present, tournament.leftover),
        paid=paid,
        takings=words.euros(paid * tournament.fee),
        due=words.euros((len(entered) - paid) * tournament.fee) if paid < len(entered) else "",
        least=players_needed(results),
        format=words.format_in_words(tournament),
        rules=departures(results.game, tournament.rules, results.format.size),
    )


def had_left(
    request: HttpRequest, pasted: PastedList, known: Sequence[Member], gone: Collection[int] = ()
) -> list[str]:
    """The names of people who left the club or the tournament, until it is said to be them."""
    left = {member.name for member in known if member.retired or member.pk in gone}
    confirmed = request.POST.getlist("returning")
    return [name for name in pasted.names if name in left and name not in confirmed]


def _admit(request: HttpRequest, access: TournamentAccess, names: list[str]) -> HttpResponse:
    added = service.admit(access.tournament, names)
    if len(added) == 1:
        notice = _("%(name)s has number %(number)s.")
        notice %= {"name": added[0].player.name, "number": added[0].index + 1}
    else:
        notice = ngettext("%(count)s player entered.", "%(count)s players entered.", len(added))
        notice %= {"count": len(added)}
    messages.success(request, notice)
    # Someone who is typing names keeps the keyboard.
    query = {"next": ""} if "name" in request.POST and len(added) == 1 else {}
    return redirect(access.url("tournament_entrants", **query))


@require_POST
@needs(Role.RUN_TOURNAMENT)
def set_paid(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    with refusal_as_message(request):
        service.set_paid(access.tournament, index, request.POST.get("paid") == "1")
    anchor = "" if is_scripted(request) else f"#entrant-{index}"
    return redirect(access.url("tournament_entrants") + anchor)

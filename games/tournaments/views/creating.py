"""A new tournament, from a group or from the home page. It opens at its desk."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.links.access import GroupAccess, needs
from games.links.held import groups_run
from games.links.services import links
from games.links.services.creation import create_once
from games.links.visitor import address_of, device_of, remember
from games.models import Group, Link, Role, Tournament
from games.players.members import members
from games.players.pasted import read_list
from games.rules import GAMES, AnyGame
from games.rules.outcome import Refused
from games.table.reads.usual_rules import rules_for
from games.tournaments.formats import format_of
from games.tournaments.forms import NewTournamentForm, format_fields
from games.tournaments.services.setup import create_tournament
from games.tournaments.views.desk import had_left
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
def new_tournament(request: HttpRequest) -> HttpResponse:
    return _new(request, None)


@page_and_form
@needs(Role.RUN_GROUP)
def group_new_tournament(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _new(request, access)


def _new(request: HttpRequest, access: GroupAccess | None) -> HttpResponse:
    group = access.group if access else None
    last = group.live_tournaments.order_by("pk").last() if group else None
    asked = request.POST.get("game") or request.GET.get("game", "")
    game = GAMES.get(asked) or GAMES[last.game if last else next(iter(GAMES))]
    usual_rules = None
    if group and game.key in group.usual_rules:
        usual_rules = rules_for(group, game, format_of(game).size)
    data = request.POST if request.method == "POST" else None
    form = NewTournamentForm(
        data, game, usual_rules, format_fields(game, _last_played(group, game))
    )
    known = members(group) if group else []
    pasted = read_list(request.POST.get("players", ""), request.POST, known)
    returning = had_left(request, pasted, known)
    if form.is_valid() and not (pasted.to_check or returning):
        try:
            link = _create(request, form, form.names(pasted.names), group)
            return remember(request, redirect("tournament", link.secret), link)
        except Refused as refusal:
            form.add_refusal(refusal)
    context = {
        "access": access,
        "form": form,
        "games": GAMES,
        "members": [member.name for member in known if not member.retired],
        "pasted": pasted,
        "returning": returning,
        "ticked": set(request.POST.getlist("ticked")),
        "groups": [] if group else groups_run(device_of(request)),
    }
    return render(request, "tournaments/new.html", context, status=status_of_form(form))


def _last_played(group: Group | None, game: AnyGame) -> Tournament | None:
    """A list of results has no tables, and says nothing of how the club plays."""
    if not group:
        return None
    played = group.live_tournaments.filter(game=game.key, rounds__tables__isnull=False)
    return played.order_by("pk").last()


def _create(
    request: HttpRequest, form: NewTournamentForm, names: list[str], group: Group | None
) -> Link:
    options = form.options

    def create() -> Link:
        tournament = create_tournament(form.game, names, group=group, **options)
        return links.live_link(tournament, Role.RUN_TOURNAMENT)

    key = (
        "tournament",
        form.cleaned_data["token"],
        group and group.pk,
        form.game.key,
        names,
        options,
    )
    return create_once(address_of(request), key, create, is_over=_is_over).link


def _is_over(link: Link) -> bool:
    return bool(link.tournament and (link.tournament.finished_at or link.tournament.deleted_at))

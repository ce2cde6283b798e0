"""A new session in a group, in a few taps on known names."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.clubs.forms.new_table import NewTableForm
from games.clubs.services.new_table import start_table
from games.clubs.views.home import session_role
from games.links.access import GroupAccess, needs
from games.links.services.creation import create_once, session_is_over
from games.links.visitor import address_of, remember
from games.models import Role
from games.players import members
from games.rules import GAMES
from games.rules.outcome import Refused
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.MEMBER_GROUP)
def new_table(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    known = members.members(access.group)
    data = request.POST if request.method == "POST" else None
    form = NewTableForm(data, GAMES[game], [member.name for member in known])
    if form.is_valid() and "start" in request.POST:
        try:
            return _start(request, access, form)
        except Refused as refusal:
            form.add_refusal(refusal)

    last = members.last_table(access.group, form.game)
    if "again" in request.POST:
        form.names = last
    busy = members.at_a_table(access.group)
    offered = dict.fromkeys([member.name for member in known if not member.retired] + form.names)
    seats = {name: seat for seat, name in enumerate(form.names, 1)}
    context = {
        "access": access,
        "table": form,
        "last_table": last,
        "chips": [
            {"name": name, "seat": seats.get(name), "busy": name in busy} for name in offered
        ],
        "has_usual_rules": game in access.group.usual_rules,
    }
    return render(request, "clubs/new_table.html", context, status=status_of_form(form))


def _start(request: HttpRequest, access: GroupAccess, form: NewTableForm) -> HttpResponse:
    role, token = session_role(access), form.cleaned_data["token"]
    link = create_once(
        address_of(request),
        ("table", token, access.link.pk, form.game.key, form.names, form.size),
        lambda: start_table(access.group, form.game, form.names, form.size, role),
        is_over=session_is_over,
    ).link
    return remember(request, redirect("sheet", link.secret), link)

"""A new session in a group, in a few taps on known names."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.forms.new_table import NewTable
from games.models import Role
from games.queries import members
from games.rules import GAMES
from games.rules.outcome import Refused
from games.services.creation import create_once, session_is_over
from games.services.new_table import start_table
from games.views.access import GroupAccess, needs
from games.views.refusals import status_of
from games.views.requests import page_and_form
from games.views.visitor import address_of, remember
from games.wording import problems


@page_and_form
@needs(Role.RUN_GROUP)
def new_table(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    table = NewTable.sent(GAMES[game], request.POST)
    known, problem, status = members.members(access.group), "", 200
    try:
        if "tap" in request.POST:
            table.tap(request.POST["tap"])
        else:
            table.seat_guest([member.name for member in known])
        if "start" in request.POST:
            return _start(request, access, table)
    except Refused as refusal:
        problem, status = problems.sentence(refusal.problems), status_of(refusal)

    busy = members.at_a_table(access.group)
    offered = dict.fromkeys([member.name for member in known if not member.retired] + table.names)
    seats = {name: seat for seat, name in enumerate(table.names, 1)}
    context = {
        "access": access,
        "table": table,
        "chips": [
            {"name": name, "seat": seats.get(name), "busy": name in busy} for name in offered
        ],
        "has_usual_rules": game in access.group.usual_rules,
        "problem": problem,
    }
    return render(request, "group/new_table.html", context, status=status)


def _start(request: HttpRequest, access: GroupAccess, table: NewTable) -> HttpResponse:
    link = create_once(
        address_of(request),
        ("table", table.token, access.group.pk, table.game.key, table.names, table.playing),
        lambda: start_table(access.group, table.game, table.names, table.playing),
        is_over=session_is_over,
    ).link
    return remember(request, redirect("sheet", link.secret), link)

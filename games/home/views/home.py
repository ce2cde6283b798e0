"""The home page: start a session, resume one, or open a pasted link."""

import json
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.home.forms import OWN, StartForm
from games.home.reads.opened import opened_by
from games.links.deleted import restorable
from games.links.services import links
from games.links.services.creation import api_session_key, create_once, session_is_over
from games.links.visitor import address_of, device_of, remember
from games.models import Link, Role
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.table.forms.house_rules import HouseRulesForm
from games.table.services.series import start_in_series
from games.web import problems
from games.web.requests import page_and_form
from games.web.statuses import status_of, status_of_form


@page_and_form
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    form = StartForm(request.POST)
    if form.is_valid():
        try:
            return _start(request, form)
        except Refused as refusal:
            form.add_refusal(refusal)
    return _page(request, form, status_of_form(form))


def _start(request: HttpRequest, form: StartForm) -> HttpResponse:
    game, names, series = form.chosen_game, form.names, form.cleaned_data["series"]
    rules, playing, end = form.chosen_rules(), form.number_playing, form.agreed_end

    def create() -> Link:
        return start_in_series(series, game, names, rules=rules, playing=playing, end=end)

    key = ("start", form.cleaned_data["token"], game.key, names, rules, playing, end, series)
    alias = api_session_key(form.cleaned_data["key"]) if form.cleaned_data["key"] else None
    created = create_once(address_of(request), key, create, is_over=session_is_over, alias=alias)
    scoring = created.link
    opened = [scoring]
    # Neither a series nor a club that the session has since joined is this browser's to run.
    if (session := scoring.session) and not (series or scoring.revoked_at or session.group.name):
        opened.append(links.live_link(session.group, Role.RUN_GROUP))
    return remember(request, redirect("sheet", scoring.secret), *opened)


@page_and_form
def start_rules(request: HttpRequest) -> HttpResponse:
    """All the house rules, before there is a session. The address holds the home page's form."""
    draft = StartForm(draft=request.GET)
    game, data = draft.chosen_game, request.POST if request.method == "POST" else None
    rules, preset = draft.chosen_rules(), request.GET.get("preset")
    form, status = HouseRulesForm(game, rules, draft.table_size, data, preset), 200
    if form.is_bound:
        try:
            chosen = {"rules": [json.dumps(form.read())], f"preset_{game.key}": [OWN]}
        except Refused as refusal:
            status = status_of(refusal)
        else:
            query = {name: values for name, values in request.GET.lists() if name != "preset"}
            return redirect(reverse("home", query=query | chosen, fragment="start"))
    return render(request, "home/house_rules.html", {"form": form}, status=status)


@require_POST
def open_link(request: HttpRequest) -> HttpResponse:
    pasted = request.POST.get("link", "").strip()
    if link := Link.objects.filter(secret=text.secret_in(pasted)).first():
        page = "sheet" if link.session_id else "tournament" if link.tournament_id else "group"
        return redirect(page, link.secret)
    error = problems.message(Problem("link_unknown"))
    return _page(request, None, HTTPStatus.UNPROCESSABLE_ENTITY, pasted=pasted, link_error=error)


def _page(
    request: HttpRequest, form: StartForm | None = None, status: int = 200, **more: str
) -> HttpResponse:
    device = device_of(request)
    opened = opened_by(device)
    if not form:
        form = StartForm(draft=request.GET)
        if opened.last and "game" not in request.GET:
            form.initial.update(game=opened.last.session.game, rules=opened.last.house_rules)
    context = {"form": form, "opened": opened, "deleted": restorable(device), **more}
    return render(request, "home/home.html", context, status=status)

"""The home page: start a session, resume one, or open a pasted link."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.home.forms import StartForm
from games.home.reads.opened import opened_by
from games.links.deleted import restorable
from games.links.services import links
from games.links.services.creation import api_session_key, create_once, session_is_over
from games.links.visitor import address_of, device_of, remember
from games.models import Link, Role
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.table.services import sessions
from games.web import problems
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
def home(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    form.initial["game"] = request.GET.get("game")
    if form.is_valid():
        try:
            return _start(request, form)
        except Refused as refusal:
            form.add_refusal(refusal)
    return _page(request, form, status_of_form(form))


def _start(request: HttpRequest, form: StartForm) -> HttpResponse:
    game, names, rules, playing = form.chosen_game, form.names, form.rules, form.number_playing
    end = form.agreed_end

    def create() -> Link:
        session = sessions.start_session(game, names, rules=rules, playing=playing, end=end)
        return links.live_link(session, Role.SCORE)

    key = ("start", form.cleaned_data["token"], game.key, names, rules, playing, end)
    alias = api_session_key(form.cleaned_data["key"]) if form.cleaned_data["key"] else None
    created = create_once(address_of(request), key, create, is_over=session_is_over, alias=alias)
    scoring = created.link
    opened = [scoring]
    # A form sent again much later must not open a club that the session has since joined.
    if scoring.session and not (scoring.revoked_at or scoring.session.group.name):
        opened.append(links.live_link(scoring.session.group, Role.RUN_GROUP))
    return remember(request, redirect("sheet", scoring.secret), *opened)


@require_POST
def open_link(request: HttpRequest) -> HttpResponse:
    pasted = request.POST.get("link", "").strip()
    if link := Link.objects.filter(secret=text.secret_in(pasted)).first():
        page = "sheet" if link.session_id else "tournament" if link.tournament_id else "group"
        return redirect(page, link.secret)
    error = problems.message(Problem("link_unknown"))
    form = StartForm()
    return _page(request, form, HTTPStatus.UNPROCESSABLE_ENTITY, pasted=pasted, link_error=error)


def _page(request: HttpRequest, form: StartForm, status: int = 200, **more: str) -> HttpResponse:
    device = device_of(request)
    context = {"form": form, "opened": opened_by(device), "deleted": restorable(device), **more}
    return render(request, "home/home.html", context, status=status)

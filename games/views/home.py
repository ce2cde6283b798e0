"""The home page: start a session, resume one, or open a pasted link."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.forms.start import StartForm
from games.models import Link, Role
from games.parsing import text
from games.queries.deleted import restorable
from games.queries.home import opened_by
from games.rules.outcome import Problem, Refused
from games.services import links, sessions
from games.services.creation import api_session_key, create_once, session_is_over
from games.views.refusals import status_of_form
from games.views.requests import page_and_form
from games.views.visitor import address_of, device_of, remember
from games.wording import problems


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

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
from games.services.rate import counted_creation
from games.views.refusals import status_of
from games.views.requests import page_and_form
from games.views.visitor import address_of, device_of, remember
from games.wording import problems


@page_and_form
def home(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST)
    if request.method != "POST":
        return _page(request, form)
    try:
        with counted_creation(address_of(request)):
            session = sessions.start_session(
                form.game, form.names, rules=form.rules, playing=form.playing
            )
    except Refused as refusal:
        form.errors = problems.by_field(refusal.problems)
        return _page(request, form, status_of(refusal))
    scoring = links.live_link(session, Role.SCORE)
    running = links.live_link(session.group, Role.RUN_GROUP)
    return remember(request, redirect("sheet", scoring.secret), scoring, running)


@require_POST
def open_link(request: HttpRequest) -> HttpResponse:
    pasted = request.POST.get("link", "").strip()
    if link := Link.objects.filter(secret=text.secret_in(pasted)).first():
        return redirect("sheet" if link.session_id else "group", link.secret)
    error = problems.message(Problem("link_unknown"))
    form = StartForm(request.GET)
    return _page(request, form, HTTPStatus.UNPROCESSABLE_ENTITY, pasted=pasted, link_error=error)


def _page(request: HttpRequest, form: StartForm, status: int = 200, **more: str) -> HttpResponse:
    device = device_of(request)
    context = {"form": form, "opened": opened_by(device), "deleted": restorable(device), **more}
    return render(request, "home/home.html", context, status=status)

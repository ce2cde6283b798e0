"""Choosing a file, seeing what was understood of it, and confirming."""

from dataclasses import replace
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import limits
from games.exchange import files
from games.exchange.grid.sheets import quoted
from games.exchange.preview import Preview, preview_of
from games.exchange.services.plan import Plan, plan_for
from games.exchange.services.storing import AlreadyImported, carry_out
from games.exchange.upload import Upload, in_turn
from games.exchange.views.import_preview import by_kind, choices_in, context_of
from games.links.access import GroupAccess, needs
from games.links.services import links
from games.links.visitor import address_of, remember
from games.models import Role
from games.rules import GAMES
from games.rules.outcome import Problem, Refused
from games.web.problems import message
from games.web.requests import page_and_form
from games.web.statuses import status_of


@page_and_form
def import_alone(request: HttpRequest) -> HttpResponse:
    return _import(request, None)


@page_and_form
@needs(Role.RUN_GROUP, locks=False)
def import_into_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _import(request, access)


def _import(request: HttpRequest, access: GroupAccess | None) -> HttpResponse:
    if request.method != "POST":
        return _file_page(request, access)
    try:
        upload, filename = _sent_file(request)
        choices, faults = choices_in(request.POST)
        if request.FILES:
            choices = replace(choices, finished=True)  # most files hold evenings long over
        with in_turn(upload):
            preview = preview_of(upload, choices, filename, access.group if access else None)
            preview.problems += faults
            return _preview_or_store(request, access, preview, upload, filename)
    except Refused as refusal:
        return _file_page(request, access, refusal)


def _sent_file(request: HttpRequest) -> tuple[Upload, str]:
    if file := request.FILES.get("file"):
        return Upload(file.read()), quoted(file.name or "", limits.TITLE_LENGTH)
    if carried := request.POST.get("carried"):
        filename = quoted(request.POST.get("filename", ""), limits.TITLE_LENGTH)
        return Upload(files.unpacked(carried)), filename
    raise Refused(Problem("file_missing"))


def _file_page(
    request: HttpRequest, access: GroupAccess | None, refusal: Refused | None = None
) -> HttpResponse:
    context = {
        "access": access,
        "problems": by_kind(refusal.problems) if refusal else [],
        "megabytes": limits.IMPORT_BYTES >> 20,
        "limits": limits,
    }
    status = status_of(refusal) if refusal else 200
    return render(request, "exchange/import.html", context, status=status)


def _preview_or_store(
    request: HttpRequest, access: GroupAccess | None, preview: Preview, upload: Upload, name: str
) -> HttpResponse:
    refusal = Refused(*preview.problems) if preview.problems else None
    is_confirmed = "confirm" in request.POST
    plan = None
    try:
        if preview.incoming:
            plan = plan_for(preview.incoming, preview.group, request.POST.dict())
            plan.check_room()
            if is_confirmed and not refusal:
                _check_answered(request, preview)
                return _store(request, access, plan, name)
    except Refused as late_refusal:
        refusal = late_refusal
    context = {
        **context_of(preview, plan, request.POST),
        "access": access,
        "games": GAMES,
        "years": limits.YEARS,
        "problems": by_kind(refusal.problems) if refusal else [],
        "encoding": upload.encoding,
        "filename": name,
        "carried": request.POST.get("carried") or upload.packed(),
        "attempt": request.POST.get("attempt") or uuid4(),
    }
    # Until it is confirmed, a problem is only part of a preview that has totals to show.
    status = status_of(refusal) if refusal and (is_confirmed or not preview.incoming) else 200
    # With a device id from now on, a confirmation whose reply is lost still reaches the home page.
    return remember(request, render(request, "exchange/preview.html", context, status=status))


def _check_answered(request: HttpRequest, preview: Preview) -> None:
    if preview.asks_game and not preview.choices.game:
        raise Refused(Problem("game_not_chosen"))
    # A program that fills in this form may not know these fields, and then does not send them.
    if request.POST.get("date") == "":
        raise Refused(Problem("date_not_given", "date"))
    if request.POST.get("year") == "":
        raise Refused(Problem("year_not_given", "year"))


def _store(request: HttpRequest, access: GroupAccess | None, plan: Plan, name: str) -> HttpResponse:
    attempt = request.POST.get("attempt", "")
    try:
        outcome = carry_out(plan, filename=name, address=address_of(request), attempt=attempt)
    except AlreadyImported as refusal:
        messages.info(request, message(refusal.problems[0]))
        return redirect(access.url() if access else "home")
    messages.success(request, outcome.sentence)
    if access:
        return redirect(access.url())
    running = links.live_link(outcome.group, Role.RUN_GROUP)
    if plan.incoming.group:
        return remember(request, redirect("group", running.secret), running)
    scoring = links.live_link(outcome.sessions[0], Role.SCORE)
    return remember(request, redirect("sheet", scoring.secret), running, scoring)

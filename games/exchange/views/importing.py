"""Choosing a file, seeing what was understood of it, and confirming."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import limits
from games.exchange import files
from games.exchange.grid.questions import Unanswered
from games.exchange.grid.sheets import quoted
from games.exchange.sentences.imports import describe_import
from games.exchange.services.plan import Plan
from games.exchange.services.storing import AlreadyImported, carry_out
from games.exchange.upload import Upload
from games.exchange.views.preview import Preview, answers_in, by_kind
from games.links.access import GroupAccess, needs
from games.links.services import links
from games.links.visitor import address_of, remember
from games.models import Role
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
    answers = answers_in(request.POST)
    if request.FILES:
        answers["finished"] = "true"  # most files hold evenings long over
    try:
        preview = Preview(_sent_file(request), answers, access.group if access else None)
    except Refused as refusal:
        return _file_page(request, access, refusal)
    is_confirmed = "confirm" in request.POST
    if is_confirmed and preview.plan and not preview.refusal:
        try:
            return _store(request, access, preview.plan, preview.upload.name)
        except Refused as refusal:
            preview.refusal = refusal
    late = preview.refusal
    context = {
        "preview": preview,
        "plan": preview.plan,
        "access": access,
        "is_early": isinstance(late, Unanswered),
        "problems": by_kind(late.problems) if late and not isinstance(late, Unanswered) else [],
        "carried": request.POST.get("carried") or preview.upload.packed(),
        "attempt": request.POST.get("attempt") or uuid4(),
    }
    # Until it is confirmed, a problem is only part of a preview that has totals to show.
    status = status_of(late) if late and (is_confirmed or not preview.plan) else 200
    # With a device id from now on, a confirmation whose reply is lost still reaches the home page.
    return remember(request, render(request, "exchange/preview.html", context, status=status))


def _sent_file(request: HttpRequest) -> Upload:
    if file := request.FILES.get("file"):
        return Upload(file.read(), quoted(file.name or "", limits.TITLE_LENGTH - 1))
    if carried := request.POST.get("carried"):
        filename = quoted(request.POST.get("filename", ""), limits.TITLE_LENGTH - 1)
        return Upload(files.unpacked(carried), filename)
    raise Refused(Problem("file_missing"))


def _file_page(
    request: HttpRequest, access: GroupAccess | None, refusal: Refused | None = None
) -> HttpResponse:
    context = {
        "access": access,
        "problems": by_kind(refusal.problems) if refusal else [],
        "megabytes": limits.IMPORT_BYTES >> 20,
        "export_megabytes": limits.EXPORT_BYTES >> 20,
        "limits": limits,
    }
    status = status_of(refusal) if refusal else 200
    return render(request, "exchange/import.html", context, status=status)


def _store(request: HttpRequest, access: GroupAccess | None, plan: Plan, name: str) -> HttpResponse:
    try:
        outcome = carry_out(
            plan,
            link=access.link if access else None,
            filename=name,
            address=address_of(request),
            attempt=request.POST.get("attempt", ""),
        )
    except AlreadyImported as refusal:
        messages.info(request, message(refusal.problems[0]))
        return redirect(access.url() if access else "home")
    messages.success(request, describe_import(outcome))
    if access:
        return redirect(access.url())
    link = outcome.link
    page = "sheet" if link.session else "tournament" if link.tournament else "group"
    held = {links.live_link(outcome.group, Role.RUN_GROUP), link}
    return remember(request, redirect(page, link.secret), *held)

"""A group's imports: the list, undoing one, and bringing it back."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.exchange import reads
from games.exchange.sentences.imports import describe_undo
from games.exchange.services import undoing
from games.exchange.services.returning import WouldCountTwice
from games.links.access import GroupAccess, needs
from games.models import Import, Role
from games.rules.outcome import Refused
from games.web import problems
from games.web.labels import label
from games.web.requests import page_and_form
from games.web.statuses import status_of

PAGE_SIZE = 30
MOST_NAMED = 30  # of the sessions changed since an import


@require_safe
@needs(Role.RUN_GROUP)
def group_imports(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _list(request, access)


@page_and_form
@needs(Role.RUN_GROUP)
def undo_import(request: HttpRequest, access: GroupAccess, import_id: UUID) -> HttpResponse:
    """One tap, unless people have changed what it brought: the page then names it, and asks."""
    record = get_object_or_404(reads.listed(access.group), uuid=import_id)
    if request.method != "POST":
        if record.undone_at:
            return redirect(access.url("group_imports"))
        return _question(request, access, record)
    try:
        undone = undoing.undo(record, _answer(request, record))
    except undoing.ChangedSince:
        return redirect(request.path)
    except Refused as refusal:
        return _list(request, access, refusal)
    if undone:
        messages.success(request, describe_undo(undone))
    return redirect(access.url("group_imports"))


@require_POST
@needs(Role.RUN_GROUP)
def bring_back_import(request: HttpRequest, access: GroupAccess, import_id: UUID) -> HttpResponse:
    record = get_object_or_404(access.group.imports, uuid=import_id)
    try:
        undoing.bring_back(record, request.POST.get("changed"))
    except Refused as refusal:
        return _list(request, access, refusal)
    messages.success(request, _("The import is back."))
    return redirect(access.url("group_imports"))


def _answer(request: HttpRequest, record: Import) -> str | None:
    """It lapses if more has changed than the page named."""
    answer = request.POST.get("changed")
    is_current = request.POST.get("named") == str(undoing.changed_since(record).count())
    return answer if answer in undoing.CHOICES and is_current else None


def _list(
    request: HttpRequest, access: GroupAccess, refusal: Refused | None = None
) -> HttpResponse:
    page = Paginator(reads.listed(access.group), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "access": access,
        "page": page,
        "records": [(record, undoing.can_bring_back(record)) for record in page],
        "problem": problems.sentence(refusal.problems) if refusal else "",
        "would_count_twice": isinstance(refusal, WouldCountTwice),
        "days": limits.DAYS_TO_UNDELETE,
    }
    status = status_of(refusal) if refusal else 200
    return render(request, "exchange/imports/list.html", context, status=status)


def _question(request: HttpRequest, access: GroupAccess, record: Import) -> HttpResponse:
    changed = undoing.changed_since(record)
    items = changed.order_by("pk").prefetch_related("session__participants__player", "tournament")
    named = [
        (label(played), item.is_only_copy, item.session)
        for item in items[:MOST_NAMED]
        if (played := item.session or item.tournament)
    ]
    count = changed.count()
    context = {
        "access": access,
        "record": record,
        "named": named,
        "count": count,
        "unnamed": count - len(named),
        "days": limits.DAYS_TO_UNDELETE,
    }
    return render(request, "exchange/imports/undo.html", context)

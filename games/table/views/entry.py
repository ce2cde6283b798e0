"""The preview of a deal, and its form for browsers without JavaScript."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.ledger import Draft, Ledger, Turn
from games.ledger.writing import Conflict, DealsSince
from games.links.access import NotAllowed, SessionAccess, needs
from games.models import Role
from games.rules.outcome import Refused
from games.table.forms import verdicts
from games.table.forms.entry import EntryForm, table_rows
from games.table.reads.arithmetic import explain
from games.table.services import submitting
from games.table.views.sheet_page import header_context
from games.web import problems
from games.web.requests import page_and_form
from games.web.statuses import status_of


@require_safe
@needs(Role.PLAY)
def preview(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    form = EntryForm(access.ledger, request.GET)
    try:
        verdict = _settle(form, form.draft())
    except Refused as refusal:
        verdict = verdicts.unfinished(form.deal, refusal.problems)
    return render(request, "table/entry/verdict.html", {"verdict": verdict})


@page_and_form
@needs(Role.PLAY, even_closed=True)
def new_deal(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    ledger = access.ledger
    if request.method == "POST":
        return _save(request, access, EntryForm(ledger, request.POST))
    if access.is_closed:
        raise NotAllowed("table_closed")
    asked = {key: request.GET.get(key, "") for key in ("free", "contract", "taker", "before")}
    turn = ledger.next_turn
    if asked["before"]:
        following = next((e for e in ledger.deals if str(e.id) == asked["before"]), None)
        if not following:
            raise Http404
        turn = ledger.turns.at(following.number)
    if asked["free"]:
        turn = Turn(turn.number, turn.dealer, ledger.session.seating)
    return _page(request, access, EntryForm.for_turn(ledger, turn, **asked))


@page_and_form
@needs(Role.PLAY)
def correct_deal(request: HttpRequest, access: SessionAccess, deal_id: UUID) -> HttpResponse:
    ledger = access.ledger
    if not (stored := ledger.find(deal_id)):
        raise Http404
    if request.method == "POST":
        form = EntryForm(ledger, request.POST)
        form.data["id"] = str(deal_id)
        return _save(request, access, form, correcting=True)
    if stored.removed:
        return redirect(access.url("deal", deal_id))
    form = EntryForm.for_stored_deal(ledger, stored)
    return _page(
        request, access, form, verdict=verdicts.settled(form.deal, explain(ledger, stored))
    )


def _settle(form: EntryForm, draft: Draft) -> verdicts.Verdict:
    number = form.integer("number") if form.data.get("before") else None
    settlement = form.ledger.settle(draft, form.uuid("id"), number)
    return verdicts.settled(form.deal, explain(form.ledger, draft, settlement))


def _save(
    request: HttpRequest, access: SessionAccess, form: EntryForm, *, correcting: bool = False
) -> HttpResponse:
    try:
        if correcting and (stored := access.ledger.find(form.uuid("id"))):
            form.follow_dealer(stored)
        draft = form.draft()
        verdict = _settle(form, draft)
        assert verdict.explained
        if "preview" in request.POST:
            return _page(request, access, form, verdict=verdict)
        is_unbalanced = bool(form.data.get("check_sum") and verdict.remarks)
        if is_unbalanced or not form.accepts(verdict.explained.settlement.warnings):
            return _page(request, access, form, HTTPStatus.UNPROCESSABLE_ENTITY, verdict=verdict)
        if correcting:
            saved = submitting.correct(access, form.uuid("id"), form.as_correction(draft))
        else:
            saved = submitting.add(access, form.as_new_deal(draft))
    except Conflict as conflict:
        form.catch_up(conflict.stored)
        shown = _describe(conflict, access.ledger)
        return _page(request, access, form, HTTPStatus.CONFLICT, verdict=verdict, conflict=shown)
    except Refused as refusal:
        verdict = verdicts.refused(form.deal, refusal.problems)
        return _page(request, access, form, status_of(refusal), verdict=verdict)
    return redirect(access.url_after(saved.change))


def _describe(conflict: Conflict, ledger: Ledger) -> dict[str, Any]:
    theirs = conflict.deals if isinstance(conflict, DealsSince) else [conflict.stored]
    return {
        "message": problems.sentence(conflict.problems),
        "theirs": [explain(ledger, one) for one in theirs if one and not one.removed],
    }


def _page(
    request: HttpRequest, access: SessionAccess, form: EntryForm, status: int = 200, **more: Any
) -> HttpResponse:
    context = header_context(access) | {
        "entry_form": form,
        "form": form.deal,
        "table_rows": table_rows(form.deal),
        "marked_dealer": None if form.is_free else form.data.get("dealer"),
        **more,
    }
    return render(request, "table/entry/page.html", context, status=status)

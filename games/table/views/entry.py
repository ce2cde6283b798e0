"""Entering a deal: its form, its preview, and saving it as new or as a correction.

With JavaScript the sheet saves through the API instead, and uses only the preview. The posts skip
the CSRF token, as they did in release 1.0, whose open sheets still send here. Another
site cannot forge them, since it does not know the secret in their address.
"""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from games import limits
from games.ledger import Draft, Ledger, Turn
from games.ledger.writing import Conflict, DealsSince
from games.links.access import NotAllowed, SessionAccess, needs
from games.models import Role
from games.parsing import text
from games.rules.outcome import Refused
from games.table.forms import verdicts
from games.table.forms.conflict import describe_conflict
from games.table.forms.entry import EntryForm, table_rows
from games.table.reads.arithmetic import explain
from games.table.services import deals
from games.table.services.late_deals import keep_for_organiser
from games.table.views.sheet_page import header_context, render_sheet
from games.web.requests import is_scripted, page_and_form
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


@csrf_exempt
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


@csrf_exempt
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
            access.check_deal(stored.facts)
            form.follow_dealer(stored)
        draft = form.draft()
        access.check_deal(draft.facts)
        draft.note = text.clean(draft.note, "note", limits.NOTE_LENGTH)
        verdict = _settle(form, draft)
        assert verdict.explained
        if "preview" in request.POST:  # a browser without JavaScript asks for the scores
            return _page(request, access, form, verdict=verdict)
        is_unbalanced = bool(form.data.get("check_sum") and verdict.remarks)
        if is_unbalanced or not form.accepts(verdict.explained.settlement.warnings):
            return _page(request, access, form, HTTPStatus.UNPROCESSABLE_ENTITY, verdict=verdict)
        saved = _correct(access, form, draft) if correcting else _add(access, form, draft)
    except Conflict as conflict:
        since = conflict.deals if isinstance(conflict, DealsSince) else ()
        ledger = Ledger(access.session)
        shown = describe_conflict(form, draft, conflict.problems, conflict.stored, ledger, since)
        return _page(request, access, form, HTTPStatus.CONFLICT, verdict=verdict, conflict=shown)
    except Refused as refusal:
        verdict = verdicts.refused(form.deal, refusal.problems)
        return _page(request, access, form, status_of(refusal), verdict=verdict)

    address = access.url_after(saved.change)
    if not is_scripted(request):
        return redirect(address)
    access.ledger = saved.ledger
    response = render_sheet(request, access, saved.change)
    response["Content-Location"] = address
    return response


def _add(access: SessionAccess, form: EntryForm, draft: Draft) -> deals.Saved:
    deal_id, follows = form.uuid("id"), form.follows()
    if form.data.get("amended") and access.can_score and (stored := access.ledger.find(deal_id)):
        # Corrected after an attempt that did arrive.
        access.check_deal(stored.facts)
        return _correct(access, form, draft)
    with keep_for_organiser(
        access.link, deal_id, draft.facts, draft.dealer, draft.lineup, draft.note
    ):
        return deals.add_deal(
            access.session,
            deal_id,
            draft.facts,
            # A penalty takes a number too, so the deal that this one follows is the better test.
            number=form.integer("number") if follows is ... else None,
            follows=follows,
            dealer=draft.dealer,
            lineup=draft.lineup,
            note=draft.note,
            before=form.uuid("before") if form.data.get("before") else None,
            redeal=True,
            reopen=access.can_edit and bool(form.data.get("reopen")),
        )


def _correct(access: SessionAccess, form: EntryForm, draft: Draft) -> deals.Saved:
    stored = access.ledger.find(form.uuid("id"))
    if stored and not stored.removed and _content(stored) == _content(draft):
        return deals.Saved(access.ledger, stored)  # sent twice, or two people agree
    return deals.correct_deal(
        access.session,
        form.uuid("id"),
        draft.facts,
        version=form.integer("version") or 1,
        dealer=draft.dealer,
        lineup=draft.lineup,
        note=draft.note,
    )


def _content(draft: Draft) -> tuple[object, ...]:
    return draft.deal, draft.dealer, draft.lineup, draft.note


def _page(
    request: HttpRequest, access: SessionAccess, form: EntryForm, status: int = 200, **more: Any
) -> HttpResponse:
    if is_scripted(request) and request.method == "POST":
        template = "table/entry/conflict.html" if "conflict" in more else "table/entry/verdict.html"
        return render(request, template, {"access": access, **more}, status=status)
    context = header_context(access) | {
        "entry_form": form,
        "form": form.deal,
        "table_rows": table_rows(form.deal),
        "marked_dealer": None if form.is_free else form.data.get("dealer"),
        **more,
    }
    return render(request, "table/entry/page.html", context, status=status)

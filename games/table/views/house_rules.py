"""Changing a session's house rules: the settings, what they would do to the totals, the change."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.links.access import SessionAccess, needs
from games.models import Role
from games.rules.outcome import Refused
from games.table.forms.house_rules import HouseRulesForm
from games.table.sentences.house_rules import differences
from games.table.services import house_rules as service
from games.web import captions, problems
from games.web.requests import page_and_form, seen_in
from games.web.statuses import status_of

DEALS_NAMED = 5


@page_and_form
@needs(Role.EDIT)
def house_rules(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session, game = access.session, access.ledger.game
    if request.method != "POST":
        preset = request.GET.get("preset")
        form = HouseRulesForm(game, session.rules, session.playing, preset=preset)
        return _settings(request, access, form, session.revision)

    form = HouseRulesForm(game, session.rules, session.playing, request.POST)
    seen = _revision_seen(request, access)
    if "edit" in request.POST:
        return _settings(request, access, form, seen)
    try:
        return _review_or_change(request, access, form, seen)
    except Conflict as conflict:
        first = service.changed_since(session, seen)
        theirs = differences(game, first.before["rules"], session.rules) if first else []
        notice = problems.sentence(conflict.problems)
        return _settings(
            request, access, form, session.revision, conflict, conflict=notice, theirs=theirs
        )
    except service.Unscorable as refusal:
        return _settings(request, access, form, seen, refusal, **_unscorable(access, refusal))
    except Refused as refusal:
        form.show_problems(refusal.problems)
        return _settings(request, access, form, seen, refusal)


def _review_or_change(
    request: HttpRequest, access: SessionAccess, form: HouseRulesForm, seen: int
) -> HttpResponse:
    session, ledger = access.session, access.ledger
    rules = form.read()
    if not (changes := differences(ledger.game, session.rules, rules)):
        return redirect(access.url())
    if "confirm" in request.POST or not ledger.deals:
        change = service.change_rules(session, rules, seen=seen)
        return redirect(access.url_after(change))
    service.check_unchanged(session, seen)
    context = {"access": access, "form": form, "seen": seen, "changes": changes}
    effects = _effects(ledger, service.rescored(ledger, rules))
    return render(request, "table/house_rules/confirm.html", context | effects)


def _effects(before: Ledger, after: Ledger) -> dict[str, object]:
    pairs = zip(before.deals, after.deals, strict=True)
    totals = [(before.standings[new.index], new) for new in after.ranking]
    return {
        "totals": [(old, new, new.total - old.total) for old, new in totals],
        "deals_changed": sum(old.scores != new.scores for old, new in pairs),
        "ends": after.is_complete and not before.is_complete,
        "resumes": before.is_complete and not after.is_complete,
    }


def _unscorable(access: SessionAccess, refusal: service.Unscorable) -> dict[str, object]:
    ledger, named = access.ledger, []
    for stored, reasons in refusal.deals[:DEALS_NAMED]:
        names = ledger.names_of(stored.lineup)
        caption = captions.caption(ledger.game, stored.deal, names)
        named.append((stored, caption, problems.sentence(reasons, names)))
    return {"unscorable": named, "more_unscorable": len(refusal.deals) - len(named)}


def _revision_seen(request: HttpRequest, access: SessionAccess) -> int:
    """A form that does not say is taken to have seen nothing, and so overwrites nothing."""
    try:
        seen = seen_in(request)
    except Refused:
        return 0
    return seen if 0 <= seen <= access.session.revision else 0


def _settings(
    request: HttpRequest,
    access: SessionAccess,
    form: HouseRulesForm,
    seen: int,
    refusal: Refused | None = None,
    **notices: object,
) -> HttpResponse:
    context = {"access": access, "form": form, "seen": seen, **notices}
    status = status_of(refusal) if refusal else None
    return render(request, "table/house_rules/page.html", context, status=status)

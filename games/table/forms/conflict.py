"""What a form says back when someone else has written first."""

from collections.abc import Sequence
from typing import Any

from django.utils.http import urlencode

from games.ledger import Draft, Ledger, StoredDeal
from games.rules.outcome import Problem
from games.table.forms.entry import EntryForm, last_turn
from games.table.reads.arithmetic import explain
from games.web import problems


def describe_conflict(
    form: EntryForm,
    draft: Draft,
    found: Sequence[Problem],
    theirs: StoredDeal | None,
    ledger: Ledger,
    since: Sequence[StoredDeal] = (),
) -> dict[str, Any]:
    """Both versions, and the fields that would save this one all the same. `ledger` is fresh."""
    shown: dict[str, Any] = {
        "code": found[0].code,
        "message": problems.sentence(found),
        "mine": explain(form.ledger, draft, form.ledger.settle(draft, form.uuid("id"))),
    }
    if theirs and not theirs.removed:
        shown |= {"theirs": explain(ledger, theirs), "number": theirs.number}
        shown["later"] = [explain(ledger, one) for one in since if one.number > theirs.number]
    if theirs and theirs.id == form.uuid("id"):
        retry = {"amended": 1, "version": theirs.version}
        return shown if theirs.removed else shown | {"replace": urlencode(retry)}
    reopening: dict[str, Any] = {"reopen": 1} if ledger.session.finished_at else {}
    if form.data.get("before"):
        return shown | reopening | {"retry": urlencode(reopening | {"number": ""})}
    turn = ledger.next_turn
    dealer = turn.dealer if turn.lineup == draft.lineup else draft.dealer
    shown |= reopening | {"next": turn.number, "dealer": ledger.names[dealer]}
    as_next = dict(reopening, number=turn.number, dealer=dealer, last_turn=last_turn(ledger))
    return shown | {"retry": urlencode(as_next)}

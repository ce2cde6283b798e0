"""Changing a session's house rules, which scores every deal again."""

from copy import copy
from dataclasses import replace

from games.ledger import Ledger, StoredDeal
from games.ledger.writing import Conflict, Write, writing
from games.models import Change, Score, Session
from games.parsing import shapes
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any

SUBJECT = "rules"


class Unscorable(Refused):
    """Stored deals that the new rules refuse, oldest first, each with its reasons."""

    def __init__(self, deals: list[tuple[StoredDeal, list[Problem]]]) -> None:
        first, reasons = deals[0]
        super().__init__(Problem("deal_unscorable", params={"number": first.number}), *reasons)
        self.deals = deals


def rescored(ledger: Ledger, rules: Json) -> Ledger:
    """The session as it would stand under these rules (in full, or changes to the standard)."""
    game, session = ledger.game, copy(ledger.session)
    session.rules = shapes.full_rules(game, rules)
    after = Ledger(session)
    refuse_any(game.check_table(after.rules, after.table))
    after.deals, refused = [], []
    for stored in ledger.deals:
        try:
            scores = game.settle(stored.deal, after.rules, len(stored.lineup)).scores
        except Refused as refusal:
            refused.append((stored, [_of_stored_deal(problem) for problem in refusal.problems]))
        else:
            after.deals.append(replace(stored, scores=list(scores)))
    if refused:
        raise Unscorable(refused)
    return after


def changed_since(session: Session, seen: int) -> Change | None:
    """The first change of rules after this revision."""
    return session.changes.filter(subject=SUBJECT, revision__gt=seen).order_by("revision").first()


def check_unchanged(session: Session, seen: int) -> None:
    if changed_since(session, seen):
        raise Conflict(Problem("rules_changed"))


def change_rules(session: Session, rules: Json, *, seen: int) -> Change | None:
    """`seen` is the revision that the sender started from. No change comes of the same rules."""
    with writing(session) as write:
        after = rescored(write.ledger, rules)
        if after.rules != write.ledger.rules:
            check_unchanged(session, seen)
        return _store(write, after, "changed")


def revert(write: Write, change: Change) -> None:
    _store(write, rescored(write.ledger, change.before["rules"]), "restored")


def _store(write: Write, after: Ledger, kind: str) -> Change | None:
    session = write.session
    if after.rules == write.ledger.rules:
        return None
    Score.objects.filter(deal__session=session).delete()
    Score.objects.bulk_create(
        Score(deal_id=stored.pk, participant_id=after.participant_ids[player], points=points)
        for stored in after.deals
        for player, points in zip(stored.lineup, stored.scores, strict=True)
    )
    before, session.rules = write.ledger.full_rules, after.session.rules
    return write.log(SUBJECT, kind, {"rules": before}, {"rules": session.rules})


def _of_stored_deal(problem: Problem) -> Problem:
    """With no form field to stand beside, “this is missing” would not say what is."""
    return replace(problem, code="fact_not_entered") if problem.code == "required" else problem

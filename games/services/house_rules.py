"""Changing a session's house rules, which scores every deal again."""

from dataclasses import dataclass

from games import shapes
from games.ledger import Entry, Ledger
from games.models import Change, Score, Session
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.services.writing import Conflict, Write, writing

SUBJECT = "rules"


class Unscorable(Refused):
    """Stored deals that the new rules refuse, oldest first, each with its reasons."""

    def __init__(self, deals: list[tuple[Entry, tuple[Problem, ...]]]) -> None:
        first, reasons = deals[0]
        super().__init__(Problem("deal_unscorable", params={"number": first.number}), *reasons)
        self.deals = deals


@dataclass(frozen=True)
class Rescored:
    """A session's deals under other rules."""

    ledger: Ledger
    rules: Json  # in full
    scores: list[tuple[int, ...]]  # for each of the ledger's entries, by seat


def rescored(ledger: Ledger, changes: Json) -> Rescored:
    """Stores nothing. `changes` are to the standard rules, not to the session's."""
    game = ledger.game
    rules = shapes.read_rules(game, changes)
    refuse_any(game.check_table(rules, ledger.table))
    scores, refused = [], []
    for entry in ledger.entries:
        try:
            scores.append(game.settle(entry.deal, rules, len(entry.lineup)).scores)
        except Refused as refusal:
            refused.append((entry, refusal.problems))
    if refused:
        raise Unscorable(refused)
    return Rescored(ledger, shapes.written_out(rules), scores)


def changed_since(session: Session, seen: int) -> Change | None:
    """The first change of rules after this revision."""
    return session.changes.filter(subject=SUBJECT, revision__gt=seen).order_by("revision").first()


def change_rules(session: Session, rules: Json, *, seen: int) -> Change | None:
    """`seen` is the revision that the sender started from. No change comes of the same rules."""
    with writing(session) as write:
        plan = rescored(write.ledger, rules)
        if plan.rules != session.rules and changed_since(session, seen):
            raise Conflict(Problem("changed_since"))
        return _apply(write, plan, "changed")


def revert(write: Write, change: Change) -> None:
    _apply(write, rescored(write.ledger, change.before["rules"]), "restored")


def _apply(write: Write, plan: Rescored, kind: str) -> Change | None:
    session, ledger = write.session, plan.ledger
    if plan.rules == session.rules:
        return None
    Score.objects.filter(deal__session=session).delete()
    Score.objects.bulk_create(
        Score(deal_id=entry.pk, participant_id=ledger.participant_ids[player], points=points)
        for entry, scores in zip(ledger.entries, plan.scores, strict=True)
        for player, points in zip(entry.lineup, scores, strict=True)
    )
    before, session.rules = session.rules, plan.rules
    return write.log(SUBJECT, kind, {"rules": before}, {"rules": plan.rules})

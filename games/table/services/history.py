"""Going back to how things stood before a change, which is itself a change."""

from collections.abc import Callable

from games.ledger.writing import Conflict, Write, writing
from games.models import Change, Session
from games.rules.outcome import Problem, Refused
from games.table.services import deals, details, house_rules, names, seats, sessions

# By subject. Each puts `change.before` back and logs it with the kind "restored", or refuses.
REVERTS: dict[str, Callable[[Write, Change], None]] = {
    deals.SUBJECT: deals.revert,
    house_rules.SUBJECT: house_rules.revert,
    sessions.SUBJECT: sessions.revert,
    seats.SUBJECT: seats.revert,
    names.SUBJECT: names.revert,
    details.SUBJECT: details.revert,
}


def restore(session: Session, revision: int, seen: int) -> int | None:
    """Reverts the change of this revision, unless its subject has changed since `seen`.

    Returns the new revision, or None when things already stood that way.
    """
    with writing(session) as write:
        current = session.revision
        change = session.changes.filter(revision=revision, subject__in=REVERTS).first()
        if not change:
            raise Refused(Problem("unknown_change"))
        same = session.changes.filter(subject=change.subject, deal=change.deal_id)
        latest = same.latest("revision")
        if latest.revision <= seen:
            REVERTS[change.subject](write, change)
        elif not _has_restored(latest, change):
            raise Conflict(Problem("changed_since"))
        return session.revision if session.revision > current else None


def _has_restored(latest: Change, change: Change) -> bool:
    """Whether the same restore was asked for twice."""
    # Undoing a save hides the deal as it stands, corrections included.
    both_hide = bool(latest.after.get("removed") and change.before.get("removed"))
    # A deal that comes back takes the number and the dealer of its place.
    moving = {"number", "dealer"} if change.deal_id else set()
    is_back = all(
        latest.after.get(key) == change.before[key] for key in change.before.keys() - moving
    )
    return latest.kind == "restored" and (both_hide or is_back)

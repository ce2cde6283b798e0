"""What every write to a session shares: one transaction, one revision, one line of history."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from games.ledger import Ledger, StoredDeal
from games.models import Change, Session
from games.models.locking import locked, revise
from games.rules.game import Json
from games.rules.outcome import Problem, Refused


class Conflict(Refused):
    """Someone else wrote first. `stored` is the deal that stands in the way, if one does."""

    def __init__(self, problem: Problem, stored: StoredDeal | None = None) -> None:
        super().__init__(problem)
        self.stored = stored


class Write:
    """Change the rows and `session`, then call `log`, which saves the session."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.ledger = Ledger(session)
        self._was_complete = self.ledger.is_complete

    def check_unchanged(self, seen: int, *subjects: str) -> None:
        """Refuses a request from a page that has missed a change to one of these subjects."""
        if self.session.changes.filter(subject__in=subjects, revision__gt=seen).exists():
            raise Conflict(Problem("changed_since"))

    def log(
        self, subject: str, kind: str, before: Json, after: Json, deal_pk: int | None = None
    ) -> Change:
        session = self.session
        self.ledger = Ledger(session)
        session.updated_at = timezone.now()
        # The last deal ends the game, and taking it back resumes it.
        if self.ledger.is_complete != self._was_complete:
            self._was_complete = self.ledger.is_complete
            session.finished_at = session.updated_at if self._was_complete else None
        revise(session)
        return Change.objects.create(
            session=session,
            revision=session.revision,
            subject=subject,
            kind=kind,
            before=before,
            after=after,
            deal_id=deal_pk,
            made_at=session.updated_at,
        )


@contextmanager
def writing(session: Session) -> Iterator[Write]:
    """`session` is brought up to date, and stays so unless the write is refused."""
    with locked(session):
        if session.is_void:
            raise Conflict(Problem("table_closed"))
        yield Write(session)


class DealsSince(Conflict):
    """The sender has missed deals. `deals` are all the rows after the last turn that they saw."""

    def __init__(self, deals: list[StoredDeal]) -> None:
        first_turn = next((stored for stored in deals if not stored.is_free), None)
        super().__init__(Problem("deals_since", "follows"), first_turn)
        self.deals = deals

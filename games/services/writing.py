"""What every write to a session shares: one transaction, one revision, one line of history."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from games import sql
from games.ledger import Entry, Ledger
from games.models import Change, Session
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

_SESSION = f"SELECT {sql.columns(Session, 's')} FROM games_session s WHERE s.id = %s"


class Conflict(Refused):
    """Someone else wrote first. `entry` is the deal that stands in the way, if one does."""

    def __init__(self, problem: Problem, entry: Entry | None = None) -> None:
        super().__init__(problem)
        self.entry = entry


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
        session.revision += 1
        session.updated_at = timezone.now()
        # The last deal ends the game, and taking it back resumes it.
        if self.ledger.is_complete != self._was_complete:
            self._was_complete = self.ledger.is_complete
            session.finished_at = session.updated_at if self._was_complete else None
        sql.update(session)
        change = Change(
            session=session,
            revision=session.revision,
            subject=subject,
            kind=kind,
            before=before,
            after=after,
            deal_id=deal_pk,
        )
        return sql.insert(change)


@contextmanager
def writing(session: Session) -> Iterator[Write]:
    """`session` is brought up to date, and stays so unless the write is refused."""
    with transaction.atomic():
        take_turn(session)
        yield Write(session)


def take_turn(session: Session) -> None:
    """Updating the session's row first makes writers take turns, on both databases."""
    sql.execute("UPDATE games_session SET revision = revision WHERE id = %s", session.pk)
    if not (rows := sql.select(_SESSION, session.pk)):
        raise Session.DoesNotExist
    stored = sql.load(Session, iter(rows[0]))
    # This keeps the group that was loaded with the session, unless it has moved to another.
    for field in Session._meta.concrete_fields:
        setattr(session, field.attname, getattr(stored, field.attname))

"""Deals that were still waiting on a phone when their table closed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from games import limits
from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Link, Role, Session, TournamentTable
from games.models.locking import locked, revise
from games.parsing import text
from games.rules.game import Json
from games.rules.outcome import Problem, Refused


class KeptForOrganiser(Conflict):
    """A view must reply with this rather than raise it, or the kept deal is rolled back."""

    def __init__(self) -> None:
        super().__init__(Problem("deal_held"))


@contextmanager
def keep_for_organiser(
    link: Link,
    deal_id: UUID,
    facts: Json,
    dealer: int | None = None,
    lineup: Sequence[int] | None = None,
    note: str = "",
) -> Iterator[None]:
    """Goes around adding a deal. One that a player sends too late is kept for the organiser."""
    session = link.session
    if not session or link.role != Role.PLAY:
        yield
        return
    table = session.tournament_table
    if not table.closed or session.deals.filter(uuid=deal_id).exists():
        try:
            yield
            return
        except Conflict as conflict:
            # A second phone that entered the table's last hand has nothing new to give.
            same_hand = conflict.stored and conflict.stored.facts == facts
            if conflict.problems[0].code != "session_finished" or same_hand:
                raise
    with locked(session):
        _hold(table, session, deal_id, facts, dealer, lineup, note)
    raise KeptForOrganiser


def _hold(
    table: TournamentTable,
    session: Session,
    deal_id: UUID,
    facts: Json,
    dealer: int | None,
    lineup: Sequence[int] | None,
    note: str,
) -> None:
    ledger = Ledger(session)
    dealer = ledger.next_turn.dealer if dealer is None else dealer
    lineup = ledger.table.lineup(dealer) if lineup is None else lineup
    draft = ledger.draft(facts, dealer, lineup, text.clean(note, "note", limits.NOTE_LENGTH))
    ledger.settle(draft)
    if table.late_deals.count() >= limits.LATE_DEALS_AT_TABLE:
        raise Refused(Problem("table_closed"))
    content = {"dealer": dealer, "lineup": draft.lineup, "facts": draft.facts, "note": draft.note}
    table.late_deals.get_or_create(uuid=deal_id, defaults=content)
    revise(session)

"""Deals, corrections and removals that were still waiting on a phone when their table closed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from games import limits
from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Link, Role, Session
from games.models.locking import locked, revise
from games.parsing import text
from games.rules.checks import check_length
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any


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
    if not session or not (link.role == Role.PLAY or session.is_void):
        yield
        return
    if not session.is_closed or session.deals.filter(uuid=deal_id).exists():
        try:
            yield
            return
        except Conflict as conflict:
            # A second phone that entered the table's last hand has nothing new to give.
            same_hand = conflict.stored and conflict.stored.facts == facts
            if conflict.problems[0].code != "session_finished" or same_hand:
                raise
    keep(session, deal_id, facts, dealer, lineup, note)
    raise KeptForOrganiser


def keep(
    session: Session,
    deal_id: UUID,
    facts: Json,
    dealer: int | None,
    lineup: Sequence[int] | None,
    note: str,
    *,
    removed: bool = False,
    before: UUID | None = None,
    names: Sequence[str] | None = None,
) -> None:
    """The deal as the phone wants it. Sent again unchanged, it leaves a decision as it is."""
    with locked(session):
        ledger, late = Ledger(session), session.tournament_table.late_deals
        if dealer is None:
            dealer = (ledger.find(deal_id) or ledger.next_turn).dealer
        lineup = ledger.table.lineup(dealer) if lineup is None else lineup
        draft = ledger.draft(facts, dealer, lineup, text.clean(note, "note", limits.NOTE_LENGTH))
        ledger.settle(draft)
        seen = text.clean_names(names, stored=ledger.names) if names else ledger.names
        refuse_any(check_length("names", seen, len(ledger.names)))
        content = {
            "lineup": draft.lineup,
            "facts": draft.facts,
            "note": draft.note,
            "removed": removed,
        }
        if late.filter(uuid=deal_id).values(*content).first() == content:
            return
        if late.exclude(uuid=deal_id).count() >= limits.LATE_DEALS_AT_TABLE:
            raise Refused(Problem("table_closed"))
        more = {"dealer": dealer, "before": before, "names": seen, "decided": False}
        late.update_or_create(uuid=deal_id, defaults=content | more)
        revise(session)

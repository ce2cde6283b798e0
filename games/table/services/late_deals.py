"""Deals, corrections and removals that were still waiting on a phone when their table closed."""

from uuid import UUID

from games import limits
from games.ledger.writing import Conflict
from games.links.access import SessionAccess
from games.models import Session
from games.models.locking import locked, revise
from games.parsing import text
from games.parsing.shapes import Body
from games.rules.checks import check_length
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any


class KeptForOrganiser(Conflict):
    """A view must reply with this rather than raise it, or the kept deal is rolled back."""

    def __init__(self) -> None:
        super().__init__(Problem("deal_held"))


class Wanted(Body):
    """A deal as a phone wants it."""

    deal: Json
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    before: UUID | None = None
    removed: bool = False
    names: list[str] | None = None  # by index, as the phone saw them


def is_too_late(access: SessionAccess, *, is_new_deal: bool) -> bool:
    """Whether a change made with this link can only wait for the organiser's decision."""
    session = access.session
    is_finished = is_new_deal and bool(session.finished_at) and not access.can_edit
    return session.is_fixed and (access.is_closed or session.is_void or is_finished)


def keep(access: SessionAccess, deal_id: UUID, wanted: Wanted) -> None:
    """Sent again unchanged, it leaves a decision as it is."""
    session = access.session
    with locked(session):
        ledger, late = access.ledger, session.tournament_table.late_deals
        stored = ledger.find(deal_id)
        access.check_deal(wanted.deal)
        access.check_stored_deal(deal_id)
        dealer = (stored or ledger.next_turn).dealer if wanted.dealer is None else wanted.dealer
        lineup = ledger.table.lineup(dealer) if wanted.lineup is None else wanted.lineup
        note = text.clean(wanted.note or "", "note", limits.NOTE_LENGTH)
        draft = ledger.draft(wanted.deal, dealer, lineup, note)
        ledger.settle(draft)
        seen = text.clean_names(wanted.names, stored=ledger.names) if wanted.names else ledger.names
        refuse_any(check_length("names", seen, len(ledger.names)))
        content = {
            "lineup": draft.lineup,
            "facts": draft.facts,
            "note": draft.note,
            "removed": wanted.removed,
        }
        if late.filter(uuid=deal_id).values(*content).first() == content:
            return
        if late.exclude(uuid=deal_id).count() >= limits.LATE_DEALS_AT_TABLE:
            raise Refused(Problem("table_closed"))
        more = {"dealer": dealer, "before": wanted.before, "names": seen, "decided": False}
        late.update_or_create(uuid=deal_id, defaults=content | more)
        revise(session)


def keep_again(access: SessionAccess, deal_id: UUID, wanted: Wanted) -> None:
    """What a phone saw with the organiser before a backup was restored. The first to send wins."""
    if not access.session.is_fixed:
        raise Refused(Problem("unknown_deal", "id"))
    if not access.session.tournament_table.late_deals.filter(uuid=deal_id).exists():
        keep(access, deal_id, wanted)


def withdraw(session: Session, deal_id: UUID) -> None:
    """The row stays, because a phone that saw it and then missed it would send it again."""
    waiting = session.tournament_table.late_deals.filter(uuid=deal_id, decided=False)
    if waiting.update(removed=True, decided=True):
        revise(session)

"""The organiser's decision on everything that phones sent to one table too late."""

from collections.abc import Collection
from uuid import UUID

from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Session, Tournament, TournamentTable
from games.models.locking import revise
from games.refusals import Unknown
from games.rules.outcome import Problem
from games.table.services import deals, sessions
from games.tournaments.reads.late import LateChange, LateSheet
from games.tournaments.services import rounds, tables
from games.tournaments.services.changing import changing, log


def table_with_id(tournament: Tournament, table_id: UUID) -> TournamentTable:
    """Even one of a round that was undone."""
    found = TournamentTable.objects.filter(round__tournament=tournament, session__uuid=table_id)
    if table := found.first():
        return table
    raise Unknown(Problem("not_found"))


def revision_of(late: LateSheet) -> int:
    """Moves when a phone sends more, or the sheet changes."""
    return late.sent_to.session.revision + late.ledger.session.revision


def decide(
    tournament: Tournament, table_id: UUID, *, use: bool, seen: int, flipped: Collection[str] = ()
) -> None:
    """Using the phones' changes withdraws the slip, and brings back a round that was undone."""
    with changing(tournament):
        late = LateSheet(table_with_id(tournament, table_id), flipped)
        if not late.changes:
            return
        if seen != revision_of(late):
            raise Conflict(Problem("table_changed"))
        table = late.table or late.sent_to
        place = table.round.number, table.number
        if use:
            if not late.table:
                rounds.restore_round(tournament, table.round)
            session = tables.table_numbered(tournament, *place).session
            was_finished = bool(session.finished_at)
            for change in late.changes:
                if change.counts:
                    _apply(session, change)
            if table.slip:
                tables.close(tournament, *place, seen=None)
            elif was_finished:
                sessions.set_finished(session, True)
        late.sent_to.late_deals.update(decided=True)
        revise(Session.objects.filter(pk=late.sent_to.session_id))
        log(tournament, "late_counted" if use else "late_dropped", round=place[0], table=place[1])


def _apply(session: Session, change: LateChange) -> None:
    draft = change.draft
    if change.removes:
        if change.replaces:
            deals.remove_deal(session, change.id)
    elif change.replaces:
        deals.restore_deal(session, change.id)
        deals.correct_deal(
            session,
            change.id,
            draft.facts,
            dealer=draft.dealer,
            lineup=draft.lineup,
            note=draft.note,
        )
    else:
        deals.add_deal(
            session,
            change.id,
            draft.facts,
            dealer=draft.dealer,
            lineup=draft.lineup,
            note=draft.note,
            before=change.before if change.before and Ledger(session).find(change.before) else None,
            redeal=False,
            reopen=True,
        )

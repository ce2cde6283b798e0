"""One table of a round: its paper slip, going on after its end, and its late deals."""

from collections.abc import Sequence
from uuid import UUID

from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Session, Tournament, TournamentTable
from games.models.locking import locked, revise
from games.refusals import Unknown
from games.rules import GAMES
from games.rules.checks import check_length, check_range
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services import deals, sessions
from games.tournaments.formats import format_of
from games.tournaments.reads.results import SLIP_ID
from games.tournaments.services.changing import changing, check_unfinished, log


def table_numbered(tournament: Tournament, round_number: int, number: int) -> TournamentTable:
    tables = TournamentTable.objects.filter(round__tournament=tournament)
    found = tables.filter(round__number=round_number, number=number).select_related("session")
    if table := found.first():
        return table
    raise Unknown(Problem("unknown_table", params={"round": round_number, "table": number}))


def enter_totals(
    tournament: Tournament,
    round_number: int,
    number: int,
    totals: Sequence[int],
    *,
    seen: int | None = None,
) -> None:
    """Finishes the table with these totals. `seen` is its session's revision on the page."""
    with changing(tournament):
        table = table_numbered(tournament, round_number, number)
        session = table.session
        _check_totals(tournament, totals, len(session.seating))
        if table.closed and session.finished_at and Ledger(session).totals == list(totals):
            return
        if seen not in (None, session.revision):
            raise Conflict(Problem("table_changed"))
        _make_totals(session, totals)
        sessions.set_finished(session, True)
        table.closed = True
        table.save()
        revise(session)
        log(tournament, "slip", round=round_number, table=number, totals=list(totals))


def _check_totals(tournament: Tournament, totals: Sequence[int], players: int) -> None:
    refuse_any(check_length("scores", totals, players))
    for seat, total in enumerate(totals):
        refuse_any(check_range(f"scores.{seat}", total, -MAX_FREE_SCORE, MAX_FREE_SCORE))
    excess = sum(totals)
    if excess and format_of(GAMES[tournament.game]).zero_sum:
        raise Refused(Problem("slip_not_zero", "scores", {"sum": excess}))


def _make_totals(session: Session, totals: Sequence[int]) -> None:
    """Deals already entered stay, and one row of free scores holds what they lack."""
    ledger = Ledger(session)
    if ledger.deals and ledger.totals == list(totals):
        return
    if slip := ledger.find(SLIP_ID):
        deals.restore_deal(session, SLIP_ID)
    lacking = list(totals)
    for stored in ledger.deals:
        if stored is not slip:
            for player, points in zip(stored.lineup, stored.scores, strict=True):
                lacking[player] -= points
    facts, everyone = {"manual": lacking}, range(len(totals))
    if slip:
        deals.correct_deal(session, SLIP_ID, facts, lineup=everyone)
    else:
        deals.add_deal(session, SLIP_ID, facts, lineup=everyone, reopen=True)


def give_back(tournament: Tournament, round_number: int, number: int) -> None:
    """Takes back a slip typed by mistake in the current round, so that its players score again."""
    with changing(tournament):
        check_unfinished(tournament)
        table = table_numbered(tournament, round_number, number)
        if round_number < tournament.rounds.count():
            raise Conflict(Problem("changed_since"))
        if not table.closed:
            return
        session = table.session
        if Ledger(session).find(SLIP_ID):
            deals.remove_deal(session, SLIP_ID)
        sessions.set_finished(session, Ledger(session).is_complete)
        table.closed = False
        table.save()
        revise(session)
        log(tournament, "given_back", round=round_number, table=number)


def resume(table: TournamentTable) -> None:
    """Players who said too soon that they had finished go on, until their table is closed."""
    session = table.session
    with locked(session):
        if session.is_closed:
            raise Conflict(Problem("table_closed"))
        if not Ledger(session).is_complete:
            sessions.set_finished(session, False)


def decide_late_deal(
    tournament: Tournament, round_number: int, number: int, deal_id: UUID, *, counts: bool
) -> None:
    """At a table with a slip, a deal that counts joins the sheet and the slip's totals stand."""
    with changing(tournament):
        table = table_numbered(tournament, round_number, number)
        if not (late := table.late_deals.filter(uuid=deal_id, decided=False).first()):
            return
        if counts:
            session = table.session
            before, was_finished = Ledger(session), bool(session.finished_at)
            totals, slip = before.totals, before.find(SLIP_ID)
            deals.add_deal(
                session,
                late.uuid,
                late.facts,
                dealer=late.dealer,
                lineup=late.lineup,
                note=late.note,
                reopen=True,
            )
            if slip and not slip.removed:
                _make_totals(session, totals)
            if was_finished:
                sessions.set_finished(session, True)
        late.decided = True
        late.save()
        kind = "late_counted" if counts else "late_dropped"
        log(tournament, kind, round=round_number, table=number)

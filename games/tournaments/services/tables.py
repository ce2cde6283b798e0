"""One table of a round: its paper slip, and its end."""

from collections.abc import Sequence

from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Tournament, TournamentTable
from games.models.locking import locked, revise
from games.refusals import Unknown
from games.rules import GAMES
from games.rules.checks import check_length, check_range
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services import sessions
from games.tournaments.formats import format_of
from games.tournaments.services.changing import changing, check_unfinished, log


def table_numbered(tournament: Tournament, round_number: int, number: int) -> TournamentTable:
    tables = TournamentTable.objects.filter(round__in=tournament.live_rounds)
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
        if table.slip == list(totals):
            return
        if seen not in (None, session.revision):
            raise Conflict(Problem("table_changed"))
        _store(table, list(totals), closed=True)
        log(tournament, "slip", round=round_number, table=number, totals=list(totals))


def _check_totals(tournament: Tournament, totals: Sequence[int], players: int) -> None:
    refuse_any(check_length("scores", totals, players))
    for seat, total in enumerate(totals):
        refuse_any(check_range(f"scores.{seat}", total, -MAX_FREE_SCORE, MAX_FREE_SCORE))
    excess = sum(totals)
    if excess and format_of(GAMES[tournament.game]).zero_sum:
        raise Refused(Problem("slip_not_zero", "scores", {"sum": excess}))


def _store(table: TournamentTable, slip: list[int] | None, *, closed: bool) -> None:
    sessions.set_finished(table.session, closed or Ledger(table.session).is_complete)
    table.slip, table.closed = slip, closed
    table.save()
    revise(table.session)


def close(tournament: Tournament, round_number: int, number: int, *, seen: int | None) -> None:
    """Finishes the table with the totals of its deals, in place of any slip."""
    with changing(tournament):
        table = table_numbered(tournament, round_number, number)
        if table.closed and table.session.finished_at and not table.slip:
            return
        if seen not in (None, table.session.revision):
            raise Conflict(Problem("table_changed"))
        kind = "slip_withdrawn" if table.slip else "closed"
        _store(table, None, closed=True)
        log(tournament, kind, round=round_number, table=number)


def give_back(tournament: Tournament, round_number: int, number: int) -> None:
    """Withdraws any slip, and lets the table's players score again, in any round."""
    with changing(tournament):
        check_unfinished(tournament)
        table = table_numbered(tournament, round_number, number)
        if table.closed:
            _store(table, None, closed=False)
            log(tournament, "given_back", round=round_number, table=number)


def resume(table: TournamentTable) -> None:
    """Players who said too soon that they had finished go on, until their table is closed."""
    session = table.session
    with locked(session):
        if session.is_closed:
            raise Conflict(Problem("table_closed"))
        if not Ledger(session).is_complete:
            sessions.set_finished(session, False)

"""Seating and starting a round, changing its seating, taking it back, and finishing."""

from collections.abc import Sequence

from django.db.models import Sum
from django.utils import timezone

from games.ledger.writing import Conflict
from games.links.access import check_live
from games.links.services import links
from games.models import (
    Deal,
    LateDeal,
    Link,
    Participant,
    Role,
    Round,
    RoundScore,
    Session,
    Tournament,
    TournamentTable,
)
from games.models.locking import revise
from games.players.services import capacity
from games.players.services.capacity import check_room
from games.refusals import Unknown
from games.rules.checks import check_range
from games.rules.outcome import Problem, Refused, refuse_any
from games.tournaments.draw.seating import Seated, seat_round
from games.tournaments.reads.results import Results, load_results
from games.tournaments.reads.standings import standings
from games.tournaments.services.changing import (
    changing,
    check_unfinished,
    log,
    sessions_of,
)
from games.tournaments.services.entrants import entrant_at

# Each link to a table follows from one to the tournament, and is replaced with it.
TABLE_ROLES = {
    Role.VIEW: Role.VIEW_TOURNAMENT,
    Role.PLAY: Role.PLAY_TOURNAMENT,
    Role.SCORE: Role.RUN_TOURNAMENT,
}


def start_round(
    tournament: Tournament, number: int, *, seed: int | None = None, link: Link | None = None
) -> bool:
    """False if that round had already been started. Without a `seed`, the draw is its own."""
    while True:
        # The search for a seating runs before the lock is taken, so that no save waits for it.
        tournament.refresh_from_db()
        refuse_any(check_range("number", number, 1, tournament.round_count))
        revision, results = tournament.revision, load_results(tournament)
        if number <= len(results.rounds):
            return False
        check_unfinished(tournament)
        if number > len(results.rounds) + 1:
            raise Conflict(Problem("round_skipped", "number", {"next": len(results.rounds) + 1}))
        _check_tables_finished(tournament, number - 1)
        seated = _seat(results, tournament.uuid.int if seed is None else seed)
        with changing(tournament):
            if link:
                check_live(link)
            if tournament.revision == revision:
                _check_tables_finished(tournament, number - 1)
                _close_tables(tournament, number - 1)
                _store_round(results, number, seated)
                log(tournament, "round_started", round=number)
                return True


def _check_tables_finished(tournament: Tournament, number: int) -> None:
    playing = sessions_of(tournament, number).filter(finished_at=None)
    if tables := sorted(playing.values_list("tournament_table__number", flat=True)):
        params = {"round": number, "tables": ", ".join(map(str, tables))}
        raise Conflict(Problem("round_unfinished", params=params))


def _seat(results: Results, seed: int) -> Seated:
    tournament = results.tournament
    present = [row.entrant.index for row in standings(results) if row.entrant.is_playing]
    if not results.format.table_sizes(len(present), tournament.leftover):
        raise Conflict(Problem("too_few_present", params={"count": len(present)}))
    return seat_round(
        results.format,
        present,
        [played.seated for played in results.rounds],
        rounds=tournament.round_count,
        method=tournament.seating,
        leftover=tournament.leftover,
        seed=seed,
    )


def _store_round(results: Results, number: int, seated: Seated) -> None:
    tournament, entrants = results.tournament, results.entrants
    played = tournament.rounds.create(
        number=number, seating=seated.method, clock_started_at=timezone.now()
    )
    sessions = Session.objects.bulk_create(
        Session(
            group_id=tournament.group_id,
            game=tournament.game,
            rules=tournament.rules,
            played_on=tournament.played_on,
            seating=list(range(len(table))),
            playing=min(len(table), results.format.size),
            end_deals=tournament.deals,
            earlier_tables=[],
        )
        for table in seated.tables
    )
    check_room(tournament.group, sessions)
    Participant.objects.bulk_create(
        Participant(session=session, player_id=entrants[index].player_id, index=seat)
        for session, table in zip(sessions, seated.tables, strict=True)
        for seat, index in enumerate(table)
    )
    TournamentTable.objects.bulk_create(
        TournamentTable(round=played, number=table, session=session)
        for table, session in enumerate(sessions, 1)
    )
    RoundScore.objects.bulk_create(
        RoundScore(round=played, entrant_id=entrants[index].pk) for index in seated.resting
    )
    if seated.resting:
        capacity.check_tournaments(tournament.group)
    add_table_links(tournament, sessions)


def add_table_links(tournament: Tournament, sessions: Sequence[Session]) -> None:
    parents = {role: links.live_link(tournament, parent) for role, parent in TABLE_ROLES.items()}
    Link.objects.bulk_create(
        Link(session=session, role=role, parent=parent)
        for session in sessions
        for role, parent in parents.items()
    )


def _close_tables(tournament: Tournament, number: int) -> None:
    sessions = sessions_of(tournament, number)
    TournamentTable.objects.filter(session__in=sessions).update(closed=True)
    revise(sessions)


def undo_round(tournament: Tournament, number: int) -> None:
    """Takes back the current round, as long as nothing has been entered in it."""
    with changing(tournament):
        if not (played := tournament.rounds.filter(number=number).first()):
            return
        _check_current(tournament, played)
        sessions = sessions_of(tournament, number)
        _check_no_deal(list(sessions))
        if played.scores.exclude(points=None).exists():
            raise Conflict(Problem("round_over", params={"round": number}))
        # Screens poll the sum of the tournament's revision and its tables', which must not fall.
        tournament.revision += sessions.aggregate(sum=Sum("revision", default=0))["sum"]
        tournament.revision += played.tables.count()
        sessions.delete()
        played.delete()
        revise(sessions_of(tournament, number - 1))
        log(tournament, "round_undone", round=number)


def _check_current(tournament: Tournament, played: Round) -> None:
    check_unfinished(tournament)
    if tournament.rounds.filter(number__gt=played.number).exists():
        raise Conflict(Problem("round_over", params={"round": played.number}))


def _check_no_deal(sessions: Sequence[Session]) -> None:
    deals = Deal.objects.filter(session__in=sessions, removed=False)
    late = LateDeal.objects.filter(table__session__in=sessions, decided=False)
    begun = {
        *deals.values_list("session__tournament_table__number", flat=True),
        *late.values_list("table__number", flat=True),
    }
    if begun:
        raise Conflict(Problem("table_begun", params={"table": min(begun)}))


def round_numbered(tournament: Tournament, number: int) -> Round:
    if played := tournament.rounds.filter(number=number).first():
        return played
    raise Unknown(Problem("unknown_round", params={"round": number}))


def swap(tournament: Tournament, number: int, one: int, other: int, *, seen: int) -> None:
    """Two entrants of the current round change places. `seen` is the revision that was shown."""
    with changing(tournament):
        first, second = entrant_at(tournament, one), entrant_at(tournament, other)
        details = {"round": number, "name": first.player.name, "other": second.player.name}
        if tournament.revision != seen:
            # A second tap must not swap them back.
            if tournament.changes.latest("pk").details == details:
                return
            raise Conflict(Problem("changed_since"))
        played = round_numbered(tournament, number)
        _check_current(tournament, played)
        seats = list(
            Participant.objects.filter(
                session__tournament_table__round=played, player__in=[first.player, second.player]
            ).select_related("session")
        )
        rests = list(played.scores.filter(entrant__in=[first, second]))
        if len(seats) + len(rests) < 2:
            raise Refused(Problem("swap_needs_two"))
        _check_no_deal([seat.session for seat in seats])
        # Both seats are emptied first, since no player may sit twice at one table.
        Participant.objects.filter(pk__in=[seat.pk for seat in seats]).delete()
        RoundScore.objects.filter(pk__in=[rest.pk for rest in rests]).delete()
        for seat in seats:
            arriving = second if seat.player_id == first.player_id else first
            seat.session.participants.create(index=seat.index, player=arriving.player)
        for rest in rests:
            played.scores.create(entrant=second if rest.entrant_id == first.pk else first)
        revise(Session.objects.filter(pk__in=[seat.session_id for seat in seats]))
        log(tournament, "swapped", **details)


def restart_clock(tournament: Tournament, number: int) -> None:
    """The clock starts with the round, and people may take a while to find their seats."""
    with changing(tournament):
        played = round_numbered(tournament, number)
        _check_current(tournament, played)
        played.clock_started_at = timezone.now()
        played.save()
        revise(sessions_of(tournament, number))
        log(tournament, "clock_started", round=number)


def finish(tournament: Tournament) -> None:
    """Closes the last round's tables to their players. Rounds not yet started are not played."""
    with changing(tournament):
        if tournament.finished_at:
            return
        last = tournament.rounds.count()
        _check_tables_finished(tournament, last)
        _close_tables(tournament, last)
        tournament.finished_at = timezone.now()
        log(tournament, "finished")


def reopen(tournament: Tournament) -> None:
    with changing(tournament):
        if tournament.finished_at:
            tournament.finished_at = None
            revise(sessions_of(tournament, tournament.rounds.count()))
            log(tournament, "reopened")

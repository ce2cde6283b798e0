"""Seating and starting a round, changing its seating, taking it back, and finishing."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.ledger.writing import Conflict
from games.links.access import check_live
from games.links.services import links
from games.models import (
    Deal,
    Link,
    Participant,
    Player,
    Role,
    Round,
    RoundScore,
    Session,
    Tournament,
    TournamentTable,
)
from games.models.locking import revise
from games.models.sessions import new_person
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
    entrant_at,
    log,
    sessions_of,
    set_closed,
)
from games.tournaments.services.entrants import keep_penalties

# Each link to a table follows from one to the tournament, and is replaced with it.
TABLE_ROLES = {
    Role.VIEW: Role.VIEW_TOURNAMENT,
    Role.PLAY: Role.PLAY_TOURNAMENT,
    Role.SCORE: Role.RUN_TOURNAMENT,
}
_UNFINISHED = Q(finished_at=None, tournament_table__slip__isnull=True)


def start_round(
    tournament: Tournament,
    number: int,
    *,
    leave_open: bool = False,
    seed: int | None = None,
    link: Link | None = None,
) -> bool:
    """False if that round had already been started. Without a `seed`, the draw is its own.

    With `leave_open`, the unfinished tables of the round before stay with their players.
    """
    while True:
        # The search for a seating runs before the lock is taken, so that no save waits for it.
        tournament.refresh_from_db()
        refuse_any(check_range("number", number, 1, tournament.round_count))
        revision, results = tournament.revision, load_results(tournament)
        if number <= len(results.rounds):
            return False
        _check_next(tournament, number)
        must_end = Session.objects.none() if leave_open else sessions_of(tournament, number - 1)
        _check_finished(must_end)
        seated = _seat(results, tournament.uuid.int if seed is None else seed)
        with changing(tournament):
            if link:
                check_live(link)
            if tournament.revision == revision:
                _check_finished(must_end)
                _open_round(results, number, seated)
                return True


def restore_round(tournament: Tournament, undone: Round) -> None:
    """Starts an undone round again as it was seated, in place of one that has no score."""
    with changing(tournament):
        undo_round(tournament, undone.number)
        _check_next(tournament, undone.number)
        results = load_results(tournament)
        indexes = {entrant.player_id: entrant.index for entrant in results.entrants}
        tables = _players_by_table(undone)
        if any(player not in indexes for table in tables for player in table):
            raise Conflict(Problem("changed_since"))
        resting = undone.scores.values_list("entrant__index", flat=True)
        seats = [[indexes[player] for player in table] for table in tables]
        _open_round(results, undone.number, Seated(seats, list(resting), undone.seating), undone)


def _check_next(tournament: Tournament, number: int) -> None:
    check_unfinished(tournament)
    if number != (coming := tournament.live_rounds.count() + 1):
        raise Conflict(Problem("round_skipped", "number", {"next": coming}))


def _check_finished(sessions: QuerySet[Session]) -> None:
    columns = "tournament_table__round__number", "tournament_table__number"
    if playing := sorted(sessions.filter(_UNFINISHED).values_list(*columns)):
        first = playing[0][0]
        tables = ", ".join(str(table) for number, table in playing if number == first)
        raise Conflict(Problem("round_unfinished", params={"round": first, "tables": tables}))


def players_needed(results: Results) -> int:
    """To draw the next round, or 0 if there are enough."""
    form, present = results.format, sum(entrant.is_playing for entrant in results.entrants)
    is_enough = bool(results.rounds) or len(results.entrants) >= form.least_entrants
    can_sit = form.table_sizes(present, results.tournament.leftover)
    return 0 if is_enough and can_sit else form.least_entrants


def _seat(results: Results, seed: int) -> Seated:
    tournament = results.tournament
    present = [row.entrant.index for row in standings(results) if row.entrant.is_playing]
    if least := players_needed(results):
        code = "too_few_entered" if len(results.entrants) < least else "too_few_present"
        raise Conflict(Problem(code, params={"count": len(present), "least": least}))
    return seat_round(
        results.format,
        present,
        [played.seated for played in results.rounds],
        rounds=tournament.round_count,
        method=tournament.seating,
        leftover=tournament.leftover,
        seed=seed,
    )


def _open_round(results: Results, number: int, seated: Seated, undone: Round | None = None) -> None:
    """A draw that repeats an undone round brings back its tables, so that phones simply go on."""
    tournament = results.tournament
    entrants = {entrant.index: entrant for entrant in results.entrants}
    tables = [[entrants[index].player_id for index in table] for table in seated.tables]
    set_closed(sessions_of(tournament).exclude(_UNFINISHED), True)
    drawn_before = tournament.rounds.filter(number=number).order_by("-pk")
    # The sheets that players are coming from now show them their new seat.
    revise(sessions_of(tournament, number - 1))
    revise(Session.objects.filter(tournament_table__round__in=drawn_before))
    played = undone or next((one for one in drawn_before if _players_by_table(one) == tables), None)
    played = played or Round(tournament=tournament, number=number)
    played.undone, played.seating, played.clock_started_at = False, seated.method, timezone.now()
    played.save()
    if sessions := sessions_of(tournament, number):
        revise(sessions, rules=tournament.rules, end_deals=tournament.deals, finished_at=None)
        set_closed(sessions, False)
    else:
        _add_tables(results, played, tables)
    played.scores.all().delete()
    RoundScore.objects.bulk_create(
        RoundScore(round=played, entrant_id=entrants[index].pk) for index in seated.resting
    )
    if seated.resting:
        capacity.check_tournaments(tournament.group)
    tournament.wall = Tournament.Wall.AUTOMATIC
    log(tournament, "round_started", round=number)


def _players_by_table(played: Round) -> list[list[int]]:
    seats = Participant.objects.filter(session__tournament_table__round=played)
    tables = defaultdict(list)
    for session, player in seats.order_by("session__tournament_table__number", "index").values_list(
        "session", "player"
    ):
        tables[session].append(player)
    return list(tables.values())


def _add_tables(results: Results, played: Round, tables: Sequence[Sequence[int]]) -> None:
    tournament = results.tournament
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
        for table in tables
    )
    check_room(tournament.group, sessions)
    Participant.objects.bulk_create(
        Participant(session=session, player_id=player, index=seat)
        for session, table in zip(sessions, tables, strict=True)
        for seat, player in enumerate(table)
    )
    TournamentTable.objects.bulk_create(
        TournamentTable(round=played, number=table, session=session)
        for table, session in enumerate(sessions, 1)
    )
    add_table_links(tournament, sessions)


def add_table_links(tournament: Tournament, sessions: Sequence[Session]) -> None:
    parents = {role: links.live_link(tournament, parent) for role, parent in TABLE_ROLES.items()}
    Link.objects.bulk_create(
        Link(session=session, role=role, parent=parent)
        for session in sessions
        for role, parent in parents.items()
    )


def undo_round(tournament: Tournament, number: int) -> None:
    """Takes back the current round, if it has no score. The one before returns to its players."""
    with changing(tournament):
        if not (played := tournament.live_rounds.filter(number=number).first()):
            return
        _check_current(tournament, played)
        if played.scores.exclude(points=None).exists():
            raise Conflict(Problem("round_over", params={"round": number}))
        for table in played.tables.order_by("number"):
            keep_penalties(table)
            if table.slip or Deal.objects.filter(session=table.session_id, removed=False).exists():
                raise Conflict(Problem("table_begun", params={"table": table.number}))
        # Closed tables are revised too, since their pages must now say that the round is undone.
        revise(sessions_of(tournament, number))
        played.tables.update(closed=True)
        played.undone = True
        played.save()
        before = sessions_of(tournament, number - 1)
        revise(before)
        set_closed(before.filter(tournament_table__slip__isnull=True), False)
        tournament.wall = Tournament.Wall.AUTOMATIC
        log(tournament, "round_undone", round=number)


def _check_current(tournament: Tournament, played: Round) -> None:
    check_unfinished(tournament)
    if tournament.live_rounds.filter(number__gt=played.number).exists():
        raise Conflict(Problem("round_over", params={"round": played.number}))


def round_numbered(tournament: Tournament, number: int) -> Round:
    if played := tournament.live_rounds.filter(number=number).first():
        return played
    raise Unknown(Problem("unknown_round", params={"round": number}))


def swap(tournament: Tournament, number: int, one: int, other: int, *, seen: int) -> None:
    """Two entrants change places in a round. Scores stay with the seats, penalties with the people.

    `seen` is the revision that was shown.
    """
    with changing(tournament):
        first, second = entrant_at(tournament, one), entrant_at(tournament, other)
        details = {"round": number, "name": first.player.name, "other": second.player.name}
        if tournament.revision != seen:
            # A second tap must not swap them back.
            if tournament.changes.latest("pk").details == details:
                return
            raise Conflict(Problem("changed_since"))
        played = round_numbered(tournament, number)
        at_tables = Participant.objects.filter(session__tournament_table__round=played)
        seats = list(at_tables.filter(player__in=[first.player, second.player]))
        rests = list(played.scores.filter(entrant__in=[first, second]))
        if first == second or not (seats or rests):
            raise Refused(Problem("swap_needs_two"))
        for table in played.tables.filter(session__participants__in=seats).distinct():
            keep_penalties(table)
            revise(table.session)
        # Nobody may sit twice at one table, even for a moment, so a stand-in holds the first seat.
        stand_in = Player.objects.create(group=tournament.group)
        at_tables.filter(player=first.player).update(player=stand_in)
        people = {seat.player_id: seat.person for seat in seats}
        for leaving, arriving in ((second.player, first.player), (stand_in, second.player)):
            person = people.get(arriving.pk) or new_person()
            at_tables.filter(player=leaving).update(player=arriving, person=person)
        stand_in.delete()
        played.scores.filter(entrant__in=[first, second]).delete()
        for rest in rests:
            played.scores.create(
                entrant=second if rest.entrant == first else first, points=rest.points
            )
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
        _check_finished(sessions_of(tournament))
        revise(sessions_of(tournament, tournament.live_rounds.count()))
        set_closed(sessions_of(tournament), True)
        tournament.finished_at, tournament.wall = timezone.now(), Tournament.Wall.AUTOMATIC
        log(tournament, "finished")


def reopen(tournament: Tournament) -> None:
    with changing(tournament):
        if tournament.finished_at:
            tournament.finished_at = None
            revise(sessions_of(tournament, tournament.live_rounds.count()))
            log(tournament, "reopened")

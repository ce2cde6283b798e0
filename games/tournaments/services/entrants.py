"""Arrivals and departures, and penalties, which belong to a player and not to a table."""

from uuid import UUID, uuid4

from games import limits
from games.ledger import Ledger
from games.ledger.writing import Conflict
from games.models import Entrant, Penalty, Tournament, TournamentTable
from games.parsing import shapes, text
from games.players.services import capacity
from games.refusals import Unknown
from games.rules import GAMES
from games.rules.checks import check_range
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services import deals
from games.tournaments.reads.results import is_penalty
from games.tournaments.services.changing import changing, entrant_at, log
from games.tournaments.services.desk import admit


def add_entrant(tournament: Tournament, typed: str) -> Entrant:
    """They play from the next round. Someone who had left comes back, with their scores."""
    return admit(tournament, [text.clean_name(typed, "name")])[0]


def set_status(tournament: Tournament, index: int, status: str) -> Entrant:
    """Whoever leaves keeps their seat in the current round."""
    with changing(tournament):
        entrant = entrant_at(tournament, index)
        if entrant.status != status:
            entrant.status = status
            entrant.save()
            log(tournament, status, name=entrant.player.name)
        return entrant


def give_penalty(
    tournament: Tournament, penalty_id: UUID, index: int, points: int, note: str = ""
) -> tuple[Penalty, bool]:
    """The penalty, and whether it is new. With either sign, `points` count against the player."""
    refuse_any(check_range("points", abs(points), 1, limits.PENALTY_POINTS))
    note = text.clean(note, "note", limits.NOTE_LENGTH)
    game = GAMES[tournament.game]
    lowest_wins = game.lowest_wins(shapes.read_rules(game, tournament.rules))
    points = abs(points) if lowest_wins else -abs(points)
    with changing(tournament):
        entrant = entrant_at(tournament, index)
        penalties = Penalty.objects.filter(entrant__tournament=tournament)
        if given := penalties.filter(uuid=penalty_id).first():
            if (given.entrant_id, given.points, given.note) != (entrant.pk, points, note):
                raise Conflict(Problem("penalty_id_reused", "id"))
            return given, False
        if penalties.count() >= limits.PENALTIES_IN_TOURNAMENT:
            raise Refused(Problem("too_many", params={"limit": limits.PENALTIES_IN_TOURNAMENT}))
        penalty = entrant.penalties.create(uuid=penalty_id, points=points, note=note)
        capacity.check_tournaments(tournament.group)
        log(tournament, "penalty", name=entrant.player.name, points=points, note=note)
        return penalty, True


def remove_penalty(tournament: Tournament, penalty_id: UUID) -> None:
    with changing(tournament):
        penalties = Penalty.objects.filter(entrant__tournament=tournament)
        if not (penalty := penalties.filter(uuid=penalty_id).first()):
            raise Unknown(Problem("not_found"))
        if not penalty.removed:
            penalty.removed = True
            penalty.save()
            name = penalty.entrant.player.name
            log(tournament, "penalty_removed", name=name, points=penalty.points)


def keep_penalties(table: TournamentTable) -> None:
    """Moves the penalties on a table's sheet to their players, before they leave its seats."""
    entrants = Entrant.objects.filter(tournament=table.round.tournament_id)
    for stored in Ledger(table.session).deals:
        if stored.is_free and is_penalty(stored.scores):
            for seat, points in zip(stored.lineup, stored.scores, strict=True):
                if points:
                    entrant = entrants.get(player=table.session.participants.get(index=seat).player)
                    entrant.penalties.create(uuid=uuid4(), points=points, note=stored.note)
            deals.remove_deal(table.session, stored.id)

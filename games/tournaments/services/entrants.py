"""Latecomers, departures and penalties. Seating that has been played never changes."""

from uuid import UUID

from games import limits
from games.ledger.writing import Conflict
from games.models import Entrant, Penalty, Tournament
from games.parsing import shapes, text
from games.players.services import capacity
from games.refusals import Unknown
from games.rules import GAMES
from games.rules.checks import check_range
from games.rules.outcome import Problem, Refused, refuse_any
from games.tournaments.services.changing import changing, check_unfinished, log
from games.tournaments.services.setup import players_named


def entrant_at(tournament: Tournament, index: int) -> Entrant:
    if entrant := tournament.entrants.select_related("player").filter(index=index).first():
        return entrant
    raise Refused(Problem("unknown_player", "player", {"last": tournament.entrants.count() - 1}))


def add_entrant(tournament: Tournament, typed: str) -> Entrant:
    """They play from the next round. Someone who had left comes back, with their scores."""
    name = text.clean_name(typed, "name")
    with changing(tournament):
        check_unfinished(tournament)
        (player,) = players_named(tournament.group, [name])
        if entrant := tournament.entrants.filter(player=player).first():
            if entrant.status == Entrant.Status.PLAYING:
                raise Refused(Problem("name_taken", "name", {"name": player.name}))
            return set_status(tournament, entrant.index, Entrant.Status.PLAYING)
        if (count := tournament.entrants.count()) >= limits.PLAYERS_IN_TOURNAMENT:
            raise Refused(Problem("too_many", "name", {"limit": limits.PLAYERS_IN_TOURNAMENT}))
        entrant = tournament.entrants.create(player=player, index=count)
        capacity.check_tournaments(tournament.group)
        log(tournament, "arrived", name=player.name)
        return entrant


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

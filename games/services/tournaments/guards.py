"""What the services of sessions and groups must check, so as not to break a tournament."""

from django.db.models import F

from games.models import Player, Session, Tournament, TournamentTable
from games.rules.outcome import Problem, Refused


def check_outside_tournament(session: Session) -> None:
    """Who sits at a tournament's table, and whether it exists, is decided by the tournament."""
    if TournamentTable.objects.filter(session=session).exists():
        raise Refused(Problem("tournament_table"))


def check_entries_merge(merged: Player, kept: Player) -> None:
    if merged.entries.filter(tournament__entrants__player=kept).exists():
        raise Refused(Problem("entered_together"))


def refresh_tournaments(player: Player) -> None:
    """Makes the screens that show this player's tournaments load them again."""
    Tournament.objects.filter(entrants__player=player).update(revision=F("revision") + 1)

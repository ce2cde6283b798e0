"""What a tournament is like unless its organiser says otherwise."""

from games.base.tournament_format import TournamentFormat
from games.registry import definition_of
from games.rules import AnyGame

USUAL_PENALTY = 100
USUAL_ROUNDS = 5


def format_of(game: AnyGame) -> TournamentFormat:
    return definition_of(game).tournament

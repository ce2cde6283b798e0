"""The statistics that are particular to a game: a module for each, found by the game's key."""

from functools import cache

from games.per_game import module_for
from games.queries.statistics.by_game.base import GameStatistics
from games.rules import AnyGame


@cache
def statistics_for(game: AnyGame) -> GameStatistics:
    statistics: GameStatistics = module_for(game, __name__).Statistics()
    return statistics

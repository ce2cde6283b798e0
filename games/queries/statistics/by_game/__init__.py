"""The statistics that are particular to a game: a module for each, found by the game's key."""

from functools import cache
from importlib import import_module

from games.queries.statistics.by_game.base import GameStatistics


@cache
def statistics_for(game_key: str) -> GameStatistics:
    statistics: GameStatistics = import_module(f"{__name__}.{game_key}").Statistics()
    return statistics

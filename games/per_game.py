"""Finds what is particular to a game: in each package that needs one, a module named by its key."""

from functools import cache
from importlib import import_module
from types import ModuleType

from games.rules import AnyGame


@cache
def module_for(game: AnyGame, package: str) -> ModuleType:
    return import_module(f"{package}.{game.key}")

"""The forms that turn tapped and typed fields into a deal, a module for each game."""

from importlib import import_module

from games.forms.deals.base import DealForm
from games.rules import AnyGame


def form_class(game: AnyGame) -> type[DealForm]:
    found: type[DealForm] = import_module(f"{__name__}.{game.key}").Form
    return found

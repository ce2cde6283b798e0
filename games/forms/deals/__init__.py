"""The forms that turn tapped and typed fields into a deal, a module for each game."""

from games.forms.deals.base import DealForm
from games.per_game import module_for
from games.rules import AnyGame


def form_class(game: AnyGame) -> type[DealForm]:
    found: type[DealForm] = module_for(game, __name__).Form
    return found

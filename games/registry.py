"""The games that the site offers."""

from games import barbu, poker_joker, tarot
from games.base.definition import GameDefinition
from games.rules import AnyGame

DEFINITIONS = [tarot.DEFINITION, barbu.DEFINITION, poker_joker.DEFINITION]

_BY_KEY = {definition.game.key: definition for definition in DEFINITIONS}


def definition_of(game: AnyGame) -> GameDefinition:
    return _BY_KEY[game.key]

"""Settles JSON as every caller does, for tests that need no database."""

import pytest

from games.parsing import shapes
from games.rules import GAMES
from games.rules.outcome import Refused


def settle(key, facts, rules=None, players=None):
    game = GAMES[key]
    deal = shapes.read_deal(game, facts)
    return game.settle(deal, shapes.read_rules(game, rules), players or game.usual_size)


def refusals(action, *arguments, **options):
    """The code and field of each problem."""
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return [(problem.code, problem.field) for problem in caught.value.problems]


def warnings(settlement):
    return [warning.code for warning in settlement.warnings]

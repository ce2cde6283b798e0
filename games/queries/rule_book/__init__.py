"""The figures on a game's page of rules.

Each game's module gives `figures(rules, players)` for its template, and `examples(rules, players)`,
the deals that the page works out.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.per_game import module_for
from games.queries.arithmetic import Explained
from games.rules import AnyGame

EXAMPLE_NAMES = ("Alice", "Bruno", "Chloé", "David", "Émile", "Fanny", "Gaspard")


def rule_book(game: AnyGame, rules: Any, names: Sequence[str]) -> dict[str, Any]:
    module, players = module_for(game, __name__), len(names)
    # With an unusual pack an example may be one that the cards cannot give; its sums still hold.
    examples = [
        Explained(game, rules, deal, names, replace(game.settle(deal, rules, players), warnings=()))
        for deal in module.examples(rules, players)
    ]
    common = {"game": game, "rules": rules, "players": players, "examples": examples}
    return {**common, **module.figures(rules, players)}

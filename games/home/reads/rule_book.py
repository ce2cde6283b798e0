"""The figures on a game's page of rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.registry import definition_of
from games.rules import GAMES, AnyGame
from games.table.reads.arithmetic import Explained

EXAMPLE_NAMES = ("Alice", "Bruno", "Chloé", "David", "Émile", "Fanny", "Gaspard")


def rule_book(game: AnyGame, rules: Any, names: Sequence[str]) -> dict[str, Any]:
    book, players = definition_of(game).rule_book, len(names)
    # With an unusual pack an example may be one that the cards cannot give; its sums still hold.
    examples = [
        Explained(game, rules, deal, names, replace(game.settle(deal, rules, players), warnings=()))
        for deal in book.examples(rules, players)
    ]
    common = {"game": game, "rules": rules, "players": players, "examples": examples}
    return {"games": list(GAMES), **common, **book.figures(rules, players)}

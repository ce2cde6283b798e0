"""The rules that a group's new sessions start with."""

from games.models import Group
from games.parsing import shapes
from games.rules import AnyGame
from games.rules.game import Json
from games.rules.table import Table


def rules_for(group: Group, game: AnyGame, players: int) -> Json:
    """The usual rules, with what depends on the number of players fitted to this table.

    Those parts are the ones that the first preset sets: in Barbu, the pack and the Domino's values.
    """
    first = game.first_preset(players)
    if game.key not in group.usual_rules:
        return first
    rules: Json = group.usual_rules[game.key]
    for part in first:
        rules = _resized(game, rules, part, players)
    # Values of the group's own, which no preset accounts for, give way only if they cannot score.
    fallbacks = (shapes.merged(rules, {part: first[part]}) for part in first)
    table = Table(tuple(range(players)), players)
    for candidate in (rules, *fallbacks):
        if not any(game.check_table(shapes.read_rules(game, candidate), table)):
            return candidate
    return rules


def usual_size(group: Group, game: AnyGame) -> int:
    """The number of players that the usual rules were written for."""
    usual, sizes = group.usual_rules.get(game.key), (game.usual_size, *game.sizes)
    return next((size for size in sizes if rules_for(group, game, size) == usual), sizes[0])


def _resized(game: AnyGame, rules: Json, part: str, players: int) -> Json:
    """A part that is some preset's, for any number of players, becomes that preset's for these."""
    for size in (players, *game.sizes):
        for key, preset in game.presets(size).items():
            if shapes.merged(rules, {part: preset[part]}) == rules:
                return shapes.merged(rules, {part: game.presets(players)[key][part]})
    return rules

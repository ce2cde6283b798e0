"""Believable made-up play, for the demo club, tests and benchmarks."""

from collections.abc import Sequence
from random import Random

from games.ledger import Ledger
from games.registry import definition_of
from games.rules.game import Json


def plausible_deal(random: Random, ledger: Ledger, skills: Sequence[float] = ()) -> Json:
    """Facts for the session's next deal that its rules accept without a warning.

    `skills` go from −1 to 1, by player index.
    """
    by_seat = [skills[player] if skills else 0 for player in ledger.next_turn.lineup]
    return definition_of(ledger.game).plausible_deal(random, ledger, by_seat)

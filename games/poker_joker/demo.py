"""Poker Joker deals: both grids fill at the same pace until the second joker turns up."""

from collections.abc import Sequence
from random import Random

from games.ledger import Ledger
from games.rules.game import Json
from games.rules.poker_joker.grid import COLUMNS, ROWS

CARDS = ROWS * COLUMNS


def play(random: Random, ledger: Ledger, skills: Sequence[float]) -> Json:
    """Skill counts for nothing: the game is all luck."""
    turns = max(random.randint(2, CARDS), random.randint(2, CARDS))
    return {"hands": [{"grid": _grid(random, turns - random.randint(0, 1))} for _ in skills]}


def _grid(random: Random, face_up: int) -> list[str]:
    shown = {0, *random.sample(range(1, CARDS), face_up - 1)}  # the ace of spades is laid first
    cards = "".join("1" if card in shown else "0" for card in range(CARDS))
    return [cards[start : start + COLUMNS] for start in range(0, CARDS, COLUMNS)]

"""The rules of the games: codes and numbers only, with no Django, clock or I/O."""

from typing import Any

from games.rules.barbu import Barbu
from games.rules.game import Game
from games.rules.poker_joker import PokerJoker
from games.rules.tarot import Tarot

AnyGame = Game[Any, Any]

GAMES: dict[str, AnyGame] = {game.key: game for game in (Tarot(), Barbu(), PokerJoker())}

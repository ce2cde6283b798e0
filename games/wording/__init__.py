"""Puts words, in the reader's language, to the codes and numbers of the rules."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from games.per_game import module_for
from games.rules import AnyGame
from games.rules.free_scores import FreeScores
from games.wording.base import Caption, GameWords


@cache
def words_for(game: AnyGame) -> GameWords:
    words: GameWords = module_for(game, __name__).Words()
    return words


def caption(game: AnyGame, deal: Any, names: Sequence[str]) -> Caption:
    """Of any row of a sheet. `names` follow the deal's seats."""
    if isinstance(deal, FreeScores):
        return Caption("", _("Free scores"))
    return words_for(game).caption(deal, names)


def details(game: AnyGame, deal: Any, names: Sequence[str]) -> str:
    return "" if isinstance(deal, FreeScores) else words_for(game).details(deal, names)

"""Puts words, in the reader's language, to the codes and numbers of the rules."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.base.numbers import signed
from games.base.words import Caption, GameWords
from games.registry import definition_of
from games.rules import AnyGame
from games.rules.free_scores import FreeScores


def words_for(game: AnyGame) -> GameWords:
    return definition_of(game).words


def caption(game: AnyGame, deal: Any, names: Sequence[str]) -> Caption:
    """Of any row of a sheet. `names` follow the deal's seats."""
    if isinstance(deal, FreeScores):
        return Caption("", _("Free scores"))
    return words_for(game).caption(deal, names)


def details(game: AnyGame, deal: Any, names: Sequence[str]) -> str:
    if isinstance(deal, FreeScores):
        return _("Sum: %(sum)s") % {"sum": signed(sum(deal.manual))}
    return words_for(game).details(deal, names)

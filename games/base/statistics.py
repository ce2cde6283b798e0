"""What each game supplies: its records, a session's tables of figures, and a player's portrait."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import Q
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from games.base.figures import Panel
from games.base.player_tables import PlayerTable
from games.ledger import Ledger


@dataclass(frozen=True)
class Feat:
    """The best score, or the worst, among those that match `where`.

    `where` is about a Score and its `merit`: its points, reversed where the lowest total wins.
    """

    label: Promise
    where: Q
    worst: bool = False


BEST_DEAL = Feat(gettext_lazy("Best deal"), Q(merit__gt=0))
WORST_DEAL = Feat(gettext_lazy("Costliest deal"), Q(merit__lt=0), worst=True)


@dataclass(frozen=True)
class Played:
    """A deal from one player's seat."""

    deal: Any
    rules: Any
    seat: int
    dealt: bool
    points: int
    merit: int
    table_points: int  # every seat's, added up
    names: Sequence[str]  # by seat


class GameStatistics(ABC):
    feats: ClassVar[Sequence[Feat]]  # the most telling first

    @abstractmethod
    def tables(self, ledger: Ledger) -> Iterable[PlayerTable]:
        """For the leaderboard of a session that has a deal."""

    @abstractmethod
    def portrait(self, deals: Iterable[Played]) -> list[Panel]:
        """Reads `deals` once and keeps only tallies: there are from one to 50,000."""

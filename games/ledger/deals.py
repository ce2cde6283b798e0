"""A deal in a session, before and after it is stored."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils.functional import cached_property

from games.parsing import shapes
from games.rules import AnyGame
from games.rules.game import Json


@dataclass
class Draft:
    """The content of a deal, stored or not. `dealer` and `lineup` are player indexes."""

    game: AnyGame
    dealer: int
    lineup: list[int]
    facts: Json
    note: str = ""

    @cached_property
    def deal(self) -> Any:
        """The facts as the game's rules take them."""
        return shapes.read_deal(self.game, self.facts)

    @property
    def is_free(self) -> bool:
        """Whether this is a row of free scores, such as a penalty, which takes no turn."""
        return "manual" in self.facts


@dataclass(kw_only=True)
class StoredDeal(Draft):
    """A removed deal has no scores, and the number that it would have if it were restored."""

    pk: int
    id: UUID
    number: int
    version: int
    scores: list[int]  # by seat
    removed: bool = False

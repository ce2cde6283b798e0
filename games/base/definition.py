"""Everything that the site needs to know about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, Protocol

from django.utils.functional import Promise

from games.base.controls import HouseRules
from games.base.deal_form import DealForm
from games.base.statistics import GameStatistics
from games.base.tournament_format import TournamentFormat
from games.base.words import GameWords
from games.ledger import Ledger
from games.rules import AnyGame
from games.rules.game import Json

CsvCell = str | float | date | None


class RuleBook(Protocol):
    def figures(self, rules: Any, players: int) -> Mapping[str, object]:
        """The context of the game's rule_book.html."""

    def examples(self, rules: Any, players: int) -> Sequence[Any]:
        """The deals that the page works out."""


class CsvColumns(Protocol):
    @property
    def HEADINGS(self) -> Mapping[str, Promise]:
        """By key. The first column says what kind of deal it is."""

    def cells(self, deal: Any, names: Sequence[str], rules: Any) -> Mapping[str, CsvCell]:
        """Under the keys of HEADINGS. `names` follow the deal's seats."""


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    game: AnyGame
    words: GameWords
    deal_form: type[DealForm]
    house_rules: HouseRules
    rule_book: RuleBook
    statistics: GameStatistics
    csv_columns: CsvColumns
    tournament: TournamentFormat
    # Makes up the facts of a session's next deal, given each seat's skill.
    plausible_deal: Callable[[Random, Ledger, Sequence[float]], Json]
    # What the game's sheet.html needs besides the sheet's own context. Without a ledger, it is
    # for a table that the phone fills in.
    sheet_context: Callable[[Ledger | None], Mapping[str, object]] = lambda ledger: {}

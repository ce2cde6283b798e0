"""A session's ranking, and the figures that suit its game."""

from collections import defaultdict
from dataclasses import dataclass

from games.base.player_tables import Cell, PlayerTable
from games.ledger import Ledger, Standing
from games.registry import definition_of

Row = tuple[Standing, list[tuple[str, Cell]]]  # each cell with its column's heading


@dataclass(frozen=True)
class Place:
    standing: Standing
    tied: bool
    gap: int  # behind the leader
    scores: list[int]  # in the deals that they played

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None


def places(ledger: Ledger) -> list[Place]:
    """Passed deals and rows of free scores count in the total, but are not deals played."""
    scores = defaultdict(list)
    # An imported sheet has nothing but free scores, and there they are the deals.
    for stored in ledger.past or ledger.deals:
        if not ledger.game.is_passed(stored.deal):
            for player, score in zip(stored.lineup, stored.scores, strict=True):
                scores[player].append(score)
    ranking = ledger.ranking
    ranks = [standing.rank for standing in ranking]
    return [
        Place(
            standing,
            tied=ranks.count(standing.rank) > 1,
            gap=abs(ranking[0].counted - standing.counted),
            scores=scores[standing.index],
        )
        for standing in ranking
    ]


def some_sat_out(ledger: Ledger) -> bool:
    everyone = len(ledger.ranking)
    return any(len(stored.lineup) < everyone for stored in ledger.past or ledger.deals)


def game_tables(ledger: Ledger) -> list[tuple[PlayerTable, list[Row]]]:
    tables = definition_of(ledger.game).statistics.tables(ledger) if ledger.past else []
    return [(table, _rows(ledger, table)) for table in tables]


def _rows(ledger: Ledger, table: PlayerTable) -> list[Row]:
    players = {standing.name: standing for standing in ledger.ranking}
    return [
        (players[name], list(zip(table.columns, cells, strict=True))) for name, cells in table.rows
    ]

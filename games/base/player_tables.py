"""A table of one session’s figures, with a row for each player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.base.numbers import signed, tone
from games.ledger import Ledger


@dataclass(frozen=True)
class Cell:
    text: str = "–"
    tone: str = ""


@dataclass(frozen=True)
class PlayerTable:
    title: str
    columns: list[str]
    rows: list[tuple[str, Sequence[Cell]]]


def by_player(
    ledger: Ledger, title: str, columns: Sequence[object], cells: Callable[[int], Sequence[Cell]]
) -> PlayerTable:
    """`cells` gives a player's row from their index. The rows follow the ranking."""
    rows = [(standing.name, cells(standing.index)) for standing in ledger.ranking]
    return PlayerTable(title, [str(column) for column in columns], rows)


def count(number: int) -> Cell:
    return Cell(str(number))


def points(ledger: Ledger, scores: Sequence[int]) -> Cell:
    """Their sum, or a dash where there is nothing to add up."""
    total = sum(scores)
    return (
        Cell(signed(total), tone(total, ledger.game.lowest_wins(ledger.rules)))
        if scores
        else Cell()
    )

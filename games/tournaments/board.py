"""Ranked rows of scores, as the wall, the printout and the picture take them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    points: int | None
    struck: bool = False  # a result that does not count


@dataclass(frozen=True)
class Row:
    rank: int | None
    name: str
    cells: Sequence[Cell]  # one for each of the board's columns
    total: int
    remark: str = ""


@dataclass(frozen=True)
class Board:
    title: str
    subtitle: str
    columns: Sequence[str]  # short headings, between the name and the total
    rows: Sequence[Row]  # best first
    signed: bool = True  # whether a positive figure shows its plus sign

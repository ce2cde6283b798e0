"""Finds the row of names, and tells rows of totals and figures from rows of scores."""

from collections.abc import Iterable
from itertools import islice

from games.exchange.grid import labels
from games.exchange.grid.cells import is_formula, is_no_score, is_number
from games.exchange.grid.exported import exported_layout
from games.exchange.grid.rows import Row
from games.parsing.dates import date_in

ROWS_SEARCHED = 50
_SUMS = ("=SUM(", "=SOMME(", "=SUBTOTAL(", "=SOUS.TOTAL(")


def find_header(rows: Iterable[Row]) -> Row | None:
    """The row with the most names above the first scores; of two, the nearer."""
    candidates: list[tuple[Row, list[int]]] = []
    for row in islice(rows, ROWS_SEARCHED):
        if exported_layout(row):
            return row
        figures = {c for c, cell in row.cells.items() if is_number(cell) or is_formula(cell)}
        above = [
            (len(columns), header.number, header)
            for header, columns in candidates
            if len(figures.intersection(columns)) > 1
        ]
        if above:
            return max(above)[-1]
        if len(columns := name_columns(row)) > 1:
            candidates.append((row, columns))
    return None


def name_columns(row: Row) -> list[int]:
    if all(map(is_no_score, row.cells.values())):
        return []
    return [
        column
        for column, cell in row.cells.items()
        if not (is_number(cell) or labels.label_of(cell) or date_in(cell))
    ]


def is_labelled_total(row: Row) -> bool:
    first, *others = cells = row.cells.values()
    return (
        (not is_number(first) and labels.says_total(first))
        or sum(cell.upper().startswith(_SUMS) for cell in cells) > 1
        or (
            not is_number(first)
            and any(labels.says_total(cell, and_nothing_else=True) for cell in others[:1])
        )
    )


def is_figures(row: Row, header: Row) -> bool:
    first = next(iter(row.cells.values()))
    if is_number(first) or not labels.says_figure(first):
        return False
    # A row may well start with the name of the taker, who may well be Max.
    return labels.folded(first) not in map(labels.folded, header.cells.values())
